"""How near `pwrecover --estimate` comes to known counts, and how often its intervals hold them."""

import itertools
import json
import math
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from typing import Iterator, List, Tuple

from measure import BENCH, BIN, CASES, print_table

ORDERS = CASES.parents[2] / "shared" / "data" / "orders"
SEEDS = 100
Rows = Iterator[List[str]]


@dataclass(frozen=True)
class Known:
    name: str
    pairs: List[Tuple[int, int]]
    count: int

    @property
    def text(self) -> str:
        return "".join(f"{earlier} {later}\n" for earlier, later in self.pairs)


def tableau(name: str, rows: List[int]) -> Known:
    """Rows of cells, each before the cells right of it and below it: the hook length formula."""
    cells = [(row, column) for row, length in enumerate(rows) for column in range(length)]
    number = {cell: index for index, cell in enumerate(cells)}
    pairs = [(number[row, column], number[later]) for row, column in cells
             for later in [(row + 1, column), (row, column + 1)] if later in number]
    hooks = (rows[row] - column + sum(length > column for length in rows[row + 1:])
             for row, column in cells)
    return Known(name, pairs, math.factorial(len(cells)) // math.prod(hooks))


def grid(rows: int, columns: int) -> Known:
    return tableau(f"grid, {rows} by {columns}", [columns] * rows)


def ring(size: int) -> Known:
    """A zigzag closed into a loop: half its size times the zigzags of one item fewer."""
    zigzags = [1]
    for _ in range(size - 1):
        zigzags = [0, *itertools.accumulate(reversed(zigzags))]
    pairs = [(item, (item + side) % size) for item in range(0, size, 2) for side in (-1, 1)]
    return Known(f"zigzag ring of {size}", pairs, size // 2 * zigzags[-1])


def crown(half: int) -> Known:
    """Two layers, with each item of the first before all but one of the second."""
    pairs = [(low, half + high) for low, high in itertools.permutations(range(half), 2)]
    return Known(f"crown of {2 * half}", pairs, math.factorial(half + 1) * math.factorial(half - 1))


def percent(logarithm: float) -> str:
    return f"{math.expm1(abs(logarithm)):.1%}"


def coverage() -> Rows:
    """So few steps make the intervals wide, and try them where they are weakest."""
    for known, steps in [(grid(5, 100), 8), (grid(10, 50), 4), (grid(20, 25), 4),
                         (tableau("staircase of 496", list(range(31, 0, -1))), 4),
                         (ring(500), 2), (ring(2000), 8), (crown(100), 8)]:
        output = subprocess.check_output(
            [BENCH / "order_intervals", str(steps * 10**6), str(SEEDS)], input=known.text, text=True)
        found = [list(map(int, line.split())) for line in output.splitlines()]
        if any(not low <= known.count <= high for low, high, *estimate in found if not estimate):
            sys.exit(f"a proven bound of {known.name} is wrong")
        found = [run for run in found if len(run) == 3]
        held = sum(low <= known.count <= high for low, high, _ in found)
        reach = statistics.median(math.log(high) - math.log(low) for low, high, _ in found) / 2
        yield [known.name, f"{steps} million", percent(reach), f"{held} of {len(found)}"]


def estimate_row(name: str, text: str, logarithm: float) -> List[str]:
    started = time.perf_counter()
    found = json.loads(subprocess.check_output(
        [BIN / "pwrecover", "--from=tsort", "--merge-cycles", "--estimate", "--json", "--seed=1",
         "-"], input=text, text=True))
    row = [name, str(len(set(text.split()))), f"{time.perf_counter() - started:.1f} s"]
    if not found.get("estimate"):
        return [*row, "only bounds", ""]
    low, estimate, high = (math.log(int(found[key])) for key in ("low", "estimate", "high"))
    return [*row, percent(estimate - logarithm), percent((high - low) / 2) if high > low else "exact"]


def accuracy() -> Rows:
    for known in grid(5, 100), grid(20, 25), ring(500), crown(250), grid(70, 70), grid(10, 500):
        yield estimate_row(known.name, known.text, math.log(known.count))
    if not ORDERS.is_dir():
        print(f"Skipped the real orders: there is no {ORDERS}", file=sys.stderr)
        return
    for line in (ORDERS / "COUNTS.tsv").read_text().splitlines()[1:]:
        name, *_, count = line.split("\t")
        if count.startswith("~"):
            yield estimate_row(name, (ORDERS / f"{name}.txt").read_text(),
                               float(count[1:]) * math.log(10))


def main() -> None:
    getattr(sys, "set_int_max_str_digits", int)(0)  # Python 3.11 limits a number's digits
    print_table("pwrecover: `--estimate`, beside closed forms and published estimates",
                ["Input", "Items", "Time", "Difference", "Interval, either way"], accuracy())
    print_table(f"Estimates with {SEEDS} seeds and few steps",
                ["Input", "Steps", "Interval, either way", "Intervals that hold"], coverage())


if __name__ == "__main__":
    main()
