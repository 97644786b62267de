"""How the console treats its terminal: signals, sizes, colours and types."""

import re
import signal
import unittest

from support.games import GameTest
from support.programs import FEATURES, needs
from support.terminal import BACKSPACE, CONTROL_C, CONTROL_Z, ENTER, ESCAPE, Terminal

COLOUR = re.compile(r"\x1b\[(?:\d+;)*[34][0-8][;m]")
TABLE = ["Luis: flip one", "Match to 50", "q quit"]


class Treatment(GameTest):
    def start(self, *arguments, **options):
        return Terminal(self, "flip", "--two-players", "--name", "Ana", "--name", "Luis",
                        "--seed", 3, *arguments, **options)

    @needs("NCURSES")
    def test_the_terminal_is_restored_however_the_game_ends(self):
        for end, status in [(lambda terminal: terminal.send("q"), 0),
                            (lambda terminal: terminal.send(ESCAPE), 0),
                            (lambda terminal: terminal.send(CONTROL_C), 130),
                            (lambda terminal: terminal.kill(signal.SIGTERM), 143)]:
            terminal = self.start()
            terminal.wait_for(*TABLE)
            self.assertEqual(terminal.state("alternate_on"), "1")
            end(terminal)
            self.assertEqual(terminal.wait_exit(), status)
            terminal.assert_restored()

    @needs("NCURSES")
    def test_control_z_gives_the_terminal_back_and_fg_takes_it_again(self):
        terminal = self.start()
        terminal.wait_for(*TABLE)
        terminal.send(CONTROL_Z)
        self.assertEqual(terminal.wait_exit(), 148)
        terminal.assert_restored()
        terminal.resume()
        terminal.wait_for(*TABLE)
        terminal.until(lambda: terminal.state("mouse_any_flag") == "1", "the mouse")
        terminal.send("f5" + ENTER)
        terminal.wait_for("Luis flips a 5 to a 2.")

    @needs("NCURSES")
    def test_a_stopped_game_can_be_ended_from_the_shell(self):
        terminal = self.start()
        terminal.wait_for(*TABLE)
        terminal.send(CONTROL_Z)
        terminal.assert_restored()
        terminal.kill(signal.SIGTERM)
        terminal.kill(signal.SIGCONT)
        terminal.until(lambda: not terminal.is_running(), "the program to end")

    @needs("NCURSES", "JANSSON")
    def test_a_match_outlives_a_closed_terminal_and_kill_9(self):
        terminal = self.start()
        terminal.wait_for(*TABLE)
        for move, prompt, end in [("f5", "Ana: flip one", Terminal.close),
                                  ("f4", "Luis: flip one", Terminal.kill)]:
            terminal.send(move + ENTER)
            table = terminal.wait_for(prompt).splitlines()[:19]
            end(terminal)
            terminal = Terminal(self, "flip")
            terminal.wait_for("▶ 3  Continue (1 saved)")
            terminal.send(ENTER)
            self.assertEqual(terminal.wait_for(prompt).splitlines()[:19], table)

    @needs("NCURSES")
    def test_a_small_terminal_is_told_so_and_a_resize_redraws(self):
        terminal = self.start(size=(60, 20))
        terminal.wait_for("The terminal is too small: 60x20.")
        terminal.resize(100, 30)
        rows = terminal.wait_for(*TABLE).splitlines()
        self.assertEqual(rows[3].index("FLIP"), 11)
        terminal.click(3 + 4, 10 + 11)
        terminal.wait_for("Luis flips a 1 to a 6.")
        terminal.resize(80, 23)
        terminal.wait_for("too small: 80x23")
        terminal.resize(80, 24)
        terminal.wait_for("Ana: flip one", "q quit")

    @needs("NCURSES")
    def test_no_color_is_honoured(self):
        for refusal, coloured in [(None, True), ("1", False)]:
            terminal = self.start(env={"NO_COLOR": refusal})
            terminal.wait_for(*TABLE, "▼")
            self.assertEqual(bool(COLOUR.search(terminal.screen(styled=True))), coloured)

    @needs("NCURSES")
    def test_unknown_terminals_and_locales_still_get_the_full_screen(self):
        for env, pip in [({"TERM": "no-such-terminal", "LANG": "xx_XX.UTF-8"}, "●"),
                         ({"TERM": None, "LANG": None}, "O"), ({"TERM": "vt100"}, "●")]:
            terminal = self.start(env=env)
            terminal.wait_for(*TABLE, f"{pip}   {pip}")

    @needs("NCURSES")
    def test_enter_right_behind_a_mouse_event_is_not_lost(self):
        terminal = self.start()
        terminal.wait_for(*TABLE)
        terminal.send("\x1b[<0;70;3m" + ENTER)
        terminal.wait_for("Luis flips a 1 to a 6.")

    @needs("NCURSES")
    def test_a_name_can_be_typed_and_mended(self):
        terminal = Terminal(self, "guerra", "--level", 1)
        terminal.wait_for("What is your name?")
        terminal.send(" qIñaé" + BACKSPACE + "ki " + ENTER)
        terminal.wait_for(" qIñaki: choose a card.")

    def test_the_dialogue_is_used_where_there_can_be_no_screen(self):
        for arguments, env in [(["--plain"], {}), ([], {"TERM": "dumb"})]:
            terminal = self.start(*arguments, env=env)
            terminal.wait_for("Moves: f1 f5 f6")
            terminal.send(CONTROL_C)
            self.assertEqual(terminal.wait_exit(), 130)

    @unittest.skipIf("NCURSES" in FEATURES, "built with NCURSES")
    def test_a_build_without_the_screen_names_the_package(self):
        self.start().wait_for("libncurses-dev", "Moves: f1 f5 f6")


if __name__ == "__main__":
    unittest.main()
