"""What the benchmarks share: timing a command, and printing a Markdown table."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Optional, Sequence

CASES = Path(__file__).resolve().parents[1] / "cases"
BUILD = Path(os.environ["CARDPUZZLE_BUILD"])
BIN = BUILD / "bin"
BENCH = BUILD / "bench"


@dataclass
class Cost:
    seconds: float  # on the wall clock, process start included
    processor_seconds: float


def run_once(command: Sequence[object], stdin: Optional[Path] = None, status: int = 0) -> Cost:
    """Runs a command with its output sent to /dev/null."""
    with open(stdin or os.devnull, "rb") as source:
        started = time.perf_counter()
        process = subprocess.Popen([str(word) for word in command], stdin=source,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(ending)
    if process.returncode != status:
        sys.exit(f"{process.args!r} ended with status {process.returncode}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime)


def best_of(runs: int, command: Sequence[object], stdin: Optional[Path] = None,
            status: int = 0) -> Cost:
    return min((run_once(command, stdin, status) for _ in range(runs)),
               key=lambda cost: cost.seconds)


def peak_mebibytes(command: Sequence[object]) -> float:
    """By GNU time: a child of Python would start with Python's own peak."""
    result = subprocess.run(["time", "-f", "%M", *map(str, command)], stdin=subprocess.DEVNULL,
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    return int(result.stderr.split()[-1]) / 1024


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
