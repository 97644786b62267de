"""The results file: resuming, refusing, a failing disk, and guerra replay."""

import os
import re
import resource
import shutil
import unittest

from support.programs import BIN, CASES, saved_forms
from support.tournaments import FIRST_CARD, TournamentTest, recorded_games

STORED = CASES / "stored" / "tournament-results-1.txt"
COMMAND = ("highest", "random", "middle", "--games", 20, "--seed", 5, "--results", "r")


class Resuming(TournamentTest):
    def setUp(self):
        super().setUp()
        self.expected = self.tournament(*COMMAND).stdout
        self.results = self.directory / "r"
        self.whole = self.results.read_bytes()

    def assert_resumes_to_the_whole(self, *command):
        self.assertEqual(self.tournament(*command or COMMAND).stdout, self.expected)
        self.assertEqual(self.results.read_bytes(), self.whole)

    def assert_refused(self, content, message, *extra):
        with self.subTest(message):
            self.write("r", content)
            self.assertIn(message, self.tournament(*COMMAND, *extra, status=2).stderr)
            self.assertEqual(self.results.read_bytes(), content)

    def test_a_file_cut_anywhere(self):
        line_ends = [self.whole.index(b"\ngame %d " % game) for game in (1, 2, 3)]
        near_ends = [end + step for end in line_ends for step in (-1, 0, 1, 2)]
        for size in [*range(0, line_ends[0], 7), *near_ends, *range(200, len(self.whole), 997)]:
            with self.subTest(size):
                self.write("r", self.whole[:size])
                self.assert_resumes_to_the_whole()

    def test_the_seed_comes_from_the_file(self):
        self.write("r", self.whole[:3000])
        self.assert_resumes_to_the_whole(*COMMAND[:5], *COMMAND[7:])

    def test_more_games_extend_a_tournament(self):
        self.results.unlink()
        self.tournament(*COMMAND, "--games", 6)
        self.assert_resumes_to_the_whole()

    def test_messages_stay_out_of_the_file_when_standard_error_is_closed(self):
        self.write("r", self.whole[:3000])
        self.tournament(*COMMAND, preexec_fn=lambda: os.close(2))
        self.assertEqual(self.results.read_bytes(), self.whole)

    def test_a_full_disk_loses_no_recorded_game(self):
        self.results.unlink()
        for size in (30, 5000):
            result = self.tournament(
                *COMMAND, status=2,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)))
            self.assertIn("r: the file is larger than the system allows", result.stderr)
            self.assertEqual(self.results.read_bytes(), self.whole[:size])
        self.assert_resumes_to_the_whole()
        self.assertIn("/dev/full: no space left",
                      self.tournament(*COMMAND, "--results", "/dev/full", status=2).stderr)

    def test_a_read_only_place_is_reported_before_any_game(self):
        copy = shutil.copy(BIN / "guerra", self.directory)
        self.write("r", self.whole[:3000]).chmod(0o444)
        self.directory.chmod(0o555)
        self.addCleanup(self.directory.chmod, 0o755)
        for name in ("r", "new"):
            result = self.run_program(copy, "tournament", *COMMAND, "--results", name, status=2,
                                      user=65534 if os.geteuid() == 0 else None)
            self.assertEqual(result.stderr, f"guerra: {name}: permission denied\n")
        self.assertEqual(self.results.read_bytes(), self.whole[:3000])

    def test_another_tournament_is_left_alone(self):
        self.assert_refused(self.whole, "it has --seed 5", "--seed", 6)
        self.assert_refused(self.whole, "it has --move-time 60000", "--move-time", 5)
        self.assert_refused(self.whole, "it has 3 players", "lowest")
        self.assert_refused(self.whole, "give --games 20 or more", "--games", 18)
        self.assert_refused(self.whole.replace(b'0 "random"', b'0 "lowest"'), "2 is 'lowest'")

    def test_a_foreign_or_damaged_file_is_left_alone(self):
        lines = self.whole.splitlines(True)
        for content, message in [
                (b"my notes", "r:1: this is not a results file"),
                (b"# my notes\n", "r: this is not a results file"),
                (b"\x89PNG\0\r", "binary file"),
                (self.whole.replace(b"results 1", b"results 9"), "format 9 need a newer guerra"),
                (self.whole.replace(b"players 3", b"players 1"), "r:4: the header is damaged"),
                (b"".join(lines[:9] + lines[8:]), "r:10: game 3 should be on this line"),
                (b"".join(lines[:9] + lines[10:]), "r:10: game 3 should be on this line"),
                (b"".join([*lines[:9], lines[9][:60], b"\n"]), "r:10: the record of game 3 is"),
                (self.whole.replace(b" loss ", b" win ", 1), "does not follow from its deal"),
                ("my notes\n".encode("utf-16"), "r:1: this is not a results file")]:
            self.assert_refused(content, message)

    def test_a_file_saved_again_by_an_editor(self):
        start = "".join(self.whole.decode().splitlines(True)[:12])
        replayed = self.guerra("replay", "r", 5).stdout
        for form, content in saved_forms(start).items():
            with self.subTest(form):
                self.write("r", content)
                self.assertEqual(self.guerra("replay", "r", 5).stdout, replayed)
                for _ in range(2):
                    self.assertEqual(self.tournament(*COMMAND).stdout, self.expected)

    def test_a_file_in_utf16_goes_on_in_utf8(self):
        line_end = self.whole.index(b"\ngame 5 ")
        for size in (20, line_end - 9, line_end, line_end + 1):
            with self.subTest(size):
                self.write("r", self.whole[:size].decode().replace("\n", "\r\n").encode("utf-16"))
                self.assert_resumes_to_the_whole()

    def test_a_file_in_utf16_survives_a_full_disk(self):
        saved = self.write("r", self.whole[:3000].decode().encode("utf-16")).read_bytes()
        self.tournament(*COMMAND, status=2,
                        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)))
        self.assertEqual(self.results.read_bytes(), saved)
        self.assertEqual(list(self.directory.glob(".*")), [])

    def test_a_score_never_mixes_two_versions_of_a_bot(self):
        command = ("bot.py", "random", "--games", 2, "--results", "s")
        files = {"bot.py": "import helper\n" + FIRST_CARD, "helper.py": "STEP = 1\n"}
        for name, source in files.items():
            self.write(name, source)
        first, recorded = self.tournament(*command), (self.directory / "s").read_bytes()
        for name, source in files.items():
            self.write(name, source + "# edited\n")
            again = self.tournament(*command)
            self.assertIn("these are the games of its earlier version", again.stderr)
            self.assertEqual(again.stdout, first.stdout)
            self.assertIn("bot.py: changed since the tournament began: put the earlier version",
                          self.tournament(*command, "--games", 4, status=2).stderr)
            self.assertEqual((self.directory / "s").read_bytes(), recorded)
            self.write(name, source)
        self.assertNotIn("changed", self.tournament(*command, "--games", 4).stderr)

    def test_a_classs_games_replay_in_any_order_and_are_never_resumed(self):
        lines = self.whole.decode().replace("results 1", "results 3").splitlines(True)
        shuffled = "".join([*lines[:7], "game 1 " + lines[15].split(" ", 2)[2]])
        expected = self.guerra("replay", "r", 9).stdout.replace("Game 9", "Game 1")
        self.write("r", shuffled)
        self.assertEqual(self.guerra("replay", "r", 1).stdout, expected)
        self.assert_refused(shuffled.encode(), "it comes from guerra class")


