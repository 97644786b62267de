"""Flip on the full screen, through a real pseudo-terminal."""

import re
import unicodedata
import unittest

from support.flip import drawn_position, play_match
from support.games import GameTest, captures
from support.programs import needs
from support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal

PROMPT = re.compile(r"^ Ana: (flip|choose|voltea|elige)", re.M)
TWO_PEOPLE = ["--two-players", "--name", "Ana", "--name", "Luis"]


def columns(text):
    return sum(0 if unicodedata.combining(letter) else
               2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)


@needs("NCURSES")
class FlipScreen(GameTest):
    def wait_for_dice(self, terminal, position, prompt=PROMPT):
        def probe():
            screen = terminal.screen()
            return prompt.search(screen) and drawn_position(screen) == position and screen
        return terminal.until(probe, position, hurry=True)

    def continued(self, position, *arguments, moves="", level=0):
        dice = len(re.findall(r"\d", position)) // 2
        self.store_match("flip", f"{position} turn=0 dice={dice} target=50 score=0,0 wins=0,0",
                         moves, level)
        terminal = Terminal(self, "flip", *arguments)
        terminal.wait_for("James Ernest")
        terminal.send(ENTER)
        return terminal

    def play_as_in_the_dialogue(self, *arguments, env=None):
        """Each position and result must be drawn as the dialogue told it. Returns the screens."""
        dialogue, steps = play_match(self, *arguments)
        terminal, screens = Terminal(self, "flip", "--name", "Ana", *arguments, env=env), []
        for position, move in steps:
            if position:
                screens.append(self.wait_for_dice(terminal, position))
                terminal.send(move + ENTER)
            else:
                screens.append(terminal.wait_for(move, re.compile("Review|Repaso"), hurry=True))
                if (position, move) == steps[-1]:
                    terminal.wait_for(dialogue.transcript.splitlines()[-1])
                terminal.send(ENTER)
        terminal.wait_for("James Ernest")
        terminal.send("q")
        self.assertEqual(terminal.wait_exit(), 0)
        return screens

    def test_a_whole_match_in_english(self):
        screens = self.play_as_in_the_dialogue("--level", 5, "--target", 10, "--seed", 1)
        for fixture in ["Level 5 (perfect)", "Match to 10", "won 0, lost", "q quit"]:
            self.assertTrue(all(fixture in screen for screen in screens), fixture)
        self.assertTrue(all("Last moves" in screen for screen in screens[:-1]))
        self.assertIn("The roll was lost", screens[-1])
        self.assertTrue(any("Computer  trash" in screen for screen in screens))

    def test_a_whole_match_in_spanish(self):
        screens = self.play_as_in_the_dialogue("--level", 2, "--dice", 3, "--target", 12,
                                               "--seed", 5, "--lang", "es")
        self.assertIn("Últimas jugadas", screens[0])
        self.assertTrue(all("q salir" in screen and "…" not in screen for screen in screens))

    def test_a_whole_match_outside_utf8_is_in_ascii(self):
        screens = self.play_as_in_the_dialogue("--level", 1, "--dice", 2, "--target", 5,
                                               "--seed", 4, "--lang", "es", env={"LANG": "C"})
        self.assertIn("Ultimas jugadas", screens[0])
        self.assertTrue(all(screen.isascii() for screen in screens))

    def test_arrows_numbers_and_mouse_and_their_refusals(self):
        terminal = Terminal(self, "flip", *TWO_PEOPLE, "--seed", 3)
        terminal.wait_for("▶ Luis", "the lower total, 14 to 25", "Enter: flip a 1 to a 6")
        for keys, shown in [(LEFT, "Enter: flip a 6 to a 1"), (DOWN + RIGHT, "Enter: trash a 4"),
                            ("2" + ENTER, "Your opponent has no 2 to trash."),
                            (UP + "5" + ENTER, "Luis flips a 5 to a 2."), (ENTER, "Ana flips a 4"),
                            ("2" + ENTER, "That 2 is marked: trash a die before")]:
            terminal.send(keys)
            terminal.wait_for(shown)
        self.wait_for_dice(terminal, ("3'5556", "1112'6", "-"), re.compile("Luis: flip"))
        terminal.click(16, 11)
        terminal.wait_for("Luis trashes a marked 3.")
        self.wait_for_dice(terminal, ("5556", "11126", "3"))
        terminal.click(10, 27)
        terminal.wait_for("Dice leave the centre only as change.")
        terminal.click_on("r rules")
        terminal.wait_for("Page 1 of 4")

    @needs("JANSSON")
    def test_change_shows_its_running_total(self):
        terminal = self.continued("46/5/123", moves="t5")
        terminal.wait_for("Luis: choose change. Total 0, and it must be under 5.")
        for keys, *shown in [(ENTER, "press Enter again to concede"), ("3", "Total 3,"),
                             ("2", "totals 5, and must be less than 5.", "Total 3,"),
                             ("4", "The centre has no 4."), ("3", "Total 0,"),
                             (LEFT + " ", "Total 2,", "Enter: take 2")]:
            terminal.send(keys)
            terminal.wait_for(*shown)
        terminal.click(10, 15)
        self.assertEqual(terminal.wait_for("Enter: take 1+2").count("✓"), 2)
        terminal.click_on("Enter accept")
        self.wait_for_dice(terminal, ("46", "12", "35"), re.compile(r"Luis takes 1\+2 as change"))

    @needs("JANSSON")
    def test_crowded_rows_stay_readable(self):
        for position, drawn in [("11'2'3345'66/4/-", ("11'2'3345'66", "4", "-")),
                                ("6/2/11234556", ("6", "2", "11234556"))]:
            for manner in [[], ["--ascii"]]:
                terminal = self.continued(position, *manner)
                self.assertIn("Last moves", self.wait_for_dice(terminal, drawn))
                terminal.close()

    def test_the_computers_move_is_pointed_out_and_then_made(self):
        terminal = Terminal(self, "flip", "--level", 2, "--name", "Ana", "--seed", 3)
        self.wait_for_dice(terminal, ("4555", "11156", "6"))
        terminal.send("t6" + ENTER)
        self.wait_for_dice(terminal, ("4555", "1156'", "66"))
        terminal.wait_for("Computer flips a 1 to a 6.", "Ana       trash 6", "Computer  flip 1→6")
        terminal.send("u")
        self.wait_for_dice(terminal, ("4555", "11156", "6"), re.compile("is taken back"))
        terminal.send("h")
        terminal.wait_for("Hint: trash a 6 (t6), which wins 2 points", "Enter: trash a 6")

    def test_another_mouse_button_does_not_hold_the_computer_up(self):
        terminal = Terminal(self, "flip", "--level", 2, "--name", "Ana", "--seed", 3)
        terminal.wait_for("Match to 50")
        terminal.send("\x1b[<2;70;3M")
        terminal.wait_for(PROMPT)

    def test_a_move_typed_during_a_pause_is_played_whole(self):
        terminal = Terminal(self, "flip", "--level", 2, "--name", "Ana", "--seed", 3)
        terminal.wait_for("Match to 50")
        terminal.send("t5" + ENTER)
        terminal.wait_for("Ana       trash 5")

    def test_a_stray_key_during_a_pause_spoils_the_move_typed_with_it(self):
        terminal = Terminal(self, "flip", "--level", 2, "--name", "Ana", "--seed", 3)
        terminal.wait_for("Match to 50")
        terminal.send("z5" + ENTER)
        terminal.wait_for("That key does nothing here")
        self.assertNotIn("Ana       flip", self.wait_for_dice(terminal, ("4555", "11156", "6")))

    @needs("JANSSON")
    def test_the_review_draws_the_position_and_the_better_move(self):
        terminal = self.continued("46/5/123", moves="t5 c-")
        terminal.wait_for("Ana wins game 1 and scores 10 points.", "v see the review")
        terminal.send("v")
        terminal.wait_for("With best play, the roll was won for Ana.")
        terminal.send(ENTER)
        screen = terminal.wait_for("Review 1 of 2. Move 2, by Luis, lost the game.", "Better: take",
                                   "Played: take no change (c-), which loses", "q back")
        self.assertEqual(drawn_position(screen), ("46", "-", "1235"))
        terminal.send(RIGHT)
        terminal.wait_for("Review 2 of 2. Move 1, by Ana, lost the win.", "Better: flip a 4 to a 3")
        terminal.send("q")
        terminal.wait_for("Enter next game")
        terminal.send(ENTER)
        terminal.wait_for("Game 2", "won 1, lost 0")

    def test_the_manuals_capture_is_real(self):
        terminal = Terminal(self, "flip", "--level", 5, "--name", "Ana", "--seed", 11)
        terminal.wait_for("Match to 50")
        for move, told in [("t6", "trash 3"), ("f1", "trash 1"), ("f2", "Computer  flip 2→5")]:
            terminal.send(move + ENTER)
            terminal.wait_for(told, PROMPT, hurry=True)
        terminal.wait_for(captures("docs/flip.md")[0])

    def test_any_name_keeps_the_layout(self):
        names = ["漢字" * 20, "Jose\u0301\x1b]0;x\x07\x1b[31m\n" + "W" * 99]
        for language, last in [("en", "(t)."), ("es", "rival (t).")]:
            terminal = Terminal(self, "flip", "--two-players", "--name", names[0],
                                "--name", names[1], "--seed", 3, "--lang", language)
            terminal.wait_for("Jose\u0301?]0;x??[31m?WWW", last)
            terminal.send("f1" + ENTER)
            rows = terminal.wait_for("漢字" * 6 + ":", last, "1→6", "q ").splitlines()
            self.assertEqual([columns(rows[row]) for row in (1, 2, 5, 9, 19)], [80, 79, 79, 80, 80])
            self.assertEqual(columns(rows[13]), 56)
            self.assertNotEqual(terminal.state("pane_title"), "x")

    def test_the_menu_teaches_and_fits_in_both_languages(self):
        for language, page, endings in [
                ("en", "Page {} of 4", ["score 11.", "marked 5.", "get these.", "any of them."]),
                ("es", "Página {} de 4", ["anotas 11.", "5 marcado.", "tomar estos.", "ellas."])]:
            terminal = Terminal(self, "flip", "--lang", language)
            terminal.wait_for("James Ernest")
            terminal.send("6")
            for number, ending in enumerate(endings, 1):
                self.assertNotIn("…", terminal.wait_for(page.format(number), ending))
                terminal.send(ENTER)
            terminal.send(DOWN * 3 + ENTER)
            terminal.wait_for("5  perfect", "1-6")
            terminal.send("5")
            terminal.wait_for(re.compile(r": 5 \(perfecto?\)"), "1-9")
            terminal.click_on("5  ")
            terminal.wait_for(re.compile(r"5 perfecto? +0 +0 +0 +0"))
            terminal.send("q9")
            self.assertEqual(terminal.wait_exit(), 0)


if __name__ == "__main__":
    unittest.main()
