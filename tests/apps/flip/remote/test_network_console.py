"""Two people play over the network, in the dialogue and on the full screen."""

import re
import threading
import unittest
from types import SimpleNamespace

from support.network import INVITATION, LEFT_AT_THE_START, NetworkTest, Player
from support.programs import needs
from support.proxy import CUT, Proxy
from support.terminal import CONTROL_C, CONTROL_Z, ENTER, Terminal

# With one die each, whoever starts wins the match by trashing.
TERMS = ("--dice", 1, "--target", 1)
START = re.compile(r"(Host|Guest) rolls the lower total, (\d) to (\d)")


def final_score(start):
    points = {"Host": 0, "Guest": 0, start[1]: start[2]}
    return f"Final score: host {points['Host']}, guest {points['Guest']}"


@needs("SODIUM")
class Dialogue(NetworkTest):
    def meet(self):
        host = self.host("--plain", *TERMS)
        return {"Host": host, "Guest": self.join(host.address, host.code, "--plain")}

    def play_to_the_offer(self, players, seen):
        starts = [player.wait_for(START.pattern, seen[name]) for name, player in players.items()]
        self.assertEqual(starts[0][0], starts[1][0])
        players[starts[0][1]].type(f"t{starts[0][3]}")
        for name, player in players.items():
            if player.wait_for(r"Type v|A rematch\?", seen[name])[0] == "Type v":
                player.type("")
            seen[name] = player.wait_for(r"A rematch\?", seen[name]).end()
        return starts[0]

    def test_a_rematch_accepted_and_then_declined(self):
        players, seen = self.meet(), {"Host": 0, "Guest": 0}
        self.play_to_the_offer(players, seen)
        for player in players.values():
            player.type(1)
        start = self.play_to_the_offer(players, seen)
        players["Host"].type(1)
        players["Host"].wait_for("You have asked for a rematch", seen["Host"])
        players["Guest"].type(2)
        for player in players.values():
            self.assertEqual(player.finish().output.splitlines()[-1], final_score(start))
        self.assertIn("No rematch\nThe other player has left.", players["Host"].output)

    def test_no_hints_no_undo_and_leaving_is_told(self):
        players = self.meet()
        mover = players.pop(players["Host"].wait_for(START.pattern)[1])
        for line in "hint", "undo", "quit":
            mover.type(line)
        self.assertIn("There are no hints in this match", mover.finish().output)
        self.assertIn("taken back only against the computer", mover.output)
        self.assertEqual(players.popitem()[1].finish(1).errors, LEFT_AT_THE_START)

    def test_leaving_a_rematch_shows_both_scores(self):
        players, seen = self.meet(), {"Host": 0, "Guest": 0}
        start = self.play_to_the_offer(players, seen)
        for player in players.values():
            player.type(1)
        mover = players.pop(players["Host"].wait_for(START.pattern, seen["Host"])[1])
        mover.type("quit")
        other = players.popitem()[1].finish(1)
        self.assertEqual(other.errors, LEFT_AT_THE_START)
        for player in mover.finish(), other:
            self.assertEqual(player.output.splitlines()[-1], final_score(start))

    def test_a_code_given_as_the_host_is_refused_at_once(self):
        guest = Player(self, "--plain")
        entry = guest.wait_for(r"(\d+)\. Join a match")[1]
        codes = ["7GQ2-M4XD-09TK-BW5E", "7gq2m4xd09tkbw5e", "7GQ2 M4XD 09TK BW5E",
                 "7GQ2-M4XD-09TK-BW5", "7GQ2-M4XD-09TK-BW5U"]
        guest.type("".join(f"{entry}\n{code}\nquit\n" for code in codes) + "quit")
        self.assertEqual(guest.finish().output.count("That looks like the join code"), len(codes))
        self.assertNotIn("Join code:", guest.output)

    def test_the_menu_asks_again_and_comes_back_after_a_failure(self):
        host = self.host("--auto", "random")
        guest = Player(self, "--plain")
        entry = guest.wait_for(r"(\d+)\. Join a match")[1]
        for line in (entry, host.address, "quit", entry, "127.0.0.1:port", host.address, "ABC",
                     "0" * 16, entry, f"{host.address} {host.code}"):
            guest.type(line)
        guest.wait_for(r"(?s)is not HOST.*a code has 16.*: wrong join code.*match to 50")
        self.assertNotIn("'quit'", guest.output)


