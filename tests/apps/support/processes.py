"""What a running program is doing, so that a test need not guess it from the clock."""

import time
from pathlib import Path

PATIENCE = 120


def bytes_read(pid):
    return int(Path(f"/proc/{pid}/io").read_text().split()[1])


def is_asleep(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "S"


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.002)
