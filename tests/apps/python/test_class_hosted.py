"""The league, the roster and the report's folder, on a host that is not the program's.

It runs no student's code. A made-up student's file is only the name of a built-in player.
"""

import asyncio
import csv
import io
import json
import os
import random
import re
import shutil
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from unittest import mock

from support.classes import ClassTest, Page, rows_of, snapshot
from support.programs import BIN, needs
from support.tournaments import recorded_games

from cardpuzzle import watching
from cardpuzzle.classroom import language, wording
from cardpuzzle.classroom.folder import ReportFolder, Wishes
from cardpuzzle.classroom.json_report import json_of
from cardpuzzle.classroom.run import hold_class
from cardpuzzle.games import Fault, ProgramReferee
from cardpuzzle.sandbox import Sandbox
from cardpuzzle.watching.findings import fact, unknown

os.environ["CARDPUZZLE_PROGRAM"] = str(BIN / "guerra")
CHECKS = ("file_name", "finishes", "deck_is_string", "shuffles", "no_lists")
CRASH = Fault("exited", 1, "turn 23 8t5c1p - -", "", 'File "a.py", line 2\nValueError: no')
LATE = replace(CRASH, reason="timeout", figure=1000)


class OtherHost:
    """It waits on an event loop, and finishes its work in an order of its own."""

    is_confined, is_busy, version = True, False, "1"

    def __init__(self):
        self.referee, self.luck = ProgramReferee(Sandbox(), 1), random.Random(1)
        self.examined, self.played = [], 0

    async def examine(self, homework):
        for place in self.luck.sample(range(len(homework)), len(homework)):
            await asyncio.sleep(0)
            own = homework[place]
            self.examined.append(own.script)
            text = (own.folder / own.script).read_text()
            is_lost = "menu" in text and own.keys != ("2", "Ana Ruiz")
            reason = (fact("not-followed", "no-start") if is_lost
                      else fact("random", "8t5c1p", "8t", "5c") if "random" in text else None)
            player = {"found": "confirmed", "bot": text, "fact": fact("repeats-game", 99)}
            yield place, {"checks": dict.fromkeys(CHECKS, unknown()), "reason": reason,
                          "choice": "", "keys": list(own.keys or ["1"]),
                          "player": None if is_lost else player}

    async def play(self, players, pairings, seed, games, move_time):
        words = [[each] if isinstance(each, str) else (each.folder / each.file).read_text().split()
                 for each in players]
        for pairing in self.luck.sample(pairings, len(pairings)):
            await asyncio.sleep(0)
            for game in self.referee.play([each[0] for each in words], [pairing], seed, games.stop,
                                          move_time, first_round=games.start // 2):
                self.played += 1
                is_trial = ["random"] in words
                if "flaky" in words[game.players[0]] and game.moves[0] == "K" and not is_trial:
                    game = replace(game, verdicts=("forfeit", "win"), faults=(CRASH, None))
                if "middle" in words[game.players[0]] and self.is_busy:
                    game = replace(game, verdicts=("forfeit", "win"), faults=(LATE, None))
                yield game

    async def rank(self, pairs, same_deals):
        return self.referee.rank(pairs, same_deals)

    def progress(self, activity, done, total):
        assert 0 < done <= total


class HostedTest(ClassTest):
    def setUp(self):
        super().setUp()
        language.choose("en")
        self.hand_in({"ana.py": "highest", "José.py": "lowest"})

    def hold(self, source="class", **wishes):
        self.host, self.folder = OtherHost(), ReportFolder(self.out)
        with tempfile.TemporaryDirectory() as scratch:
            report = asyncio.run(hold_class(self.host, self.directory / source, self.folder,
                                            Wishes(**wishes), Path(scratch)))
        self.read(asyncio.run(json_of(report, self.host)))

    def assert_refused(self, message, **options):
        before = snapshot(self.out)
        with self.assertRaisesRegex(language.Refusal, message):
            self.hold(**options)
        self.assertEqual(snapshot(self.out), before)

    def game_lines(self):
        return recorded_games(self.out / "results.txt")


class League(HostedTest):
    def test_the_order_in_which_students_come_changes_nothing(self):
        late = {"zoe.py": "counter flaky", "abel.py": "highest", "eva.py": "champion",
                "raul.py": "middle"}
        self.hold(seed=5, games=40)
        for name, text in late.items():
            before = self.game_lines()
            self.hand_in({name: text})
            self.hold()
            self.assertEqual(self.host.examined, [name])
            self.assertEqual(self.game_lines()[:len(before)], before)
            newcomer = str(len(self.rows))
            for game in self.game_lines()[len(before):]:
                self.assertIn(newcomer, (game[1], game[3]))
        self.assertGreater(self.rows["zoe"]["forfeits"], 0)
        one_by_one = self.report
        shutil.rmtree(self.out)
        self.hold(seed=5, games=40)
        for report in (one_by_one, self.report):
            for row in report["standings"] + report["play_off"]["standings"]:
                row["faults"] = [each["games"] for each in row["faults"]]
        self.assertEqual(self.report, one_by_one)

    def test_a_late_student_plays_only_their_own_games(self):
        self.hold(seed=1, games=200)
        self.hand_in({"eva.py": "middle"})
        self.hold()
        self.assertEqual(self.host.played, 40 + 2 * 200)

    def test_a_busy_machine_does_not_leave_a_student_out_for_good(self):
        self.hand_in({"eva.py": "middle"})
        with mock.patch.object(OtherHost, "is_busy", True):
            self.hold(seed=1, games=200)
        self.assertEqual(self.left_out, {"eva": "timeout"})
        self.hold()
        self.assertEqual((self.left_out, self.host.played), ({}, 40 + 2 * 200))

    @needs("JANSSON")
    def test_the_figures_are_those_of_a_tournament(self):
        self.hold(seed=3, games=200)
        plain = self.guerra("tournament", "highest", "lowest", "--games=200", "--seed=3", "--json")
        renamed = plain.stdout.replace("highest", "ana").replace("lowest", "José")
        for member in ("standings", "pairings"):
            for ours, theirs in zip(self.report[member], json.loads(renamed)[member]):
                for key in theirs.keys() - {"player"}:
                    self.assertAlmostEqual(ours[key], theirs[key], 5, key)

    def test_alike_players_share_a_rank_and_one_stands_for_them(self):
        self.hand_in({"eva.py": "highest", "luis.py": "highest", "sol.py": "counter"})
        self.hold(seed=1, games=10)
        self.assertEqual(len({(self.rows[name]["rank"], self.rows[name]["wins"])
                              for name in ("ana", "eva", "luis")}), 1)
        self.assertEqual({row["name"] for row in self.report["play_off"]["standings"]},
                         {"ana", "sol", "José"})
        index = Page(self.out / "index.html")
        self.assertRegex(index.text, "ana and 2 more against (sol|José)")
        self.assertGreater(index.tags.count("input"), 6 * 10)

    def test_a_player_that_fails_stands_for_nobody(self):
        self.hand_in({"abel.py": "highest flaky", "eva.py": "highest"})
        self.hold(seed=5, games=40)
        self.assertEqual([name for name, row in self.rows.items() if row["faults"]], ["abel"])
        self.assertEqual(self.rows["ana"]["score"], self.rows["eva"]["score"])
        self.assertEqual({row["games"] for row in self.rows.values()}, {120})

    def test_the_play_off_decides_or_says_that_it_cannot(self):
        self.hold(seed=1, games=2)
        self.assertEqual(self.ranks(), {"ana": 1, "José": 2})
        self.assertEqual([self.report["play_off"][key] for key in ("settled", "games_per_pairing")],
                         [True, 2000])
        self.hand_in({"José.py": "champion", "ana.py": "guarded"})
        self.hold()
        self.assertEqual((self.ranks(), self.report["play_off"]["settled"]),
                         ({"ana": 1, "José": 1}, False))


class Folder(HostedTest):
    def test_the_same_class_again_plays_nothing_and_changes_nothing(self):
        self.hold(games=4, move_time=77)
        before = snapshot(self.out)
        self.hold()
        self.assertEqual((self.host.examined, self.host.played), ([], 0))
        self.assertEqual(snapshot(self.out), before)

    def test_a_file_that_is_not_ours_is_refused(self):
        for name in ("index.html", "marks.csv", "standings.csv", "results.txt", "play-off.txt",
                     "roster.csv"):
            with self.subTest(name):
                self.hand_in({name: "mine"}, "out")
                self.assert_refused(name)
                shutil.rmtree(self.out)

    def test_other_files_stay(self):
        mine = {"notes.txt": b"mine", "students/01-ana.html": b"mine", "students/x.html": b"mine"}
        self.hand_in(mine, "out")
        self.hold(games=2)
        self.assertLessEqual(mine.items(), snapshot(self.out).items())

    def test_an_edited_file_stays_where_it_is(self):
        self.hold(games=2)
        edited = dict.fromkeys(["standings.csv", "marks.csv", "index.html", "students/01-ana.html",
                                "students/02-José.html"], b"my marks")
        self.hand_in(edited, "out")
        self.hand_in({"eva.py": "middle"})
        (self.source / "ana.py").unlink()
        self.hold()
        self.assertEqual([row["name"] for row in rows_of(self.out / "marks.new.csv")],
                         ["eva", "José"])
        self.assertIn("marks.new.csv", " ".join(self.folder.notes))
        self.assertIn("students/02-Jos%C3%A9.new.html", Page(self.out / "index.new.html").links)
        edited["marks.new.csv"] = self.write("out/marks.new.csv", "more marks").read_bytes()
        self.hold()
        self.assertLessEqual(edited.items(), snapshot(self.out).items())
        self.assertTrue((self.out / "marks.new2.csv").exists())

    def test_another_class_or_other_terms_are_refused(self):
        self.hold(seed=1, games=4)
        self.hand_in({"x.py": "highest", "y.py": "lowest"}, "other")
        self.hand_in({"ana.py": "middle", "José.py": "counter"}, "namesakes")
        self.assert_refused("another class", source="other")
        self.assert_refused("another class", source="namesakes")
        self.assert_refused("--seed 1", seed=2)
        self.assert_refused("--games 4", games=2)
        self.assert_refused("--move-time 1000", move_time=5)
        shutil.rmtree(self.source)
        shutil.copytree(self.directory / "other", self.source)
        self.assert_refused("another class")

    def test_a_new_download_more_games_and_changed_work_keep_every_game(self):
        self.hold(games=4)
        seed, before = self.report["seed"], self.game_lines()
        self.source.rename(self.directory / "again")
        self.hand_in({"ana.py": "middle"}, "again")
        self.hold(source="again", games=6)
        self.assertEqual((self.report["seed"], self.host.examined), (seed, ["ana.py"]))
        self.assertEqual((self.game_lines()[:4], len(self.game_lines())), (before, 10))

    def test_a_copy_without_the_hidden_folder(self):
        self.hold(games=4)
        report, before = self.report, snapshot(self.out)
        shutil.rmtree(self.out / ".guerra-class")
        self.hold(games=4)
        self.assertEqual(self.report, report)
        self.assertEqual((self.out / "earlier/1/marks.csv").read_bytes(), before["marks.csv"])

    def test_results_that_are_torn_saved_by_an_editor_or_damaged(self):
        self.hold(games=200, seed=1)
        path = self.out / "results.txt"
        whole = path.read_bytes()
        for lost in (2, 100, 240, 300, 700):
            path.write_bytes(whole[:-lost])
            self.hold()
            self.assertEqual(path.read_bytes(), whole, lost)
        saved = b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n") + b"# my note"
        path.write_bytes(saved)
        self.hold()
        self.assertEqual((self.host.played, path.read_bytes()), (0, saved))
        self.hold(games=202)
        self.assertTrue(path.read_bytes().startswith(whole + b"# my note\ngame 201 "))
        path.write_bytes(whole.replace(b"game 3 1", b"game 3 9"))
        self.assert_refused("results.txt:10: ")


class Roster(HostedTest):
    def setUp(self):
        super().setUp()
        self.hand_in({"Sol_007_assignsubmission_file/v1.py": "middle", "azar.py": "random ",
                      "Sol_007_assignsubmission_file/v2.py": "lowest", "Łucja.py": "counter menu"})
        self.hold(seed=1, games=2)
        self.path = self.out / "roster.csv"
        self.cells = {row["name"]: row for row in rows_of(self.path)}

    def text(self, **style):
        text = io.StringIO()
        rows = list(self.cells.values())
        writer = csv.DictWriter(text, dict.fromkeys(key for row in rows for key in row), **style)
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def save(self):
        self.path.write_bytes(self.text().encode())

    def edit(self):
        self.cells["ana"].update(name="Ana; Núñez", mark="7,0")
        self.cells["José"]["enter"] = "No"
        self.cells["azar"]["enter"] = "SÍ"
        self.cells["Łucja"]["keys"] = '2 "Ana Ruiz"'
        self.cells["Sol"].update(file="v1.py", id="7")

    def assert_obeyed(self):
        self.assertEqual(self.left_out, {"José": "not-entered"})
        self.assertEqual(set(self.rows), {"Ana; Núñez", "azar", "Łucja", "Sol"})
        self.assertIn("v1.py", self.rows["Sol"]["player"])
        self.assertIn("007", [each["id"] for each in self.report["students"]])

    def test_it_is_obeyed_however_it_was_saved(self):
        self.assertEqual(self.left_out, {"azar": "random", "Łucja": "not-followed"})
        self.edit()
        spanish = self.text(delimiter=";").replace("name;id;file;keys;enter",
                                                   "Nombre;ID;Archivo;Teclas;Participa")
        for form, content in {
                "Excel": self.text().encode("cp1252", "replace"),
                "Excel in Spanish": spanish.encode("cp1252", "replace"),
                "Excel's UTF-8": spanish.encode("utf-8-sig"),
                "Excel's Unicode text": self.text(delimiter="\t").encode("utf-16"),
                "LibreOffice": self.text(quoting=csv.QUOTE_ALL, lineterminator="\n").encode(),
                "a title and empty rows": f"sep=;\nCurso 1;;\n;;\n{spanish};;\n\n".encode(),
                "old Mac": self.text(lineterminator="\r").encode()}.items():
            with self.subTest(form):
                self.path.write_bytes(content)
                for _ in range(2):
                    self.hold()
                    self.assert_obeyed()
                self.assertIn(content, snapshot(self.out).values())

    def test_edits_outlast_a_late_student_and_the_rest_is_guessed_afresh(self):
        self.edit()
        self.save()
        saved = self.path.read_bytes()
        self.hand_in({"eva.py": "middle ", "José (1).py": "counter"})
        for _ in range(2):
            self.hold()
            self.assertEqual(self.rows.pop("eva")["player"], "eva.py")
            self.assert_obeyed()
        rows = {row["name"]: row for row in rows_of(self.path)}
        self.assertEqual((rows["José"]["file"], rows["Ana; Núñez"]["mark"], rows["eva"]["enter"]),
                         ("José (1).py", "7,0", "yes"))
        self.assertEqual((self.out / "earlier/1/roster.csv").read_bytes(), saved)

    def test_an_order_outlasts_a_namesake(self):
        self.hand_in({"secA/luis.py": "middle"})
        self.hold()
        self.path.write_bytes(self.path.read_bytes().replace(b"luis.py,1,yes", b"luis.py,1,no"))
        self.hand_in({"secB/luis.py": "counter"})
        self.hold()
        self.assertEqual((self.left_out["luis"], self.rows["luis (secB)"]["player"]),
                         ("not-entered", "secB/luis.py"))

    def test_it_can_be_copied_to_another_report(self):
        self.edit()
        shutil.rmtree(self.out)
        self.out.mkdir()
        self.save()
        for _ in range(2):
            self.hold(seed=2, games=2)
            self.assert_obeyed()

    def test_a_new_row_adds_a_student_and_a_deleted_one_comes_back(self):
        self.cells["new"] = {**self.cells["Sol"], "name": "Luna", "file": "v1.py"}
        del self.cells["ana"]
        self.save()
        for _ in range(2):
            self.hold()
            self.assertEqual({name: row["player"][-6:] for name, row in self.rows.items()},
                             {"ana": "ana.py", "José": "osé.py", "Sol": "/v2.py", "Luna": "/v1.py"})

    def test_a_mistake_is_named_with_its_line(self):
        for cells, message in [({"file": "absent.py"}, "no Python file 'absent.py'"),
                               ({"enter": "perhaps"}, "yes or no"),
                               ({"name": "Total", "file": ""}, "no student's")]:
            with self.subTest(message):
                kept = self.cells["azar"]
                self.cells["azar"] = {**kept, **cells}
                self.save()
                self.cells["azar"] = kept
                self.assert_refused(f"roster.csv:3: .*{message}")


class Wording(unittest.TestCase):
    def test_each_code_of_the_watching_has_a_sentence(self):
        text = "".join(path.read_text() for path in Path(watching.__path__[0]).glob("*.py"))
        codes = set(re.findall(r'\bfact\(\s*"([\w-]+)"', text))
        self.assertGreater(len(codes), 20)
        self.assertEqual(codes - set(wording.SENTENCES), set())


if __name__ == "__main__":
    unittest.main()
