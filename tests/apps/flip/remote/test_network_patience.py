"""A connection that is lost for good. It takes the minute for which `--auto` waits."""

import threading
import unittest

from support.network import NetworkTest
from support.programs import needs
from support.proxy import CUT, Proxy
from test_network_ending import LAST_MOVE_SIZE, OTHER, RESULT, TERMS, UNFINISHED


@needs("SODIUM")
class WholePatience(NetworkTest):
    def test_a_last_move_that_is_lost_for_good_finishes_the_match_for_neither(self):
        lost = threading.Event()

        def lose_the_last_move(unit):
            if len(unit.data) == LAST_MOVE_SIZE and unit.sender in trashed:
                lost.set()
            elif len(unit.data) == LAST_MOVE_SIZE:
                trashed.add(OTHER[unit.sender])
            return [CUT if lost.is_set() else unit.data]

        # A perfect starter trashes at once, in a move of the same size.
        trashed, auto = set(), ("--auto", "level5")
        host = self.host(*auto, *TERMS)
        guest = self.join(Proxy(self, host, lose_the_last_move).address, host.code, *auto)
        gave_up = "flip: the connection was lost, and did not come back within 60 s\n"
        self.assertEqual({host.finish(2).errors, guest.finish(2).errors},
                         {gave_up, gave_up + UNFINISHED})
        self.assertNotRegex(host.output + guest.output, RESULT)


if __name__ == "__main__":
    unittest.main()
