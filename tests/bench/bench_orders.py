"""Orders of any size, beside GNU tsort and lecount. Every answer is checked.

The real inputs are public data, and their tables are empty where that is absent.
"""

import json
import math
import random
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Dict, Iterable, Iterator, List, Sequence, Tuple

from measure import BIN, CASES, best_of, peak_mebibytes, print_table

PWRECOVER = BIN / "pwrecover"
DATA = CASES.parents[2] / "shared" / "data" / "orders"
REAL = ["--pairs", "--merge-cycles"]
DRAW_TARGETS = {"psplib-j601_1": 0.1, "salbp-scholl297": 14, "bn-diabetes": 110, "bn-munin": 3}
SEEDS = 100
Rows = Iterator[List[str]]
Pairs = List[Tuple[int, int]]


@dataclass(frozen=True)
class Case:
    name: str
    items: int
    lecount: str  # its seconds, or "-"
    count: str  # exact, or "~" and its base-10 logarithm

    @property
    def path(self) -> Path:
        return DATA / f"{self.name}.txt"

    @property
    def is_exact(self) -> bool:
        return not self.count.startswith("~")

    @property
    def log_count(self) -> float:
        return math.log10(int(self.count)) if self.is_exact else float(self.count[1:])


def real_cases() -> List[Case]:
    lines = (DATA / "COUNTS.tsv").read_text().splitlines()[1:] if DATA.exists() else []
    return [Case(name, int(items), seconds, count)
            for name, items, seconds, _, count in (line.split("\t") for line in lines)]


def ask(*arguments: object) -> Tuple[float, str]:
    """The seconds, and the answer, which is empty at a limit."""
    started = time.perf_counter()
    result = subprocess.run([PWRECOVER, *map(str, arguments)], capture_output=True, text=True)
    if result.returncode not in (0, 3):
        sys.exit(result.stderr)
    return time.perf_counter() - started, result.stdout.strip()


def write(path: Path, pairs: Iterable[Tuple[object, object]]) -> Path:
    path.write_text("".join(f"{earlier} {later}\n" for earlier, later in pairs))
    return path


def shuffled_graph(items: int, per_item: int, name: str) -> List[Tuple[str, str]]:
    chance = random.Random(items)
    names = [name.format(number) for number in chance.sample(range(10 * items), items)]
    pairs = [(names[chance.randrange(later)], names[later])
             for later in range(1, items) for _ in range(per_item)]
    chance.shuffle(pairs)
    return pairs


def one_order(scratch: Path) -> Rows:
    for per_item, name in (1, "n{}"), (3, "n{}"), (3, "{:040x}"):
        seconds = []
        for items in 100_000, 1_000_000:
            pairs = shuffled_graph(items, per_item, name)
            path = write(scratch / "large.txt", pairs)
            ours = [PWRECOVER, "--pairs", "--limit", 1, path]
            places = {item: place for place, item in enumerate(ask(*ours[1:])[1].split())}
            if len(places) != items or any(places[one] > places[other] for one, other in pairs):
                sys.exit("the order does not fit the pairs")
            seconds.append(best_of(3, ours).processor_seconds)
        theirs = best_of(2, ["tsort", path]).processor_seconds
        memory = peak_mebibytes(ours)
        yield [f"{len(pairs):,}", f"{len(pairs[0][0])} bytes", f"{seconds[1]:.2f} s",
               f"{theirs / seconds[1]:.1f}", f"{memory:.0f} MiB",
               f"{memory / peak_mebibytes(['tsort', path]):.2f}", f"{seconds[1] / seconds[0]:.1f}"]


def real_counts() -> Rows:
    for case in real_cases():
        if case.is_exact or case.name == "deb-cmake":
            seconds, count = ask(*REAL, "--count", case.path)
            if count and (count != case.count if case.is_exact
                          else abs(math.log10(int(count)) - case.log_count) > 0.01):
                sys.exit(f"{case.name} is counted as {count}")
            yield [case.name, str(case.items), f"{seconds:.3f} s" if count else "limit",
                   case.lecount]


def tree(size: int, chance: random.Random) -> Tuple[Pairs, int]:
    """Knuth's hook formula counts it."""
    pairs = [(chance.randrange(max(0, child - 50), child), child) for child in range(1, size)]
    hooks = [1] * size
    for parent, child in reversed(pairs):
        hooks[parent] += hooks[child]
    return pairs, math.factorial(size) // math.prod(hooks)


def series_parallel(size: int, chance: random.Random) -> Tuple[Pairs, int]:
    """Joins parts two at a time; each is its first items, its last, its size and its count."""
    parts = [([item], [item], 1, 1) for item in range(size)]
    pairs = [(item, item) for item in range(size)]
    while len(parts) > 1:
        one, other = (parts.pop(chance.randrange(len(parts))) for _ in range(2))
        total, count = one[2] + other[2], one[3] * other[3]
        if chance.random() < 0.5:
            pairs += [(last, first) for last in one[1] for first in other[0]]
            parts.append((one[0], other[1], total, count))
        else:
            parts.append((one[0] + other[0], one[1] + other[1], total,
                          count * math.comb(total, one[2])))
    return pairs, parts[0][3]