class Stored(TournamentTest):
    """The file was written by release 1.0, and must open in every later one."""

    def test_it_resumes(self):
        shutil.copy(STORED, self.directory / "r")
        self.write("José.py", "")
        rows = self.standings("highest", "José.py", "cmd:false", "--games", 8,
                              "--move-time", 1000, "--results", "r")
        self.assertIn("24 of 24 games are already played", self.result.stderr)
        self.assertEqual({name: [row[key] for key in ("wins", "draws", "losses", "forfeits")]
                          for name, row in rows.items()},
                         {"highest": ["14", "0", "2", "0"], "José": ["10", "0", "6", "2"],
                          "cmd:false": ["0", "0", "16", "16"]})

    def test_every_game_replays(self):
        names = ["highest", "José", "cmd:false"]
        for number, *seats, moves in (game[:6] for game in recorded_games(STORED)):
            output = self.guerra("replay", STORED, number).stdout
            verdicts = dict(zip((names[int(player) - 1] for player in seats[::2]), seats[1::2]))
            self.assertIn("Game {}: {} against {}\n".format(number, *verdicts), output)
            rows = re.findall(r"^ +(\d*) .*\[(..)\].*\[(..)\]", output, re.M)
            self.assertEqual([f"{one},{other}" if turn else "pick" for turn, one, other in rows],
                             [step if len(step) == 5 else "pick" for step in moves.split()[1:]])
            for name, verdict in verdicts.items():
                self.assertEqual(f"\n{name} wins" in output, verdict == "win")
                self.assertEqual(f"\n{name} forfeits" in output, verdict == "forfeit")

    def test_a_game_that_is_not_there(self):
        self.assertIn("there is no game 25: the file holds 24",
                      self.guerra("replay", STORED, 25, status=2).stderr)
        self.assertIn("from 1", self.guerra("replay", STORED, 0, status=2).stderr)
        self.assertIn("no such file", self.guerra("replay", "missing", 1, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
