"""Saved matches and the record: progress adds up wherever it was made, and no fault loses it."""

import fcntl
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import unittest

from support.flip import play_match, spoken_position
from support.games import Dialogue, GameTest
from support.network import Player
from support.programs import BIN, CASES, needs, saved_forms

QUICK_GAME = ["--level", "1", "--name", "Ana", "--seed", "1"]
TO_THE_END = "1\n" * 99
WON_AT_ONCE = ["--position", "6/5/-", "--name", "Ana"]
NOBODY = 65534
GUERRA_RECORD = [[8, 3, 1, 0, 0, 0], [3, 5, 0, 1, 0, 2], [0, 0, 0, 1, 0, 0]]
FLIP_RECORD = [[12, 3, 2, 0], [0] * 4, [4, 9, 1, 1], [0] * 4, [0, 7, 5, 6],
               [2, 0, 1, 0], [0] * 4, [0, 1, 0, 0], [0] * 4, [0, 1, 0, 1]]


def fixture(game):
    return (CASES / "stored" / f"{game}-3.profile").read_bytes()


class Profiles(GameTest):
    def run_at(self, place, *arguments, **options):
        """Runs a game as on another computer."""
        return self.run_program(*arguments, env={"XDG_DATA_HOME": str(self.directory / place)},
                                **options)

    def games(self):
        return sum(self.stats("guerra")[0])

    def rung(self):
        return int(re.search(r"now at rung (\d+)", self.run_program("flip", "stats").stdout)[1])


class Continuing(Profiles):
    def test_format_3_opens_whole(self):
        for game in ["flip", "guerra"]:
            self.store(game, fixture(game))
            self.assertEqual(self.run_program(game, "export", "-").stdout, fixture(game).decode())
        self.assertEqual(self.stats("guerra"), GUERRA_RECORD)
        self.assertEqual(self.stats("flip"), FLIP_RECORD)
        self.assertIn("José María / level auto", self.run_program("flip", stdin="3\n").stdout)

    def test_a_match_continued_after_every_move_is_the_same_match(self):
        arguments = ["--level", 2, "--dice", 2, "--target", 8, "--seed", 6]
        whole, steps = play_match(self, *arguments)
        record = self.stats("flip")
        self.stored_path("flip").unlink()
        game = Dialogue(self, "flip", "--name", "Ana", *arguments)
        for number, (position, move) in enumerate(filter(lambda step: step[0], steps)):
            if number > 0:
                game.process.kill()
                game = Dialogue(self, "flip")
                game.say(3)
            while "? for help" not in game.heard:
                game.say("")
            self.assertEqual(spoken_position(game.heard), position)
            game.say(move)
        while game.asking:
            game.say("")
        self.assertEqual(game.heard.splitlines()[-1], whole.heard.splitlines()[-1])
        self.assertEqual((self.stats("flip"), self.saved("flip")), (record, []))

    def test_a_match_with_no_move_of_the_persons_is_not_saved(self):
        starters = set()
        for seed in range(4):
            result = self.run_program("flip", "--level", 1, "--name", "Ana", "--seed", seed)
            starters.add(re.search(r"(\w+) rolls the lower", result.stdout)[1])
            self.assertEqual((result.stderr, self.saved("flip")), ("", []))
        self.assertEqual(starters, {"Ana", "Computer"})

    def test_no_match_is_dropped_unasked_and_all_can_be_reached(self):
        for seed in range(11):
            self.run_program("guerra", "--level", 1, "--name", f"P{seed}", "--seed", seed,
                             stdin="1\n")
        game = Dialogue(self, "guerra", "--name", "Ana")
        self.assertRegex(game.say(3), r"\n1\. \d{4}-\d\d-\d\d \d\d:\d\d  Turn .*: P10 / level 1\n")
        self.assertRegex(game.say("e"), r"\n1\. .*P1 / level 1\n2\. .*P0 / level 1\nd\. Delete")
        game.say("d")
        game.say(1)
        game.say("")
        self.assertEqual(len(self.saved("guerra")), 11)
        for line in [3, "e", "d", 1, 2, 3, "e"]:
            game.say(line)
        self.assertIn("P0 against the computer", game.say(1))
        self.assertEqual([match["first"] for match in self.saved("guerra")],
                         [f"P{seed}" for seed in [*range(10, 1, -1), 0]])

    def test_a_finished_game_opens_again_for_its_result_and_review(self):
        whole, _ = play_match(self, "--level", 5, "--dice", 2, "--target", 15, "--seed", 2)
        stored = self.saved("flip"), self.stats("flip")
        game = Dialogue(self, "flip")
        self.assertIn("2. ", game.say("f"))
        ending = re.search(r".* wins game .*\nScore: .*\n.*\nReview: .*\n", game.say(2))[0]
        self.assertIn(ending, whole.transcript)
        while "Quit" not in game.heard:
            game.say("")
        self.assertEqual((self.saved("flip"), self.stats("flip")), stored)
        played = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END).stdout
        again = self.run_program("guerra", "--name", "Ana", stdin="f\n1\nv\n" + "\n" * 3).stdout
        self.assertIn("Turn 1 of", again)
        self.assertIn(played.splitlines()[-2], again)


