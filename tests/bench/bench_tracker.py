"""lil-solver beside plain backtracking, and against itself on longer logs."""

import subprocess
import tempfile
import time
from pathlib import Path
from typing import Iterator, Optional

import lil_logs
from measure import BENCH, BIN, CASES, best_of, peak_mebibytes, print_table, run_once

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


def generated(scratch: Path, seed: int, rounds: int, fakes: int = 2) -> Path:
    log = scratch / f"{rounds} rounds, {fakes} fakes, seed {seed}"
    if not log.exists():
        best_of(1, [SOLVER, "--generate", "--seed", seed, "--rounds", rounds, "--fakes", fakes,
                    "-o", log])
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


def tenfold(name: str, option: str, logs: list[Path], status: int = 0) -> list[str]:
    short, long = (min(run_once([SOLVER, option, log], status=status).processor_seconds
                       for _ in range(runs)) * 1000 for log, runs in zip(logs, (10, 3)))
    return [name, f"{short:.1f} ms", f"{long:,.0f} ms", f"{long / short:.0f}", "at most 25"]


def more_rounds(scratch: Path, option: str) -> Rows:
    for fakes in (2, 12, 25):
        for seed in (1, 2, 3):
            yield tenfold(f"{fakes} fakes, seed {seed}", option,
                          [generated(scratch, seed, rounds, fakes) for rounds in (10, 100)])


def more_signals(scratch: Path) -> Rows:
    for option in ("--explain", "--follow"):
        for count in (500, 5000):
            logs = [scratch / "few", scratch / "many"]
            logs[0].write_text(lil_logs.many_signals(count))
            logs[1].write_text(lil_logs.many_signals(10 * count))
            yield tenfold(f"{option}, from {count:,}", option, logs, status=1)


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
        for option in ("--explain", "--follow"):
            print_table(f"lil-solver {option} on generated games, in processor time",
                        ["Game", "10 rounds", "100 rounds", "Ratio", "Target"],
                        more_rounds(Path(scratch), option))
        print_table("lil-solver with many signals in one turn, in processor time",
                    ["Signals", "That many", "Ten times as many", "Ratio", "Target"],
                    more_signals(Path(scratch)))
        print_table("lil-solver on a log that meets the step limit",
                    ["Log", "A tenth of the default", "The default", "Ratio"],
                    giving_up(Path(scratch)))


if __name__ == "__main__":
    main()