@needs("SODIUM", "NCURSES")
class FullScreen(NetworkTest):
    def host_on_screen(self):
        host = Terminal(self, "flip", "host", "--listen", "127.0.0.1", "--port", 0, *TERMS)
        return host, re.search(INVITATION, host.wait_for(re.compile(INVITATION)))

    def play_to_the_offer(self, players):
        start = START.search(players["Host"].wait_for(START))
        players["Guest"].wait_for(start[0])
        players[start[1]].wait_for("or trash one of theirs", hurry=True)
        players[start[1]].send("t" + ENTER)
        for player in players.values():
            player.wait_for(f"{start[1]} wins the match", "Enter go on", hurry=True)
            player.send(ENTER)
            player.wait_for("A rematch?")
        return start

    def test_from_the_menu_through_a_rematch(self):
        host, guest = Terminal(self, "flip", *TERMS), Terminal(self, "flip")
        host.click_on("Host a match")
        host.wait_for("listen on?")
        host.send("127.0.0.1" + ENTER)
        host.wait_for("Which port")
        host.send("0" + ENTER)
        command = re.search(INVITATION, host.wait_for(re.compile(INVITATION)))[0]
        guest.click_on("Join a match")
        guest.wait_for("the whole command")
        guest.paste(command + "\n")
        guest.wait_for(command)
        guest.send(ENTER)
        for answer in "12":
            self.play_to_the_offer({"Host": host, "Guest": guest})
            for player in host, guest:
                player.send(answer)
        for player in host, guest:
            player.wait_for("Host a match")

    def test_a_drop_is_shown_and_the_match_goes_on_from_the_same_position(self):
        broken = threading.Event()
        host, invitation = self.host_on_screen()
        door = SimpleNamespace(port=int(invitation[2]), is_running=host.is_running)
        proxy = Proxy(self, door, lambda unit: [CUT if broken.is_set() else unit.data])
        guest = Terminal(self, "flip", "join", proxy.address, invitation[3])
        players = {"Host": host, "Guest": guest}
        roll = START.search(guest.wait_for(START))[0]
        host.wait_for(roll)
        broken.set()
        proxy.cut()
        for player in host, guest:
            player.wait_for("Connection lost")
        guest.resize(40, 10)
        guest.wait_for("80")
        guest.resize(80, 24)
        broken.clear()
        start = self.play_to_the_offer(players)
        self.assertEqual(start[0], roll)
        for player in host, guest:
            player.send("2")
        for player in host, guest:
            self.assertEqual(player.wait_exit(), 0)
            player.wait_for(final_score(start))

    def test_control_z_and_control_c(self):
        host, invitation = self.host_on_screen()
        guest = Terminal(self, "flip", *invitation[0].split()[1:], "--lang", "es")
        guest.wait_for("Anfitrión", "Invitado")
        host.wait_for(START, re.compile("or trash one of theirs|is thinking"), hurry=True)
        host.send(CONTROL_Z)
        self.assertEqual(host.wait_exit(), 148)
        guest.wait_for("Conexión perdida")
        host.resume()
        guest.until(lambda: "perdida" not in guest.screen(), "the link to come back")
        host.send(CONTROL_C)
        self.assertEqual(host.wait_exit(), 130)
        host.assert_restored()
        guest.wait_for("El otro jugador se ha ido.")
        guest.send(ENTER)
        self.assertEqual(guest.wait_exit(), 1)

    def test_leaving_in_mid_match_takes_a_second_q(self):
        host, invitation = self.host_on_screen()
        guest = Terminal(self, "flip", *invitation[0].split()[1:])
        players = {"Host": host, "Guest": guest}
        for player in host, guest:
            roll = START.search(player.wait_for(START))[0]
            player.send("q")
            player.wait_for("Press q again to leave.")
            player.send(ENTER)
            player.wait_for(roll)
        self.play_to_the_offer(players)
        for player in host, guest:
            player.send("1")
        guest.wait_for(START)
        guest.send("qq")
        self.assertEqual(guest.wait_exit(), 0)
        host.wait_for("The other player has left.")

    def test_a_waiting_host_can_give_up(self):
        host, _ = self.host_on_screen()
        host.send("q")
        self.assertEqual(host.wait_exit(), 0)
        host.assert_restored()


if __name__ == "__main__":
    unittest.main()
