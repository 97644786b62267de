"""flip host and flip join as two processes: matches, strays, and each way of not connecting."""

import contextlib
import signal
import socket
import subprocess
import threading
import unittest
from pathlib import Path

from support.network import LEFT_AT_THE_START, PATIENCE, SHORT_MATCH, NetworkTest, Player
from support.programs import BIN, FEATURES, needs
from support.proxy import Proxy, hang_up
from support.wire import GREETING_SIZE, greeting, read_exactly

CODE = "7GQ2-M4XD-09TK-BW5E"
AUTO = ("--auto", "greedy")


@needs("SODIUM")
class Matches(NetworkTest):
    def test_the_printed_command_plays_a_whole_match(self):
        host = self.host("--auto", "level2", "--name", "Ana")
        command = host.wait_for(r"(?m)^flip (join .*)\n")[1].split()
        guest = Player(self, *command, *AUTO, "--name", "Luis")
        self.assert_same_final_score(host, guest, 50)
        self.assertIn("Luis", host.output)
        self.assertIn("Ana", guest.output)
        self.assertEqual(list(self.directory.iterdir()), [])

    def test_ipv6(self):
        try:
            self.own_port("::1")
        except OSError:
            self.skipTest("this machine has no IPv6 loopback")
        for quote in ["", "'"]:
            host = self.host(*AUTO, *SHORT_MATCH, listen="::1")
            self.assertIn(f"flip join '[::1]:{host.port}' {host.code}\n", host.output)
            guest = self.join(quote + host.address + quote, host.code, *AUTO)
            self.assert_same_final_score(host, guest, 5)

    def test_a_host_name_and_a_code_typed_loosely(self):
        host = self.host(*AUTO, *SHORT_MATCH)
        # Where localhost is ::1 first, that call is refused, and the guest tries the next address.
        with contextlib.suppress(OSError):
            self.own_port("::1", host.port)
        guest = self.join(f"localhost:{host.port}", *host.code.lower().split("-"), *AUTO)
        self.assert_same_final_score(host, guest, 5)

    def test_leading_zeros_in_an_address_are_not_octal(self):
        try:
            self.own_port("127.0.0.10")
        except OSError:
            self.skipTest("this machine has only one loopback address")
        host = self.host(*AUTO, *SHORT_MATCH, listen="127.0.00.010")
        self.assertEqual(host.address, f"127.0.0.10:{host.port}")
        guest = self.join(f"127.000.000.010:{host.port}", host.code, *AUTO)
        self.assert_same_final_score(host, guest, 5)

    def test_two_players_of_one_name_are_told_apart(self):
        host = self.host(*AUTO, *SHORT_MATCH, "--name", "Ana")
        guest = self.join(host.address, host.code, *AUTO, "--name", "Ana")
        for player in host, guest:
            player.wait_for(r"Score: Ana \(host\) \d+, Ana \(guest\) \d+")

    def test_a_host_whose_code_cannot_be_shown_does_not_wait(self):
        for manner in AUTO, ["--plain"]:
            with open("/dev/full", "w") as full:
                result = subprocess.run(
                    [BIN / "flip", "host", "--listen", "127.0.0.1", "--port", "0", *manner],
                    stdin=subprocess.DEVNULL, stdout=full, stderr=subprocess.PIPE, text=True,
                    env=self.environment, timeout=PATIENCE)
            self.assertEqual((result.returncode, result.stderr),
                             (2, "flip: standard output: no space left on the disk\n"))

    def test_each_side_has_its_own_language(self):
        host = self.host(*AUTO, *SHORT_MATCH, "--lang", "es")
        guest = self.join(host.address, host.code, *AUTO).finish()
        points = guest.wait_for(r"Final score: host (\d+), guest (\d+)\n$").groups()
        self.assertIn("El otro jugador debe escribir", host.finish().output)
        self.assertEqual(host.output.splitlines()[-1],
                         "Resultado final: anfitrión %s, invitado %s" % points)

    def test_the_code_does_not_stay_in_the_list_of_processes(self):
        host = self.host("--plain")
        guest = self.join(host.address, host.code, "--plain")
        guest.wait_for("Host")
        words = Path(f"/proc/{guest.process.pid}/cmdline").read_text().split("\0")
        self.assertEqual(words[1:4], ["join", host.address, "*" * len(host.code)])

    def test_a_signal_tells_the_other_side(self):
        host = self.host("--plain")
        guest = self.join(host.address, host.code, *AUTO)
        guest.wait_for("Host")
        host.process.send_signal(signal.SIGTERM)
        host.finish(-signal.SIGTERM)
        self.assertEqual(guest.finish(1).errors, LEFT_AT_THE_START)


