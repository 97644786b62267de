"""A bot runs as it would under `python3 FILE`, and the tournament as other programs do."""

import shutil
import signal
import subprocess
import unittest

from support.programs import BIN, CASES
from support.tournaments import FIRST_CARD, PATIENT, TournamentTest, recorded_games, wait_until

BOTS = CASES / "bots"


class PythonBots(TournamentTest):
    """The bots run on the Python that runs this, and some cases bite only on the newest."""

    def setUp(self):
        super().setUp()
        shutil.copytree(BOTS, self.directory, dirs_exist_ok=True)

    def assert_plays(self, player):
        self.assertIn(": OK.", self.guerra("check", player, "--games", 2, *PATIENT).stdout)

    def test_a_module_beside_the_bot_comes_before_pythons_own(self):
        self.assert_plays("sibling-module/bot.py")

    def test_a_bot_finds_its_data_from_its_own_path(self):
        shutil.copytree(BOTS / "data-beside", self.directory, dirs_exist_ok=True)
        self.assert_plays("bot.py")

    def test_the_view_is_a_mapping(self):
        self.assert_plays("view_in.py")
        self.assert_plays(self.python_bot(
            "bot.py", "assert view.get('no') is None and dict(view)['my_pile'] == view.my_pile"))

    def test_a_table_that_the_script_pickled(self):
        subprocess.run(["python3", "pickled_table.py"], cwd=self.directory, env=self.environment,
                       check=True)
        self.assert_plays("pickled_table.py")

    def test_a_command_that_never_flushes(self):
        self.environment.pop("PYTHONUNBUFFERED", None)
        self.assertIn(": OK.", self.guerra("check", "cmd:python3 unflushed.py").stdout)

    def test_luck_repeats_for_any_number_of_jobs(self):
        for jobs in (1, 3):
            self.tournament("uses_random.py", "highest", "--games", 20, "--seed", 1,
                            "--jobs", jobs, "--results", jobs)
        self.assertEqual(recorded_games(self.directory / "1"), recorded_games(self.directory / "3"))

    def test_the_generators_seed_is_only_what_the_bot_is_told(self):
        self.assert_plays(self.python_bot("bot.py", """
            if view.deck_size == 23:
                assert random.getstate() == random.Random(f"turn 23 {hand} - -\\n").getstate()""",
                                          "import random"))

    def test_a_file_that_python_cannot_read_is_told_how_to_save(self):
        for encoding in ("utf-16", "cp1252"):
            self.write("bot.py", (FIRST_CARD + "año = 'Ñandú'\n").encode(encoding))
            self.assertIn("UTF-8", self.guerra("check", "bot.py", status=1).stdout)

    def test_files_in_the_current_directory_are_not_imported(self):
        self.write("linecache.py", "raise SystemExit(9)")
        self.assert_plays(self.python_bot("elsewhere/bot.py", ""))

    def test_multiprocessing(self):
        self.assert_plays(self.python_bot("bot.py", """
            if view.deck_size == 23:
                with multiprocessing.Pool(1) as pool:
                    return pool.apply(first, [hand])""", """
            import multiprocessing
            def first(hand):
                return hand[:2]"""))

    def test_a_high_exit_status_is_no_signal(self):
        output = self.guerra("check", self.python_bot("bot.py", "sys.exit(130)"), status=1).stdout
        self.assertIn("with status 130", output)


class Command(TournamentTest):
    def test_a_folder_with_a_package_marker_and_a_bot_with_no_extension(self):
        self.python_bot("class/ana.py", "")
        self.write("class/__init__.py", "")
        self.write("class/luis", FIRST_CARD)
        self.assertCountEqual(self.standings("class", "random", "--games", 2), ["ana", "random"])
        self.assertIn("class/luis: left out", self.result.stderr)

    def test_an_interrupt_that_was_ignored_stays_so(self):
        bot = self.python_bot("bot.py", """
            open("playing", "w").close()
            while not os.path.exists("sent"):
                time.sleep(0.01)""")
        before = signal.signal(signal.SIGINT, signal.SIG_IGN)
        process = self.start_tournament(bot, "random", "--games", 2, "--unconfined")
        signal.signal(signal.SIGINT, before)
        wait_until((self.directory / "playing").exists)
        process.send_signal(signal.SIGINT)
        self.write("sent", "")
        self.assertEqual(process.wait(), 0)

    def test_a_long_name_is_cut(self):
        bot = self.python_bot("n" * 94 + ".py", "")
        output = self.tournament(bot, "random", "--games", 2).stdout
        self.assertLessEqual(max(map(len, output.splitlines())), 80)

    def test_the_margin_holds_the_true_score_after_four_games(self):
        rows = [self.standings("highest", "random", "--games", 4, "--seed", seed)["highest"]
                for seed in range(1, 61)]
        self.assertGreater(min(float(row["margin"]) for row in rows), 0)
        held = sum(abs(float(row["score"]) - 0.598) <= float(row["margin"]) for row in rows)
        self.assertGreaterEqual(held, 0.93 * len(rows))

    def test_flips_duel_has_a_margin_after_a_clean_sweep(self):
        duel = ("duel", "level3", "random", "--games", 2, "--seed", 1)
        output = self.run_program("flip", *duel).stdout
        self.assertIn("100.0", output)
        self.assertRegex(output, r"Margin[^\n]* [1-9][\d.]*%")


class ResultsFile(TournamentTest):
    def shell(self, rest):
        return subprocess.run(f"'{BIN}/guerra' tournament highest random {rest}", shell=True,
                              cwd=self.directory, env=self.environment, capture_output=True,
                              text=True, timeout=120)

    def test_a_pipe_whose_reader_leaves(self):
        result = self.shell("--games 10000 --results /dev/stdout | head -1")
        self.assertEqual(result.stdout, "guerra-results 1\n")

    def test_the_file_that_takes_the_report_too(self):
        result = self.shell("--results r.txt > r.txt")
        self.assertEqual(result.returncode, 2)
        self.assertIn("the report goes to this file too", result.stderr)

    def test_zeros_at_the_end_as_a_power_cut_leaves_them(self):
        shutil.copyfile(BOTS / "results-zero-tail.txt", self.directory / "cut")
        for name in ("whole", "cut"):
            result = self.guerra("tournament", "highest", "random", "middle", "--seed", 1,
                                 "--games", 4, "--results", name)
        self.assertRegex(result.stderr, r"[1-9]\d* of 12 games are already played")
        self.assertEqual(*((self.directory / name).read_text() for name in ("whole", "cut")))


if __name__ == "__main__":
    unittest.main()
