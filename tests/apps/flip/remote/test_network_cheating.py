"""A real host against a second implementation of the protocol, honest and otherwise."""

import os
import unittest

from support.network import LEFT_AT_THE_START, NetworkTest
from support.programs import needs
from support.wire import GOODBYE, MESSAGE, Guest, commitment, one_die_each

SECRET = bytes(range(32))


@needs("SODIUM")
class AgainstAnotherImplementation(NetworkTest):
    def meet(self, *options, name=b"Eva", newest=1):
        host = self.host("--auto", "greedy", "--dice", 1, "--target", 1, "--name", "Ana", *options)
        guest = Guest(self, host, newest)
        self.assertEqual(guest.introduce(name), (1, 1, b"Ana"))
        return host, guest

    def play_out(self, host, guest, theirs, ours):
        """With one die each, the first to trash wins the pips of their own."""
        opening = guest.expect(b"M") if theirs < ours else None
        self.assertIn(opening, [None, b"f%d" % theirs, b"t%d" % ours])
        if opening == b"t%d" % ours:
            guest.send(b"Mc-")
            score = f"host {theirs}, guest 0"
        else:
            guest.send(b"Mt%d'" % (7 - theirs) if opening else b"Mt%d" % theirs)
            self.assertEqual(guest.expect(b"M"), b"c-")
            score = f"host 0, guest {ours}"
        guest.see_off()
        self.assertEqual(host.finish().output.splitlines()[-1], f"Final score: {score}")

    def assert_void(self, host, guest, cause):
        while guest.receive() != b"F":
            pass
        guest.see_off()
        self.assertRegex(host.finish(2).errors, f"^flip: the match is void: .*{cause}.*\n$")
        self.assertNotIn("Final score", host.output)

    def test_honest_matches_roll_the_documented_dice(self):
        for _ in range(6):
            host, guest = self.meet()
            self.play_out(host, guest, *guest.roll())

    def test_a_newer_guest_that_still_speaks_version_1_plays(self):
        host, guest = self.meet(newest=3)
        self.play_out(host, guest, *guest.roll())

    def test_a_seed_does_not_fix_the_host_s_secret(self):
        promises = {self.meet("--seed", 1)[1].expect(b"C") for _ in range(2)}
        self.assertEqual(len(promises), 2)

    def test_reconnecting_gives_neither_side_a_new_roll(self):
        host, guest = self.meet()
        promise = guest.expect(b"C")
        guest.send(b"C" + commitment(SECRET, 1, 0))
        secret = guest.expect(b"R")
        # Having seen the dice, the guest comes back as if neither message had crossed.
        guest.socket.close()
        guest.sent, guest.received = guest.sent - 1, guest.received - 1
        guest.connect()
        guest.send(b"C" + commitment(os.urandom(32), 1, 0))
        self.assertEqual(guest.expect(b"R"), secret)
        self.assertEqual(commitment(secret, 0, 0), promise)
        guest.send(b"R" + SECRET)
        self.play_out(host, guest, *one_die_each(secret, SECRET))

    def test_a_false_reveal(self):
        host, guest = self.meet()
        guest.send(b"C" + commitment(SECRET, 1, 0))
        guest.expect(b"C")
        guest.expect(b"R")
        guest.send(b"R" + SECRET[::-1])
        self.assert_void(host, guest, "false reveal")

    def test_an_illegal_move(self):
        host, guest = self.meet()
        theirs, ours = guest.roll()
        if theirs < ours:
            guest.expect(b"M")
        guest.send(b"Mf%d" % theirs)
        self.assert_void(host, guest, f"illegal move, f{theirs}: ")

    def test_a_move_before_the_roll(self):
        host, guest = self.meet()
        guest.send(b"Mt1")
        self.assert_void(host, guest, "illegal move, t1: it is not their turn")

    def test_a_message_past_the_size_limit(self):
        host, guest = self.meet()
        guest.write(MESSAGE, b"M" * 201)
        self.assertIn("broke the rules of the connection", host.finish(2).errors)

    def test_a_name_stays_text_and_is_cut(self):
        host, guest = self.meet(name="Iñ\x1b[2J\x07\u202e\n%n".encode() + b"\xff" + b"w" * 70)
        self.play_out(host, guest, *guest.roll())
        self.assertIn("Iñ?[2J", host.output)
        self.assertNotRegex(host.output, "[\x1b\x07\u202e\ufffd]|w{25}")

    def test_a_goodbye_in_mid_match(self):
        host, guest = self.meet()
        guest.write(GOODBYE)
        self.assertEqual(host.finish(1).errors, LEFT_AT_THE_START)


if __name__ == "__main__":
    unittest.main()
