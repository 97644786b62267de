"""lil-solver, as its users run it."""

import json
import subprocess
import unittest

from support.programs import BIN, CASES, ROOT, ProgramTest, needs, saved_forms

GAME = (ROOT / "docs" / "examples" / "game.log").read_text()
HANDS = "8H 3C JS 6D\n8H 3C 6D 7D 2C 10D\n8H 7D 2C 10D AS\n8H 7D 10D AS QC\n"
DEAL = "Shady +?? +??\nRocky +2S +3S\nDanny +?? +??\nLil +2C +3C\n"
OPEN = DEAL + "Lil +??\n* +KH\n* +2S\n* +QH\n* +kh\nLil -2C:discard\n* +AS\n"
BROKEN = OPEN + "Rocky +KH +QH\nShady\n"


class LilSolver(ProgramTest):
    def solve(self, log, *arguments, status=0):
        return self.run_program("lil-solver", "-", *arguments, stdin=log, status=status)

    def test_cases(self):
        logs = sorted((CASES / "lil").glob("*.in"))
        self.assertEqual(len(logs), 7)
        for log in logs:
            with self.subTest(log.name):
                self.assertEqual(self.run_program("lil-solver", log).stdout,
                                 log.with_suffix(".out").read_text())

    def test_public_files(self):
        for suffix in ("", "_2"):
            log = self.public_data(f"lil/SAMPLE_INPUT{suffix}.txt").read_text()
            answer = self.public_data(f"lil/SAMPLE_SOLUTION{suffix}.txt").read_text()
            for name, saved in {"as it is": log, **saved_forms(log)}.items():
                with self.subTest(name):
                    self.assertEqual(self.solve(saved).stdout, answer)
        threads = self.solve(self.public_data("lil/INPUT.txt").read_text(), "--all").stdout
        self.assertEqual(threads.splitlines()[0], "# thread 3 2 3 3 3")
        self.assertEqual(len(threads.splitlines()), 7)

    def test_the_contest_way(self):
        self.write("input.txt", GAME)
        self.assertEqual(self.run_program("lil-solver").stdout, "")
        self.assertEqual((self.directory / "output.txt").read_text(), HANDS)
        self.assertIn("line 11: true", self.run_program("lil-solver", "--explain").stdout)
        self.write("input.txt", OPEN)
        self.run_program("lil-solver", status=1)
        self.assertEqual((self.directory / "output.txt").read_text(), HANDS)

    def test_every_ordinary_form(self):
        typed = GAME.lower().replace("-", "–").replace("10d", "T♦").replace("8h", "8♥")
        for name, saved in {"typed": typed, **saved_forms(GAME)}.items():
            with self.subTest(name):
                self.assertEqual(self.solve(saved).stdout, HANDS)

    def test_no_single_answer(self):
        for log, status, message in [
            (OPEN, 1, "<stdin>: ambiguous: Lil may have more than one hand after her turns "
                      "1, 2 (lines 5, 10)\nlil-solver: --known prints the cards that she surely "
                      "holds, and --all"),
            (DEAL + "Lil +??\n* +2S", 1, "can be true\nlil-solver: --explain says why"),
            ("Shady ?? ?? ?? ??", 2, "written as draws, as in Shady +?? +?? +?? +??"),
            (BROKEN, 1, "<stdin>:12: nothing fits after this turn: Rocky cannot make all"),
            (DEAL + "Danny +??:Lil", 1, ":5: nothing fits after this turn: Danny receives a card "
                                        "that Lil has not passed"),
            (DEAL + "Shady" + " +??" * 45, 1, ":5: nothing fits after this turn: this is a 53rd"),
            (DEAL + "Lil +??\n", 2, ":5: this turn of Lil's has hidden moves and no signal"),
            (DEAL + "Lil -2C:Sha", 2, ":5:9: unknown player 'Sha'"),
            (DEAL + "Danny\n* +2H", 2, ":6: a signal can only follow a turn of Lil's"),
            (DEAL[:25], 2, ":2:11: '+' is not a move"),
            (DEAL[:14], 2, ":1: the log ends before the deal is complete"),
            (DEAL + "\0\1", 2, ":5: control character 0"),
            (DEAL + "Lil +\u202e2C", 2, "'?2C' is not a card"),
            (DEAL + "Lil" + " " * 70000, 3, ":5: "),
            ("\n" * 1000001, 3, ":1000001: the log has more than 1000000 lines"),
        ]:
            with self.subTest(message):
                result = self.solve(log, status=status)
                self.assertIn(message, result.stderr)
                self.assertEqual(result.stdout, "")

    def test_a_log_that_may_have_lost_a_card_of_lils_is_refused(self):
        for log, cause, hands in [
            (DEAL + "Rocky -2S:Lil\nLil -2C:discard\n", ":5: Lil has had a turn", "2C 3C\n3C\n"),
            (DEAL.replace(" +3C", ""), ":4: the deal is uneven: Lil gets 1, and Shady", "2C\n"),
            (DEAL.replace("Lil +2C +3C", "Shady\nLil +4C"), ":4: Lil is not dealt a hand", "4C\n"),
        ]:
            with self.subTest(cause):
                refusal = self.solve(log, status=2)
                self.assertEqual(refusal.stdout, "")
                for result in refusal, self.solve(log, "--follow", status=2):
                    self.assertRegex(result.stderr, f"{cause}.*\n.*--as-written")
                self.assertEqual(self.solve(log, "--as-written").stdout, hands)

    def test_another_players_slip_keeps_the_answer_and_gets_a_warning(self):
        self.assertEqual(self.solve(GAME).stderr, "")
        lost = DEAL + "Rocky -2S:Danny\nDanny\n"
        self.assertEqual(self.solve(lost).stdout, "2C 3C\n")
        for mode in ([], ["--follow"]):
            self.assertIn(":5: warning: Danny has had a turn since this line without taking",
                          self.solve(lost, *mode).stderr)

    def test_a_reason_cites_a_line_that_shows_its_card(self):
        log = self.run_program("lil-solver", "--generate", "--seed=11", "--rounds=4", "--fakes=3")
        self.assertIn("line 9: fake: 3S must still be in the deck: it is drawn later, on line 17",
                      self.solve(log.stdout, "--explain").stdout)

    def test_many_open_turns_are_summed_up(self):
        loan = ("Lil -??:Shady\n* -2C:Shady\n* -3C:Shady\nShady +??:Lil -??:Lil\n"
                "Lil +??:Shady\n* +2C:Shady\n* +3C:Shady\n")
        self.assertRegex(self.solve(DEAL + loan * 200, status=1).stderr,
                         r"turns 1-400 \(lines 5, 9, 12, [\d, ]{500,1000}, \.\.\.\)\n")

    def test_the_step_limit(self):
        result = self.solve(GAME, "--max-steps", 5, status=3)
        self.assertIn("--max-steps", result.stderr)
        self.assertEqual(result.stdout, "")

    def test_the_step_limit_is_for_the_whole_run(self):
        log = (CASES / "lil" / "hard_pigeonhole.in").read_text()
        self.solve(log, "--max-steps", 100000)
        self.assertIn("--max-steps",
                      self.solve(log, "--explain", "--max-steps", 100000, status=3).stderr)

    def test_known(self):
        self.assertEqual(self.solve(OPEN, "--known").stdout, "2C 3C\n2C 3C ??\n3C ??\n")
        self.assertEqual(self.solve(BROKEN, "--known", status=1).stdout, "")

    def test_all(self):
        first = "# thread 1 0\n2C 3C\n2C 3C KH\n3C KH\n"
        self.assertEqual(self.solve(OPEN, "--all").stdout,
                         first + "# thread 3 0\n2C 3C\n2C 3C QH\n3C QH\n")
        self.assertEqual(self.solve(OPEN, "--all", "--limit", 1, "--lang=es").stdout, first)
        self.assertEqual(self.solve(BROKEN, "--all", status=1).stdout, "")

    def test_explain(self):
        self.assertEqual(self.solve(OPEN, "--explain", status=1).stdout.splitlines(), [
            "line 6: possible", "line 7: fake: 2S cannot be drawn here: Rocky had it on line 2",
            "line 8: possible", "line 9: possible", "line 11: ignored: its turn hides no card"])
        self.assertIn("línea 7: falsa: 2S no se puede robar aquí: Rocky la tenía en la línea 2",
                      self.solve(OPEN, "--explain", "--known", "--lang=es").stdout)
        self.assertIn("line 9: fake: it contradicts line 16, whatever", self.solve(
            (CASES / "lil" / "one_pass_two_cards.in").read_text(), "--explain").stdout)

    @needs("JANSSON")
    def test_json(self):
        text = self.solve(OPEN, "--json", status=1).stdout
        self.assertEqual(self.solve(OPEN, "--json", "--known", "--lang=es").stdout, text)
        result = json.loads(text)
        self.assertEqual((result["status"], result["open_turns"]), ("ambiguous", [1, 2]))
        self.assertEqual(result["hands"], [["2C", "3C"], ["2C", "3C", "??"], ["3C", "??"]])
        self.assertEqual(result["signals"][1], {
            "line": 7, "turn": 1, "number": 2, "verdict": "fake", "code": 128, "lines": [2],
            "reason": "2S cannot be drawn here: Rocky had it on line 2"})
        self.assertEqual(json.loads(self.solve(GAME, "--json").stdout)["status"], "unique")
        result = json.loads(self.solve(BROKEN, "--json", status=1).stdout)
        self.assertEqual((result["status"], result["hands"], result["contradiction"]["line"]),
                         ("contradiction", None, 12))

    def test_follow_answers_each_turn_before_the_next_is_typed(self):
        with subprocess.Popen([BIN / "lil-solver", "--follow"], env=self.environment, text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT) as process:
            def say(text, *replies):
                process.stdin.write(text)
                process.stdin.flush()
                for reply in replies:
                    self.assertIn(reply, process.stdout.readline())

            say(DEAL, *["nothing new"] * 3, "after line 4:", "dealt hand: 2C 3C\n")
            say("Lil +??\n\n* +2S\n\n", ":5: nothing fits", "line 7: fake", ":5: turn dropped")
            say("Lil +??\n* +KH\n* +QX\n", ":11:4: 'QX' is not a card", ":11: line dropped")
            say("* +QH\n\n", "after line 9:", "line 10: possible", "line 12: possible",
                "hand after turn 1: 2C 3C ?? (perhaps QH KH)")
            say("Rocky +2C\n", ":14: nothing fits", ":14: turn dropped")
            say("Lil +??\nRocky +KH\n", ":15: this turn of Lil's", ":15: turn dropped",
                "after line 16:", "line 10: fake", "line 12: true", "turn 1: 2C 3C QH\n")
            process.stdin.write("Lil +??\n* +AS")
            process.stdin.close()
            self.assertIn("hand after turn 2: 2C 3C QH AS\n", process.stdout.read())
            self.assertEqual(process.wait(60), 0)

    def test_follow_keeps_the_signals_of_a_mistyped_turn_from_the_turn_before(self):
        for typo in ("Lil +?X", "Lill +??"):
            result = self.solve(f"{DEAL}Lil +??\n* +KH\n{typo}\n* +QH\n", "--follow")
            self.assertIn("hand after turn 1: 2C 3C KH\n", result.stdout)
            self.assertIn(":8: signal dropped\n", result.stderr)
        for typo in ("+QH", "8 +QH", "x +QH", "* +Q\033[D"):
            result = self.solve(f"{DEAL}Lil +??\n* +KH\n{typo}\n* +QH\n", "--follow", status=1)
            self.assertIn("line 8: possible\n", result.stdout)
            self.assertIn("line dropped: type it again\n", result.stderr)

    def test_follow_stops_at_the_first_mistake_of_a_file(self):
        for mistake, status in [("Lil +KX", 2), ("Lil +2S", 1), ("Lil +??", 2), ("\0", 2)]:
            log = self.write("log", f"{DEAL}{mistake}\nLil +QH\n")
            result = self.run_program("lil-solver", "--follow", log, status=status)
            self.assertIn("log:5:", result.stderr)
            self.assertNotIn("again", result.stderr)
            self.assertTrue(result.stdout.endswith("dealt hand: 2C 3C\n"), result.stdout)

    def test_generate(self):
        made = self.run_program("lil-solver", "--generate", "--rounds", 7, "--fakes", 3)
        seed = made.stderr.split()[2]
        self.run_program("lil-solver", "--generate", "--rounds=7", "--fakes=3", "--seed", seed,
                         "-o", "puzzle")
        self.assertEqual((self.directory / "puzzle").read_text(), made.stdout)
        self.assertEqual(self.solve(made.stdout).stdout.count("\n"), 8)

    def test_options_that_make_no_sense(self):
        for arguments, message in [
            (["--limit", 1], "--limit needs --all"), (["--seed", 1], "--seed needs --generate"),
            (["--all", "--json"], "--all cannot be used with --json"),
            (["--follow", "-o", "x"], "--follow cannot be used with --output"),
            (["--generate"], "reads no log"), (["--max-steps", 0], "--max-steps"),
        ]:
            self.assertIn(message, self.solve(GAME, *arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
