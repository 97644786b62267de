"""guerra tournament: its figures, its output, and the same results however it is run."""

import json
import os
import pty
import resource
import signal
import statistics
import subprocess
import unittest

from support.programs import BIN, needs
from support.tournaments import EXAMPLES, FIRST_CARD, TournamentTest, recorded_games, wait_until

SHELL_BOT = """cmd:while read command size hand rest; do case $command in guerra) echo ready shell;;
    turn) echo ${hand%????};; pick) echo 2;; esac; done"""
POINTS = {"win": 1, "draw": 0.5, "loss": 0, "forfeit": 0}


class Figures(TournamentTest):
    @needs("JANSSON")
    def test_json_agrees_with_a_count_of_the_recorded_games(self):
        names = ["highest", "random", "counter"]
        report = json.loads(self.tournament(
            *names, "--games", 399, "--seed", 2**64 - 1, "--results", "r", "--json").stdout)
        games = recorded_games(self.directory / "r")
        self.assertEqual(report["seed"], str(2**64 - 1))
        self.assertEqual([(p["a"], p["b"]) for p in report["pairings"]],
                         [("highest", "random"), ("highest", "counter"), ("random", "counter")])
        for pairing in report["pairings"]:
            a, b = (str(names.index(pairing[side]) + 1) for side in "ab")
            own = [game for game in games if {game[1], game[3]} == {a, b}]
            points = [POINTS[game[2] if game[1] == a else game[4]] for game in own]
            pairs = [(first + second) / 2 for first, second in zip(points[::2], points[1::2])]
            self.assertEqual(
                [pairing[key] for key in "games wins draws losses forfeits_a forfeits_b".split()],
                [400, points.count(1), points.count(0.5), points.count(0), 0, 0])
            self.assertAlmostEqual(pairing["score"], statistics.mean(points))
            students_t = 1.972 * statistics.stdev(pairs) / 200**0.5
            self.assertTrue(students_t <= pairing["margin"] < 1.1 * students_t, pairing)
        self.assertEqual([row["name"] for row in report["standings"]],
                         ["highest", "counter", "random"])

    def test_highest_scores_the_known_figure_against_random(self):
        row = self.standings("highest", "random", "--games", 40000, "--seed", 1)["highest"]
        self.assertAlmostEqual(float(row["score"]), 0.599, delta=0.006)
        self.assertAlmostEqual(float(row["elo"]), 1535, delta=3)

    def test_neighbours_that_cannot_be_told_apart_are_named(self):
        arguments = ("middle", "middle", "lowest", "--games", 1000, "--seed", 1)
        english = self.tournament(*arguments).stdout
        self.assertRegex(english, r"middle( #2)? and middle( #2)? cannot be told apart")
        self.assertEqual(english.count("told apart"), 1)
        self.assertIn("no bastan para distinguir", self.tournament(*arguments, "--lang=es").stdout)
        self.assertEqual(self.tournament(*arguments, "--csv", "--lang=es").stdout,
                         self.tournament(*arguments, "--csv").stdout)

    def test_a_large_cross_table_fits_the_page(self):
        lines = self.tournament(*["random"] * 30, "--games", 2).stdout.splitlines()
        self.assertLessEqual(max(map(len, lines)), 80)
        self.assertEqual(sum(line.split().count("-") for line in lines), 30)

    def test_accents_and_ideographs_keep_the_columns(self):
        bots = [f"cmd:echo ready {name}" for name in ("Jose\u0301", "李明", "Luis")]
        output = self.tournament(*bots, "--games", 2).stdout
        for name in ("Jose\u0301", "李明", "Luis"):
            self.assertIn(f"  1  {name}    0.00%", output)

    def test_progress_shows_only_on_a_terminal(self):
        slow = self.python_bot("slow.py", "time.sleep(0.03)")
        self.assertEqual(self.tournament(slow, "random", "--games", 2, "--seed", 1).stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        subprocess.run([BIN / "guerra", "tournament", slow, "random", "--games=2", "--seed=1"],
                       cwd=self.directory, env=self.environment, stdout=subprocess.DEVNULL,
                       stderr=terminal, check=True)
        os.close(terminal)
        self.assertRegex(os.read(screen, 4096).decode(), "games played: 2, .*100%")

    def test_wrong_usage(self):
        self.write("bot.c", "")
        (self.directory / "empty").mkdir()
        for arguments, status, message in [
                (["random"], 2, "two players or more"),
                (["random", "hihgest"], 2, "'hihgest' is not a player"),
                (["random", "bot.c"], 2, "cmd:COMMAND"),
                (["random", "cmd: "], 2, "is not a player"),
                (["random", "ana.py"], 2, "ana.py: no such file"),
                (["random", "empty"], 2, "empty: there is no .py file"),
                (["random", "random", "--games", 0], 2, "--games takes"),
                (["random", "random", "--jobs", 0], 2, "--jobs takes"),
                (["random", "random", "--json", "--csv"], 2, "not both"),
                (["random"] * 257, 3, "more than 256 players")]:
            with self.subTest(message):
                self.assertIn(message, self.tournament(*arguments, status=status).stderr)
        result = self.tournament(EXAMPLES, status=2, env={"PATH": "/nowhere"})
        self.assertIn("needs python3", result.stderr)


class Repeatability(TournamentTest):
    def mixed_field(self):
        """One bot fails on some hands, and another so often that it is soon disqualified."""
        return [self.python_bot("rare.py", "assert hand[:2] != 'Kc' or view.deck_size < 20"),
                self.python_bot("often.py", "if view.deck_size == 22 and hand[1] != 'c': return 0"),
                self.python_bot("sets.py", "return {hand[:2], hand[2:4], hand[4:]}.pop()"),
                SHELL_BOT, "random", "--games", 20, "--seed", 4]

    def test_built_in_players_on_any_number_of_threads(self):
        arguments = ("random", "counter", "middle", "--games", 3000, "--seed", 9)
        expected = self.tournament(*arguments, "--jobs", 1).stdout
        self.assertEqual(self.tournament(*arguments, "--jobs", 7).stdout, expected)
        self.assertEqual(self.tournament(*arguments, "--results", "r").stdout, expected)
        self.assertNotEqual(self.tournament(*arguments, "--seed", 10).stdout.split("\n")[1:],
                            expected.split("\n")[1:])

    def test_champion_on_any_number_of_threads(self):
        arguments = ("champion", "random", "--games", 40, "--seed", 9)
        self.assertEqual(self.tournament(*arguments, "--jobs", 1).stdout,
                         self.tournament(*arguments, "--jobs", 3, "--results", "r").stdout)

    def test_failing_bots_on_any_number_of_threads(self):
        one = self.tournament(*self.mixed_field(), "--jobs", 1, "--results", "one").stdout
        many = self.tournament(*self.mixed_field(), "--jobs", 6, "--results", "many").stdout
        self.assertIn("often kept failing", one)
        self.assertIn("rare forfeited", one)
        self.assertRegex(one, r"shell .* 0\n")
        self.assertNotIn("rare kept failing", one)
        self.assertEqual(one, many)
        self.assertEqual(*((self.directory / name).read_text() for name in ("one", "many")))

    def test_resuming_after_each_kind_of_stop(self):
        gate = self.python_bot("gate.py", """
            while view.deck_size == 23 and hand[:2] == os.environ.get("STOP_AT"):
                open("waiting", "w").close()
                time.sleep(0.05)""")
        arguments = (gate, "random", "highest", "--games", 200, "--seed", 1, "--unconfined")
        expected = self.tournament(*arguments, "--results", "whole").stdout
        whole = (self.directory / "whole").read_text()
        first_cards = [game[5][:2] if game[1] == "1" else game[5][52:54]
                       for game in recorded_games(self.directory / "whole") if "1" in game[1:4:2]]
        late_cards = list(dict.fromkeys(first_cards))[10::10]
        results, waiting, sizes = self.directory / "r", self.directory / "waiting", [0]
        for card, stop in zip(late_cards, [signal.SIGINT, signal.SIGKILL, signal.SIGTERM]):
            self.environment["STOP_AT"] = card
            process = self.start_tournament(*arguments, "--results", "r", "--jobs", 3)
            wait_until(lambda: waiting.exists() and results.read_text().count("\ngame") > sizes[-1])
            self.assertIn("another tournament is writing",
                          self.tournament(*arguments, "--results", "r", status=2).stderr)
            process.send_signal(stop)
            output, errors = process.communicate()
            self.assertEqual((process.returncode, output), (-stop, ""))
            self.assertEqual("the same command resumes" in errors, stop != signal.SIGKILL)
            self.assertTrue(whole.startswith(results.read_text()))
            sizes.append(results.read_text().count("\ngame"))
            waiting.unlink()
            # The lock must also hold on the copy that takes the place of a file in UTF-16.
            results.write_text(results.read_text(), "utf-16" if stop == signal.SIGINT else None)
        del self.environment["STOP_AT"]
        self.assertEqual(self.tournament(*arguments, "--results", "r").stdout, expected)
        self.assertEqual(results.read_text(), whole)


class Processes(TournamentTest):
    def test_bots_stay_alive_and_never_see_a_deal_twice(self):
        spy = self.python_bot("spy.py", """
            if view.deck_size == 23:
                with open("log", "a") as log:
                    print(os.getpid(), hand, file=log)""")
        self.tournament(spy, "random", "--games", 60, "--jobs", 2, "--seed", 77, "--results", "r",
                        "--unconfined")
        log = (self.directory / "log").read_text().splitlines()
        seen = dict(line.split()[::-1] for line in log)
        self.assertLessEqual(len(set(seen.values())), 4)
        for game in recorded_games(self.directory / "r"):
            self.assertNotEqual(seen[game[5][:6]], seen[game[5][52:58]])

    def test_a_class_of_30_within_the_usual_file_limit_and_a_tiny_one(self):
        def limited(files):
            return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))

        rows = self.standings(*[SHELL_BOT] * 30, "--games", 2, "--jobs", 64,
                              preexec_fn=limited(1024))
        self.assertEqual([row["forfeits"] for row in rows.values()], ["0"] * 30)
        arguments = (*[SHELL_BOT] * 5, "--games", 4, "--jobs", 8, "--seed", 1)
        self.assertEqual(self.standings(*arguments, preexec_fn=limited(32)),
                         self.standings(*arguments))

    def test_a_system_without_descriptors_costs_no_bot_a_game(self):
        self.write("bot.py", FIRST_CARD)
        result = self.tournament(
            "bot.py", "bot.py", "--results", "r", status=3,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (10, 10)))
        self.assertIn("the system cannot run another bot", result.stderr)
        self.assertEqual(recorded_games(self.directory / "r"), [])


if __name__ == "__main__":
    unittest.main()