@needs("SODIUM")
class Strays(NetworkTest):
    def call(self, host, data=b""):
        stray = socket.create_connection(("127.0.0.1", host.port), timeout=PATIENCE)
        self.addCleanup(stray.close)
        stray.sendall(data)
        return stray

    def pester(self, host):
        for data in [b""] * 100 + [b"CPZ"] * 50 + [greeting(bytes(range(32)))] * 50:
            self.call(host, data)
        with contextlib.suppress(ConnectionResetError):
            self.assertEqual(self.call(host, b"GET / HTTP/1.1\r\n\r\n").recv(100), b"")
        self.assertIn("wrong join code", self.join(host.address, CODE, *AUTO).finish(2).errors)

    def test_before_and_during_a_match(self):
        reached, resumed = threading.Event(), threading.Event()

        def hold_the_match(unit):
            if unit.sender == "guest" and unit.index >= 6:
                reached.set()
                resumed.wait(PATIENCE)
            return [unit.data]

        self.addCleanup(resumed.set)
        host = self.host(*AUTO)
        self.pester(host)
        guest = self.join(Proxy(self, host, hold_the_match).address, host.code, *AUTO)
        self.assertTrue(reached.wait(PATIENCE))
        self.pester(host)
        self.assertIn("the seat is taken",
                      self.join(host.address, host.code, *AUTO).finish(2).errors)
        resumed.set()
        self.assert_same_final_score(host, guest, 50)


@needs("SODIUM")
class NoConnection(NetworkTest):
    def complaint(self, *arguments):
        result = self.run_program("flip", *arguments, status=2)
        self.assertRegex(result.stderr, "^flip: ")
        return result.stderr

    def service(self, reply):
        listener = self.own_port()
        listener.listen()

        def serve():
            with contextlib.suppress(OSError, EOFError):
                while True:
                    with listener.accept()[0] as caller:
                        read_exactly(caller, GREETING_SIZE)
                        caller.sendall(reply)

        threading.Thread(target=serve, daemon=True).start()
        self.addCleanup(hang_up, listener)
        return "%s:%d" % listener.getsockname()

    def test_a_refused_port(self):
        address = "%s:%d" % self.own_port().getsockname()
        self.assertIn(f"cannot join {address}: connection refused",
                      self.complaint("join", address, CODE))
        self.assertIn("conexión rechazada", self.complaint("join", address, CODE, "--lang", "es"))

    def test_an_unknown_host(self):
        # A name with an empty label cannot be put in a DNS query, so none is sent.
        self.assertIn("unknown host 'no..such..host'",
                      self.complaint("join", "no..such..host", CODE))

    def test_another_version(self):
        address = self.service(greeting(bytes(range(32)), 2, 3))
        self.assertIn("the host speaks protocol version 3 and this program version 1",
                      self.complaint("join", address, CODE))

    def test_another_service(self):
        address = self.service(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        self.assertIn("not a host of this game", self.complaint("join", address, CODE))

    def test_a_port_in_use(self):
        port = self.service(b"").split(":")[1]
        self.assertIn(f"cannot listen on 127.0.0.1:{port}: the port is in use",
                      self.complaint("host", "--listen", "127.0.0.1", "--port", port))


class Usage(NetworkTest):
    def test_wrong_arguments(self):
        host = ("host", "--listen", "127.0.0.1", "--port")
        for arguments, words in [
            (("join", "127.0.0.1"), "give the address and the join code"),
            (("join", CODE, "127.0.0.1"), "that looks like the join code"),
            (("join", "127.0.0.1:0", CODE), "a port from 1 to 65535"),
            (("join", "127.0.0.1:99999", CODE), "a port from 1 to 65535"),
            (("join", "127.0.0.1", "ABC\x1b[2J"), "wrong join code 'ABC?[2J'"),
            ((*host, 65536), "--port"),
            ((*host, 0, "--dice", 6), "--dice"),
            ((*host, 0, "--target", 0), "--target"),
            ((*host, 0, "--auto", "level9"), "not 'level9'"),
        ]:
            with self.subTest(arguments):
                self.assertIn(words, self.run_program("flip", *arguments, status=2).stderr)

    @unittest.skipIf("SODIUM" in FEATURES, "built with SODIUM")
    def test_a_build_without_libsodium_names_the_package(self):
        address = "%s:%d" % self.own_port().getsockname()
        for arguments in ("host", "--listen", "127.0.0.1", "--port", 0), ("join", address, CODE):
            self.assertIn("install libsodium-dev",
                          self.run_program("flip", *arguments, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
