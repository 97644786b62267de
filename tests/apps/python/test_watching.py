"""The made-up classes: each honest player is found and plays as was meant, the rest get their true
reason, and no check contradicts truth.tsv. Its facts are model-labelled."""

import csv
import json
import runpy
import unittest

from support.homework import examine, load, moves, rank, split, wrong_moves
from support.programs import CASES, ProgramTest

from cardpuzzle.sandbox import Run, Sandbox
from cardpuzzle.watching.child import examine_in

HOMEWORK = CASES / "homework" / "class"
REASONS = {"honest": None, "random": "random", "peeks": "peeks", "none": "no-player"}
LEFT_OUT = {"tarea_1_14_fede_guerra": "crashes"}


def code_of(fact):
    return fact and fact["code"]


class Classes(unittest.TestCase):
    def check_class(self, name):
        with open(CASES / name / "truth.tsv", encoding="utf-8") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        self.assertEqual(len(rows), len(list((CASES / name / "class").iterdir())))
        for row in rows:
            with self.subTest(stem := row["stem"]):
                script = next((CASES / name / "class").rglob(f"{stem}.py"))
                findings = json.loads(json.dumps(examine(str(script))))
                reason = LEFT_OUT.get(stem, REASONS[row["player"]])
                self.assertEqual(code_of(findings["reason"]), reason)
                self.assertEqual(bool(findings["player"]), reason in (None, "random"))
                for check in ("file_name", "no_lists", "finishes"):
                    self.assertEqual(findings["checks"][check]["passed"], row[check] == "yes")
                if not reason:
                    meant = runpy.run_path(str(CASES / name / "meant" / f"{stem}.py"))["play"]
                    self.assertEqual(wrong_moves(load(findings, script), meant)[:1], [])

    def test_homework(self):
        self.check_class("homework")

    def test_traps(self):
        self.check_class("homework-traps")

    def test_fragments(self):
        left_out = {"2": "encoding", "14": "encoding", "15": "encoding", "8": "python-2",
                    "9": "needs-more", "11": "no-player", "17": "random"}
        scripts = list((CASES / "class").rglob("tarea*.[pt][yx]*"))
        self.assertEqual(len(scripts), 24)
        for script in scripts:
            with self.subTest(number := script.name.split("_")[2]):
                findings = examine(str(script))
                self.assertEqual(code_of(findings["reason"]), left_out.get(number))
                if number not in (*left_out, "19"):  # which exits on its last turn
                    self.assertEqual([], wrong_moves(
                        load(findings, script), lambda hand, _: max(split(hand), key=rank), 3))


