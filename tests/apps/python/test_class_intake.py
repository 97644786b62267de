"""Who the students are in each platform's download. All of them are made up."""

import json
import unittest
import warnings
import zipfile
import zlib

from support.classes import GAME, HIGHEST, ClassTest, zipped

from cardpuzzle.classroom.examining import copy_files, portable
from cardpuzzle.classroom.intake import find_students
from cardpuzzle.classroom.similar import shape_of
from cardpuzzle.classroom.unpacking import unpack

USES_CARDS = "import cartas\n" + GAME
CARDS = "def mayor(mano): pass\n"


class Intake(ClassTest):
    def take(self, files):
        """The same students must come from a folder, a zip, and a zip with a folder around all."""
        self.hand_in(files)
        wrapped = {f"Tarea 1/{name}": content for name, content in files.items()}
        found = []
        for source in (self.write("a.zip", zipped(files)), self.write("b.zip", zipped(wrapped)),
                       self.source):
            self.students = {each.name: each for each in find_students(unpack(source))}
            found.append({name: each.path().removeprefix("Tarea 1/") if each.script
                          else each.trouble for name, each in self.students.items()})
        self.assertEqual(found[:2], [found[2]] * 2)
        return found[2]

    def fates(self, name):
        return {entry.path: fate for entry, fate in self.students[name].fates().items()}

    def own(self, name):
        return {path: entry.content().decode()
                for path, entry in self.students[name].files().items()}

    def ids(self):
        return [each.id for each in self.students.values()]

    def test_moodle(self):
        self.assertEqual(self.take({
            "Ana Ruiz_1_assignsubmission_file/t.zip": zipped(
                {"T1/juego.py": USES_CARDS, "T1/cartas.py": CARDS, "__MACOSX/T1/._a.py": "\0"}),
            "Ana Ruiz_1_assignsubmission_onlinetext/onlinetext.html": "Hola",
            "Luis_2_assignsubmission_file_/tarea.rar": "Rar!",
            "Eva_3_assignsubmission_file_cartas.py": CARDS,
            "Eva_3_assignsubmission_file_tarea_1_3_eva_guerra.py": USES_CARDS,
            "Sol_4_assignsubmission_onlinetext_onlinetext.html": "No alcancé",
        }), {"Ana Ruiz": "Ana Ruiz_1_assignsubmission_file/t.zip/T1/juego.py",
             "Eva": "Eva_3_assignsubmission_file_tarea_1_3_eva_guerra.py",
             "Luis": "no-python-file", "Sol": "no-python-file"})
        self.assertEqual(self.ids(), ["1", "3", "2", "4"])
        self.assertEqual(self.own("Eva"),
                         {"cartas.py": CARDS, "tarea_1_3_eva_guerra.py": USES_CARDS})

    def test_moodles_feedback_is_no_homework(self):
        self.assertEqual(self.take({"Ana_1_assignsubmission_file/a.py": HIGHEST,
                                    "Ana_1_assignfeedback_file/corregido.py": GAME}),
                         {"Ana": "Ana_1_assignsubmission_file/a.py"})

    def test_moodle_with_blind_marking(self):
        found = self.take({f"Participant_{number}_assignsubmission_file/guerra.py": GAME
                           for number in (7, 8)})
        self.assertEqual(list(found), ["Participant (7)", "Participant (8)"])

    def test_canvas(self):
        self.assertEqual(self.take({
            "ruizana_101_9_tarea_1_1_ana_guerra.py": GAME,
            "ruizana_LATE_101_10_tarea_1_1_ana_guerra-1.py": USES_CARDS,
            "ruizana_101_8_cartas.py": CARDS,
            "sotoluis_102_11_guerra.py": USES_CARDS,
            "sotoluis_102_12_cartas-2.py": "# Luis",
            "guerrasol_103_text.html": "",
            "tarea_1_12345_eva_guerra.py": GAME,
        }), {"ruizana": "ruizana_LATE_101_10_tarea_1_1_ana_guerra-1.py",
             "guerrasol": "no-python-file",
             "sotoluis": "sotoluis_102_11_guerra.py", "12345_eva": "tarea_1_12345_eva_guerra.py"})
        self.assertEqual(self.own("ruizana"),
                         {"cartas.py": CARDS, "tarea_1_1_ana_guerra.py": USES_CARDS})
        self.assertEqual(self.own("sotoluis")["cartas.py"], "# Luis")
        self.assertEqual(list(self.fates("ruizana").values()), ["imported", "superseded", "played"])

    def test_canvas_with_other_names(self):
        self.take({"o_brien_LATE_105_1_a (1)-1.py": GAME, "guerra_106_2_b.py-1.txt": GAME,
                   "diaz_107_3_c-3b1f2c4e-1111-4222-8333-123456789abc.py": GAME})
        self.assertEqual({name: each.script_name() for name, each in self.students.items()},
                         {"o_brien": "a.py", "guerra": "b.py.txt", "diaz": "c.py"})

    def test_names_that_only_look_like_canvas(self):
        self.assertEqual(len(self.take({"hw_1_123_ana.py": GAME, "hw_1_124_luis.py": GAME})), 2)

    def test_one_students_folder_is_no_section(self):
        bonus = "def computer_player(mano): pass"
        self.assertEqual(set(self.take({
            "ana/guerra.py": GAME, "ana/Screenshot_20260310_1200_a.png": "",
            "Ruiz/tarea_1_aruiz_guerra.py": GAME, "Ruiz/tarea_1_7_aruiz_guerra.py": GAME,
            "Soto/tarea_1_lucho_guerra.py": GAME, "Soto/estrategia.py": bonus,
            "eva/tarea-v1/guerra.py": GAME, "eva/tarea-final/guerra.py": GAME,
            "sol/juego_20260310_1200_a.py": GAME, "grupo 3/guerra.py": GAME,
            "Vega/T1/Version 1/tarea_1_x_guerra.py": GAME, "Vega/T1/Version 2/rapido.py": GAME,
        })), {"ana", "Ruiz", "Soto", "eva", "sol", "grupo 3", "Vega"})

    def test_sections_by_any_name(self):
        self.assertEqual(set(self.take({
            "Sección 1 - Mañana/ana.py": GAME, "A/luis/guerra.py": GAME, "A/eva/guerra.py": GAME,
            "2/17/tarea_1_17_guerra.py": GAME, "2/18/tarea_1_18_guerra.py": GAME,
            "tarde.zip": zipped({"sol.py": HIGHEST, "raul.py": HIGHEST}),
        })), {"ana", "luis", "eva", "17", "18", "sol", "raul"})

    def test_a_doubtful_folder_among_students_is_a_student(self):
        self.assertEqual(set(self.take({
            **{f"{name}/guerra.py": GAME for name in ("Ana", "Luis", "Paz", "Teo", "Max")},
            "Sol/dos_personas.py": GAME, "Sol/contra_maquina.py": GAME,
            "Rey/tarea_1_3_lucho_guerra.py": GAME, "Rey/lunes.py": GAME,
        })), {"Ana", "Luis", "Paz", "Teo", "Max", "Sol", "Rey"})

    def test_a_doubtful_folder_among_sections_is_a_section(self):
        names = {"martes": ["juan_soto", "juan_ruiz"], "lunes": ["1001", "1002"],
                 "jueves": ["alumno1", "alumno2"], "viernes": [f"tarea{n}" for n in range(10)]}
        self.assertEqual(
            set(self.take({f"{day}/{name}.py": GAME for day in names for name in names[day]})),
            {name for day in names.values() for name in day})

    def test_whoever_hands_in_no_python_is_still_a_student(self):
        self.assertEqual(self.take({
            "Ana/juego.txt": GAME.replace("computer_player", "maquina"), "Luis/tarea.docx": "",
            "eva.zip": zipped({}), "Enunciado/tarea.pdf": "",
        }), {"Ana": "Ana/juego.txt", "Luis": "no-python-file", "eva": "no-python-file"})

    def test_a_students_other_loose_files_are_no_students(self):
        self.assertEqual(self.take({
            "luis.py": GAME, "luis - copia.py": GAME, "eva.py": GAME, "eva_v2.py": GAME,
            "eva_bonus.py": HIGHEST, "sol_v2.py": GAME, "teo/guerra.py": GAME,
            "teo/ejemplo_profe.py": GAME + "# longer",
        }), {"luis": "luis.py", "eva": "eva_v2.py", "sol_v2": "sol_v2.py", "teo": "teo/guerra.py"})

    def test_blackboard(self):
        first, second = "attempt_2026-03-09-23-59-00", "attempt_2026-03-10-08-00-00"
        self.assertEqual(self.take({
            f"Tarea_1_a_perez_{first}.txt": "Name: Ana Pérez (a_perez)\r\nAssignment: Tarea_1",
            f"Tarea_1_a_perez_{first}_tarea_1_ana_guerra.py": GAME,
            f"Tarea_1_a_perez_{first}_cartas.py": CARDS,
            f"Tarea_1_a_perez_{second}_arreglado.py": USES_CARDS,
            f"Tarea_1_b_perez_{first}_guerra.py": GAME,
            f"Tarea_1_b_perez_{first}.txt": f"Comments: my old one\n{GAME}",
            f"Tarea_1_sol_{first}.txt": "",
        }), {"Ana Pérez": f"Tarea_1_a_perez_{second}_arreglado.py",
             "b_perez": f"Tarea_1_b_perez_{first}_guerra.py", "sol": "no-python-file"})
        self.assertEqual(self.ids(), ["a_perez", "b_perez", "sol"])
        self.assertEqual(self.own("Ana Pérez")["cartas.py"], CARDS)

    def test_teams(self):
        self.assertEqual(self.take({
            "Submitted files/Ana Ruiz/Tarea 1/Version 9/guerra.py": GAME,
            "Submitted files/Ana Ruiz/Tarea 1/Version 9/cartas.py": CARDS,
            "Submitted files/Ana Ruiz/Tarea 1/Version 10/guerra.py": USES_CARDS,
            "Submitted files/Ana Ruiz/Tarea 1/Version 8/guerra (11).py": GAME,
            "Submitted files/Ana Ruiz/Tarea 2/Version 12/dados.py": "import random\nwhile input():",
            "Working files/Ana Ruiz/Tarea 1/guerra.py": GAME,
            "Submitted files/Luis Soto/Tarea 1/Version 1/foto.jpg": "",
        }), {"Ana Ruiz": "Submitted files/Ana Ruiz/Tarea 1/Version 10/guerra.py",
             "Luis Soto": "no-python-file"})
        self.assertEqual(self.own("Ana Ruiz"), {"guerra.py": USES_CARDS, "cartas.py": CARDS})

    def test_github_classroom(self):
        self.assertEqual(self.take({
            "t-1-ana-ruiz/README.md": "", "t-1-ana-ruiz/src/main.py": USES_CARDS,
            "t-1-ana-ruiz/src/cartas.py": CARDS, "t-1-ana-ruiz/tests/test_main.py": "import main",
            "t-1-andres/.git/hooks/a.py": GAME, "t-1-andres/guerra.py": GAME,
            "t-1-andres/tarea_1_x_guerra.py": GAME, "t-1-andres/tarea_1_y_guerra_old.py": GAME,
            "t-1-sol/README.md": "",
        }), {"ana-ruiz": "t-1-ana-ruiz/src/main.py", "andres": "t-1-andres/tarea_1_x_guerra.py",
             "sol": "no-python-file"})

    def test_a_plain_folder(self):
        notebook = json.dumps({"cells": [{"cell_type": "code", "source": ["!ls\n", GAME]}]})
        self.assertEqual(self.take({
            "secA/tarea_1_ana_guerra.py": GAME, "secA/luis.py": GAME, "secB/luis.py": GAME + "\n#",
            "martes/tarea_1_eva_guerra.py": GAME, "martes/raul.py": GAME,
            "tarea_1_4_a_guerra.py": GAME, "tarea_1_4_a_guerra (1).py": GAME,
            "tarea_1_4_a_guerra.pdf": "", "Tarea_1_5_b_Guerra.ipynb": notebook,
            "tarea_1_6_c_guerra.docx": "", "guerra.py": GAME, "guerra (1).py": GAME,
            "marta/prueba.py": "print(1)", "marta/guerra.py": GAME,
            "pablo/v1.py": GAME, "pablo/v2.py": GAME, "pablo/borrador/v3.py": GAME,
            "rosa.zip": zipped({"guerra.txt": HIGHEST}), "enunciado/tarea.pdf": "",
        }), {"ana": "secA/tarea_1_ana_guerra.py", "luis (secA)": "secA/luis.py",
             "luis (secB)": "secB/luis.py", "eva": "martes/tarea_1_eva_guerra.py",
             "raul": "martes/raul.py", "4_a": "tarea_1_4_a_guerra (1).py",
             "5_b": "Tarea_1_5_b_Guerra.ipynb", "6_c": "no-python-file", "guerra": "guerra.py",
             "guerra (1)": "guerra (1).py", "marta": "marta/guerra.py", "pablo": "pablo/v2.py",
             "rosa": "rosa.zip/guerra.txt"})
        self.assertEqual(self.students["4_a"].script_name(), "tarea_1_4_a_guerra.py")
        self.assertEqual(list(self.own("ana")), ["tarea_1_ana_guerra.py"])

    def test_loose_helpers_go_with_their_student_and_homework_does_not(self):
        self.assertEqual(set(self.take({
            "ana.py": "from util import *\nimport luis, random\n" + GAME,
            "util.py": "from lib.reglas import mayor", "lib/reglas.py": "open('orden.txt')",
            "orden.txt": "", "notas.txt": "", "random.py": HIGHEST, "luis.py": GAME,
        })), {"ana", "luis", "random"})
        self.assertEqual(set(self.own("ana")), {"ana.py", "util.py", "lib/reglas.py", "orden.txt"})
        self.assertEqual(list(self.own("luis")), ["luis.py"])

    def test_a_download_beside_its_unpacked_copy(self):
        files = {"Ana_1_assignsubmission_file/a.py": GAME,
                 "Luis_2_assignsubmission_file/b.py": GAME}
        self.assertEqual(list(self.take({"all.zip": zipped(files), **files})), ["Ana", "Luis"])

    def test_one_students_trouble_costs_only_them(self):
        nested = zipped({"a.py": GAME})
        for _ in range(4):
            nested = zipped({"a.zip": nested})
        big = bytearray(zipped({"a.py": GAME}))
        place = big.index(b"PK\1\2") + 24
        big[place:place + 4] = (201 << 20).to_bytes(4, "little")
        self.assertEqual(self.take({
            "ana.py": GAME, "broken.zip": "PK", "climber.zip": zipped({"../x.py": GAME}),
            "nested.zip": nested, "big.zip": bytes(big), "deep/" + "a/" * 21 + "a.py": GAME,
            "many.zip": zipped(dict.fromkeys(map(str, range(10001)), "")),
        }), {"ana": "ana.py", "broken": "unreadable", "climber": "zip-points-outside",
             "nested": "too-deep", "big": "zip-too-big", "deep": "too-deep", "many": "zip-too-big"})
        (self.source / "link.py").symlink_to(self.write("secret.py", GAME))
        self.assertIn(("link", "link"),
                      [(each.name, each.trouble) for each in find_students(unpack(self.source))])

    def test_names_in_a_zip(self):
        def old_style(name, unicode_name=""):
            member = zipfile.ZipInfo(name)
            field = b"\1" + zlib.crc32(name.encode()).to_bytes(4, "little") + unicode_name.encode()
            member.extra = b"up" + len(field).to_bytes(2, "little") + field if unicode_name else b""
            return member

        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            content = zipped([
                (old_style("Lukasz.py", "Łukasz.py"), GAME), (old_style("JosX.py"), GAME),
                (old_style("NuYYez.py"), GAME), ("eva.py", "# first"), ("eva.py", GAME),
                ("sol/aux.py", GAME), (f"sol/{'ñ' * 200}.txt", ""), ("sol/a", ""), ("sol/a/b", "")])
        content = content.replace(b"JosX", b"Jos\x82").replace(b"NuYY", "Nuñ".encode())
        students = {each.name: each for each in find_students(unpack(self.write("a.zip", content)))}
        self.assertEqual(set(students), {"Łukasz", "José", "Nuñez", "eva", "sol"})
        self.assertEqual({entry.path: fate for entry, fate in students["eva"].fates().items()},
                         {"eva.py": "superseded", "eva.py #2": "played"})
        copy_files(students["sol"], self.out)
        self.assertEqual((self.out / portable("aux.py")).read_text(), GAME)
        self.assertNotEqual(portable("aux.py").partition(".")[0], "aux")


class SameFiles(unittest.TestCase):
    def test_names_and_comments_do_not_count(self):
        copy = (GAME.replace("mejor", "best").replace("computer_player", "bot").replace('"', "'")
                .replace("mazo", "deck").replace("    ", "\t").replace("\n", "  # mine\r\n")
                .replace("for i in range(2", "for k in range(2").replace("mano[i]", "mano[k]")
                .replace("= mano[i:i", "= mano[k:k"))
        self.assertEqual(shape_of('"""By me."""\n' + copy), shape_of(GAME))

    def test_any_other_change_does(self):
        for old, new in [("(mano[i]) >", "(mano[i]) <"), ("Tu mano", "Mano"),
                         ("len(mi_pila)", "max(mi_pila)"), ("mia + suya", "mia + mia"),
                         (".find(", ".index("), ("    return mejor", "return mejor")]:
            with self.subTest(new):
                self.assertNotEqual(shape_of(GAME.replace(old, new)), shape_of(GAME))


if __name__ == "__main__":
    unittest.main()
