"""Guerra through a real pseudo-terminal."""

import re
import unittest

from support import guerra
from support.games import GameTest, captures
from support.programs import needs
from support.terminal import CONTROL_Z, ENTER, LEFT, RIGHT, Terminal

NAMES = ["Ana", "Luis"]
TWO_PEOPLE = ["--two-players", "--name", "Ana", "--name", "Luis"]
SUITS = dict(zip("♥♦♠♣CDPT", "cdpt" * 2))
WORDS = {
    "en": ("Pass the keyboard to {},", "{}: choose a card.", "{}: pick one", "Enter go on",
           "{} IS THE WINNING WARRIOR"),
    "es": ("Pasa el teclado a {} y", "{}: elige una carta.", "{}: elige una de", "Intro seguir",
           "{} ES EL GUERRERO GANADOR"),
}


def faces(screen, top, columns=slice(0, 57)):
    """The cards that lie face up in the band whose cards start at row `top`."""
    rows = [row[columns] for row in screen.splitlines()]
    return [found[1].replace("10", "D") + SUITS.get(rows[top + 2][found.start() + 3:][:1], "?")
            for found in re.finditer(r"[│|](10|[1-9JQK])   ", rows[top + 1])]


def hands(screen):
    return [faces(screen, top, slice(0, 26)) for top in (14, 2)]


def unseen(screen):
    """The cards that the panel lists."""
    return {face + SUITS[sign] for face, row in zip(guerra.RANKS[::-1], screen.splitlines()[2:])
            for sign in row[63:72] if sign in SUITS}


