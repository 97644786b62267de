"""check, tournament and --opponent read homework as a class does."""

import json
import shutil
import unittest

from support.tournaments import EXAMPLES, FIRST_CARD, PATIENT, TournamentTest, recorded_games

# A whole game, but for its ties. Its computer plays the highest card, as starter.py does.
GAME = '''\
import random
from reglas import valor

cartas = [v + p for v in "123456789DJQK" for p in "cdpt"]
random.shuffle(cartas)
mazo = "".join(cartas)
mazo1, mazo2, mano1, mano2 = mazo[:52], mazo[52:], "", ""
while mazo1:
    while len(mano1) < 6:
        mano1, mazo1 = mano1 + mazo1[:2], mazo1[2:]
        mano2, mazo2 = mano2 + mazo2[:2], mazo2[2:]
    print("Tu mano:", mano1)
    n = int(input("Elige una carta (1-3): "))
    mia = mano1[2 * n - 2:2 * n]
    suya = mano2[:2]
    for i in (2, 4):
        if valor(mano2[i:i + 2]) > valor(suya):
            suya = mano2[i:i + 2]
    print("Juegas", mia, "y la computadora", suya)
    mano1, mano2 = mano1.replace(mia, ""), mano2.replace(suya, "")
print("Fin")
'''
RULES = 'def valor(carta):\n    return "123456789DJQK".index(carta[0])\n'


class Homework(TournamentTest):
    def setUp(self):
        super().setUp()
        (self.directory / "ana").mkdir()
        self.write("ana/tarea_1_1_ana_guerra.py", GAME)
        self.write("ana/reglas.py", RULES)

    def moves_of(self, player):
        (self.directory / "r").unlink(missing_ok=True)
        self.result = self.tournament(player, "random", "--games=20", "--seed=1", "--results=r")
        return recorded_games(self.directory / "r")

    def test_a_file_a_folder_a_zip_and_a_notebook_play_as_the_game_does(self):
        shutil.make_archive(self.directory / "ana", "zip", self.directory / "ana")
        cells = [{"cell_type": "code", "source": [RULES, GAME.replace("from reglas", "#")]}]
        self.write("ana.ipynb", json.dumps({"cells": cells}))
        expected = self.moves_of(EXAMPLES / "starter.py")
        for player in ("ana/tarea_1_1_ana_guerra.py", "ana", "ana.zip", "ana.ipynb"):
            with self.subTest(player):
                self.assertEqual(self.moves_of(player), expected)
                self.assertEqual(self.result.stderr.count("the game itself"), 1)

    def test_a_folder_enters_subfolders_and_whoever_has_no_player(self):
        self.write("luis.py", FIRST_CARD)
        self.write("marta.py", "print('hola')\n")
        shutil.rmtree(self.directory / "tools")
        rows = self.standings(".", "--games", 2)
        self.assertEqual({name: row["forfeits"] for name, row in rows.items()},
                         {"ana": "0", "luis": "0", "marta": "4"})
        self.assertIn("| It has no computer player", self.result.stderr)
        self.assertIn("holds 3 players", self.guerra("--opponent", ".", status=2).stderr)
        self.assertIn("no computer player", self.guerra("--opponent", "marta.py", status=2).stderr)

    def test_check_gives_homework_its_findings_and_a_plain_bot_none(self):
        output = self.guerra("check", "ana", *PATIENT).stdout
        self.assertRegex(output, r"(?s)^tarea_1_1_ana_guerra: OK.*File name: yes.*No lists: no")
        self.assertNotIn("File name", self.guerra("check", EXAMPLES, *PATIENT).stdout)
        self.write("tarea_1.py", FIRST_CARD)
        self.assertIn("File name: no", self.guerra("check", "tarea_1.py", *PATIENT).stdout)

    def test_check_holds_homework_to_a_classs_average_time(self):
        slow = self.python_bot("tarea_1.py", "select.select([], [], [], 0.06)", "import select")
        self.assertIn("too slow", self.guerra("check", slow, "--move-time", 500, status=1).stdout)

    def test_a_person_plays_against_it(self):
        said = self.guerra("--opponent", "ana", "--name", "Luis", stdin="1\n\n" * 60).stdout
        self.assertIn("the game itself", said)
        self.assertIn("The game is over", said)


if __name__ == "__main__":
    unittest.main()