def grid(rows: int, columns: int) -> Tuple[Pairs, int]:
    """Its orders are Young tableaux, which the hook length formula counts."""
    size = rows * columns
    pairs = [(cell, cell + 1) for cell in range(size) if (cell + 1) % columns]
    pairs += [(cell, cell + columns) for cell in range(size - columns)]
    hooks = (row + column + 1 for row in range(rows) for column in range(columns))
    return pairs, math.factorial(size) // math.prod(hooks)


def zigzag_count(size: int) -> int:
    """Euler's zigzag number, by Seidel's triangle."""
    row = [1]
    for _ in range(size):
        sums = [0]
        for entry in reversed(row):
            sums.append(sums[-1] + entry)
        row = sums
    return row[-1]


def crown(size: int) -> Tuple[Pairs, int]:
    """A zigzag closed into a loop. Taking out its last item, one of half, leaves a zigzag."""
    pairs = [(low, (low + side) % size) for low in range(0, size, 2) for side in (-1, 1)]
    return pairs, size // 2 * zigzag_count(size - 1)


def made_counts(scratch: Path) -> Rows:
    shapes: Dict[str, Callable[[int, random.Random], Tuple[Pairs, int]]] = {
        "tree": tree, "series-parallel": series_parallel}
    for name, make in shapes.items():
        pairs, expected = make(3000, random.Random(1))
        seconds, count = ask("--from", "tsort", "--count", write(scratch / name, pairs))
        if int(count) != expected:
            sys.exit(f"the {name} is miscounted")
        yield [name, f"{seconds:.3f} s"]


def estimate(*arguments: object) -> Tuple[float, Dict[str, float]]:
    seconds, answer = ask("--estimate", "--json", *arguments)
    return seconds, {key: math.log10(int(digits)) for key, digits in json.loads(answer).items()}


def real_estimates() -> Rows:
    for case in real_cases():
        seconds, found = estimate(*REAL, "--seed", 1, case.path)
        if found["low"] < found["high"]:
            figures = ["bounds only", "-"] if "estimate" not in found else [
                f"{10 ** (found['estimate'] - case.log_count) - 1:+.1%}",
                f"±{10 ** ((found['high'] - found['low']) / 2) - 1:.1%}"]
            yield [case.name, str(case.items), f"{seconds:.1f} s", *figures]


def intervals(scratch: Path, seeds: Sequence[int]) -> Rows:
    shapes = {"deep: a grid of 8 by 24": grid(8, 24), "wide: a crown of 200": crown(200),
              "looped: a grid of 14 by 14": grid(14, 14)}
    for name, (pairs, count) in shapes.items():
        path = write(scratch / "shape.txt", pairs)
        with ThreadPoolExecutor(2) as pool:
            runs = list(pool.map(lambda seed: estimate("--from=tsort", "--seed", seed, path)[1],
                                 seeds))
        truth = math.log10(count)
        yield [name, f"{sum(run['low'] <= truth <= run['high'] for run in runs)} of {len(runs)}",
               str(sum(run["low"] == run["high"] for run in runs)),
               str(sum("estimate" not in run for run in runs))]


def draws() -> Rows:
    for case in real_cases():
        if case.name in DRAW_TARGETS:
            target = DRAW_TARGETS[case.name]
            more = round(1000 / target)
            first, total = (best_of(2, [PWRECOVER, *REAL, "--seed", 1, "--sample", count,
                                        case.path]).processor_seconds for count in (1, 1 + more))
            yield [case.name, f"{first * 1000:.0f} ms", f"{(total - first) / more * 1000:.2f} ms",
                   f"{target} ms"]


def main() -> None:
    sys.set_int_max_str_digits(0)
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else SEEDS)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        print_table("Orders: one order of 1,000,000 items, in processor time, beside GNU tsort",
                    ["Pairs", "Names", "Ours", "Times faster (target 2)", "Memory",
                     "As a ratio (at most 2)", "Time over that of a tenth (at most 15)"],
                    one_order(scratch) if shutil.which("tsort") else [])
        print_table("Orders: `--count` of real inputs (target: under lecount's time, or 20 ms)",
                    ["Input", "Items", "Ours", "lecount's recorded seconds"], real_counts())
        print_table("Orders: `--count` of 3,000 items (target 1 s)", ["Shape", "Ours"],
                    made_counts(scratch))
        print_table("Orders: `--sample`", ["Input", "First draw", "Each next", "Target"], draws())
        print_table("Orders: `--estimate`, where it does not simply count (target: 5% in 10 s; "
                    "over 500 items, 15% in 30 s)",
                    ["Input", "Items", "Time", "From the recorded count", "Interval"],
                    real_estimates())
        print_table("Orders: the intervals of `--estimate` (target: 90 of 100 hold)",
                    ["Shape", "Hold the count", "Exact", "Bounds only"], intervals(scratch, seeds))


if __name__ == "__main__":
    main()
