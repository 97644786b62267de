"""What the tests of both games use: a dialogue to take part in, and the stored file."""

import os
import re
import subprocess
from urllib.parse import unquote

from support.programs import BIN, ROOT, ProgramTest


def captures(page):
    """The screens that a page of the manual shows."""
    return re.findall(r"^```text\n( [A-Z]+   .*?)^```", (ROOT / page).read_text(), re.M | re.S)


class Dialogue:
    """A game on pipes. `heard` is what it said last, up to its question or its end."""

    def __init__(self, test, game, *arguments):
        self.process = subprocess.Popen(
            [BIN / game, *map(str, arguments)], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, env=test.environment, bufsize=0)
        test.addCleanup(self.close)
        self.transcript = ""
        self._listen()

    def _listen(self):
        heard = b""
        while not heard.endswith(b" ") and (piece := os.read(self.process.stdout.fileno(), 65536)):
            heard += piece
        self.heard = heard.decode()
        self.transcript += self.heard
        self.asking = heard.endswith(b" ")
        return self.heard

    def say(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        return self._listen()

    def close(self):
        if not self.process.stdin.closed:
            self.process.communicate()
        return self.process.wait()


class GameTest(ProgramTest):
    def stored_path(self, game, ending=".profile"):
        return self.directory / ".local" / "share" / "cardpuzzle" / f"{game}{ending}"

    def store(self, game, content, ending=".profile"):
        self.stored_path(game).parent.mkdir(parents=True, exist_ok=True)
        self.stored_path(game, ending).write_bytes(content)

    def saved(self, game):
        """The matches that Continue offers, the latest first."""
        found = re.findall(r'^game \d+ \d+ \d+ open \w+ (\d) "(\S*)" "(\S*)" "(\S*)" \w+ (\d+) '
                           r"(\S+) \| (.*) \| ?(.*) \.$",
                           self.run_program(game, "export", "-").stdout, re.M)
        keys = ["level", "opponent", "first", "second", "seed", "help", "opening", "moves"]
        return [dict(zip(keys, map(unquote, match))) for match in reversed(found)]

    def store_match(self, game, opening, moves="", level=0):
        """Makes this the one match that Continue offers."""
        second = "" if level else "Luis"
        self.store(game, f"cardpuzzle-profile 3 {game}\nsetting 1 level 1 .\n"
                         f'game 1 1 1 open playing {level} "" "Ana" "{second}" {game} 1 unaided '
                         f"| {opening} |{' ' if moves else ''}{moves} .\n".encode())

    def stats(self, game):
        """The rows of `stats`, each as a list of its counts."""
        return [[int(word) for word in line.split()[1:] if word.isdigit()]
                for line in self.run_program(game, "stats").stdout.splitlines()
                if line[:1].isdigit()]
