"""guerra class, from the download to the report. All the students are made up."""

import re
import shutil
import signal
import socket
import subprocess
import unittest
import urllib.parse

from support.classes import GAME, HIGHEST, LOWEST, ClassTest, Page, doing, rows_of, snapshot, zipped
from support.programs import BIN, CASES
from support.tournaments import HAS_SANDBOX, recorded_games, wait_until

from cardpuzzle.classroom.steps import steps_of


class Download(ClassTest):
    def test_the_made_up_class_as_a_zip(self):
        shutil.make_archive(self.directory / "all", "zip", CASES, "class")
        self.hold("--lang", "es", source="all.zip")
        self.assertEqual(set(self.left_out), {"2_José", "8_py2", "9_globales", "11_sinbonus",
                                              "14_Ñandú", "15_juega", "17_azar", "19_salida"})
        self.assertEqual([self.left_out[name] for name in ("2_José", "8_py2", "17_azar")],
                         ["encoding", "python-2", "random"])
        self.assertEqual(list(self.ranks().values()), [1] * 17)
        self.assertLessEqual({"Pedro Núñez", "24_zip", "25_bloc", "21_lento"}, set(self.rows))
        self.assertIn("returns the card's place, from 1", self.rows["6_indice"]["inferred"])

        index = Page(self.out / "index.html")
        self.assertIn("17 estudiantes comparten el primer lugar", index.text)
        pages = {self.out / urllib.parse.unquote(link) for link in index.links}
        self.assertEqual(pages, set((self.out / "students").iterdir()))
        self.assertEqual(len(pages), 25)
        for name in snapshot(CASES / "class"):
            self.assertIn(f"class/{name}", index.text)
        page = self.page_of("6_indice")
        self.assertIn("la posición de la carta, desde 1", page.text)
        self.assertGreater(page.tags.count("input"), 10)
        self.assertEqual([name for name in self.rows if name in page.text], ["6_indice"])
        self.assertEqual(page.links, [])
        self.assertEqual([row["name"] for row in rows_of(self.out / "standings.csv")],
                         list(self.rows))
        marks = {row["nombre"]: row for row in rows_of(self.out / "marks.csv", ";")}
        self.assertEqual(len(marks), 25)
        self.assertEqual([marks["Pedro Núñez"][column] for column in ("id", "bonus", "lugar")],
                         ["4711", "sí", "1"])
        self.assertEqual([marks["17_azar"][column] for column in ("bonus", "lugar")], ["no", ""])

    def test_checks_copies_and_files(self):
        self.hand_in({"tarea_1_1_ana_guerra.py": GAME, "notas.pdf": "", ".DS_Store": "",
                      "luis/juego.py": GAME.replace("mazo", "baraja"), "luis/foto.png": "",
                      "eva.py": GAME.replace('mazo = ""', 'mazo = "".join([])') + "1 / 0\n",
                      "rosa.rar": ""})
        before = snapshot(self.source)
        self.hold()
        students = {each["name"]: each for each in self.report["students"]}
        self.assertEqual({name: [check for check, met in each["checks"].items() if met is False]
                          for name, each in students.items()},
                         {"1_ana": [], "luis": ["file_name"], "rosa": [],
                          "eva": ["file_name", "finishes", "no_lists"]})
        self.assertEqual(set(students["rosa"]["checks"].values()), {None})
        self.assertEqual([each["same_as"] for each in students.values()],
                         [["luis"], [], ["1_ana"], []])
        self.assertRegex(self.page_of("eva").text, r"ZeroDivisionError.*eva.py, line 52")
        self.assertNotIn("1_ana", self.page_of("luis").text)
        self.assertIn(GAME.replace("mazo", "baraja"), self.page_of("luis").text)
        index = Page(self.out / "index.html").text
        for line in ["notas.pdf (unused)", ".DS_Store (unused)", "luis/foto.png (unused)",
                     "luis/juego.py (the homework)"]:
            self.assertIn(line, index)
        self.assertEqual(snapshot(self.source), before)

    def test_refusals_leave_nothing_behind(self):
        for content, status, message in [
                (zipped({f"{number}.py": "" for number in range(256)}), 3, "than 255 students"),
                (zipped(dict.fromkeys(map(str, range(100001)), "")), 3, "100,000 files"),
                (zipped({"notes.pdf": ""}), 2, "no Python file"),
                (b"text", 2, "neither a folder nor an ordinary zip")]:
            with self.subTest(message):
                self.write("bad.zip", content)
                self.assertIn(message, self.guerra("class", "bad.zip", status=status).stderr)
        self.assertIn("inside the homework", self.guerra("class", ".", status=2).stderr)
        self.assertIn("absent: ", self.guerra("class", "absent", status=2).stderr)
        self.assertFalse((self.directory / "guerra-report").exists())

    def test_one_player_or_none(self):
        self.write("one.zip", zipped({"a.py": HIGHEST}))
        self.assertIn("a wins, with nobody", self.guerra("class", "one.zip").stdout)
        self.hand_in({"a.py": "print(1)"})
        self.hold(status=1)
        self.assertIn("Nobody wins", Page(self.out / "index.html").text)

    def test_names_and_output_stay_text_and_show_no_path(self):
        self.hand_in({"=<img src=x>\x1b.py": HIGHEST, "b;=1+1.py": HIGHEST, "c.py": doing(
            "assert view.deck_size > 5, '<script>\\x1b[2J</pre>' + os.getcwd() + '/x'"),
            "e.py": "import os\nopen(os.path.abspath('absent'))\ninput()\n",
            "d.py": doing("view.deck_size > 5 or json.loads(os.__file__)", "import json, os\n")})
        self.hold("--unconfined")
        self.assertIn("\n1,'=<img src=x>?,", (self.out / "standings.csv").read_text())
        for name in ("marks.csv", "roster.csv"):
            self.assertEqual(rows_of(self.out / name)[0]["name"], "'=<img src=x>?")
            self.assertIn('"b;=1+1"', (self.out / name).read_text())
        self.assertIn("<script>?[2J</pre>", self.page_of("c").text)
        self.assertNotIn("\x1b", self.result.stderr)
        for path in self.out.rglob("*.html"):
            self.assertFalse({"img", "script"} & set(Page(path).tags), path)
        self.assertEqual(self.left_out, dict.fromkeys("cde", "exception"))
        for name, content in snapshot(self.out).items():
            self.assertNotRegex(content.decode(), "/tmp/|/usr/|/lib/", name)

    def test_the_steps_are_those_that_replay_shows(self):
        self.hand_in({"a.py": HIGHEST, "b.py": LOWEST})
        self.hold("--games", 40)
        for game in recorded_games(self.out / "results.txt"):
            shown = self.guerra("replay", self.out / "results.txt", game[0]).stdout
            self.assertEqual([(*step.chosen, *map(str, step.piles)) for step in steps_of(game[5])],
                             re.findall(r"\[(..)\].*\[(..)\].* (\d+)-(\d+)", shown))


