"""The end of a match, where a lost packet could leave the two sides with different results."""

import itertools
import threading
import unittest

from support.network import NetworkTest
from support.programs import needs
from support.proxy import CUT, Proxy
from support.wire import SEAL_SIZE

# With one die each, the starter wins by trashing, and the loser's "no change" is the last move.
TERMS = ("--dice", 1, "--target", 1)
START = r"(Host|Guest) rolls the lower total, \d to (\d)"
LAST_MOVE_SIZE = 2 + 9 + len("Mc-") + SEAL_SIZE
OTHER = {"host": "guest", "guest": "host"}
RESULT = "wins the match|Final score"
WAITING = "Waiting for the last move to reach the other player"
UNFINISHED = ("flip: the match is not finished: the last move may not have reached the other "
              "player\n")


@needs("SODIUM")
class Ending(NetworkTest):
    def play_to_the_last_move(self, meddle, wanted_loser=None):
        """`meddle` is given the last move and each unit after it, and whether the loser sent it."""
        ending = threading.Event()
        loser = None

        def from_the_last_move(unit):
            if unit.sender == loser and len(unit.data) == LAST_MOVE_SIZE:
                ending.set()
            return meddle(unit, unit.sender == loser) if ending.is_set() else [unit.data]

        while not loser:
            host = self.host("--plain", *TERMS)
            guest = self.join(Proxy(self, host, from_the_last_move).address, host.code, "--plain")
            players = {"host": host, "guest": guest}
            starter, die = [player.wait_for(START) for player in players.values()][0].groups()
            if starter.lower() != wanted_loser:
                loser = OTHER[starter.lower()]
            else:
                host.stop()
                guest.stop()
        players[OTHER[loser]].type(f"t{die}")
        return players[loser], players[OTHER[loser]]

    def assert_both_finish(self, loser, winner):
        # The winner goes first: its leaving is what could strand the loser.
        for player in winner, loser:
            player.wait_for("wins the match|Type v")
            player.process.stdin.close()
        self.assert_same_final_score(loser, winner, 1)

    def test_the_loss_of_any_closing_packet_still_ends_both_sides_alike(self):
        # The loser sends the last move, a goodbye and a confirmation; the winner, the last two.
        for role, (of_loser, place) in itertools.product(
                OTHER, [(True, 0), (True, 1), (False, 0), (False, 1)]):
            places, lost = itertools.count(), threading.Event()

            def lose_one(unit, from_loser):
                if from_loser == of_loser and next(places) == place:
                    lost.set()
                    return [CUT]
                return [unit.data]

            with self.subTest(loser=role, of_loser=of_loser, place=place):
                self.assert_both_finish(*self.play_to_the_last_move(lose_one, role))
                self.assertTrue(lost.is_set())

    def test_confirmations_that_vanish_with_no_sign_are_waited_for(self):
        def mute_the_winner(unit, from_loser):
            return [unit.data] if from_loser or unit.connection > 0 else []

        loser, winner = self.play_to_the_last_move(mute_the_winner)
        self.assert_both_finish(loser, winner)
        self.assertIn(WAITING, loser.output)

    def test_the_last_move_is_waited_for_through_an_outage(self):
        mended = threading.Event()
        loser, winner = self.play_to_the_last_move(
            lambda unit, _: [unit.data if mended.is_set() else CUT])
        loser.wait_for(WAITING)
        self.assertNotIn("wins the match", loser.output)
        mended.set()
        self.assert_both_finish(loser, winner)

    def test_people_who_give_up_on_the_last_move_have_no_result(self):
        players = self.play_to_the_last_move(lambda *_: [CUT])
        players[0].wait_for(WAITING)
        for player in players:
            player.type("quit")
        for player, errors in zip(players, [UNFINISHED, ""]):
            self.assertEqual(player.finish().errors, errors)
            self.assertNotRegex(player.output, RESULT)


if __name__ == "__main__":
    unittest.main()
