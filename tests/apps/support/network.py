"""Hosts and guests as real processes, which listen and call on loopback only."""

import re
import socket
import subprocess
import threading

from support.programs import BIN, ProgramTest

PATIENCE = 120
INVITATION = r"flip join '?(\S+):(\d+)'? ((?:\w{4}-){3}\w{4})\b"
LEFT_AT_THE_START = "flip: the other player has left\nflip: the score was: host 0, guest 0\n"
SHORT_MATCH = ("--dice", 2, "--target", 5)


class Player:
    """A running game, whose two output streams are gathered as they come."""

    def __init__(self, test, *arguments, program="flip"):
        self.test, self.text, self.open_streams = test, {"out": b"", "err": b""}, 2
        self.changed = threading.Condition()
        self.process = subprocess.Popen(
            [BIN / program, *map(str, arguments)], bufsize=0, cwd=test.directory,
            env=test.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE)
        for name, stream in [("out", self.process.stdout), ("err", self.process.stderr)]:
            threading.Thread(target=self.gather, args=(name, stream), daemon=True).start()
        test.addCleanup(self.stop)

    def gather(self, name, stream):
        with stream:
            for piece in iter(lambda: stream.read(4096), b""):
                with self.changed:
                    self.text[name] += piece
                    self.changed.notify_all()
        with self.changed:
            self.open_streams -= 1
            self.changed.notify_all()

    @property
    def output(self):
        return self.text["out"].decode(errors="replace")

    @property
    def errors(self):
        return self.text["err"].decode()

    def wait_for(self, pattern, start=0):
        def find():
            return re.compile(pattern).search(self.output, start)

        with self.changed:
            self.changed.wait_for(lambda: find() or not self.open_streams, PATIENCE)
        self.test.assertTrue(find(), f"no {pattern!r} in\n{self.output}{self.errors}")
        return find()

    def is_running(self):
        return self.process.poll() is None

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    def finish(self, status=0):
        with self.changed:
            ended = self.changed.wait_for(lambda: not self.open_streams, PATIENCE)
        self.test.assertTrue(ended, self.output + self.errors)
        self.test.assertEqual(self.process.wait(), status, self.output + self.errors)
        return self

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()


class NetworkTest(ProgramTest):
    def host(self, *options, listen="127.0.0.1"):
        host = Player(self, "host", "--listen", listen, "--port", 0, *options)
        address, port, host.code = host.wait_for(INVITATION + r"\n").groups()
        host.port, host.address = int(port), f"{address}:{port}"
        return host

    def join(self, address, code, *options):
        return Player(self, "join", address, code, *options)

    def own_port(self, address="127.0.0.1", port=0):
        """A socket that holds a port, and refuses calls until it listens."""
        holder = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
        self.addCleanup(holder.close)
        holder.bind((address, port))
        return holder

    def assert_same_final_score(self, host, guest, target):
        lines = [player.finish().output.splitlines()[-1] for player in (host, guest)]
        self.assertEqual(lines[0], lines[1])
        self.assertRegex(lines[0], r"^Final score: host \d+, guest \d+$")
        low, high = sorted(map(int, re.findall(r"\d+", lines[0])))
        self.assertTrue(low < target <= high, lines[0])
        self.assertEqual(host.errors + guest.errors, "")
