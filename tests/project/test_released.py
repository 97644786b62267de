"""What a release printed, played and sent, it still does. Its own programs made the cases.

In commands.txt, `$ ` starts a shell command. Its standard output follows, and then `[STATUS]` if
it failed. A JSON object may gain members, and one that the case leaves out is free to change.
"""

import ctypes
import json
import re
import shutil
import subprocess
import unittest

from support import wire
from support.network import NetworkTest
from support.programs import BIN, CASES, TEST_BUILD, needs

RELEASES = CASES / "released"


def members_of(recorded, printed):
    """`printed`, without the members that `recorded` lacks."""
    if isinstance(recorded, dict) and isinstance(printed, dict):
        return {key: members_of(value, printed.get(key)) for key, value in recorded.items()}
    if isinstance(recorded, list) and isinstance(printed, list) and len(recorded) == len(printed):
        return list(map(members_of, recorded, printed))
    return printed


class Host(wire.Guest):
    """The other end of the handshake, for a real guest to call."""

    CODE = "7GQ2M4XD09TKBW5E"

    def connect(self):
        public, private, receiving, sending = (ctypes.create_string_buffer(32) for _ in range(4))
        self.opening, self.sealing = (ctypes.create_string_buffer(64) for _ in range(2))
        header = ctypes.create_string_buffer(wire.HEADER_SIZE)
        self.socket = self.test.enter(self.host.accept()[0])
        self.call("kx_keypair", public, private)
        theirs, ours = wire.read_exactly(self.socket, wire.GREETING_SIZE), wire.greeting(public.raw)
        self.socket.sendall(ours)
        self.call("kx_server_session_keys", receiving, sending, public, private, theirs[-32:])
        context = self.CODE.encode() + ours + theirs
        self.stream("init_pull", self.opening, wire.read_exactly(self.socket, wire.HEADER_SIZE),
                    wire.blake(context, receiving.raw))
        self.test.assertEqual(self.read()[0], wire.JOIN)
        self.stream("init_push", self.sealing, header, wire.blake(context, sending.raw))
        self.socket.sendall(header.raw)
        self.write(wire.WELCOME)


class Released(NetworkTest):
    def enter(self, connection):
        self.addCleanup(connection.close)
        connection.settimeout(120)
        return connection

    def repeat_commands(self, release, at_least):
        cases = re.findall(r"^\$ (.*)\n((?:(?!\$ |## ).*\n)*)",
                           (release / "commands.txt").read_text(), re.M)
        self.assertGreaterEqual(len(cases), at_least)
        for number, (command, recorded) in enumerate(cases):
            with self.subTest(command[-200:]):
                home = shutil.copytree(release, self.directory / str(number))
                result = subprocess.run(
                    command, shell=True, cwd=home, text=True, stdin=subprocess.DEVNULL,
                    capture_output=True, timeout=300,
                    env={**self.environment, "HOME": home, "STORED": CASES / "stored",
                         "PATH": f"{BIN}:{TEST_BUILD}:{self.environment['PATH']}"})
                printed = result.stdout + (f"[{result.returncode}]\n" if result.returncode else "")
                if recorded.startswith("{"):
                    recorded, printed = ([json.loads(line) for line in text.splitlines()]
                                         for text in (recorded, printed))
                self.assertEqual(members_of(recorded, printed), recorded, result.stderr)

    @needs("JANSSON")
    def test_commands_of_1_0(self):
        self.repeat_commands(RELEASES / "1.0", at_least=90)

    @needs("JANSSON")
    def test_commands_and_c_examples_of_1_1(self):
        self.repeat_commands(RELEASES / "1.1", at_least=35)

    def fix_secrets(self, role):
        if b"libsodium.so" not in (BIN / "flip").read_bytes():
            self.skipTest("the secrets of a statically linked program cannot be fixed")
        self.environment.update(LD_PRELOAD=TEST_BUILD / "fixed_secrets.so", FIXED_SECRET=role)

    def replay(self, program, role, peer):
        match = (RELEASES / "1.0" / "network-match.txt").read_text()
        for sender, letter, body in re.findall(r"^(host|guest) (.) (.*)", match, re.M):
            message = letter.encode() + (body.encode() if letter in "MN" else bytes.fromhex(body))
            if sender == role:
                self.assertEqual(peer.receive(), message)
            else:
                peer.send(message)
        peer.see_off()
        self.assertEqual(program.finish().output.splitlines()[-1], "Final score: host 9, guest 15")

    @needs("SODIUM")
    def test_the_recorded_match_as_host(self):
        self.fix_secrets("host")
        host = self.host("--auto", "level2", "--seed", 1, "--dice", 4, "--target", 12, "--name",
                         "Ana")
        self.replay(host, "host", wire.Guest(self, host))

    @needs("SODIUM")
    def test_the_recorded_match_as_guest(self):
        self.fix_secrets("guest")
        listener = self.enter(self.own_port())
        listener.listen()
        guest = self.join(f"127.0.0.1:{listener.getsockname()[1]}", Host.CODE, "--auto", "level2",
                          "--seed", 2, "--name", "Iñaki")
        self.replay(guest, "guest", Host(self, listener))


if __name__ == "__main__":
    unittest.main()