class GuerraScreen(GameTest):
    def expect(self, terminal, text, check):
        def probe():
            screen = terminal.screen()
            return text in screen and check(screen) and screen
        return terminal.until(probe, text, hurry=True)

    def play_two_people(self, seed, language, *manner):
        hand_over, choose, pick, go_on, winner = WORDS[language]
        cards = guerra.deal(seed)
        turns = guerra.play(cards, seed)
        terminal = Terminal(self, "guerra", *TWO_PEOPLE, "--deck", "".join(cards),
                            "--lang", language, *manner)
        public, screens = set(), []
        for turn in turns:
            for seat, name in enumerate(NAMES):
                self.expect(terminal, hand_over.format(name),
                            lambda screen: hands(screen) == [[], []] and not unseen(screen))
                terminal.send(" ")
                own = [hand if holder == seat else [] for holder, hand in enumerate(turn.hands)]
                hidden = set(cards) - public - set(turn.hands[seat])
                screens.append(self.expect(
                    terminal, choose.format(name),
                    lambda screen: hands(screen) == own and unseen(screen) == hidden))
                terminal.send(str(turn.choices[seat]))
            for picks, fighters in turn.picked:
                for name, number in zip(NAMES, picks):
                    screens.append(self.expect(
                        terminal, pick.format(name),
                        lambda screen: faces(screen, 14) + faces(screen, 2) == []))
                    terminal.send(str(number))
                screens.append(self.expect(terminal, go_on, lambda screen: all(
                    card in faces(screen, top) for card, top in zip(fighters, (14, 2)))))
                terminal.send(ENTER)
            public |= {*turn.piles[0], *turn.piles[1]}
            if not turn.picked and turn is not turns[-1]:
                self.expect(terminal, go_on, lambda screen: faces(screen, 8) == turn.shown and
                            hands(screen) == [[], []] and unseen(screen) == set(cards) - public)
                terminal.send(ENTER)
        sizes = [len(pile) for pile in turns[-1].piles]
        terminal.wait_for(winner.format(NAMES[sizes[1] > sizes[0]].upper()),
                          f"Ana {sizes[0]}, Luis {sizes[1]}.")
        self.assertTrue(any(turn.picked for turn in turns))
        return screens

    @needs("NCURSES")
    def test_two_people_in_english_never_see_each_others_hand(self):
        screens = self.play_two_people(2, "en")
        self.assertTrue(any("10 cards at stake" in screen for screen in screens))

    @needs("NCURSES")
    def test_two_people_in_spanish_and_ascii(self):
        screens = self.play_two_people(3, "es", "--ascii")
        self.assertTrue(all(screen.isascii() and "~" not in screen for screen in screens))

    @needs("NCURSES")
    def test_an_enter_behind_a_choice_does_not_show_the_next_hand(self):
        terminal = Terminal(self, "guerra", *TWO_PEOPLE, "--seed", 3)
        terminal.wait_for("keyboard to Ana", "Enter show my hand")
        terminal.send(ENTER)
        terminal.wait_for("Ana: choose a card.")
        terminal.send("2" + ENTER)
        screen = terminal.wait_for(re.compile("Enter show my hand|Luis: choose"))
        self.assertIn("keyboard to Luis", screen)
        terminal.click(8, 40)
        terminal.wait_for("Luis: choose a card.")

    @needs("NCURSES")
    def test_a_number_and_enter_play_one_card(self):
        terminal = Terminal(self, "guerra", "--level", 1, "--name", "Ana", "--seed", 3)
        terminal.wait_for("Ana: choose a card.")
        terminal.send("2" + ENTER + "p")
        self.assertIn("Won by Ana: 9d 2c\n\n   Won by Computer: -\n", terminal.wait_for("D is ten"))

    @needs("NCURSES")
    def test_a_game_against_the_champion_ends_as_in_the_dialogue(self):
        arguments = ["guerra", "--level", 3, "--name", "Ana", "--seed", 6]
        said = self.run_program(*arguments, stdin="1\n" * 99, env={"HOME": ""}).stdout
        terminal = Terminal(self, *arguments)
        for number, told in re.findall(r"^Turn (\d+)\.(.*?)(?=^Turn |\Z)", said, re.M | re.S):
            self.expect(terminal, "Ana: choose a card.",
                        lambda screen: f"Turn {number}\n" in screen and hands(screen)[1] == [])
            terminal.send("1")
            for _ in range(told.count("pick one")):
                terminal.wait_for("Ana: pick one")
                terminal.send("1")
                terminal.wait_for("fights with", "Enter go on", hurry=True)
                terminal.send(ENTER)
        terminal.wait_for(*said.splitlines()[-2:], "Level 3 (champion)",
                          re.compile("Won 1, lost 0, drawn 0|Won 0, lost 1, drawn 0"))

    @needs("NCURSES")
    def test_arrows_mouse_hint_and_piles(self):
        terminal = Terminal(self, "guerra", "--level", 2, "--name", "Ana", "--seed", 3)
        terminal.wait_for("Enter: play the Q of Diamonds")
        for keys, shown in [(LEFT, "play the 7 of Hearts"), ("4", "numbered 1 to 3"),
                            (RIGHT * 2 + ENTER, "Computer wins the turn and takes 2 cards."),
                            ("p", "Won by Computer: Qp 9d"), (ENTER + "h", "Hint: the champion")]:
            terminal.send(keys)
            terminal.wait_for(shown)
        terminal.click(16, 11)
        self.expect(terminal, "Turn 3", lambda screen: faces(screen, 8)[:1] == ["7c"])

    @needs("NCURSES")
    def test_the_manuals_captures_are_real(self):
        turn, tie = captures("docs/guerra.md")
        for capture, level, seed, keys in [(turn, 3, 5, "1111"), (tie, 2, 3, "12")]:
            terminal = Terminal(self, "guerra", "--level", level, "--name", "Ana", "--seed", seed)
            terminal.wait_for("Ana: choose a card.")
            terminal.send(keys)
            terminal.wait_for(capture, hurry=True)

    @needs("NCURSES")
    def test_the_rules_fit_in_both_languages(self):
        for language, endings in [("en", ["both cards.", "with a 3.", "lowest card."]),
                                  ("es", ["dos cartas.", "con un 3.", "baja."])]:
            terminal = Terminal(self, "guerra", "--lang", language)
            terminal.click_on("6  ")
            for ending in endings:
                self.assertNotIn("…", terminal.wait_for(ending))
                terminal.send(ENTER)

    def test_the_dialogue_takes_a_hand_and_a_choice_off_the_terminal(self):
        for terminal_type in ["xterm-256color", "dumb"]:
            terminal = Terminal(self, "guerra", *TWO_PEOPLE, "--plain", "--seed", 3,
                                env={"TERM": terminal_type})
            terminal.wait_for("Ana, press Enter")
            terminal.send(ENTER)
            terminal.wait_for("2. 9 of Diamonds", "Ana, choose a card")
            terminal.send("9d" + ENTER)
            terminal.wait_for("Luis, press Enter")
            self.assertNotRegex(terminal.screen(history=terminal_type != "dumb"), "Diamonds|9d")
            terminal.send(ENTER + "1" + ENTER)
            terminal.wait_for("Ana plays the 9 of Diamonds.", "Press Enter to go on.")
            self.assertNotIn("1 of Clubs", terminal.screen())

    def test_the_dialogue_hides_a_hand_from_control_z_and_shows_the_rules_whole(self):
        terminal = Terminal(self, "guerra", *TWO_PEOPLE, "--plain", "--seed", 3)
        terminal.send(ENTER + "h" + ENTER)
        terminal.wait_for("2. 9 of Diamonds", "Hint:")
        terminal.send(CONTROL_Z)
        self.assertEqual(terminal.wait_exit(), 148)
        terminal.assert_restored()
        self.assertNotIn(" of ", terminal.screen(history=True))
        terminal.resume()
        terminal.wait_for(re.compile("Ana, press Enter.*Ana, press Enter", re.S))
        terminal.send(ENTER)
        terminal.wait_for("2. 9 of Diamonds")
        terminal.send("rules" + ENTER)
        terminal.wait_for("your lowest card.", "Ana, press Enter")
        self.assertIn("Guerra is a card game for two.", terminal.screen(history=True))


if __name__ == "__main__":
    unittest.main()
