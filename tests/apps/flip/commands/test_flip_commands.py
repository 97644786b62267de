"""flip analyze, flip solve and flip duel."""

import json
import re
import subprocess
import unittest

from support.programs import BIN, CASES, ProgramTest, needs, saved_forms

WON = """\
23/1'/6 = +5: the mover wins, keeping 5 pips
Best line:
  23/1'/6                  t1'    the mover trashes a marked 1
  -/23/16:1                c-     the other takes no change
  -/23/16
Moves:
  f2      +3  costs 2 points
  f3      +2  costs 3 points
  t1'     +5  best
"""


class FlipTest(ProgramTest):
    def flip(self, *arguments, **options):
        return self.run_program("flip", *arguments, **options)


class Analyze(FlipTest):
    def test_it_gives_the_value_the_best_line_and_every_move(self):
        self.assertEqual(self.flip("analyze", "32/1'/6").stdout, WON)

    def test_the_best_line_has_the_change_and_ends_at_the_value(self):
        text = self.flip("analyze", "2/6/22224446:4").stdout
        self.assertRegex(text, r"c22 +the mover takes change: 2, 2\n")
        self.assertRegex(text, r"f2 +the other flips a 2 to a 5\n")
        self.assertIn("the other takes no change\n  -/3/445555566\n", text)
        self.assertIn("  c-      +3  best\n  c2      -3  gives the win away\n", text)

    def test_a_finished_game_has_only_a_value(self):
        self.assertEqual(self.flip("analyze", "-/1/4").stdout,
                         "-/1/4 = -1: the mover loses, and the other keeps 1 pip\n"
                         "The game is over.\n")

    @needs("JANSSON")
    def test_json_is_the_same_in_any_language(self):
        self.assertEqual(self.flip("analyze", "--json", "--lang=es", "5/2/62", "-/1/4").stdout,
                         '{"position": "5/2/26", "value": 5, "moves": {"f5": -2, "t2": 5}}\n'
                         '{"position": "-/1/4", "value": -1, "moves": {}}\n')

    @needs("JANSSON")
    def test_the_known_positions_have_their_values(self):
        rows = [line.split("\t")
                for line in (CASES / "flip" / "positions.tsv").read_text().splitlines()[1:]]
        text = self.flip("analyze", "--json", "-", stdin="\n".join(row[0] for row in rows)).stdout
        self.assertEqual(
            [json.loads(line) for line in text.splitlines()],
            [{"position": row[0], "value": int(row[3]),
              "moves": {move: int(value) for move, value in re.findall(r"(\S+)=(\S+)", row[4])}}
             for row in rows])

    def test_any_ordinary_file_gives_the_clean_result(self):
        for name, content in saved_forms("23/1'/6\n2 3 / 1' / 6\n").items():
            with self.subTest(name):
                self.assertEqual(self.flip("analyze", "-", stdin=content).stdout, f"{WON}\n{WON}")

    def test_a_wrong_position_is_named_and_the_rest_are_answered(self):
        result = self.flip("analyze", "-", "1/2", stdin="\n12/37/-\n23/1'/6\n", status=2)
        self.assertEqual(result.stdout, WON)
        self.assertIn('flip: <stdin>:2:5: "7" is not a die', result.stderr)
        self.assertIn('flip: position 2: "1/2" is not a position', result.stderr)

    def test_limits_are_stated(self):
        self.assertIn("more than 10 dice", self.flip("analyze", "123456/12345/-", status=3).stderr)
        result = self.flip("analyze", "-", stdin="23/1'/6\n" + "1" * 5000, status=3)
        self.assertIn("<stdin>:2: the line is longer than the limit of 4096", result.stderr)
        self.assertEqual(result.stdout, WON)

    def test_control_characters_never_reach_the_terminal(self):
        self.assertIn('"?[2J" is not a position', self.flip("analyze", "\x1b[2J", status=2).stderr)

    def test_each_line_is_answered_before_the_next_is_read(self):
        with subprocess.Popen([BIN / "flip", "analyze", "-"], stdin=subprocess.PIPE, text=True,
                              stdout=subprocess.PIPE, env=self.environment) as process:
            print("23/1'/6", file=process.stdin, flush=True)
            self.assertEqual(process.stdout.read(len(WON)), WON)
        self.assertEqual(process.returncode, 0)

    def test_it_speaks_spanish(self):
        result = self.flip("analyze", "--lang=es", "23/1'/6", "7/1/-", status=2)
        self.assertIn("quien mueve gana, y conserva 5 puntos", result.stdout)
        self.assertIn("posición 2: «7» no es un dado", result.stderr)


class Solve(FlipTest):
    def test_it_gives_a_fraction_and_a_percentage(self):
        for dice, chance in [(1, "1/1 (100.00%)"), (2, "338/575 (58.78%)"),
                             (3, "4103/7054 (58.17%)")]:
            for language in ("en", "es"):
                result = self.flip("solve", "--dice", dice, "--lang", language)
                self.assertEqual(result.stdout.splitlines()[-1], chance)
                self.assertEqual(result.stderr, "")


class Duel(FlipTest):
    @needs("JANSSON")
    def test_json_agrees_with_the_table_and_a_seed_repeats(self):
        command = ["duel", "level1", "level3", "--games", 101, "--seed", 2**64 - 1]
        result = json.loads(self.flip(*command, "--json").stdout)
        self.assertEqual((result["games"], result["wins_a"] + result["wins_b"]), (101, 101))
        self.assertEqual((result["a"], result["dice"], result["seed"]),
                         ("level1", 5, str(2**64 - 1)))
        self.assertLess(result["wins_a"], result["wins_b"])
        self.assertRegex(self.flip(*command).stdout,
                         rf"level3 +{result['wins_b']} +[\d.]+% +{result['points_b']}\n")

    def test_the_printed_seed_repeats_a_duel(self):
        first = self.flip("duel", "random", "random").stdout
        seed = re.search(r"Games: 1000,.* Seed: (\d+)", first)[1]
        self.assertEqual(self.flip("duel", "random", "random", "--seed", seed).stdout, first)

    def test_a_shortened_option_may_come_before_the_command(self):
        text = self.flip("--see", 3, "duel", "greedy", "random", "--games", 2).stdout
        self.assertIn("Seed: 3.", text)

    def test_paired_rolls_leave_perfect_players_level(self):
        text = self.flip("duel", "level5", "level5", "--dice", 3, "--games", 200).stdout
        self.assertRegex(text, r"(level5 +100 +50.0% +\d+\n)\1Margin.*: 1.8%")

    def test_the_margin_is_that_of_a_coin_for_random_players(self):
        text = self.flip("duel", "random", "random", "--games", 10000, "--seed", 1).stdout
        self.assertRegex(text, r"each share: (0\.9|1\.0)% either way")


class Usage(FlipTest):
    def test_wrong_usage_says_what_is_wanted(self):
        for command, cause in [("analyze", "name a position"),
                               ("solve --dice 6", "from 1 to 5"),
                               ("solve 5", "unexpected argument"),
                               ("duel greedy", "two players, not 1"),
                               ("duel greedy level6", "'level6' is not a player"),
                               ("duel greedy random --games 0", "--games takes")]:
            with self.subTest(command):
                result = self.flip(*command.split(), status=2)
                self.assertIn(cause, result.stderr)
                self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
