"""lil-solver beside plain backtracking, and against itself on longer logs."""

import subprocess
import tempfile
import time
from pathlib import Path
from typing import Iterator, Optional

import lil_logs
from measure import BENCH, BIN, CASES, best_of, peak_mebibytes, print_table

SOLVER = BIN / "lil-solver"
PUBLIC = CASES.parents[2] / "shared" / "data" / "lil"
Rows = Iterator[list[str]]


def backtracking_seconds(log: Path, patience: float) -> Optional[float]:
    """None if it is still searching after `patience` seconds."""
    command = [BENCH / "lil_backtracking"]
    with log.open() as source:
        started = time.perf_counter()
        try:
            subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, timeout=patience,
                           check=True)
        except subprocess.TimeoutExpired:
            return None
    seconds = time.perf_counter() - started
    return best_of(5, command, log).seconds if seconds < 0.1 else seconds


def race(name: str, log: Path, target: str, *options: str, patience: float = 3,
         status: int = 0) -> list[str]:
    ours = best_of(20, [SOLVER, *options, log], status=status).seconds
    theirs = backtracking_seconds(log, patience)
    over = "" if theirs else "over "
    theirs = theirs or patience
    return [name, f"{over}{theirs * 1000:,.1f} ms", f"{ours * 1000:.1f} ms",
            f"{over}{theirs / ours:,.1f}", target]


def races(scratch: Path) -> Rows:
    for log in [*sorted(PUBLIC.glob("*INPUT*.txt")), *sorted(CASES.glob("lil/hard_*.in"))]:
        yield race(log.name, log, "about 10 ms")
    log = scratch / "log"
    for rounds in (8, 10, 12, 16):
        log.write_text(lil_logs.pigeonhole(rounds))
        yield race(f"pigeonhole, {rounds} rounds", log, "1,000 times" if rounds == 12 else "",
                   patience=30 if rounds == 12 else 3)
    log.write_text(lil_logs.many_threads(15))
    yield race("a billion threads: ambiguous", log, "not listed", status=1)
    yield race("a billion threads: --known", log, "not listed", "--known")


def growth(scratch: Path) -> Rows:
    for seed in (1, 2, 3):
        logs = [scratch / "300", scratch / "3000"]
        for log in logs:
            best_of(1, [SOLVER, "--generate", "--seed", seed, "--rounds", log.name, "-o", log])
        short, long = (best_of(10, [SOLVER, log]).seconds * 1000 for log in logs)
        yield [f"time, seed {seed}", f"{short:.1f} ms", f"{long:.1f} ms", f"{long / short:.1f}",
               "at most 15"]
        short, long = (peak_mebibytes([SOLVER, log]) for log in logs)
        yield [f"memory, seed {seed}", f"{short:.1f} MiB", f"{long:.1f} MiB", f"{long / short:.1f}",
               "at most 15"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        print_table("lil-solver against plain backtracking, process start included",
                    ["Log", "Backtracking", "lil-solver", "Ratio", "Target"], races(Path(scratch)))
        print_table("lil-solver on generated games with one answer",
                    ["Measure", "300 rounds", "3,000 rounds", "Ratio", "Target"],
                    growth(Path(scratch)))


if __name__ == "__main__":
    main()
