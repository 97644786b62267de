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
    "few high": highest_if(lambda hand, view: 4 * sum(
        rank(card) > 6 for card in split(view.their_plays)) <= len(view.their_plays)),
    "revenge": highest_if(lambda hand, view: view.their_plays
                          and view.their_plays[-2:] in view.their_pile),
    "tied": highest_if(lambda hand, view: len(view.my_pile + view.their_pile)
                       > 2 * len(view.their_plays)),
    "deck": highest_if(lambda hand, view: view.deck_size < 10),
    "end": highest_if(lambda hand, view: view.deck_size == 0),
    "last": highest_if(lambda hand, view: rank(view.their_plays[-2:] or "7c") > 6),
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
                for check, found in findings["checks"].items():
                    self.assertEqual(found["passed"], check not in failing, check)

    def test_our_own_wrong_key_is_not_the_games_fault(self):
        tie = '-        i = 2 * int(input("Empate, elige de 1 a 4: ")) - 2\n'
        for check, changes in [
                ("finishes", "-while d1:\n+while d1 or m1:\n"
                 "-    return max(cartas(m), key=valor)\n+    return m[:2]\n"
                 '-    return cartas(m)[int(input("Carta: ")) - 1]\n'
                 '+    i = 2 * int(input("Carta: "))\n+    return m[i] + m[i + 1]\n'),
                ("finishes", tie + "+        if len(input()) == 20:\n+            i = 0\n"),
                ("finishes", tie + "+        i = 2 * {20: 0}.get(len(input()))\n"),
                ("shuffles", '-mazo = barajar()\n+random.seed(int(input("Semilla: ")))\n'
                 "+mazo = barajar()\n")]:
            with self.subTest(changes):
                game = changed((CASES / "habits" / "game.py").read_text(encoding="utf-8"), changes)
                findings = examine(str(self.write("tarea.py", game.encode())))
                self.assertIsNone(findings["checks"][check]["passed"])

    def test_what_may_stand_for_a_card(self):
        game = (CASES / "habits" / "things.py").read_text(encoding="utf-8")
        each = "for v in range(1, 14) for p in range(4)"
        for cards, value, suit, is_followed in [
                ("list(range(52))", "c % 13 + 1", "c // 13", True),
                ("list(range(1, 53))", "(c + 3) // 4", "(c - 1) % 4", True),
                (f"[(v, p) {each}]", "c[0]", "c[1]", True),
                (f"[(v, Palo(p + 1)) {each}]", "c[0]", "c[1].value - 1", True),
                (f"[f'{{v}}-' + 'CDPT'[p] {each}]", "int(c[:-2])", "'CDPT'.find(c[-1])", True),
                (f"[Carta(v, '123456789DJQK'[v - 1] + 'cdpt'[p]) {each}]", "c.valor",
                 "'cdpt'.find(c.codigo[1])", True),
                ("list(range(52))", "c % 13 + 1", "3 - c // 13", False)]:
            with self.subTest(cards=cards, suit=suit):
                script = self.write("tarea.py", game.replace("THINGS", (
                    "import enum\nPalo = enum.Enum('Palo', 'CORAZONES DIAMANTES PICA TREBOL')\n"
                    "import collections\nCarta = collections.namedtuple('Carta', 'valor codigo')\n"
                    f"todas, valor, pinta = lambda: {cards}, lambda c: {value}, lambda c: {suit}"
                )).encode())
                findings = examine(str(script))
                if is_followed:
                    self.assertEqual(
                        wrong_moves(load(findings, script), RULES["highest by suit"])[:1], [])
                else:
                    self.assertEqual(findings["reason"]["code"], "not-followed")


if __name__ == "__main__":
    unittest.main()
