"""guerra class, from the download to the report."""

import csv
import html.parser
import io
import json
import re
import shutil
import signal
import socket
import subprocess
import unittest
import urllib.parse
import zipfile

from support.programs import BIN, CASES, needs
from support.tournaments import TournamentTest, recorded_games, wait_until

CARDS = "(mano[0:2], mano[2:4], mano[4:6]), key=lambda c: '123456789DJQK'.index(c[0])"
HIGHEST = f"def computer_player(mano):\n    return max({CARDS})\n"
LOWEST = HIGHEST.replace("max", "min")
PLAY = HIGHEST.replace("computer_player(mano)", "play(mano, view)")


def doing(first, player=PLAY, top="import os, random, socket, time\n"):
    return top + player.replace(":\n", f":\n    {first}\n", 1)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, text):
        self.text += text


@needs("JANSSON")
class ClassTest(TournamentTest):
    def hand_in(self, files):
        for name, content in files.items():
            (self.directory / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            self.write(f"class/{name}", content)

    def hold(self, *options, source="class", **more):
        self.result = self.guerra("class", source, "--out", "out", "--games", 2, "--seed", 1,
                                  "--json", *options, **more)
        self.report = json.loads(self.result.stdout)
        self.rows = {row["name"]: row for row in self.report["standings"]}
        self.left_out = {row["name"]: row["reason"] for row in self.report["left_out"]}

    def ranks(self):
        return {name: row["rank"] for name, row in self.rows.items()}

    def page_of(self, name):
        path, = (self.directory / "out" / "students").glob(f"*-{name}.html")
        return Page(path)


class Download(ClassTest):
    def test_the_made_up_class_as_a_zip(self):
        shutil.make_archive(self.directory / "all", "zip", CASES, "class")
        self.hold("--lang", "es", source="all.zip")
        self.assertEqual(self.left_out, {
            "8_py2": "python-2", "9_globales": "takes-no-hand", "11_sinbonus": "no-player",
            "19_salida": "exited", "21_lento": "too-slow"})
        self.assertEqual(list(self.ranks().values()), [1] * 19 + [20])
        self.assertEqual(self.ranks()["17_azar"], 20)
        self.assertLessEqual({"Pedro Núñez", "24_zip", "25_bloc", "14_Ñandú"}, set(self.rows))
        self.assertEqual(self.rows["6_indice"]["inferred"],
                         "computer_player(hand) returns the card's place, from 1")

        index = Page(self.directory / "out" / "index.html")
        self.assertIn("19 estudiantes comparten el primer lugar", index.text)
        pages = {self.directory / "out" / urllib.parse.unquote(link) for link in index.links}
        self.assertEqual(pages, set((self.directory / "out" / "students").iterdir()))
        self.assertEqual(len(pages), 25)
        page = self.page_of("19_salida")
        self.assertIn("línea 9", page.text)
        self.assertIn("Quita exit()", page.text)
        self.assertGreater(page.tags.count("input"), 10)
        page = self.page_of("6_indice")
        self.assertIn("la posición de la carta, desde 1", page.text)
        self.assertEqual([name for name in self.rows if name in page.text], ["6_indice"])
        self.assertEqual(page.links, [])
        with open(self.directory / "out" / "standings.csv", encoding="utf-8-sig") as file:
            self.assertEqual([row["name"] for row in csv.DictReader(file)], list(self.rows))

    def test_other_layouts(self):
        """No file here has a hand to take, so none need play."""
        player = "def computer_player(): pass\n"
        notebook = {"cells": [{"cell_type": "code", "source": ["!ls\n", player]}]}
        self.hand_in({
            "Ana Ruiz_1_assignsubmission_file_/t.zip": zipped(
                {"T1/juego.py": "import ia", "T1/ia.py": player, "__MACOSX/T1/._ia.py": "\0"}),
            "Luis_2_assignsubmission_file_/tarea.rar": "Rar!",
            "Eva_3_assignsubmission_file_tarea.py": player,
            "seccion 2/tarea_1_4_a_guerra.py": player,
            "seccion 2/tarea_1_4_a_guerra (1).py": player,
            "seccion 2/tarea_1_4_a_guerra.pdf": "",
            "seccion 2/Tarea_1_5_b_Guerra.ipynb": json.dumps(notebook),
            "seccion 2/tarea_1_6_c_guerra.docx": "",
            "marta/prueba.py": "print(1)",
            "marta/guerra.py": player,
            "pablo/v1.py": player,
            "pablo/v2.py": player + "# final",
            "rosa.zip": zipped({"guerra.txt": player}),
            "broken.zip": "PK",
            "climber.zip": zipped({"../x.py": player}),
            "enunciado/tarea.pdf": "",
        })
        (self.directory / "class" / "link.py").symlink_to(self.write("secret.py", player))
        before = snapshot(self.directory / "class")
        self.hold(status=1)
        found = ["Ana Ruiz", "Eva", "4_a", "5_b", "marta", "pablo (v1.py)", "pablo (v2.py)", "rosa"]
        self.assertEqual(self.left_out, {
            **dict.fromkeys(found, "takes-no-hand"), "Luis": "no-python-file",
            "6_c": "no-python-file", "broken": "unreadable", "climber": "zip-points-outside",
            "link": "link"})
        self.assertEqual(len(self.report["left_out"]), len(self.left_out))
        self.assertIn("enunciado/tarea.pdf", Page(self.directory / "out" / "index.html").text)
        self.assertEqual(snapshot(self.directory / "class"), before)

    def test_helpers_and_data_go_with_their_student(self):
        self.hand_in({
            "ana.py": "from util import *\ndef computer_player(m): return mayor(m)\ninput()",
            "util.py": "from lib.reglas import computer_player as mayor\nprint(input())",
            "lib/reglas.py": HIGHEST.replace("'123456789DJQK'", "open('orden.txt').read()"),
            "orden.txt": "123456789DJQK",
            "random.py": PLAY,
            "luis.py": doing("random.random(); assert os.listdir() == ['luis.py']"),
        })
        self.hold()
        self.assertEqual((self.ranks(), self.left_out), ({"ana": 1, "luis": 1, "random": 1}, {}))

    def test_refusals(self):
        nested = zipped({"a.py": HIGHEST})
        self.write("class.zip", nested)
        for _ in range(4):
            nested = zipped({"a.zip": nested})
        big = bytearray(zipped({"a.py": HIGHEST}))
        place = big.index(b"PK\1\2") + 24
        big[place:place + 4] = (201 << 20).to_bytes(4, "little")
        for content, status, message in [
                (bytes(big), 3, "more than 200 MiB"),
                (zipped(dict.fromkeys(map(str, range(10001)), "")), 3, "10,000 files"),
                (zipped({"a/" * 21 + "a.py": ""}), 3, "20 folders"),
                (nested, 3, "more than 4 zips"),
                (zipped({"..\\a.py": ""}), 2, "points outside"),
                (zipped({"/tmp/a.py": ""}), 2, "points outside"),
                (zipped({"notes.pdf": ""}), 2, "no Python file"),
                (b"text", 2, "neither a folder nor an ordinary zip")]:
            with self.subTest(message):
                self.write("bad.zip", content)
                self.assertIn(message, self.guerra("class", "bad.zip", status=status).stderr)
                self.assertEqual(list(self.directory.glob("guerra-report/*")), [])
        self.assertIn("inside the homework", self.guerra("class", ".", status=2).stderr)
        self.assertIn("absent: ", self.guerra("class", "absent", status=2).stderr)
        self.assertIn("a wins, with nobody", self.guerra("class", "class.zip").stdout)

    def test_names_and_output_stay_text(self):
        self.hand_in({"=<img src=x>\x1b.py": PLAY, "b.py": PLAY,
                      "c.py": doing("raise Exception('<script>\\x1b[2J</pre>')")})
        self.hold()
        self.assertIn("\n1,'=<img src=x>?,", (self.directory / "out" / "standings.csv").read_text())
        self.assertIn("<script>?[2J</pre>", self.page_of("c").text)
        self.assertNotIn("\x1b", self.result.stderr)
        for path in (self.directory / "out").rglob("*.html"):
            self.assertFalse({"img", "script"} & set(Page(path).tags), path)


class Confinement(ClassTest):
    def test_a_bot_reaches_nothing_of_the_teachers(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(listener.close)
        self.environment["SECRET"] = "1"
        once = "assert view.deck_size < 23 or "
        self.hand_in({
            "files.py": doing(f"{once}not os.path.exists({str(self.directory / 'class')!r})"),
            "network.py": doing(f"{once}socket.socket().connect_ex({listener.getsockname()})"),
            "variables.py": doing(f"{once}'SECRET' not in os.environ"),
            "writer.py": doing("open('notes.txt', 'w').close()")})
        self.hold("--unconfined")
        self.assertEqual((list(self.rows), self.report["confined"]), (["writer"], False))
        self.assertEqual(list(self.directory.rglob("notes.txt")), [])
        if subprocess.run("bwrap --unshare-all --ro-bind / / true", shell=True,
                          capture_output=True).returncode != 0:
            self.skipTest("bubblewrap does not work here")
        self.hold()
        self.assertEqual((self.left_out, self.report["confined"]), ({}, True))

    def test_the_warning_comes_before_any_students_code(self):
        warned = f"assert 'not confined' in open('{self.directory}/log').read()"
        self.hand_in({"a.py": doing(warned), "b.py": PLAY})
        self.write("tools/bwrap", "#!/bin/sh\nexit 1\n").chmod(0o755)
        with open(self.directory / "log", "w") as log:
            output = subprocess.check_output([BIN / "guerra", "class", "class", "--games", "2"],
                                             cwd=self.directory, env=self.environment, stderr=log)
        self.assertIn(b"Playing: 2 of 2.", output)


class Fairness(ClassTest):
    def test_alike_players_tie_even_against_luck_that_does_not_repeat(self):
        self.hand_in({"a.py": HIGHEST, "b.py": PLAY, "c.py": doing(
            "return random.SystemRandom().choice([mano[0:2], mano[2:4], mano[4:6]])")})
        self.hold("--games", 10)
        self.assertEqual(self.ranks(), {"a": 1, "b": 1, "c": 3})
        self.assertEqual(*([self.rows[name][key] for key in ("wins", "draws", "score")]
                           for name in "ab"))
        play_off = self.report["play_off"]
        self.assertEqual((play_off["settled"], play_off["games_per_pairing"]), (True, 2000))

    def test_players_that_differ_but_are_as_good_share_first_place(self):
        last = "if view.deck_size == 23 and mano[0:2] == mano[0] + 'c': return mano[2:4]"
        self.hand_in({"a.py": PLAY, "b.py": doing(last), "c.py": LOWEST})
        self.hold()
        self.assertEqual(self.ranks(), {"a": 1, "b": 1, "c": 3})
        self.assertFalse(self.report["play_off"]["settled"])
        self.assertIn("did not settle it", self.result.stderr)

    def test_faults_after_the_trial(self):
        """The trial is the only time that a process is dealt the hand 6p4c2t."""
        spare = "global tried; tried = tried or mano == '6p4c2t'; "
        top = "import time\ntried = False\n"
        self.hand_in({
            "a.py": PLAY, "b.py": PLAY,
            "broken.py": doing(spare + "assert tried", top=top),
            "hangs.py": doing(spare + "time.sleep(0 if tried else 600)", top=top)})
        self.hold("--games", 20, "--seed", 2, "--move-time", 300)
        self.assertEqual(self.left_out, {"broken": "exception", "hangs": "timeout"})
        self.assertEqual([(row["games"], row["score"]) for row in self.rows.values()],
                         [(20, 0.5)] * 2)


class Resuming(ClassTest):
    def test_an_interrupted_run_goes_on_and_a_changed_class_starts_again(self):
        gate = self.directory / "gate"
        waits = (f"while os.path.getsize({str(self.directory / 'out' / 'results.txt')!r}) > 2000 "
                 f"and not os.path.exists({str(gate)!r}): time.sleep(0.01)")
        self.hand_in({"a.py": doing(waits), "b.py": PLAY})
        (self.directory / "out").mkdir()
        results = self.write("out/results.txt", "")
        options = ("--games", "40", "--unconfined", "--move-time", "60000")
        # A second job could play to the end while the first still holds the results back.
        process = subprocess.Popen([BIN / "guerra", "class", "class", "--out", "out", "--seed", "1",
                                    "--jobs", "1", *options], cwd=self.directory,
                                   env=self.environment, stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.kill)
        wait_until(lambda: results.stat().st_size > 2000)
        self.assertIn("another guerra class",
                      self.guerra("class", "class", "--out", "out", status=2).stderr)
        process.send_signal(signal.SIGINT)
        self.assertIn("resumes from out", process.communicate()[1])
        self.assertEqual([path.name for path in (self.directory / "out").iterdir()], [results.name])

        played = recorded_games(results)
        gate.touch()
        self.hold(*options)
        self.assertIn(f"{len(played)} of 40 games are already played", self.result.stderr)
        self.assertEqual(recorded_games(results)[:len(played)], played)
        self.assertEqual(self.rows["a"]["games"], 40)

        whole = results.read_text()
        (self.directory / "class" / "a.py").rename(self.directory / "class" / "c.py")
        self.hold(*options)
        self.assertEqual((self.directory / "out" / "results.txt.old").read_text(), whole)
        self.assertEqual(sorted(path.name for path in self.directory.glob("out/students/*")),
                         ["01-b.html", "02-c.html"])

    def test_a_stored_results_file_still_reads(self):
        stored = CASES / "stored" / "class-results-2.txt"
        deals = [re.search("Deal: .*", self.guerra("replay", stored, game).stdout)[0]
                 for game in (1, 6, 7, 12)]
        self.assertEqual([deals.index(deal) for deal in deals], [0, 0, 2, 2])


class OtherCommands(TournamentTest):
    def test_each_says_what_it_inferred(self):
        homework = CASES / "class" / "tarea_1_5_marta_guerra.py"
        inferred = "computer_player(card 1, card 2, card 3) returns the card"
        self.assertIn(inferred, self.guerra("check", homework, "--games", 2).stdout)
        rows = self.standings(homework, "highest", "--games", 2)
        self.assertEqual(rows["highest"]["forfeits"] + rows[homework.stem]["forfeits"], "00")
        self.assertIn(inferred, self.result.stderr)
        self.assertIn(inferred, self.guerra("--opponent", homework, "--name", "Ana", "--seed", 1,
                                            stdin="1\n\n1\n").stdout)


if __name__ == "__main__":
    unittest.main()
