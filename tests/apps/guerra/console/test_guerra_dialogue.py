"""Guerra as a line dialogue."""

import re
import unittest

from support import guerra
from support.games import Dialogue, GameTest
from support.programs import needs

TWO_PEOPLE = ["--two-players", "--name", "Ana", "--name", "Iñigo"]


class GuerraDialogue(GameTest):
    def test_two_people_play_by_the_rules(self):
        endings = set()
        for seed in range(30):
            cards = guerra.deal(seed)
            turns = guerra.play(cards, seed)
            said = self.run_program("guerra", "--lang", "es", "--deck", "".join(cards),
                                    stdin="Ana\nIñigo\n2\n" + guerra.answers(turns),
                                    env={"HOME": ""}).stdout
            self.assertEqual(said.count("Se han rellenado las manos."), len(turns))
            self.assertEqual(re.findall(r"^Mano de .*\n1\. (.*)\n2\. (.*)\n3\. (.*)", said, re.M),
                             [tuple(guerra.long_name(card, "es") for card in hand)
                              for turn in turns for hand in turn.hands])
            self.assertEqual(re.findall(r" juega: (.*)\.", said),
                             [guerra.long_name(card, "es")
                              for turn in turns for card in turn.shown])
            self.assertEqual(re.findall(r"^Ganadas por \w+: (.*)", said, re.M),
                             [" ".join(pile) or "-" for turn in turns for pile in turn.piles])
            first, second = map(len, turns[-1].piles)
            ending = ("LA PARTIDA TERMINA EN EMPATE" if first == second else
                      f"{'ANA' if first > second else 'IÑIGO'} ES EL GUERRERO GANADOR")
            self.assertEqual(said.splitlines()[-1], ending)
            endings |= {ending, *re.findall("Otro empate|nadie se lleva", said)}
        self.assertEqual(len(endings), 5, endings)

    def test_the_levels_are_middle_and_highest(self):
        cards = guerra.deal(1)
        by_rank = sorted(cards[26:29], key=guerra.rank)
        self.assertEqual(len(set(map(guerra.rank, by_rank))), 3)
        for level, card in [(1, by_rank[1]), (2, by_rank[2])]:
            said = self.run_program("guerra", "--level", level, "--deck", "".join(cards),
                                    stdin="Ana\n1\n").stdout
            self.assertIn(f"Computer plays the {guerra.long_name(card)}.", said)

    @needs("JANSSON")
    def test_games_against_the_computer_are_repeatable_and_recorded(self):
        record = [[0] * 6 for _ in range(3)]
        for level, seed, hints in [(1, 1, 0), (2, 2, 0), (3, 3, 0), (3, 4, 1)]:
            first, second = (
                self.run_program("guerra", "--level", level, "--seed", seed, "--name", "Ana",
                                 stdin="hint\n" * hints + "1\n" * 99).stdout for _ in range(2))
            self.assertEqual(first, second)
            outcome = ["ANA IS THE WINNING WARRIOR", "COMPUTER IS THE WINNING WARRIOR",
                       "THE GAME IS A DRAW"].index(first.splitlines()[-1])
            record[level - 1][3 * hints + outcome] += 2
        self.assertEqual(self.stats("guerra"), record)
        self.assertEqual(self.saved("guerra"), [])

    def test_a_seed_deals_as_the_deck_command_shuffles(self):
        deck = self.run_program("guerra", "deck", "shuffle", "--seed", 7).stdout.strip()
        by_seed, by_deck = (self.run_program("guerra", *TWO_PEOPLE, *way, stdin="1\n" * 200).stdout
                            for way in (["--seed", 7], ["--deck", deck]))
        self.assertIn("The game is over.", by_seed)
        self.assertEqual(by_seed, by_deck)

    def test_wrong_entries_and_requests(self):
        game = Dialogue(self, "guerra", "--level", 1, "--name", "Ana", "--seed", 3)
        question = game.heard.splitlines()[-1]
        for entry, told in [("4", "a number from 1 to 3"), ("", "a number from 1 to 3"),
                            ("Kc", "The K of Hearts is not in your hand."), ("?", "such as 5c"),
                            ("cards", "K: 4 cards\n  Q: 3 cards"), ("p", "Won by Ana: -"),
                            ("undo", "no undo"), ("rules", "Suits decide nothing"),
                            ("h", "the champion would play card")]:
            heard = game.say(entry)
            self.assertIn(told, heard)
            self.assertTrue(heard.endswith(question), heard)
        self.assertIn("Ana plays the 9 of Diamonds.", game.say("9D"))
        game.say("q")
        self.assertFalse(game.asking)
        self.assertEqual(game.close(), 0)

    def test_both_names_come_before_the_choice_of_opponent(self):
        for second, opponent, ending in [("Luis", 1, "LUIS (THE COMPUTER)"),
                                         ("", 1, "THE COMPUTER"), ("", 2, "PLAYER 2")]:
            game = Dialogue(self, "guerra", "--seed", 3)
            self.assertIn("first player's name?", game.heard)
            self.assertIn("second player's name?", game.say("Ana"))
            self.assertRegex(game.say(second), "1. .* the computer\n2. .* a second person")
            self.assertIn(f"ANA AGAINST {ending}.", game.say(opponent).upper())

    def test_a_given_name_leads_straight_to_the_menu(self):
        game = Dialogue(self, "guerra", "--name", "Ana")
        self.assertRegex(game.say("Luis"),
                         r"'Luis' is not one of the choices(?s:.*)Choose whom to play first")
        self.assertIn("second player's name", game.say(2))

    def test_quit_is_no_name(self):
        game = Dialogue(self, "guerra")
        self.assertIn("second player's name", game.say("Q"))
        game.say("quit")
        self.assertFalse(game.asking)
        self.assertEqual(game.close(), 0)

    def test_a_wrong_deck_is_refused_before_any_question(self):
        for deck, cause in [("1c2c", "52"), ("".join(guerra.deal(0)[:51] + ["Zz"]), "Zz"),
                            ("1c1c", "1c")]:
            result = self.run_program("guerra", "--deck", deck, status=2)
            self.assertRegex(result.stderr, f"^guerra: --deck:.*{cause}")
            self.assertEqual(result.stdout, "")

    def test_ascii_and_names_that_are_not_text(self):
        said = self.run_program("guerra", "--level", 1, "--lang", "es", "--ascii", "--seed", 1,
                                "--name", "José\x1b[2J%s", stdin="r\n" + "1\n" * 99).stdout
        self.assertIn("Trebol", said)
        self.assertIn("Mano de Jose?[2J%s:", said)
        self.assertRegex(said, r"\A[ -~\n]*\Z")


if __name__ == "__main__":
    unittest.main()
