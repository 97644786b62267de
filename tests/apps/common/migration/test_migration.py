"""What releases 1.0 and 1.1 stored opens whole, and is left as it was."""

import json
import unittest

from support.flip import spoken_position
from support.games import Dialogue, GameTest
from support.programs import CASES, FEATURES, needs, saved_forms

QUICK_GAME = ["--level", "1", "--name", "Ana", "--seed", "1"]
TO_THE_END = "1\n" * 99
FLIP_RECORD = [[12, 3, 2, 0], [0] * 4, [4, 9, 1, 1], [0] * 4, [0, 7, 5, 6],
               [2, 0, 1, 0], [0] * 4, [0, 1, 0, 0], [0] * 4, [0, 1, 0, 1]]


def fixture(game, version=1):
    return (CASES / "stored" / f"{game}-{version}.json").read_bytes()


def edited(game, version, **members):
    return json.dumps({**json.loads(fixture(game, version)), **members}).encode()


@needs("JANSSON")
class Migration(GameTest):
    def store_old(self, game, content):
        self.store(game, content, ".json")

    def merge(self, game, content, status=0):
        return self.run_program(game, "import", self.write("old.json", content), status=status)

    def test_format_1_of_flip_opens_whole(self):
        self.store_old("flip", fixture("flip"))
        self.assertEqual(self.stats("flip"), FLIP_RECORD)
        game = Dialogue(self, "flip")
        self.assertIn("Level: 3 (keen)", game.heard)
        self.assertIn("1. Game 4, 17 to 6: José / level 3\n2. Game 1, 0 to 0: Ana / Luis",
                      game.say(3))
        self.assertEqual(spoken_position(game.say(1)), ("4555", "1156'", "66"))
        self.assertIn("Score: José 17, Computer 6. Games won: 2 to 1.", game.heard)
        self.assertEqual(spoken_position(game.say("undo")), ("4555", "11156", "6"))
        game.close()
        self.assertEqual([match["moves"] for match in self.saved("flip")], ["t6 c-", ""])
        self.assertEqual(self.stored_path("flip", ".json").read_bytes(), fixture("flip"))

    def test_format_1_of_guerra_opens_whole(self):
        self.store_old("guerra", fixture("guerra"))
        self.assertEqual(self.stats("guerra"), [[8, 2, 1, 0, 0, 0], [3, 5, 0, 1, 0, 2], [0] * 6])
        said = self.run_program("guerra", stdin="\n\n3\n").stdout
        self.assertIn("Won by Computer: Qp Qd 8p 3d 7d Jd 2t 3p 7t 3c", said)
        self.assertIn("The hand of José:\n1. 9 of Diamonds\n2. 7 of Hearts\n3. 4 of Diamonds", said)

    def test_format_2_opens_whole(self):
        for game in ["flip", "guerra"]:
            self.store_old(game, fixture(game, 2))
            self.assertEqual(self.saved(game), [
                {"level": str(match["level"]), "opponent": match.get("opponent", ""),
                 "first": match["names"][0], "second": match["names"][1], "seed": match["seed"],
                 "help": ["unaided", "helped-before", "helped"][
                     match["game_helped"] + match["match_helped"]],
                 "opening": match["opening"], "moves": match["moves"]}
                for match in json.loads(fixture(game, 2))["saved"]])
        stats = self.run_program("flip", "stats").stdout
        self.assertRegex(stats, r"\n  auto +3 +2 +0 +1\n  others +4 +1 +0 +0\n")
        self.assertIn("grade 3 of 5", stats)
        self.assertIn("  9 |  *\n  8 |    *\n  7 | * * *\n  6 |\n  5 |*     o", stats)
        menu = self.run_program("flip", stdin="3\n2\n").stdout
        for words in ["Level: auto", "to 15 points, with 3 dice", "Coach: on",
                      "Level auto (rung 5"]:
            self.assertIn(words, menu)

    def test_play_adds_to_the_old_totals_once(self):
        self.store_old("guerra", fixture("guerra"))
        for games in [12, 13]:
            self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
            self.assertEqual(sum(self.stats("guerra")[0]), games)
        self.merge("guerra", fixture("guerra"))
        self.stored_path("guerra", ".json").unlink()
        self.assertEqual(sum(self.stats("guerra")[0]), 13)
        self.assertEqual(len(self.saved("guerra")), 1)

    def test_an_old_match_that_is_finished_is_not_offered_again(self):
        self.store_old("guerra", fixture("guerra"))
        before = sum(map(sum, self.stats("guerra")))
        self.assertIn("The game is over",
                      self.run_program("guerra", stdin="\n\n3\n" + TO_THE_END).stdout)
        self.merge("guerra", fixture("guerra"))
        self.assertEqual((self.saved("guerra"), sum(map(sum, self.stats("guerra")))),
                         ([], before + 1))

    def test_a_game_that_had_ended_is_not_counted_again(self):
        match = {**json.loads(fixture("flip"))["saved"][0], "moves": "t5 c-",
                 "opening": "1/5/- turn=0 dice=1 target=50 score=0,0 wins=0,0"}
        self.store_old("flip", edited("flip", 1, saved=[match]))
        self.assertIn("Game 2 of a match", self.run_program("flip", stdin="3\n\n\n").stdout)
        self.assertEqual(self.stats("flip"), FLIP_RECORD)
        self.assertEqual(len(self.saved("flip")), 1)

    def test_twins_in_one_file_stay_and_copies_from_two_moments_merge(self):
        match = json.loads(fixture("flip"))["saved"][0]
        self.merge("flip", edited("flip", 1, saved=[{**match, "id": "5", "moves": "t6"}]))
        self.merge("flip", edited("flip", 1, saved=[match]))
        self.assertEqual([each["moves"] for each in self.saved("flip")], [match["moves"]])
        self.merge("flip", edited("flip", 1, saved=[match] * 3))
        self.assertEqual(len(self.saved("flip")), 3)

    def test_two_different_totals_give_the_larger_of_each_figure(self):
        record = json.loads(fixture("guerra"))["record"]
        record[0]["games"] = {"won": 5, "lost": 6, "drawn": 0}
        self.merge("guerra", fixture("guerra"))
        self.merge("guerra", edited("guerra", 1, record=record))
        self.assertEqual(self.stats("guerra")[0], [8, 6, 1, 0, 0, 0])

    def test_nothing_goes_back(self):
        self.merge("flip", edited("flip", 2, skill_form=5060, name="Ana"))
        for weaker in [fixture("flip"), edited("flip", 2, skill_form=29980, puzzle_form=1)]:
            self.merge("flip", weaker)
            self.assertRegex(self.run_program("flip", "stats").stdout, "(?s)grade 3 .* rung 10 ")
            self.assertIn("[Ana]", self.run_program("flip", stdin="1\n").stdout)

    def test_each_member_is_checked(self):
        first = json.loads(fixture("flip", 2))["saved"][0]
        for key, value in [("dice", 6), ("target", -1), ("coach", 1), ("skill_form", "2"),
                           ("rungs", [21]), ("rungs", [1] * 61), ("rungs", 3), ("level", 7),
                           ("auto_record", {}), ("saved", [{**first, "level": 1}]),
                           ("saved", [{**first, "moves": "f1 .\nsetting 9 dice 1"}])]:
            self.assertIn(f'"{key}" is missing or wrong',
                          self.merge("flip", edited("flip", 2, **{key: value}), status=2).stderr)
        self.assertFalse(self.stored_path("flip").exists())

    def test_a_file_saved_again_by_an_editor_opens_alike(self):
        for name, content in saved_forms(fixture("flip").decode()).items():
            if name.startswith(("UTF", "CR", "blank", "no final")):
                with self.subTest(name):
                    self.store_old("flip", content)
                    self.assertEqual(self.stats("flip"), FLIP_RECORD)

    def test_a_damaged_or_newer_file_is_reported_and_kept_and_play_is_saved(self):
        whole = fixture("guerra")
        for games, (content, cause) in enumerate([
                (whole[:200], r"\d+:\d+: it is damaged"), (b"", "not a file of saved games"),
                (b"\0" * 99, "control character"), (b" " * 2 ** 21, "not a file of saved games"),
                (b"{}", '"format" is missing'), (fixture("flip"), "games of flip, not of guerra"),
                (whole.replace(b'"format": 1', b'"format": 4'), r"newer release \(format 4\)"),
                (whole.replace(b'"won": 8', b'"won": -8'), '"record" is missing or wrong'),
                (whole.replace(b'"moves": "Qd', b'"moves": "Kd'), "Kd")], 1):
            with self.subTest(cause):
                self.store_old("guerra", content)
                result = self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END)
                self.assertRegex(result.stderr, f"^guerra: .*guerra.json:.*{cause}.*\n$")
                self.assertRegex(self.run_program("guerra", "stats", status=2).stderr, cause)
                self.assertEqual(self.stored_path("guerra", ".json").read_bytes(), content)
                self.stored_path("guerra", ".json").unlink()
                self.assertEqual(sum(self.stats("guerra")[0]), games)


class WithoutJansson(GameTest):
    @unittest.skipIf("JANSSON" in FEATURES, "built with JANSSON")
    def test_the_old_file_waits_and_the_package_is_named(self):
        self.store("guerra", fixture("guerra"), ".json")
        self.assertIn("libjansson-dev",
                      self.run_program("guerra", *QUICK_GAME, stdin=TO_THE_END).stderr)
        self.stored_path("guerra", ".json").unlink()
        self.assertEqual(sum(self.stats("guerra")[0]), 1)


if __name__ == "__main__":
    unittest.main()
