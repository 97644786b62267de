"""One made-up game, changed in many ways, still gives the player that was meant or a true cause."""

import random
import re
import unittest

from support.homework import CARDS, examine, load, rank, split, wrong_moves
from support.programs import CASES, ProgramTest


def highest_if(test):
    return lambda hand, view: (max if test(hand, view) else min)(split(hand), key=rank)


def is_median_low(_, view):
    unseen = [card for card in CARDS if card not in view.my_pile + view.their_pile]
    return rank(unseen[len(unseen) // 2]) < 6


RULES = {
    "highest": highest_if(lambda hand, view: True),
    "highest by suit": lambda hand, view: max(split(hand), key=lambda card: (rank(card), card)),
    "behind": highest_if(lambda hand, view: len(view.my_pile) < len(view.their_pile)
                         or view.deck_size < 5),
    "odd": highest_if(lambda hand, view: len(view.their_plays) % 4 == 0),
    "mean": highest_if(lambda hand, view: sum(map(rank, split(view.their_plays)))
                       < 3 * len(view.their_plays)),
    "revenge": highest_if(lambda hand, view: view.their_plays
                          and view.their_plays[-2:] in view.their_pile),
    "median": highest_if(is_median_low),
    "kings": highest_if(lambda hand, view: (hand + view.my_pile + view.their_pile).count("K") > 2),
    "seeded": highest_if(lambda hand, view: random.Random(hand).random() < 0.5),
}


def changed(game, changes):
    lines = game.split("\n")
    for old, new in re.findall(r"^-(.*)\n((?:\+.*\n)*)", changes, re.M):
        lines[lines.index(old)] = re.sub(r"(?m)^\+", "", new)
    return "\n".join(lines)


class Habits(ProgramTest):
    def test_each_habit(self):
        game = (CASES / "habits" / "game.py").read_text(encoding="utf-8")
        text = (CASES / "habits" / "games.txt").read_text(encoding="utf-8")
        cases = re.findall(r"^=== (.*) \| (.*) \| ?(.*)\n((?:[-+].*\n)*)", text, re.M)
        self.assertEqual(len(cases), text.count("\n=== "))
        for name, expected, failing, changes in cases:
            with self.subTest(name):
                script = self.write("tarea_1_1_a_guerra.py", changed(game, changes).encode())
                findings = examine(str(script))
                if expected in RULES:
                    self.assertIsNone(findings["reason"])
                    self.assertEqual(findings["player"]["found"], "confirmed")
                    self.assertEqual(wrong_moves(load(findings, script), RULES[expected])[:1], [])
                else:
                    self.assertEqual((findings["reason"] or {}).get("code"), expected)
                self.assertEqual({check: each["passed"] for check, each in findings["checks"].items()},
                                 {check: check not in failing for check in findings["checks"]})


if __name__ == "__main__":
    unittest.main()