class Merging(Profiles):
    def carry(self, game, source):
        self.run_at(source, game, "export", self.directory / f"{source}.profile")
        return self.run_program(game, "import", self.directory / f"{source}.profile")

    def test_games_played_on_both_sides_add_up(self):
        self.run_at("page", "guerra", *QUICK_GAME, stdin=TO_THE_END)
        self.carry("guerra", "page")
        for _ in range(2):
            self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
        self.run_at("page", "guerra", *QUICK_GAME, stdin=TO_THE_END)
        for _ in range(2):
            self.assertIn("Games in the record: 4.", self.carry("guerra", "page").stdout)
        self.run_at("page", "guerra", "import", "-",
                    stdin=self.run_program("guerra", "export", "-").stdout)
        self.assertEqual(self.run_at("page", "guerra", "stats").stdout,
                         self.run_program("guerra", "stats").stdout)

    def test_a_match_finished_elsewhere_is_finished_and_counts_once(self):
        self.run_program("guerra", *QUICK_GAME, stdin="1\n" * 9)
        self.run_at("far", "guerra", "import", self.stored_path("guerra"))
        self.run_at("far", "guerra", "--name", "Ana", stdin="3\n" + TO_THE_END)
        self.carry("guerra", "far")
        self.assertEqual((self.games(), self.saved("guerra")), (1, []))

    def test_an_import_takes_nothing_back(self):
        for _ in range(2):
            self.run_program("flip", "--level", "auto", *WON_AT_ONCE, stdin="t5\n")
        self.run_at("far", "flip", "--level", 1, "--position", "6/5/-", stdin="Luis\nt5\n")
        self.carry("flip", "far")
        self.assertEqual(self.rung(), 10)
        self.assertRegex(self.run_program("flip", stdin="1\n").stdout, r"(?s)Level: auto.*\[Ana\]")

    @needs("JANSSON")
    def test_a_puzzle_left_waiting_loses_no_rung_and_only_its_first_try_counts(self):
        puzzle = Dialogue(self, "flip", "puzzle", "--seed", 1)
        answer = json.loads(self.run_program("flip", "puzzle", "--seed", 1, "--json").stdout)
        for _ in range(6):
            self.run_program("flip", "--level", "auto", *WON_AT_ONCE, stdin="t5\n")
        rung = self.rung()
        self.assertIn("Right", puzzle.say(answer["solution"]))
        for _ in range(3):
            self.assertIn("Right",
                          Dialogue(self, "flip", "puzzle", "--seed", 1).say(answer["solution"]))
        self.assertEqual((rung, self.rung()), (20, 20))
        self.assertIn("grade 1 of 5", self.run_program("flip", "stats").stdout)

    def test_programs_running_at_once_lose_no_update(self):
        def start(script):
            with script.open() as lines:
                return subprocess.Popen([BIN / "guerra", *QUICK_GAME], env=self.environment,
                                        stdin=lines, stdout=subprocess.DEVNULL,
                                        stderr=subprocess.DEVNULL)
        whole, part = self.write("whole", TO_THE_END), self.write("part", "1\n" * 9)
        programs = [start(script) for script in [whole, part] * 4]
        self.assertEqual([program.wait() for program in programs], [0] * 8)
        self.assertEqual((self.games(), len(self.saved("guerra"))), (4, 4))

    def test_a_file_written_afresh_by_another_program_is_read_again(self):
        waiting = Dialogue(self, "guerra", *QUICK_GAME)
        for _ in range(8):
            waiting.say(1)
        before = self.stored_path("guerra").stat().st_ino
        with self.stored_path("guerra").open():
            self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
            self.assertNotEqual(self.stored_path("guerra").stat().st_ino, before)
        while waiting.asking:
            waiting.say(1)
        waiting.close()
        self.assertEqual(self.games(), 2)
        self.assertEqual(self.stored_path("guerra").read_text().count("\ngame "), 2)

    def test_two_lines_of_play_are_kept_only_where_neither_continues_the_other(self):
        for moves, kept in [(["f1", "f2"], ["f2", "f1"]), (["f1", "f1"], ["f1"])]:
            self.store_match("flip", "12/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0")
            games = [Dialogue(self, "flip") for _ in moves]
            for game in games:
                game.say(3)
            for game, move in zip(games, moves):
                game.say(move)
            self.assertEqual([match["moves"] for match in self.saved("flip")], kept)

    def test_the_same_last_move_in_two_programs_is_one_win(self):
        self.store_match("flip", "6/5/- turn=0 dice=1 target=1 score=0,0 wins=0,0", level=1)
        games = [Dialogue(self, "flip") for _ in range(2)]
        for line in [3, "t5"]:
            for game in games:
                game.say(line)
        self.assertEqual(self.stats("flip")[0], [1, 0, 0, 0])

    def test_an_export_saved_again_by_an_editor_imports_alike(self):
        for name, content in saved_forms(fixture("flip").decode()).items():
            if name.startswith(("UTF", "CR", "blank", "no final", "trailing")):
                with self.subTest(name):
                    self.run_at(name, "flip", "import", self.write("copy", content))
                    self.assertEqual(self.run_at(name, "flip", "export", "-").stdout,
                                     fixture("flip").decode())

    def test_a_bad_import_changes_nothing(self):
        whole = fixture("guerra")
        for content, cause in [(whole[:-9], r":\d+: it is damaged"), (b"mix bake\n", "not a file"),
                               (fixture("flip"), "games of flip"),
                               (re.sub(rb"\| \w\w (\w\w .*\.\n)$", rb"| Xc \1", whole),
                                r":\d+: .*Xc")]:
            result = self.run_program("guerra", "import", self.write("bad", content), status=2)
            self.assertRegex(result.stderr, cause)
            self.assertFalse(self.stored_path("guerra").exists())

    def test_an_export_replaces_only_what_it_holds(self):
        for _ in range(2):
            self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
            self.run_program("guerra", "export", "mine.profile")
        self.assertEqual((self.directory / "mine.profile").read_text().count("\ngame "), 2)
        for path, cause in [(self.write("essay.txt", "My essay"), "no export of guerra"),
                            (self.write("theirs", fixture("guerra")), "import it first"),
                            (self.stored_path("guerra"), "where the games are stored")]:
            before = path.read_bytes()
            self.assertIn(cause, self.run_program("guerra", "export", path, status=2).stderr)
            self.assertEqual(path.read_bytes(), before)