class Confinement(ClassTest):
    consent = ()

    def test_a_student_reaches_nothing_of_the_teachers(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(listener.close)
        self.environment["SECRET"] = "1"
        once = "assert view.deck_size < 23 or "
        self.hand_in({
            "files.py": doing(f"{once}not os.path.exists({str(self.source)!r})"),
            "network.py": doing(f"{once}socket.socket().connect_ex({listener.getsockname()})"),
            "variables.py": doing(f"{once}'SECRET' not in os.environ"),
            "writer.py": doing("open('notes.txt', 'w').close()")})
        self.hold("--unconfined")
        self.assertEqual((list(self.rows), self.report["confined"]), (["writer"], False))
        self.assertIn("ran unconfined", Page(self.out / "index.html").text)
        self.assertEqual(list(self.directory.rglob("notes.txt")), [])
        if not HAS_SANDBOX:
            self.skipTest("bubblewrap does not work here")
        self.hold()
        self.assertEqual((self.left_out, self.report["confined"]), ({}, True))
        self.assertIn("ran in a sandbox", Page(self.out / "index.html").text)

    def test_with_no_sandbox_nothing_runs_unasked(self):
        ran = self.write("ran", "")
        self.hand_in({"a.py": doing("pass", f"import os\nos.utime({str(ran)!r}, (1, 1))\n")})
        self.write("tools/bwrap", "#!/bin/sh\nexit 1\n").chmod(0o755)
        self.assertIn("--unconfined", self.guerra("class", "class", status=2).stderr)
        self.assertNotEqual(ran.stat().st_mtime, 1)
        self.hold("--unconfined")
        self.assertEqual(ran.stat().st_mtime, 1)


class Faults(ClassTest):
    def test_after_the_trial(self):
        """They fail once the league has begun."""
        begun = f"os.path.exists({str(self.out / 'results.txt')!r})"
        self.hand_in({
            "a.py": HIGHEST, "b.py": HIGHEST, "broken.py": doing(f"assert not {begun}"),
            "hangs.py": doing(f"{begun} and select.select([], [], [])", "import os, select\n")})
        self.hold("--games", 20, "--move-time", 500, "--unconfined")
        self.assertEqual(self.left_out, {"broken": "exception", "hangs": "timeout"})
        self.assertEqual([(row["games"], row["score"]) for row in self.rows.values()],
                         [(20, 0.5)] * 2)
        self.assertIn("broken.py, line 3", self.page_of("broken").text)


class Interrupted(ClassTest):
    def test_several_jobs_go_on_from_where_they_were(self):
        """The bot waits for as long as a file holds its first hand, and leaves a sign of it."""
        held, signs = self.write("held", ""), self.directory / "signs"
        signs.mkdir()
        self.hand_in({"b.py": LOWEST, "a.py": doing(
            f"while view.deck_size == 23 and mano in Path({str(held)!r}).read_text(): "
            f"Path({str(signs)!r}, str(os.getpid())).touch(); select.select([], [], [], 0.01)",
            "import os, select\nfrom pathlib import Path\n")})
        options = ("--games", "40", "--unconfined", "--move-time", "60000", "--jobs", "3",
                   "--seed", "2")
        self.hold(*options)
        results, whole = self.out / "results.txt", self.report
        games = recorded_games(results)
        shutil.rmtree(self.out)
        held.write_text(" ".join(game[5][:6] for game in games[20:]))

        process = subprocess.Popen([BIN / "guerra", "class", "class", "--out", "out", *options],
                                   cwd=self.directory, env=self.environment,
                                   stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.kill)
        wait_until(lambda: len(list(signs.iterdir())) > 1 and len(recorded_games(results)) > 1)
        self.assertIn("another guerra class",
                      self.guerra("class", "class", "--out", "out", status=2).stderr)
        process.send_signal(signal.SIGINT)
        self.assertIn("resumes from out", process.communicate()[1])
        played = len(recorded_games(results))
        self.assertIn(played, range(2, 21))
        self.assertFalse((self.out / "index.html").exists())

        held.write_text("")
        self.hold(*options)
        self.assertIn(f"already played, and stand: {played}\n", self.result.stderr)
        self.assertEqual((recorded_games(results), self.report), (games, whole))


class Stored(ClassTest):
    def test_a_results_file_of_format_2_still_reads(self):
        stored = CASES / "stored" / "class-results-2.txt"
        deals = [re.search("Deal: .*", self.guerra("replay", stored, game).stdout)[0]
                 for game in (1, 6, 7, 12)]
        self.assertEqual([deals.index(deal) for deal in deals], [0, 0, 2, 2])

    def test_a_report_of_release_1_1_loses_nothing(self):
        shutil.copytree(CASES / "stored" / "class-report-1.1", self.out)
        with open(self.out / "standings.csv", "a") as file:
            file.write("my marks\n")
        before = snapshot(self.out)
        self.hand_in({"x.py": HIGHEST, "y.py": LOWEST}, "other")
        self.assertIn("another class",
                      self.guerra("class", "other", "--out", "out", status=2).stderr)
        self.assertEqual(snapshot(self.out), before)

        self.hand_in({"ana.py": HIGHEST, "luis.py": LOWEST, "marta.py": "print(1)"})
        self.result = self.guerra("class", "class", "--out", "out", "--games", 40, "--json")
        self.read(self.result.stdout)
        self.assertEqual(snapshot(self.out / "earlier" / "1"), before)
        self.assertIn("kept in out/earlier/1", self.result.stderr)
        self.assertEqual(self.report["seed"], "7")
        self.assertEqual(recorded_games(self.out / "results.txt"),
                         recorded_games(self.out / "earlier" / "1" / "results.txt"))


if __name__ == "__main__":
    unittest.main()
