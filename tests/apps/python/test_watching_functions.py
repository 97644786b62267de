"""With no game to watch, each made-up file is read as its author meant, or refused."""

import re
import unittest

from support.homework import examine, load, rank, split, wrong_moves
from support.programs import CASES, ProgramTest

HIGHEST = """def mayor(mano):
    mejor = mano[0:2]
    for i in range(2, len(mano), 2):
        if "123456789DJQK".find(mano[i]) > "123456789DJQK".find(mejor[0]):
            mejor = mano[i:i + 2]
    return mejor"""

RULES = {
    "highest": lambda hand, view: max(split(hand), key=rank),
    "lowest": lambda hand, view: min(split(hand), key=rank),
    "first": lambda hand, view: hand[:2],
}


class Functions(ProgramTest):
    def test_each_habit(self):
        text = (CASES / "habits" / "functions.txt").read_text(encoding="utf-8")
        cases = re.findall(r"^=== (.*) \| (.*) \| (.*)\n((?:(?!===).*\n)*)", text, re.M)
        self.assertEqual(len(cases), text.count("\n=== "))
        for name, rule, expected, source in cases:
            with self.subTest(name):
                script = self.write("tarea.py", source.replace("HIGHEST", HIGHEST))
                findings = examine(str(script))
                fact = findings["reason"] or findings["player"]["fact"]
                values = [] if fact["code"] == "random" else fact["values"]
                self.assertEqual(" ".join([fact["code"], *values]), expected)
                if rule != "refused":
                    self.assertEqual(wrong_moves(load(findings, script), RULES[rule], 5), [])

    def test_a_player_may_read_the_date(self):
        script = self.write("tarea.py", "from datetime import datetime\ndef play(hand, view):\n"
                            "    print(datetime.now())\n    return hand[:2]\n")
        self.assertEqual(wrong_moves(load(examine(str(script)), script), RULES["first"], 5), [])


if __name__ == "__main__":
    unittest.main()
