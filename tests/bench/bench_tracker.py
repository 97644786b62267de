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


def generated(scratch: Path, seed: int, rounds: int) -> Path:
    log = scratch / f"{rounds:,} rounds, seed {seed}"
    if not log.exists():
        best_of(1, [SOLVER, "--generate", "--seed", seed, "--rounds", rounds, "-o", log])
    return log


def growth(scratch: Path) -> Rows:
    for seed in (1, 2, 3):
        logs = [generated(scratch, seed, rounds) for rounds in (300, 3000)]
        short, long = (best_of(10, [SOLVER, log]).seconds * 1000 for log in logs)
        yield [f"time, seed {seed}", f"{short:.1f} ms", f"{long:.1f} ms", f"{long / short:.1f}",
               "at most 15"]
        short, long = (peak_mebibytes([SOLVER, log]) for log in logs)
        yield [f"memory, seed {seed}", f"{short:.1f} MiB", f"{long:.1f} MiB", f"{long / short:.1f}",
               "at most 15"]


def explaining(scratch: Path) -> Rows:
    logs = sorted(CASES.glob("lil/hard_*.in"))
    for rounds in (300, 3000):
        logs.append(generated(scratch, 1, rounds))
    for log in logs:
        runs = 5 if log.suffix == ".in" else 1
        answer = best_of(5, [SOLVER, log]).seconds * 1000
        reasons = best_of(runs, [SOLVER, "--explain", log]).seconds * 1000
        yield [log.name, f"{answer:.1f} ms", f"{reasons:,.0f} ms", f"{reasons / answer:.0f}"]


def following(scratch: Path) -> Rows:
    for rounds in (10, 100, 300):
        log = generated(scratch, 1, rounds)
        answer = best_of(5, [SOLVER, log]).seconds * 1000
        turn = best_of(1, [SOLVER, "--follow"], log).seconds * 1000 / (4 * rounds + 4)
        yield [log.name, f"{answer:.1f} ms", f"{turn:.1f} ms", f"{turn / answer:.1f}"]


def giving_up(scratch: Path) -> Rows:
    log = scratch / "log"
    log.write_text(lil_logs.random_draws())
    command = [SOLVER, log]
    tenth = best_of(1, [*command, "--max-steps", 50_000_000], status=3).seconds
    whole = best_of(1, command, status=3).seconds
    yield ["13 turns of random draws", f"{tenth:.1f} s", f"{whole:.1f} s", f"{whole / tenth:.1f}"]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        print_table("lil-solver against plain backtracking, process start included",
                    ["Log", "Backtracking", "lil-solver", "Ratio", "Target"], races(Path(scratch)))
        print_table("lil-solver on generated games with one answer",
                    ["Measure", "300 rounds", "3,000 rounds", "Ratio", "Target"],
                    growth(Path(scratch)))
        print_table("lil-solver --explain against the answer alone",
                    ["Log", "Answer", "Every reason", "Ratio"], explaining(Path(scratch)))
        print_table("lil-solver --follow against one answer for the whole log",
                    ["Log", "Answer", "Mean wait after a turn", "Ratio"], following(Path(scratch)))
        print_table("lil-solver on a log that meets the step limit",
                    ["Log", "A tenth of the default", "The default", "Ratio"],
                    giving_up(Path(scratch)))


if __name__ == "__main__":
    main()
