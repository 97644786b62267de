"""A loopback proxy between a guest and a host, which lets a test meddle with the stream."""

import contextlib
import itertools
import socket
import threading
from dataclasses import dataclass

from support.wire import GREETING_SIZE, HEADER_SIZE, read_exactly, read_sealed

CUT = object()


@dataclass
class Unit:
    """A greeting (index 0), a stream header (1) or a record."""
    connection: int
    sender: str
    index: int
    data: bytes


def hang_up(*ends):
    for end in ends:
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


class Proxy:
    """`meddle` turns each unit into the pieces to pass on; the piece CUT ends the connection."""

    def __init__(self, test, host, meddle=lambda unit: [unit.data]):
        self.host, self.meddle, self.ends, self.seen = host, meddle, [], []
        self.listener = test.own_port()
        self.listener.listen()
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self.serve, daemon=True).start()
        test.addCleanup(lambda: hang_up(self.listener, *self.ends))

    def cut(self):
        hang_up(*self.ends)

    def serve(self):
        with contextlib.suppress(OSError):
            for number in itertools.count():
                guest = self.listener.accept()[0]
                threading.Thread(target=self.connect, args=(number, guest), daemon=True).start()

    def connect(self, number, guest):
        with guest, socket.socket() as host, contextlib.suppress(OSError):
            if not self.host.is_running():
                return
            host.connect(("127.0.0.1", self.host.port))
            for end in guest, host:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.ends.append(end)
            back = threading.Thread(target=self.relay, args=(number, "host", host, guest))
            back.start()
            self.relay(number, "guest", guest, host)
            back.join()

    def relay(self, number, sender, source, target):
        with contextlib.suppress(OSError, EOFError):
            for index in itertools.count():
                data = (read_exactly(source, (GREETING_SIZE, HEADER_SIZE)[index]) if index < 2
                        else read_sealed(source))
                self.seen.append(unit := Unit(number, sender, index, data))
                for piece in self.meddle(unit):
                    if piece is CUT:
                        raise EOFError
                    target.sendall(piece)
        hang_up(source, target)
