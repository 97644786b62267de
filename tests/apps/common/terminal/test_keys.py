"""Nothing that the player did not choose is played, and no stray key leaves a match."""

import re
import time
import unittest

from support.games import GameTest
from support.processes import bytes_read, is_asleep
from support.programs import needs
from support.terminal import ENTER, ESCAPE, Terminal

TURN = "Luis: flip one"
UNKNOWN_SEQUENCES = {
    "keypad +": "\x1bOk", "keypad 5": "\x1b[E", "Alt-x": "\x1bx", "Alt-q": "\x1bq",
    "Alt-1": "\x1b1", "Alt-Enter": "\x1b\r", "Alt-ñ": "\x1bñ", "Alt-Up in rxvt": "\x1b\x1b[A",
    "Home in PuTTY": "\x1b[1~", "Shift-Home in rxvt": "\x1b[7$", "focus": "\x1b[I\x1b[O",
    "Ctrl-Right": "\x1b[1;5C", "Ctrl-Right in old xterm": "\x1bO5C", "F2": "\x1bOQ",
    "F1 on the Linux console": "\x1b[[A", "F5": "\x1b[15~", "Shift-Tab": "\x1b[Z",
    "Ctrl-q in kitty": "\x1b[113;5u", "the wheel": "\x1b[<64;12;5M",
    "a colour report": "\x1b]11;rgb:ffff/ffff/ffff\x1b\\", "a cursor report": "\x1b[12;1R",
    "Alt-[ and Home": "\x1b[\x1b[1~", "Alt-] and Home": "\x1b]\x1b[1~",
}


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


@needs("NCURSES")
class Keys(GameTest):
    def flip(self, *arguments, **options):
        """Luis has 1, 1, 1, 5 and 6, and starts. Ana has 4, 5, 5, 5 and 6."""
        terminal = Terminal(self, "flip", "--two-players", "--name", "Ana", "--name", "Luis",
                            "--seed", 3, *arguments, **options)
        terminal.wait_for(re.compile("Luis: |too small"))
        return terminal

    def assert_nothing_was_played(self, terminal):
        terminal.send("f6" + ENTER)
        screen = terminal.wait_for("Luis flips a 6 to a 1.", "Ana: flip one")
        self.assertEqual(len(re.findall(r"(?:flip \d→|trash \d)", screen)), 1, screen)

    def test_an_unknown_sequence_does_nothing(self):
        for kind in "tmux-256color", "screen-256color", "vt100":
            terminal = self.flip(env={"TERM": kind})
            for name, sequence in UNKNOWN_SEQUENCES.items():
                with self.subTest(name, kind=kind):
                    # Had any of it been taken for a key, the row or the typing ahead would be lost.
                    terminal.send("t4" + sequence + "\x1b[D")
                    terminal.wait_for("Enter: trash a 6")
                    terminal.send("f1")
                    terminal.wait_for("Enter: flip a 1")
            self.assert_nothing_was_played(terminal)

    def test_the_keypad_gives_digits_and_enter(self):
        terminal = self.flip(env={"TERM": "tmux-256color"})
        terminal.send("t\x1bOt\x1bOM")
        terminal.wait_for("Luis trashes", "trash 4")

    def test_a_stray_key_is_answered_and_enter_then_plays_nothing(self):
        for keys, answer in [("f9", "Use: f, t, 1-6"), ("d4", "Use: f, t"), ("а", "Use: f, t"),
                             ("é", "Use: f, t"), ("&", "Use: f, t"), ("f-", "Use: f, t"),
                             ("f'", "Use: f, t"), ("t5'", "Use: f, t"), ("f2", "no 2")]:
            with self.subTest(keys):
                terminal = self.flip()
                terminal.send(keys)
                terminal.wait_for(answer)
                terminal.send(ENTER)
                self.assert_nothing_was_played(terminal)

    def test_the_spanish_initials_work_in_spanish(self):
        for keys, played in [("d4", r"descarta 4"), ("v5", "voltea 5→2"), ("t4", "descarta 4")]:
            terminal = self.flip("--lang", "es")
            terminal.send(keys + ENTER)
            terminal.wait_for(played)

    def test_a_paste_plays_nothing(self):
        terminal = self.flip()
        terminal.send(pasted("f1\rq\x1b[A\r\x1b"))
        self.assert_nothing_was_played(terminal)

    def test_a_paste_fills_a_name_but_plays_no_card(self):
        terminal = Terminal(self, "guerra", "--level", 1, "--seed", 5)
        terminal.wait_for("What is your name?")
        terminal.paste("Iñaki\n")
        terminal.wait_for("Iñaki _")
        terminal.send(ENTER)
        terminal.wait_for(" Iñaki: choose a card.")
        terminal.paste("312 2231\n")
        terminal.send("call 312 2231\r")  # as from a terminal that does not mark a paste
        terminal.wait_for("That key does nothing here", "Turn 1")
        terminal.send("p")
        terminal.wait_for("The won piles")
        terminal.send(ENTER)
        terminal.wait_for("Turn 1", "The cards are dealt")

    def send_the_left_arrow_slowly(self, terminal):
        """The gap starts once the program has the ESC, and waits for more."""
        terminal.wait_for(TURN)
        pid = terminal.pid
        before = bytes_read(pid)
        terminal.send(ESCAPE)
        terminal.until(lambda: not terminal.is_running() or (
            bytes_read(pid) > before and is_asleep(pid)), "the ESC to be read")
        time.sleep(0.3)
        terminal.send("[D")

    def test_the_users_escdelay_counts(self):
        patient = self.flip(env={"ESCDELAY": "60000"})
        self.send_the_left_arrow_slowly(patient)
        patient.wait_for("Enter: flip a 6")
        # The same gap is long enough to be Escape, which leaves the match, where ESCDELAY is unset.
        usual = self.flip()
        self.send_the_left_arrow_slowly(usual)
        usual.until(lambda: TURN not in usual.screen(), "the match to be left")

    def test_the_windows_real_size_counts_before_lines_and_columns(self):
        terminal = self.flip(env={"LINES": "20", "COLUMNS": "70"}, size=(70, 20))
        terminal.wait_for("too small: 70x20")
        terminal.resize(80, 24)
        terminal.wait_for(TURN, "Match to 50", "q quit")

    def test_key_letters_are_readable_on_white_and_on_black(self):
        bar = self.flip().screen(styled=True).splitlines()[23]
        index = int(re.search(r"\x1b\[38;5;(\d+)m(?:\x1b\[\d+m)*h ", bar)[1]) - 16
        levels = [(0, 95, 135, 175, 215, 255)[index // place % 6] / 255 for place in (36, 6, 1)]
        light = sum(weight * ((level + 0.055) / 1.055) ** 2.4
                    for weight, level in zip((0.2126, 0.7152, 0.0722), levels))
        self.assertGreater(min(1.05 / (light + 0.05), (light + 0.05) / 0.05), 4)


if __name__ == "__main__":
    unittest.main()