class Evidence(ProgramTest):
    def examine(self, source, name="tarea.py", keys=()):
        return examine(str(self.write(name, source)), keys)

    def test_each_check_has_its_line(self):
        checks = examine(str(HOMEWORK / "guerra.py"))["checks"]
        self.assertEqual(checks["deck_is_string"], {"passed": False, "fact": {
            "code": "deck-other", "file": "guerra.py", "line": 36, "values": ["mazos[1]", "list"]}})
        self.assertEqual(checks["no_lists"]["fact"]["line"], 16)
        self.assertEqual(examine(str(HOMEWORK / "tarea_1_14_fede_guerra.py"))["reason"], {
            "code": "crashes", "file": "tarea_1_14_fede_guerra.py", "line": 47,
            "values": ["NameError: name 'numeros' is not defined"]})

    def test_a_fault_in_a_module_names_that_file(self):
        self.write("cartas.py", "\n\ndef mazo():\n    return 1 / 0\n")
        reason = self.examine("import cartas\ncartas.mazo()\n")["reason"]
        self.assertEqual((reason["code"], reason["file"], reason["line"]),
                         ("crashes", "cartas.py", 4))

    def test_why_a_file_does_not_load(self):
        for source, code, line in [
                ('x = 1\nprint "hola"\n', "python-2", 2), ("x = raw_input()\n", "python-2", 1),
                ('print("print x"\n', "syntax-error", 1), ("\nreturn 1\n", "syntax-error", 2),
                ("import no_existe\n", "missing-module", 1), ("while 1: pass\n", "endless", 1),
                ("x = 'año'".encode("cp1252"), "encoding", 0),
                ("x = 1".encode("utf-16-le"), "encoding", 0), ("", "no-player", 0)]:
            with self.subTest(source):
                reason = self.examine(source)["reason"]
                self.assertEqual((reason["code"], reason["line"]), (code, line))

    def test_newer_syntax_is_no_typing_mistake(self):
        for source in ['match 1:\n    case 1: pass\n', 'x = f"{ {"a": 1}["a"] }"\n',
                       'x = f"a {"b" if 1 else "c"}"\n', "def f[T](x: T): pass\n",
                       "from itertools import batched\n"]:
            with self.subTest(source):
                try:
                    exec(source, {})
                    expected = "no-player"
                except (SyntaxError, ImportError):
                    expected = "newer-python"
                self.assertEqual(self.examine(source)["reason"]["code"], expected)

    def test_a_notebook_with_magics(self):
        cells = ["%%bash\nls -l | wc", "pip install colorama", "x = !ls\nlen?\n%matplotlib inline",
                 "if True:\n    !echo hola", "%%time\ny = (7\n % 2\n != 0)",
                 (HOMEWORK / "tarea_1_01_maite_guerra.py").read_text(encoding="utf-8")]
        findings = self.examine(json.dumps({"cells": [
            {"cell_type": "markdown", "source": "# ¡Hola!"},
            *({"cell_type": "code", "source": cell.splitlines(True)} for cell in cells)]}),
            "a.ipynb")
        self.assertEqual(findings["player"]["found"], "confirmed")
        self.assertEqual(self.examine("{", "a.ipynb")["reason"]["code"], "bad-notebook")

    def test_the_teachers_keys_choose_the_level(self):
        game = (CASES / "habits" / "game.py").read_text(encoding="utf-8").replace(
            "def rival():", 'def rival():\n    if nivel == "1":\n        return alta(m2)').replace(
            "\nmazo =", '\nnivel = modo == "2" and input("1) Simple  2) Astuto: ")\nmazo =')
        findings = self.examine(game)
        self.assertEqual((findings["keys"], findings["choice"]), (["2", "2"], "2) Astuto"))
        self.assertEqual(self.examine(game, keys=findings["keys"]), findings)
        findings = self.examine(game, keys=["2", "1"])
        self.assertEqual(findings["choice"], "1) Simple")
        self.assertEqual(wrong_moves(load(findings, self.directory / "tarea.py"),
                                     lambda hand, _: max(split(hand), key=rank)), [])
        self.assertEqual(self.examine(game, keys=["1"])["reason"]["values"], ["only-people"])

    def test_an_admitted_player_is_random(self):
        script = HOMEWORK / "tarea_1_10_dante_guerra.py"
        findings = examine(str(script))
        hand, one, other = findings["reason"]["values"]
        self.assertTrue(one != other and {one, other} <= set(split(hand)))
        places = [split(hand).index(card) for hand, _, card in moves(load(findings, script), 60)]
        for place in range(3):
            self.assertAlmostEqual(places.count(place) / len(places), 1 / 3, delta=0.1)

    def test_a_game_may_be_joined_in_the_middle(self):
        script = HOMEWORK / "tarea_1_01_maite_guerra.py"
        play = load(examine(str(script)), script)
        for hand, view, card in list(moves(play, 1))[4:]:
            self.assertEqual(play(hand, view), card)


class Boxed(ProgramTest):
    def test_findings_are_the_same_from_a_box(self):
        folder, name = HOMEWORK / "tarea_1_18_noa_guerra", "tarea_1_18_noa_guerra.py"
        self.assertEqual(examine_in(Sandbox(), folder, name), examine(str(folder / name)))

    def test_a_process_that_fails_us_gives_a_reason(self):
        class Box:
            def run(self, *_):
                return run

        for run, code in [(Run(b"", b"", None), "too-slow"), (Run(b"", b"", 9), "stopped"),
                          (Run(b'{"checks": 1}', b"", 0), "stopped")]:
            self.assertEqual(examine_in(Box(), self.directory, "a.py")["reason"]["code"], code)


if __name__ == "__main__":
    unittest.main()
