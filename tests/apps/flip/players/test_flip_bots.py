"""Bots in flip duel and flip check. Guerra's tests cover the limits that both games share."""

import json
import re
import shlex
import signal
import subprocess
import unittest

from support.programs import BIN, TEST_BUILD, needs
from support.tournaments import EXAMPLES, PATIENT, TournamentTest, is_running, wait_until

STARTER = EXAMPLES.parent / "flip_bots" / "starter.py"
STARTER_IN_C = f"cmd:{shlex.quote(str(TEST_BUILD / 'flip_starter_bot'))}"
SCRIBE = """\
import os, sys
with open(f"heard.{os.getpid()}", "w") as heard:
    for line in sys.stdin:
        heard.write(line)
        if line.startswith(("flip", "turn")):
            print("ready" if line[0] == "f" else line.split()[-1].upper(), end="\\r\\n")
"""


class BotTest(TournamentTest):
    def bot(self, body):
        self.write("mine.py", f"import os, time\ndef play(position, moves):\n    {body}\n")
        return "mine.py"

    def flip(self, command, *arguments, **options):
        return self.run_program("flip", command, *PATIENT, *arguments, **options)

    def duel(self, *arguments):
        self.result = self.flip("duel", "--json", "--seed", 1, *arguments)
        return json.loads(self.result.stdout)


@needs("JANSSON")
class Duel(BotTest):
    def test_the_starters_play_alike_and_beat_random(self):
        results = [self.duel(starter, "random", "--games", 200)
                   for starter in (STARTER, STARTER_IN_C)]
        self.assertEqual(results[0], {**results[1], "a": "starter"})
        self.assertEqual(results[0]["forfeits_a"], 0)
        self.assertGreater(results[0]["wins_a"], 140)

    def test_a_command_hears_each_game_once_with_its_moves_and_its_end(self):
        self.write("scribe.py", SCRIBE)
        result = self.duel("level1", "cmd:python3 scribe.py", "--games", 20, "--dice", 3)
        texts = [path.read_text() for path in self.directory.glob("heard.*")]
        self.assertEqual(len(texts), 2)
        for text in texts:
            self.assertRegex(text, r"\Aflip 1\n(game\n(turn .*\n)+end [+-]\d+\n){10}quit\n\Z")
        ends = [int(points) for points in re.findall(r"end (.*)", "".join(texts))]
        self.assertEqual(sum(points for points in ends if points > 0), result["points_b"])
        self.assertEqual(sum(points for points in ends if points < 0), -result["points_a"])
        turns = [turn.split() for turn in re.findall(r"turn (.*)", texts[0])]
        lines = self.run_program("flip", "analyze", "--json", "--", *(turn[0] for turn in turns))
        self.assertEqual([list(json.loads(line)["moves"]) for line in lines.stdout.splitlines()],
                         [turn[1:] for turn in turns])

    def test_a_fault_costs_one_game_and_the_bot_starts_again(self):
        bot = self.bot("return moves[0] if os.path.exists('once') else os.mkdir('once')")
        result = self.duel("random", bot, "--games", 10, "--unconfined")
        self.assertEqual((result["forfeits_a"], result["forfeits_b"]), (0, 1))
        self.assertEqual(result["wins_a"] + result["wins_b"], 10)
        self.assertIn("mine forfeited 1 game; it was game 1:\n  It played an illegal move: 'None'",
                      self.result.stderr)

    def test_a_bot_that_keeps_failing_loses_the_rest_unplayed(self):
        result = self.duel(self.bot("return 'f7'"), "random")
        self.assertEqual((result["wins_a"], result["wins_b"], result["points_b"]), (0, 1000, 0))
        self.assertIn("its last 990 games unplayed", self.result.stderr)

    def test_nobody_wins_when_neither_starts(self):
        result = self.duel("cmd:exit 3", "cmd:exit 3", "--games", 2)
        self.assertEqual([result[key] for key in ("b", "wins_a", "wins_b", "forfeits_b")],
                         ["cmd:exit 3 #2", 0, 0, 2])


class Table(BotTest):
    def test_a_long_name_widens_it_and_cannot_reach_the_terminal(self):
        name = "a\x1b[2J año de pruebas.py"
        self.write(name, STARTER.read_text())
        lines = self.flip("duel", name, "skill20", "--games", 2, "--dice", 2).stdout.splitlines()
        self.assertRegex(lines[2], r"^a.\[2J año de pruebas +\d")
        self.assertNotIn("\x1b", lines[2])
        self.assertEqual(len({len(line) for line in lines[1:4]}), 1)

    def test_an_interrupt_ends_the_bots(self):
        bot = self.bot("open('id', 'w').write(f'{os.getpid()} '); time.sleep(600)")
        process = subprocess.Popen([BIN / "flip", "duel", bot, "random", "--move-time=600000",
                                    "--unconfined"], cwd=self.directory, env=self.environment)
        self.addCleanup(process.kill)
        mark = self.directory / "id"
        wait_until(lambda: mark.exists() and mark.read_text())
        process.send_signal(signal.SIGTERM)
        self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assertFalse(is_running(int(mark.read_text())))


class Check(BotTest):
    def test_the_starters_pass(self):
        text = self.flip("check", STARTER, STARTER_IN_C).stdout
        first, second = re.findall(r"OK\. Against random it won (\d+), drew 0", text)
        self.assertEqual(first, second)

    def test_each_fault_is_explained(self):
        for body, words in [
                ("return 't7'", r"'t7' is not one of those offered.\n  It was asked: turn \d+/"),
                ("return moves", r"such as moves\[0\]"),
                ("return 1 / 0", r"(?s)line 3, in play.*ZeroDivisionError"),
                ("pass\ndel play", r"no function play\(position, moves\)")]:
            with self.subTest(body):
                self.assertRegex(self.flip("check", self.bot(body), status=1).stdout, words)

    def test_a_slow_bot_is_shown_where_it_was(self):
        text = self.flip("check", self.bot("time.sleep(600)"), "--move-time", 200, status=1).stdout
        self.assertRegex(text, r"(?s)no answer in 200 ms.*line 3, in play")

    def test_it_speaks_spanish(self):
        text = self.flip("check", self.bot("return 'x'"), "--lang", "es", status=1).stdout
        self.assertIn("jugada ilegal: 'x'", text)
        self.assertNotIn("FAILED", text)


if __name__ == "__main__":
    unittest.main()
