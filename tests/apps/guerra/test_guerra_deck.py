"""`guerra deck`, as a user runs it."""

import re
import unittest

from support.programs import ProgramTest

ORDERED = "".join(rank + suit for suit in "cdpt" for rank in "123456789DJQK")


def cards(deck):
    return sorted(re.findall("..", deck))


class Deck(ProgramTest):
    def deck(self, *arguments, **options):
        return self.run_program("guerra", "deck", *arguments, **options).stdout

    def test_ordered(self):
        self.assertEqual(self.deck("ordered"), ORDERED + "\n")

    def test_a_seed_repeats_a_shuffle(self):
        shuffled = self.deck("shuffle", "--seed", 1)
        self.assertTrue(shuffled.startswith("DcKd9pDt8d6p"))
        self.assertEqual(cards(shuffled), cards(ORDERED))
        self.assertEqual(self.deck("--seed=1", "shuffle", ORDERED), shuffled)
        self.assertEqual(self.deck("shuffle", "Dt9c6dQp", "--seed", 1), "DtQp9c6d\n")

    def test_shuffles_differ_without_a_seed(self):
        self.assertNotEqual(self.deck("shuffle"), self.deck("shuffle"))

    def test_split(self):
        self.assertEqual(self.deck("split", "Dt9c6d"), "Dt9c\n6d\n")
        self.assertEqual(self.deck("split", "Kd"), "Kd\n-\n")
        self.assertEqual(self.deck("split", "-"), "-\n-\n")

    def test_names_follow_the_language(self):
        self.assertEqual(self.deck("name", "KcDp"), "K of Hearts\n10 of Spades\n")
        self.assertEqual(self.deck("name", "3d8t", env={"LANG": "es_ES.UTF-8"}),
                         "3 de Diamantes\n8 de Trébol\n")

    def test_a_deck_may_be_typed_loosely(self):
        for words in (["dt", "9C", "6d"], ["Dt 9c\xa06d\r"], ["\ufeffDt9c\n6d"]):
            self.assertEqual(self.deck("split", *words), "Dt9c\n6d\n")

    def test_mistakes_are_explained(self):
        for arguments, message in [
            (["name", "Kd5cKd"], "guerra: the deck, column 5: the card Kd is repeated\n"),
            (["name", "KdKd", "--lang", "es"], "el mazo, columna 3: la carta Kd está repetida"),
            (["shuffle", "Kd", "10c"], "column 4: '10' is not a card"),
            (["split", "\x1b[2J"], "'?[' is not a card"),
            ([], "name an operation"),
            (["cut"], "'cut' is not ordered, shuffle, split or name"),
            (["split"], "'split' needs a deck"),
            (["ordered", "Kd"], "'ordered' takes no deck"),
            (["ordered", "--seed", 1], "--seed is for 'shuffle'"),
            (["shuffle", "--seed", "x"], "--seed takes a whole number"),
        ]:
            with self.subTest(arguments):
                result = self.run_program("guerra", "deck", *arguments, status=2)
                self.assertIn(message, result.stderr)
                self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    unittest.main()
