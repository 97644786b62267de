"""Saved matches and the record: what is stored opens again, and no fault loses it."""

import fcntl
import json
import os
import random
import re
import resource
import shutil
import subprocess
import time
import unittest

from support.flip import play_match, spoken_position
from support.games import Dialogue, GameTest
from support.network import Player
from support.programs import BIN, CASES, FEATURES, needs, saved_forms
from support.terminal import ENTER, Terminal

QUICK_GAME = ["--level", "1", "--name", "Ana", "--seed", "1"]
TO_THE_END = "1\n" * 99
NOBODY = 65534


def fixture(game, version=1):
    return (CASES / "stored" / f"{game}-{version}.json").read_bytes()


@needs("JANSSON")
class StoredGames(GameTest):
    def test_format_1_of_flip_opens_whole(self):
        self.store("flip", fixture("flip"))
        self.assertEqual(self.stats("flip"), [
            [12, 3, 2, 0], [0] * 4, [4, 9, 1, 1], [0] * 4, [0, 7, 5, 6],
            [2, 0, 1, 0], [0] * 4, [0, 1, 0, 0], [0] * 4, [0, 1, 0, 1]])
        game = Dialogue(self, "flip")
        self.assertIn("Level: 3 (keen)", game.heard)
        self.assertIn("1. Game 4, 17 to 6: José / level 3\n2. Game 1, 0 to 0: Ana / Luis",
                      game.say(3))
        self.assertEqual(spoken_position(game.say(1)), ("4555", "1156'", "66"))
        self.assertIn("Score: José 17, Computer 6. Games won: 2 to 1.", game.heard)
        self.assertEqual(spoken_position(game.say("undo")), ("4555", "11156", "6"))

    def test_format_1_of_guerra_opens_whole(self):
        self.store("guerra", fixture("guerra"))
        self.assertEqual(self.stats("guerra"), [[8, 2, 1, 0, 0, 0], [3, 5, 0, 1, 0, 2], [0] * 6])
        said = self.run_program("guerra", stdin="\n\n3\n").stdout
        self.assertIn("Won by Computer: Qp Qd 8p 3d 7d Jd 2t 3p 7t 3c", said)
        self.assertIn("The hand of José:\n1. 9 of Diamonds\n2. 7 of Hearts\n3. 4 of Diamonds", said)

    def test_format_2_opens_whole_and_is_written_back_whole(self):
        for game, script in [("flip", "4\n6\n"), ("guerra", "\n\n4\n3\n")]:
            self.store(game, fixture(game, 2))
            self.assertNotIn("nothing is saved", self.run_program(game, stdin=script).stderr)
            self.assertNotEqual(self.stored_path(game).read_bytes(), fixture(game, 2))
            self.assertEqual(self.stored(game), json.loads(fixture(game, 2)))
        self.assertRegex(self.run_program("flip", "stats").stdout,
                         r"\n  auto +3 +2 +0 +1\n  others")
        self.assertIn("Level auto (rung ", self.run_program("flip", stdin="3\n2\n").stdout)

    def test_each_member_of_format_2_is_checked(self):
        whole = json.loads(fixture("flip", 2))
        for key, value in [("dice", 6), ("target", -1), ("coach", 1), ("skill_form", "2"),
                           ("rungs", [21]), ("rungs", [1] * 61), ("rungs", 3), ("level", 7),
                           ("auto_record", {}), ("saved", [{**whole["saved"][0], "level": 1}])]:
            self.store("flip", json.dumps({**whole, key: value}).encode())
            self.assertIn(f'"{key}" is missing or wrong',
                          self.run_program("flip", "stats", status=2).stderr)

    def test_a_file_saved_again_by_an_editor_opens_alike(self):
        self.store("flip", fixture("flip"))
        clean = self.stats("flip")
        for name, content in saved_forms(fixture("flip").decode()).items():
            if name.startswith(("UTF", "CR", "blank", "no final")):
                with self.subTest(name):
                    self.store("flip", content)
                    self.assertEqual(self.stats("flip"), clean)

    def test_a_match_continued_after_every_move_is_the_same_match(self):
        arguments = ["--level", 2, "--dice", 2, "--target", 8, "--seed", 6]
        whole, steps = play_match(self, *arguments)
        record = self.stats("flip")
        self.stored_path("flip").unlink()
        game = Dialogue(self, "flip", "--name", "Ana", *arguments)
        for position, move in filter(lambda step: step[0], steps):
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
        self.assertEqual(self.stats("flip"), record)

    def test_a_damaged_or_newer_file_is_reported_and_kept(self):
        whole = fixture("guerra")
        for content, cause in [
                (whole[:200], r"\d+:\d+: not valid JSON"), (b"", "not valid JSON"),
                (b"\0" * 99, "control character"), (b" " * 2 ** 21, "over 1 MiB"),
                (b"[]", '"format" is missing'), (fixture("flip"), '"game" is missing or wrong'),
                (whole.replace(b'"format": 1', b'"format": 3'), r"newer release \(format 3\)"),
                (whole.replace(b'"won": 8', b'"won": -8'), '"record" is missing or wrong'),
                (whole.replace(b'"moves": "Qd', b'"moves": "Kd'), "saved match 1: .*Kd")]:
            with self.subTest(cause):
                self.store("guerra", content)
                result = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
                self.assertIn("The game is over.", result.stdout)
                self.assertRegex(result.stderr,
                                 f"^guerra: .*guerra.json:.*{cause}.*nothing is saved\n$")
                self.assertRegex(self.run_program("guerra", "stats", status=2).stderr, cause)
                self.assertEqual(self.stored_path("guerra").read_bytes(), content)
        self.store("guerra", b"{")
        self.assertIn("guerra.json:1:1: ", self.run_program("guerra", "stats", status=2).stderr)

    def test_programs_running_at_once_lose_no_update(self):
        def start(script):
            with script.open() as lines:
                return subprocess.Popen([BIN / "guerra", *QUICK_GAME], env=self.environment,
                                        stdin=lines, stdout=subprocess.DEVNULL,
                                        stderr=subprocess.DEVNULL)
        whole, part = self.write("whole", TO_THE_END), self.write("part", "1\n" * 9)
        programs = [start(script) for script in [whole] * 4 + [part] * 3]
        self.assertEqual([program.wait() for program in programs], [0] * 7)
        self.assertEqual(sum(self.stats("guerra")[0]), 4)
        self.assertEqual(len(self.stored("guerra")["saved"]), 3)

    def test_two_continuations_of_one_match_are_both_kept(self):
        self.store_match("flip", "12/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0")
        games = [Dialogue(self, "flip") for _ in range(2)]
        for game in games:
            game.say(3)
        for game, move in zip(games, ["f1", "f2"]):
            game.say(move)
        self.assertEqual([match["moves"] for match in self.stored("flip")["saved"]], ["f2", "f1"])

    def test_a_match_dropped_for_a_second_line_of_play_is_told(self):
        for seed in range(9):
            self.run_program("guerra", "--level", 1, "--name", f"P{seed}", "--seed", seed)
        games = [Player(self, "--name", "Ana", program="guerra") for _ in range(2)]
        for game in games:
            game.type("3\n1")
            game.wait_for("choose a card")
        for game in games:
            game.type("1\nquit\nquit")
            game.finish()
        self.assertNotIn("dropped", games[0].errors)
        self.assertRegex(games[1].errors, r"the oldest was dropped \(P0")

    def test_a_lock_that_stays_is_waited_for_once(self):
        self.store("guerra", fixture("guerra"))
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
        self.assertEqual(sum(self.stats("guerra")[0]), 12)

    def test_a_tenth_match_is_announced_before_it_drops_the_oldest(self):
        def seeds():
            return [int(match["seed"]) for match in self.stored("guerra")["saved"]]
        for seed in range(10):
            result = self.run_program("guerra", "--level", 1, "--name", f"P{seed}", "--seed", seed)
            self.assertEqual("drops the oldest (Turn 1, 0 to 0: P0 /" in result.stderr, seed == 9)
        self.assertEqual(seeds(), list(range(9, 0, -1)))
        for answer, next_screen, kept in [(ENTER, "Statistics", list(range(9, 0, -1))),
                                          ("2" + ENTER, "oose a card", [1, *range(9, 1, -1)])]:
            terminal = Terminal(self, "guerra", "--name", "Ana", "--seed", 1, "--plain")
            terminal.send("1" + ENTER)
            terminal.wait_for("drops the oldest", "P1", "Choose 1 to 2")
            terminal.send(answer)
            terminal.wait_for(re.compile(f"Choose 1 to 2.*{next_screen}", re.S))
            self.assertEqual(seeds(), kept)

    def test_kill_9_in_mid_write_leaves_a_whole_file(self):
        self.store("guerra", fixture("guerra"))
        chooser, record = random.Random(1), self.stats("guerra")
        for _ in range(15):
            game = Dialogue(self, "guerra", "--level", 3, "--name", "Ana")
            game.process.stdin.write(TO_THE_END.encode())
            time.sleep(chooser.uniform(0, 0.01))
            game.process.kill()
            game.close()
            self.assertEqual(self.stats("guerra")[:2], record[:2])

    def test_a_full_disk_loses_nothing_and_saving_resumes(self):
        self.store("guerra", fixture("guerra"))
        game = Dialogue(self, "guerra", *QUICK_GAME)
        before, unlimited = self.stored_path("guerra").read_bytes(), resource.RLIM_INFINITY
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (100, unlimited))
        game.say(1)
        self.assertEqual(self.stored_path("guerra").read_bytes(), before)
        self.assertEqual(os.listdir(self.stored_path("guerra").parent), ["guerra.json"])
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        while game.asking:
            game.say(1)
        self.assertEqual(sum(self.stats("guerra")[0]), 12)
        self.assertEqual(self.stored("guerra")["saved"], json.loads(fixture("guerra"))["saved"])

    def test_a_read_only_directory_loses_nothing(self):
        self.store("guerra", fixture("guerra"))
        directory = self.stored_path("guerra").parent
        self.directory.chmod(0o755)
        self.stored_path("guerra").chmod(0o666)
        directory.chmod(0o555)
        self.addCleanup(directory.chmod, 0o755)
        program = shutil.copy(BIN / "guerra", self.directory)
        result = self.run_program(program, *QUICK_GAME, stdin=TO_THE_END,
                                  user=NOBODY if os.getuid() == 0 else None)
        self.assertIn("The game is over.", result.stdout)
        self.assertRegex(result.stderr, "^guerra: .*permission denied; nothing is saved\n$")
        self.assertEqual(self.stored_path("guerra").read_bytes(), fixture("guerra"))

    def test_where_the_file_goes(self):
        self.run_program("flip", "--level", 1, stdin="Ana\n",
                         env={"XDG_DATA_HOME": str(self.directory / "new" / "data")})
        self.assertTrue((self.directory / "new" / "data" / "cardpuzzle" / "flip.json").exists())
        for home, cause in [("", "neither HOME"), ("/dev/null", "not a directory")]:
            result = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END, env={"HOME": home})
            self.assertIn("The game is over.", result.stdout)
            self.assertRegex(result.stderr, f"{cause}.*nothing is saved\n$")


class WithoutJansson(GameTest):
    @unittest.skipIf("JANSSON" in FEATURES, "built with JANSSON")
    def test_the_games_play_and_name_the_package(self):
        result = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
        self.assertIn("The game is over.", result.stdout)
        self.assertIn("libjansson-dev", result.stderr)
        self.assertIn("libjansson-dev", self.run_program("flip", "stats", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
