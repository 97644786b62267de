"""Bots written on the spot, and tournaments between them."""

import csv
import io
import os
import shlex
import subprocess
import sys
import textwrap
import time
import unittest
from pathlib import Path

from support.programs import BIN, ROOT, TEST_BUILD, ProgramTest

EXAMPLES = ROOT / "docs" / "examples" / "bots"
STARTER_IN_C = f"cmd:{shlex.quote(str(TEST_BUILD / 'starter_bot'))}"
FIRST_CARD = "def play(hand, view):\n    return hand[:2]\n"
# For a test that is not about time: a busy machine must not cost a bot a game.
PATIENT = ("--move-time", 60000)
HAS_SANDBOX = subprocess.run("bwrap --unshare-all --ro-bind / / true", shell=True,
                             capture_output=True).returncode == 0
needs_sandbox = unittest.skipUnless(HAS_SANDBOX, "bubblewrap does not work here")


def recorded_games(path):
    """Each game as [number, player, verdict, player, verdict, moves, ...]."""
    return [shlex.split(line)[1:] for line in path.read_text().splitlines()
            if line.startswith("game ")]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def is_running(process_id):
    try:
        return Path(f"/proc/{process_id}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


class TournamentTest(ProgramTest):
    # The bots are our own, so they may run where there is no sandbox.
    consent = () if HAS_SANDBOX else ("--unconfined",)

    def setUp(self):
        super().setUp()
        # A version manager's python3 is a script that takes longer to start than Python does.
        tools = self.directory / "tools"
        tools.mkdir()
        (tools / "python3").symlink_to(os.path.realpath(sys.executable))
        self.environment["PATH"] = f"{tools}:{os.environ['PATH']}"

    def python_bot(self, name, body, top=""):
        """`body` runs on each turn, before the first card is played."""
        (self.directory / name).parent.mkdir(exist_ok=True)
        self.write(name, f"import os, sys, time\n{textwrap.dedent(top)}\ndef play(hand, view):\n"
                   f"{textwrap.indent(textwrap.dedent(body), '    ')}\n    return hand[:2]\n")
        return name

    def guerra(self, *arguments, **options):
        consent = () if arguments[0] == "replay" else self.consent
        return self.run_program("guerra", *arguments, *consent, **options)

    def tournament(self, *arguments, **options):
        return self.guerra("tournament", *PATIENT, *arguments, **options)

    def standings(self, *arguments, **options):
        """The CSV's rows by name."""
        self.result = self.tournament("--csv", *arguments, **options)
        return {row["name"]: row for row in csv.DictReader(io.StringIO(self.result.stdout))}

    def start_tournament(self, *arguments):
        process = subprocess.Popen(
            [BIN / "guerra", "tournament", *map(str, PATIENT + arguments)], cwd=self.directory,
            env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process
