"""What the benchmarks of orders share: inputs whose counts are known, and asking pwrecover."""

import itertools
import math
import random
import resource
import subprocess
import sys
from dataclasses import dataclass
from typing import Iterable, Iterator, List, Tuple

from measure import BIN, CASES

PWRECOVER = BIN / "pwrecover"
DATA = CASES.parents[2] / "shared" / "data" / "orders"
Rows = Iterator[List[str]]

getattr(sys, "set_int_max_str_digits", int)(0)  # Python 3.11 limits a number's digits


@dataclass(frozen=True)
class Known:
    name: str
    text: str
    count: int  # 0 where only an estimate is on record
    log_count: float  # to base 10
    lecount_seconds: str = "-"


def text_of(pairs: Iterable[Tuple[object, object]]) -> str:
    return "".join(f"{earlier} {later}\n" for earlier, later in pairs)


def counted(name: str, pairs: Iterable[Tuple[int, int]], count: int) -> Known:
    return Known(name, text_of(pairs), count, math.log10(count))


def real_orders() -> Iterator[Known]:
    if not DATA.is_dir():
        print(f"Skipped the real orders: there is no {DATA}", file=sys.stderr)
        return
    for line in (DATA / "COUNTS.tsv").read_text().splitlines()[1:]:
        name, _, seconds, _, figure = line.split("\t")
        count = 0 if figure.startswith("~") else int(figure)
        yield Known(name, (DATA / f"{name}.txt").read_text(), count,
                    math.log10(count) if count else float(figure[1:]), seconds)


def ask(text: str, *arguments: object) -> Tuple[float, str]:
    """The processor's seconds, and the answer."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    answer = subprocess.check_output(
        [PWRECOVER, "--from=tsort", "--merge-cycles", *map(str, arguments), "-"], input=text,
        text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, answer


def tree(size: int) -> Known:
    """Each item comes after its parent: Knuth's hook formula."""
    chance = random.Random(size)
    pairs = [(chance.randrange(max(0, child - 50), child), child) for child in range(1, size)]
    hooks = [1] * size
    for parent, child in reversed(pairs):
        hooks[parent] += hooks[child]
    return counted("rooted tree", pairs, math.factorial(size) // math.prod(hooks))


def series_parallel(size: int) -> Known:
    """Joins parts two at a time; each is its first items, its last, its size and its count."""
    chance = random.Random(size)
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
    return counted("series-parallel", pairs, parts[0][3])


def grid(rows: int, columns: int) -> Known:
    """Its orders are Young tableaux, which the hook length formula counts."""
    size = rows * columns
    pairs = [(cell, cell + 1) for cell in range(size) if (cell + 1) % columns]
    pairs += [(cell, cell + columns) for cell in range(size - columns)]
    hooks = (row + column + 1 for row in range(rows) for column in range(columns))
    return counted(f"grid, {rows} by {columns}", pairs, math.factorial(size) // math.prod(hooks))


def zigzag_count(size: int) -> int:
    """Euler's zigzag number, by Seidel's triangle."""
    row = [1]
    for _ in range(size):
        row = [0, *itertools.accumulate(reversed(row))]
    return row[-1]


def zigzag(size: int) -> Known:
    """A tree whose pairs point both ways."""
    pairs = [(item + item % 2, item + 1 - item % 2) for item in range(size - 1)]
    return counted("zigzag", pairs, zigzag_count(size))


def ring(size: int) -> Known:
    """A zigzag closed into a loop. Taking out its last item, one of half, leaves a zigzag."""
    pairs = [(low, (low + side) % size) for low in range(0, size, 2) for side in (-1, 1)]
    return counted(f"zigzag ring of {size}", pairs, size // 2 * zigzag_count(size - 1))


def crown(half: int) -> Known:
    """Two layers, with each item of the first before all but one of the second."""
    pairs = [(low, half + high) for low, high in itertools.permutations(range(half), 2)]
    return counted(f"crown of {2 * half}", pairs,
                   math.factorial(half + 1) * math.factorial(half - 1))
