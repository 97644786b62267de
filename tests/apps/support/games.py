"""What the tests of both games use: a dialogue to take part in, and the stored file."""

import json
import os
import re
import subprocess

from support.programs import BIN, ROOT, ProgramTest

TALLIES = {"flip": ["games", "helped_games", "matches", "helped_matches"],
           "guerra": ["games", "helped_games"]}
LEVELS = {"flip": 5, "guerra": 3}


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
    def stored_path(self, game):
        return self.directory / ".local" / "share" / "cardpuzzle" / f"{game}.json"

    def stored(self, game):
        return json.loads(self.stored_path(game).read_text())

    def store(self, game, content):
        self.stored_path(game).parent.mkdir(parents=True, exist_ok=True)
        self.stored_path(game).write_bytes(content)

    def store_match(self, game, opening, moves="", level=0):
        """Makes this the one match that Continue offers."""
        nothing = {kind: {"won": 0, "lost": 0, "drawn": 0} for kind in TALLIES[game]}
        match = {"id": "1", "seed": "1", "level": level, "names": ["Ana", "" if level else "Luis"],
                 "game_helped": False, "match_helped": False, "opening": opening, "moves": moves}
        archive = {"format": 1, "game": game, "level": 1, "name": "",
                   "record": [nothing] * LEVELS[game], "saved": [match]}
        self.store(game, json.dumps(archive).encode())

    def stats(self, game):
        """The rows of `stats`, each as a list of its counts."""
        return [[int(word) for word in line.split()[1:] if word.isdigit()]
                for line in self.run_program(game, "stats").stdout.splitlines()
                if line[:1].isdigit()]
