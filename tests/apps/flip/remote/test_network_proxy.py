"""Whole matches between two processes, through a proxy that mistreats the stream."""

import itertools
import random
import signal
import threading
import time
import unittest

from support.network import PATIENCE, SHORT_MATCH, NetworkTest
from support.programs import needs
from support.proxy import CUT, Proxy

# Greeting, header, join or welcome, the introduction, the roll and the first moves.
STAGES = range(12)


def corrupted(data, place):
    return data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1:]


FAULTS = {
    "cut before": lambda data: [CUT],
    "cut within": lambda data: [data[:len(data) // 2], CUT],
    "first byte corrupted": lambda data: [corrupted(data, 0)],
    "last byte corrupted": lambda data: [corrupted(data, len(data) - 1)],
    "replayed": lambda data: [data + data],
}


@needs("SODIUM")
class ThroughAProxy(NetworkTest):
    def start(self, meddle, terms):
        host = self.host("--auto", "greedy", "--name", "Anastasia", *terms)
        proxy = Proxy(self, host, meddle)
        return host, self.join(proxy.address, host.code, "--auto", "random"), proxy

    def play(self, meddle, terms=SHORT_MATCH):
        host, guest, proxy = self.start(meddle, terms)
        self.assert_same_final_score(host, guest, terms[-1])
        return proxy

    def test_single_bytes_with_delays_need_no_second_connection(self):
        def trickle(unit):
            for place in range(len(unit.data)):
                time.sleep(0.01 if place == 1 else 0)
                yield unit.data[place:place + 1]

        self.assertEqual({unit.connection for unit in self.play(trickle).seen}, {0})

    def test_each_fault_at_each_stage(self):
        for sender, stage, name in itertools.product(["host", "guest"], STAGES, FAULTS):
            def meddle(unit, target=(0, sender, stage), fault=FAULTS[name]):
                hit = (unit.connection, unit.sender, unit.index) == target
                return fault(unit.data) if hit else [unit.data]

            with self.subTest(sender=sender, stage=stage, fault=name):
                seen = self.play(meddle, ("--dice", 2, "--target", 30)).seen
                self.assertIn(1, {unit.connection for unit in seen})

    def test_faults_all_through_a_long_match(self):
        chance = random.Random(7)

        def meddle(unit):
            hit = unit.index > 2 and chance.random() < 0.1
            return chance.choice(list(FAULTS.values()))(unit.data) if hit else [unit.data]

        seen = self.play(meddle, ("--dice", 5, "--target", 200)).seen
        keys = [unit.data[-32:] for unit in seen if unit.index == 0]
        self.assertGreater(len(keys), 20)
        self.assertEqual(len(set(keys)), len(keys))
        self.assertNotIn(b"Anastasia", b"".join(unit.data for unit in seen))

    def test_an_earlier_connection_replayed_in_either_direction(self):
        for sender in "host", "guest":
            recording = {}

            def meddle(unit, sender=sender, recording=recording):
                if unit.sender == sender and unit.connection == 0:
                    recording[unit.index] = unit.data
                    return [CUT] if unit.index == 7 else [unit.data]
                replays = unit.sender == sender and unit.connection == 1
                return [recording[unit.index] if replays else unit.data]

            with self.subTest(sender):
                seen = self.play(meddle, ("--dice", 2, "--target", 30)).seen
                replayed = [unit for unit in seen if unit.connection == 1 and unit.sender != sender]
                self.assertLessEqual(len(replayed), 3)
                self.assertIn(2, {unit.connection for unit in seen})

    def test_a_call_that_fails_leaves_the_seat_free(self):
        host = self.host("--auto", "greedy", *SHORT_MATCH)
        for number in signal.SIGKILL, signal.SIGTERM:
            lost = threading.Event()

            def lose_the_welcome(unit, lost=lost):
                if unit.sender == "guest" or unit.index < 2:
                    return [unit.data]
                lost.set()
                return []

            caller = self.join(Proxy(self, host, lose_the_welcome).address, host.code, "--plain")
            self.assertTrue(lost.wait(PATIENCE))
            caller.process.send_signal(number)
            caller.finish(-number)
        guest = self.join(host.address, host.code, "--auto", "random")
        self.assert_same_final_score(host, guest, 5)
        self.assertNotIn("Connection lost", host.output)

    def test_a_link_that_goes_silent_is_shown_on_both_sides_and_mended(self):
        silent, mended = threading.Event(), threading.Event()

        def meddle(unit):
            if unit.index == 9:
                silent.set()
            if silent.is_set():
                mended.wait(PATIENCE)
            return [unit.data]

        self.addCleanup(mended.set)
        host, guest, _ = self.start(meddle, ("--dice", 2, "--target", 30))
        guest.wait_for("Connection lost. Reconnecting")
        host.wait_for("Connection lost. Waiting for the guest")
        mended.set()
        self.assert_same_final_score(host, guest, 30)
        self.assertIn("Reconnected.", guest.output)


if __name__ == "__main__":
    unittest.main()
