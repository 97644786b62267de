"""A guest written from docs/network.md alone, which can lie. It pins version 1 of the protocol."""

import ctypes
import ctypes.util
import hashlib
import os
import socket
import struct

GREETING_SIZE, HEADER_SIZE, SEAL_SIZE = 46, 24, 17
JOIN, WELCOME, TAKEN, BEAT, MESSAGE, GOODBYE = range(1, 7)
MASK = 2**64 - 1


def read_exactly(connection, size):
    data = connection.recv(size, socket.MSG_WAITALL)
    if not data:
        raise EOFError
    return data if len(data) == size else data + read_exactly(connection, size - len(data))


def read_sealed(connection):
    prefix = read_exactly(connection, 2)
    return prefix + read_exactly(connection, prefix[0] + SEAL_SIZE)


def greeting(key, oldest=1, newest=1):
    return b"CPZLflip\0\0\0\0" + bytes([oldest, newest]) + key


def blake(data, key=b""):
    return hashlib.blake2b(data, digest_size=32, key=key).digest()


def commitment(secret, seat, roll):
    return blake(struct.pack(">BI", seat, roll), secret)


def faces_from(seed):
    """Stream 0 of the library's generator, drawn below 6."""
    def rotate(word, count):
        return (word << count | word >> 64 - count) & MASK

    state = []
    for step in range(1, 5):
        word = seed + step * 0x9E3779B97F4A7C15 & MASK
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & MASK
        word = (word ^ word >> 27) * 0x94D049BB133111EB & MASK
        state.append(word ^ word >> 31)
    while True:
        a, b, c, d = state
        state = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ b << 17 & MASK, rotate(d ^ b, 45)]
        face, rest = divmod((rotate(b * 5 & MASK, 7) * 9 & MASK) // 2**32 * 6, 2**32)
        if rest >= 2**32 % 6:
            yield 1 + face


def one_die_each(host_secret, guest_secret):
    faces = faces_from(int.from_bytes(blake(host_secret + guest_secret)[:8], "big"))
    return next(pair for pair in zip(faces, faces) if pair[0] != pair[1])


class Guest:
    def __init__(self, test, host, newest=1):
        self.test, self.host, self.newest = test, host, newest
        self.sodium = ctypes.CDLL(ctypes.util.find_library("sodium"))
        self.sodium.sodium_init()
        self.identity, self.sent, self.received, self.rolls = os.urandom(16), 0, 0, 0
        self.connect()

    def call(self, name, *arguments):
        self.test.assertEqual(getattr(self.sodium, "crypto_" + name)(*arguments), 0, name)

    def stream(self, name, *arguments):
        self.call("secretstream_xchacha20poly1305_" + name, *arguments)

    def connect(self):
        public, private, receiving, sending = (ctypes.create_string_buffer(32) for _ in range(4))
        self.opening, self.sealing = (ctypes.create_string_buffer(64) for _ in range(2))
        header = ctypes.create_string_buffer(HEADER_SIZE)
        self.socket = socket.create_connection(("127.0.0.1", self.host.port), timeout=120)
        self.test.addCleanup(self.socket.close)
        self.call("kx_keypair", public, private)
        ours = greeting(public.raw, 1, self.newest)
        self.socket.sendall(ours)
        theirs = read_exactly(self.socket, GREETING_SIZE)
        self.test.assertEqual(theirs[:-32], greeting(b""))
        self.call("kx_client_session_keys", receiving, sending, public, private, theirs[-32:])
        context = self.host.code.replace("-", "").encode() + theirs + ours
        self.stream("init_push", self.sealing, header, blake(context, sending.raw))
        self.socket.sendall(header.raw)
        self.write(JOIN, self.identity)
        self.stream("init_pull", self.opening, read_exactly(self.socket, HEADER_SIZE),
                    blake(context, receiving.raw))
        self.test.assertEqual(self.read()[0], WELCOME)

    def write(self, kind, body=b""):
        text = struct.pack(">BII", kind, self.sent, self.received) + body
        sealed = ctypes.create_string_buffer(len(text) + SEAL_SIZE)
        self.stream("push", self.sealing, sealed, None, text, ctypes.c_ulonglong(len(text)), None,
                    ctypes.c_ulonglong(0), 0)
        self.socket.sendall(bytes([len(text), 255 - len(text)]) + sealed.raw)

    def read(self):
        sealed = read_sealed(self.socket)[2:]
        text = ctypes.create_string_buffer(len(sealed) - SEAL_SIZE)
        self.stream("pull", self.opening, text, None, None, sealed, ctypes.c_ulonglong(len(sealed)),
                    None, ctypes.c_ulonglong(0))
        return text.raw[0], int.from_bytes(text.raw[1:5], "big"), text.raw[9:]

    def send(self, message):
        self.write(MESSAGE, message)
        self.sent += 1

    def receive(self):
        """The next message, or None for a goodbye."""
        while True:
            kind, number, body = self.read()
            if kind != BEAT and number == self.received:
                self.received += 1
                return body if kind == MESSAGE else None
            self.write(BEAT)

    def expect(self, kind):
        message = self.receive()
        self.test.assertEqual(message[:1], kind)
        return message[1:]

    def introduce(self, name=b"Eva"):
        """Gives the host's dice, target and name."""
        self.send(b"N" + name)
        return *struct.unpack(">BI", self.expect(b"T")), self.expect(b"N")

    def roll(self, secret=None):
        """Gives the host's die and ours, in a match with one each."""
        secret = secret or os.urandom(32)
        promised = self.expect(b"C")
        self.send(b"C" + commitment(secret, 1, self.rolls))
        theirs = self.expect(b"R")
        self.test.assertEqual(commitment(theirs, 0, self.rolls), promised)
        self.send(b"R" + secret)
        self.rolls += 1
        return one_die_each(theirs, secret)

    def see_off(self):
        self.test.assertIsNone(self.receive())
        self.write(BEAT)
