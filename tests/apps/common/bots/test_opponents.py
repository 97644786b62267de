"""--opponent, in both games."""

import re
import unittest

from support.games import Dialogue, GameTest
from support.programs import needs
from support.terminal import Terminal

BOTS = {"flip": "def play(position, moves):\n    return moves[-1]\n",
        "guerra": "def play(hand, view):\n    return hand[0:2]\n"}
BROKEN = "def play(one, other):\n    return 1 / 0\n"
TERMS = {"flip": ["--dice", 2, "--target", 10], "guerra": []}


def answer(heard):
    moves = re.findall(r"^Moves: (\S+)", heard, re.M)
    return moves[-1] if moves and "? for help" in heard else "" if "Enter" in heard else 1


@needs("JANSSON")
class Opponents(GameTest):
    def start(self, game, player):
        return Dialogue(self, game, "--opponent", player, "--name", "Ana", "--seed", 1,
                        *TERMS[game])

    def play_until(self, dialogue, words):
        while dialogue.asking and words not in dialogue.heard:
            dialogue.say(answer(dialogue.heard))
        self.assertIn(words, dialogue.heard)

    def test_a_whole_match_is_recorded_apart(self):
        for game, built_in, end in [("flip", "skill7", "wins the match"),
                                    ("guerra", "guarded", "The game is over")]:
            for player in [self.write(f"{game}_bot.py", BOTS[game]), built_in]:
                self.play_until(self.start(game, player), end)
            row = self.run_program(game, "stats").stdout.split("others")[-1]
            self.assertEqual(sum(map(int, row.split())), 2)
            self.assertFalse(any(map(any, self.stats(game))))

    def test_a_failed_bot_shows_its_traceback_and_goes_on_once_mended(self):
        for game, end in [("flip", "wins the match"), ("guerra", "The game is over")]:
            dialogue = self.start(game, self.write("mine.py", BROKEN))
            self.play_until(dialogue, "mine has failed")
            self.assertRegex(dialogue.heard, r"line 2, in play(?s:.*)ZeroDivisionError")
            self.write("mine.py", BOTS[game])
            dialogue.say(2)
            self.play_until(dialogue, end)

    def test_continuing_runs_nothing_until_it_is_confirmed(self):
        sign = self.directory / "ran"
        command = f"cmd:touch {sign}"
        self.run_program("guerra", "--opponent", command, "--name", "Ana", stdin="1\n")
        sign.unlink()
        for script, runs in [("3\n", False), ("3\n\n", False), ("3\n1\n", False), ("3\n2\n", True)]:
            said = self.run_program("guerra", "--name", "Ana", stdin=script).stdout
            self.assertIn(f"runs a program on your computer:\n{command}\n", said)
            self.assertEqual(sign.exists(), runs, script)

    def test_a_continued_bot_hears_of_the_turns_already_played(self):
        bot = self.write("mine.py", BOTS["guerra"])
        self.run_program("guerra", "--opponent", "mine.py", "--name", "Ana", "--seed", 1,
                         stdin="1\n\n" * 3)
        self.assertEqual(self.saved("guerra")[0]["opponent"], str(bot))
        bot.write_text("def play(hand, view):\n    raise ValueError(len(view.their_plays) // 2)\n")
        self.assertIn("ValueError: 3",
                      self.run_program("guerra", "--name", "Ana", stdin="3\n2\n1\n").stdout)
        bot.unlink()
        self.assertIn("The opponent cannot play",
                      self.run_program("guerra", "--name", "Ana", stdin="3\n2\n").stdout)
        self.assertEqual(len(self.saved("guerra")), 1)

    def test_wrong_opponents_are_refused_at_once(self):
        for arguments, cause in [(["nobody"], "is not a player"), (["gone.py"], "gone.py"),
                                 ([".", "--unconfined"], "no .py file"),
                                 (["cmd:" + "x" * 600], "599 bytes"),
                                 (["random", "--level", 1], "does not go with")]:
            for game in BOTS:
                self.assertIn(cause,
                              self.run_program(game, "--opponent", *arguments, status=2).stderr)

    @needs("NCURSES")
    def test_the_screen_stays_alive_while_a_bot_thinks(self):
        bot = self.write("slow.py", "import time\ndef play(hand, view):\n    time.sleep(99)\n")
        terminal = Terminal(self, "guerra", "--opponent", bot, "--name", "Ana")
        terminal.wait_for("choose a card")
        terminal.send("1")
        terminal.wait_for("slow is thinking")
        terminal.send("q")
        terminal.wait_for("saved: to go on")


if __name__ == "__main__":
    unittest.main()
