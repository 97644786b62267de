"""Each made-up file is read as its author meant, or refused. The runner is called directly, in a
fork for each file, and its choices are held against the plain rule on seeded games."""

import multiprocessing
import os
import random
import re
import sys
import unittest

from support.programs import CASES, ROOT, ProgramTest

sys.dont_write_bytecode = True
sys.path.append(str(ROOT / "apps" / "common" / "bots"))
from runner import finding, inferring, loading, view  # noqa: E402, F401

HIGHEST = """def mayor(mano):
    mejor = mano[0:2]
    for i in range(2, len(mano), 2):
        if "123456789DJQK".find(mano[i]) > "123456789DJQK".find(mejor[0]):
            mejor = mano[i:i + 2]
    return mejor"""


def rank(card):
    return view.RANKS.index(card[0])


RULES = {
    "highest": lambda cards, known: max(cards, key=rank),
    "lowest": lambda cards, known: min(cards, key=rank),
    "first": lambda cards, known: cards[0],
    "behind": lambda cards, known: max(
        cards[:3 if len(known.my_pile) < len(known.their_pile) else 1], key=rank),
    "ending": lambda cards, known: max(cards[:3 if known.deck_size < 5 else 1], key=rank),
}


def positions():
    luck = random.Random(7)
    for turn in list(range(24)) * 8:
        cards = luck.sample(view.CARDS, 3 + 2 * turn)
        cut = 3 + 2 * luck.randint(0, turn)
        seen = map("".join, (cards[3:cut], cards[cut:], cards[3::2]))
        yield cards[:3], view.View(23 - turn, *seen)


def read(path):
    """What the runner says, and the cards that the player then picks."""
    sys.stdin = open(os.devnull)
    sys.stdout = open(os.devnull, "w")
    os.dup2(sys.stdout.fileno(), 2)
    main = sys.modules["__main__"]
    try:
        play, reading = finding.find_player(path)
        return reading, [play("".join(cards), known) for cards, known in positions()]
    except loading.NoPlayer as refusal:
        return str(refusal), None
    except Exception as error:
        return type(error).__name__, None
    finally:
        sys.modules["__main__"] = main


class Readings(ProgramTest):
    def test_each_habit(self):
        text = (CASES / "habits" / "readings.txt").read_text(encoding="utf-8")
        cases = re.findall(r"^=== (.*) \| (.*) \| ?(.*)\n((?:(?!===).*\n)*)", text, re.M)
        self.assertEqual(len(cases), text.count("\n=== "))
        paths = [str(self.write(f"{number}.py", case[3].replace("HIGHEST", HIGHEST)))
                 for number, case in enumerate(cases)]
        with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
            results = pool.map_async(read, paths, 1).get(600)
        for (name, rule, expected, _), (said, picks) in zip(cases, results):
            with self.subTest(name):
                self.assertEqual(said[:len(expected) or None], expected)
                self.assertEqual(picks, [RULES[rule](*each) for each in positions()]
                                 if rule != "refused" else None)


if __name__ == "__main__":
    unittest.main()
