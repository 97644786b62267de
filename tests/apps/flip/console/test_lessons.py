"""What the games teach: level auto, the coach, reviews, puzzles, and a match cut to size."""

import json
import re
import unittest

from support.flip import drawn_position, spoken_position
from support.games import Dialogue, GameTest
from support.programs import needs
from support.terminal import ENTER, Terminal

# Only f1 wins this, and the perfect player wins it after t6.
ONE_WAY = ["--position", "16/56/-", "--level", 5, "--name", "Ana"]


def first_move(heard):
    return re.findall(r"^Moves: (\S+)", heard, re.M)[-1]


def play_out(game, choose):
    while "? for help" in game.heard.splitlines()[-1]:
        game.say(choose(game))


def hinted(game):
    return re.search(r"\((\S+)\), which", game.say("h"))[1]


@needs("JANSSON")
class Lessons(GameTest):
    def test_level_auto_follows_each_result_and_is_remembered(self):
        rungs, wins = [], []
        for seed in range(8):
            game = Dialogue(self, "flip", "--level", "auto", "--dice", 3, "--target", 1, "--name",
                            "Ana", "--seed", seed)
            rungs.append(int(re.search(r"rung (\d+) of 20", game.heard)[1]))
            play_out(game, hinted if seed % 3 else lambda game: first_move(game.heard))
            wins.append("Ana wins game" in game.transcript)
            game.close()
        self.assertEqual(set(wins), {True, False})
        for won, before, after in zip(wins, rungs, rungs[1:]):
            self.assertTrue(after >= before if won else after <= before, (wins, rungs))
        chart = re.findall(r"^ +(\d+) \|(.*)", self.run_program("flip", "stats").stdout, re.M)
        drawn = sorted((mark.start(), int(rung)) for rung, row in chart
                       for mark in re.finditer(r"\*", row))
        self.assertEqual(drawn, list(enumerate(rungs)))
        self.assertGreater(len(chart), 1)
        self.assertIn("Level: auto (rung", self.run_program("flip").stdout)
        self.assertEqual(self.stats("flip"), [[0] * 4] * 10)

    def test_the_coach_warns_only_of_a_lost_win_and_counts_as_help(self):
        game = Dialogue(self, "flip", *ONE_WAY, "--coach")
        self.assertIn("Coach: that move throws the win away.", game.say("t6"))
        self.assertEqual(spoken_position(game.say("")), ("16", "56", "-"))
        self.assertNotIn("Coach", game.say("f1"))
        game = Dialogue(self, "flip", *ONE_WAY, "--coach")
        game.say("t6")
        self.assertIn("Ana trashes a 6.", game.say("p"))
        play_out(game, lambda game: first_move(game.heard))
        self.assertEqual(game.transcript.count("Coach:"), 1)
        self.assertEqual(self.stats("flip")[4], [0, 0, 0, 1])

    def test_a_hint_gives_a_reason_and_its_line_ends_the_game(self):
        game = Dialogue(self, "flip", *ONE_WAY)
        self.assertRegex(game.say("h"), r"Hint: flip a 1 .*\n.*Computer.*dice")
        self.assertIn("Ana flips a 1 to a 6.", game.say("l"))
        while "is next" in game.heard:
            game.say("")
        self.assertIn("Computer has no dice left.", game.heard)
        self.assertEqual(spoken_position(game.heard)[0], "-")

    def test_the_review_starts_with_the_roll_and_offers_another_try(self):
        game = Dialogue(self, "flip", *ONE_WAY)
        game.say("t6")
        play_out(game, lambda game: first_move(game.heard))
        self.assertIn("the roll was won for you.\nReview:", game.heard)
        self.assertIn("Review 1 of ", game.say("v").split("Move 1, by Ana, lost the game.")[0])
        game.say(1)
        self.assertEqual(spoken_position(game.say("a")), ("16", "56", "-"))
        play_out(game, hinted)
        self.assertIn("Ana wins the game.", game.heard)
        self.assertEqual(self.stats("flip")[4], [0, 0, 0, 1])

    def test_the_guided_game_is_offered_to_a_newcomer_and_can_be_won(self):
        game = Dialogue(self, "flip")
        self.assertIn("g. A short guided game (new here?", game.heard)
        game.say("g")
        play_out(game, lambda game: re.search(r"Type (\S+) to", game.heard)[1])
        for lesson in ["To flip is", "To trash is", "you take change", "Player 1 wins the game"]:
            self.assertIn(lesson, game.transcript)
        self.run_program("flip", "--position", "6/5/-", stdin="Ana\nt5\n")
        self.assertNotIn("new here?", self.run_program("flip").stdout)

    def test_resigning_loses_the_match(self):
        game = Dialogue(self, "flip", "--level", 1, "--name", "Ana", "--seed", 1)
        game.say("resign")
        self.assertIn("? for help", game.say(""))
        game.say("resign")
        self.assertRegex(game.say(2), r"Ana resigns.\n.*\nComputer wins the match.\n$")
        self.assertEqual(self.stats("flip")[0::5], [[0, 1, 0, 0]] * 2)
        self.assertEqual(self.saved("flip"), [])

    def test_the_menu_sets_the_terms_which_a_command_does_not_take(self):
        self.run_program("flip", stdin="m\n2\n3\nc\n")
        said = self.run_program("flip", "--name", "Ana", stdin="1\n").stdout
        for words in ["Match: to 15 points, with 3 dice", "Coach: on", "a match to 15."]:
            self.assertIn(words, said)
        self.assertIn("a match to 50.",
                      self.run_program("flip", "--level", 1, "--name", "A").stdout)

    def test_the_position_shown_reads_back(self):
        game = Dialogue(self, "flip", "--position", "1'35/26/4", "--two-players", "--name", "A",
                        "--name", "B")
        self.assertIn('flip analyze "1\'35/26/4"', game.say("position"))
        self.assertIn("--position",
                      self.run_program("flip", "--position", "17/2/-", status=2).stderr)

    def puzzles(self, *arguments):
        printed = self.run_program("flip", "puzzle", "--json", *arguments).stdout
        return [json.loads(line) for line in printed.splitlines()]

    def test_printed_puzzles_differ_and_have_one_winning_move(self):
        puzzles = self.puzzles("--grade", 2, "--seed", 1, "--count", 6)
        self.assertEqual(len({puzzle["position"] for puzzle in puzzles}), 6)
        for puzzle in puzzles:
            self.assertEqual(list(puzzle), ["position", "grade", "solution"])
            moves = json.loads(
                self.run_program("flip", "analyze", "--json", puzzle["position"]).stdout)["moves"]
            self.assertGreaterEqual(len(moves), 3)
            self.assertEqual([move for move, value in moves.items() if value > 0],
                             [puzzle["solution"]])
        self.run_program("flip", "puzzle", "--count", 2, status=2)

    def test_puzzles_follow_first_answers(self):
        solutions = [puzzle["solution"] for puzzle in self.puzzles("--seed", 4, "--count", 2)]
        game = Dialogue(self, "flip", "puzzle", "--seed", 4)
        for solution in solutions:
            self.assertIn("grade 1 of 5", game.heard)
            self.assertIn("Right:", game.say(solution))
            game.say("")
        self.assertIn("grade 2 of 5", game.heard)
        self.assertEqual(self.puzzles()[0]["grade"], 2)
        moves = re.findall(r"^Moves: (.*)", game.heard, re.M)[-1].split()
        best = hinted(game)
        self.assertRegex(game.say(next(move for move in moves if move != best)),
                         r"No: that move loses.\n.*Player 1.*dice")
        game.say("")
        game.say(best)
        game.say("p")
        play_out(game, hinted)
        self.assertRegex(game.transcript, r"Player 1 wins the game(?s:.*)grade 1 of 5")

    def test_guerra_explains_a_hint_and_a_game(self):
        game = Dialogue(self, "guerra", "--level", 2, "--name", "Ana", "--seed", 1)
        self.assertRegex(game.say("h"),
                         r"K of Diamonds, and keep the 10 and the 9")
        while "Type v" not in game.heard:
            game.say(1)
        played = re.findall(r".* plays the .*", game.transcript)
        game.transcript = ""
        self.assertIn("The hand of Computer:", game.say("v"))
        while game.asking:
            game.say("")
        self.assertEqual(re.findall(r".* plays the .*", game.transcript), played)
        for name in ["Ana", "Computer"]:
            chosen, blind = re.search(name + r" won (\d+) by choices, and (\d+)",
                                      game.heard).groups()
            stakes = list(map(int, re.findall(name + r" wins the turn and takes (\d+)",
                                              game.transcript)))
            self.assertEqual((int(chosen), int(blind)),
                             (2 * stakes.count(2), sum(stakes) - 2 * stakes.count(2)))

    @needs("NCURSES")
    def test_the_coach_the_line_and_resigning_on_the_full_screen(self):
        terminal = Terminal(self, "flip", *ONE_WAY, "--coach")
        for keys, words in [("", "Ana: flip"), ("t6" + ENTER, "Coach: that move"),
                            ("l", "move 1 of"), (ENTER, "move 2 of"), ("q", "take it back"),
                            (ENTER, "Ana: flip"), ("h", "What follows")]:
            terminal.send(keys)
            screen = terminal.wait_for(words)
        self.assertEqual(drawn_position(screen), ("16", "56", "-"))
        for keys, words in [("m", "Resign the match"), ("1", 'flip analyze "16/56/-"'),
                            (ENTER, "Ana: flip"), ("m", "Resign the match"),
                            ("2", "counts as lost"), ("2", "Computer wins the match.")]:
            terminal.send(keys)
            terminal.wait_for(words)


if __name__ == "__main__":
    unittest.main()