class Faults(Profiles):
    def setUp(self):
        super().setUp()
        self.store("guerra", fixture("guerra"))
        self.earlier = self.games()

    def test_a_damaged_or_newer_file_is_reported_and_kept(self):
        whole = fixture("guerra")
        for content, cause in [
                (b"\0" * 99, "not a file of saved games"), (fixture("flip"), "games of flip"),
                (whole.replace(b"profile 3", b"profile 4"), r"1: .*newer release \(format 4\)"),
                (whole + b"\n" * 2 ** 19 + b"game over .\n", r"5243\d\d: .*\"over\" is missing"),
                (whole + b"x" * 2 ** 19, "far too long")]:
            with self.subTest(cause):
                self.store("guerra", content)
                result = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
                self.assertIn("The game is over.", result.stdout)
                self.assertRegex(result.stderr,
                                 f"^guerra: .*guerra.profile:.*{cause}.*nothing is saved\n$")
                self.assertRegex(self.run_program("guerra", "stats", status=2).stderr, cause)
                self.assertEqual(self.stored_path("guerra").read_bytes(), content)

    def test_a_damaged_move_costs_only_its_match(self):
        self.store("guerra", re.sub(rb"( open .*\| )\w\w (\w\w [^|]*\.\n)", rb"\1Xc \2",
                                    fixture("guerra")))
        said = self.run_program("guerra", "--name", "Ana", stdin="3\n1\n" + TO_THE_END).stdout
        self.assertRegex(said, "(?s)This game is damaged\n[^\n]*Xc.*The game is over")

    def test_a_write_cut_at_any_point_loses_only_that_move(self):
        game = Dialogue(self, "guerra", *QUICK_GAME)
        game.say(1)
        game.process.kill()
        whole = self.stored_path("guerra").read_bytes()
        last = whole.rindex(b"\ngame ") + 1
        for length in [*range(last + 1, len(whole) - 1, 40), len(whole) - 2, len(whole) - 1]:
            self.store("guerra", whole[:length])
            result = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
            is_cut = length < len(whole) - 1
            self.assertEqual("cut short" in result.stderr, is_cut)
            self.assertEqual(len(self.saved("guerra")[0]["moves"].split()), 2 - is_cut)
            self.assertEqual(self.games(), self.earlier + 1)

    @unittest.skipUnless(shutil.which("strace"), "strace is not installed")
    def test_a_kill_while_the_file_is_written_afresh_loses_nothing_and_leaves_no_draft(self):
        folder = self.stored_path("guerra").parent
        killed = subprocess.run(
            ["strace", "-o", "/dev/null", "-e", "inject=/^rename:signal=KILL:error=EIO",
             BIN / "guerra", *QUICK_GAME], input=TO_THE_END, text=True, env=self.environment,
            capture_output=True)
        if "PTRACE" in killed.stderr:
            self.skipTest("this system allows no tracing")
        self.assertEqual((killed.returncode, len(os.listdir(folder))), (-signal.SIGKILL, 2))
        self.assertEqual((self.games(), os.listdir(folder)), (self.earlier + 1, ["guerra.profile"]))

    def test_a_full_disk_loses_nothing_and_saving_resumes(self):
        saved, unlimited = self.saved("guerra"), resource.RLIM_INFINITY
        game = Dialogue(self, "guerra", *QUICK_GAME)
        before = self.stored_path("guerra").read_bytes()
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (len(before) + 50, unlimited))
        game.say(1)
        self.assertEqual(self.stored_path("guerra").read_bytes(), before)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        while game.asking:
            game.say(1)
        self.assertEqual((self.games(), self.saved("guerra")), (self.earlier + 1, saved))

    def test_a_lock_that_stays_is_waited_for_once(self):
        folder = os.open(self.stored_path("guerra").parent, os.O_RDONLY)
        fcntl.flock(folder, fcntl.LOCK_EX)
        game = Player(self, *QUICK_GAME, program="guerra")
        game.wait_for("choose a card")
        game.type("1\n" * 30)
        # A patient wait at each of these turns would outlast wait_for.
        game.wait_for("Turn 13")
        os.close(folder)
        game.type(TO_THE_END)
        self.assertRegex(game.finish().errors, "^guerra: .*keeps it locked; nothing is saved\n$")
        self.assertEqual(self.games(), self.earlier + 1)

    def test_a_read_only_file_loses_nothing(self):
        self.directory.chmod(0o755)
        self.stored_path("guerra").chmod(0o444)
        program = shutil.copy(BIN / "guerra", self.directory)
        result = self.run_program(program, *QUICK_GAME, stdin=TO_THE_END,
                                  user=NOBODY if os.getuid() == 0 else None)
        self.assertIn("The game is over.", result.stdout)
        self.assertRegex(result.stderr, "^guerra: .*permission denied; nothing is saved\n$")
        self.assertEqual(self.stored_path("guerra").read_bytes(), fixture("guerra"))

    def test_where_the_file_goes(self):
        self.run_at("new/data", "flip", "--level", 1, stdin="Ana\n")
        self.assertTrue((self.directory / "new" / "data" / "cardpuzzle" / "flip.profile").exists())
        for home, cause in [("", "neither HOME"), ("/dev/null", "not a directory")]:
            result = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END, env={"HOME": home})
            self.assertIn("The game is over.", result.stdout)
            self.assertRegex(result.stderr, f"{cause}.*nothing is saved\n$")


if __name__ == "__main__":
    unittest.main()
