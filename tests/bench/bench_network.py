"""What stray connections cost a match over loopback."""

import re
import socket
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack

from measure import BIN, print_table

RUNS = 9


def match_seconds(strays: int) -> float:
    """From the guest's start to its end, in a match to 200 between two greedy players."""
    command = [str(BIN / "flip"), "host", "--listen", "127.0.0.1", "--port", "0", "--target", "200"]
    with ExitStack() as stack:
        host = stack.enter_context(subprocess.Popen([*command, "--auto", "greedy"],
                                                    stdout=subprocess.PIPE, text=True))
        lines = host.stdout or sys.exit("the host has no output")
        invitations = (re.match(r"flip (join \S+:(\d+) \S+)", line) for line in lines)
        invitation = next(filter(None, invitations), None) or sys.exit("the host did not start")
        for _ in range(strays):
            stack.enter_context(socket.create_connection(("127.0.0.1", int(invitation[2]))))
        started = time.perf_counter()
        with subprocess.Popen([str(BIN / "flip"), *invitation[1].split(), "--auto", "greedy"],
                              stdout=subprocess.DEVNULL) as guest:
            host.communicate()
        if host.returncode or guest.returncode:
            sys.exit("the match was not finished")
    return time.perf_counter() - started


def main() -> None:
    alone, pestered = (statistics.median(match_seconds(strays) for _ in range(RUNS))
                       for strays in (0, 100))
    print_table(f"A network match to 200 on loopback (median of {RUNS})",
                ["Baseline: no strays", "With 100 silent strays", "Ratio", "Target"],
                [[f"{alone * 1000:.0f} ms", f"{pestered * 1000:.0f} ms", f"{pestered / alone:.1f}",
                  "far below one stray's 5 s timeout"]])


if __name__ == "__main__":
    main()
