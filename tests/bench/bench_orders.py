"""Orders of any size, beside GNU tsort and lecount, in processor time. Answers are checked."""

import math
import random
import shutil
import sys
import tempfile
from pathlib import Path
from typing import List, Tuple

from measure import best_of, peak_mebibytes, print_table
from orders import (PWRECOVER, Known, Rows, ask, real_orders, series_parallel, text_of, tree,
                    zigzag)

DRAW_TARGETS = {"psplib-j601_1": 0.1, "salbp-scholl297": 14, "bn-diabetes": 110, "bn-munin": 3}
COUNT_TARGETS = {"git-pgmpy-3022": 1, "deb-cmake": 10}


def shuffled_graph(items: int, per_item: int, name: str) -> List[Tuple[str, str]]:
    chance = random.Random(items)
    names = [name.format(number) for number in chance.sample(range(10 * items), items)]
    pairs = [(names[chance.randrange(later)], names[later])
             for later in range(1, items) for _ in range(per_item)]
    chance.shuffle(pairs)
    return pairs


def one_order(path: Path) -> Rows:
    ours = [PWRECOVER, "--pairs", "--limit", 1, path]
    for per_item, name in (1, "{:040x}"), (3, "n{}"):
        seconds = []
        for items in 100_000, 1_000_000:
            pairs = shuffled_graph(items, per_item, name)
            path.write_text(text_of(pairs))
            order = ask(path.read_text(), "--limit", 1)[1].split()
            places = {item: place for place, item in enumerate(order)}
            if len(places) != items or any(places[one] > places[other] for one, other in pairs):
                sys.exit("the order does not fit the pairs")
            seconds.append(best_of(3, ours).processor_seconds)
        theirs = best_of(1, ["tsort", path]).processor_seconds
        memory, their_memory = peak_mebibytes(ours), peak_mebibytes(["tsort", path])
        yield [f"{len(pairs):,}", f"{len(pairs[0][0])} bytes", f"{seconds[1]:.2f} s",
               f"{theirs:.2f} s", f"{theirs / seconds[1]:.1f}", f"{memory:.0f} MiB",
               f"{memory / their_memory:.2f}", f"{seconds[1] / seconds[0]:.1f}"]


def time_to_count(known: Known) -> str:
    seconds, count = ask(known.text, "--count")
    if int(count) != known.count if known.count else abs(
            math.log10(int(count)) - known.log_count) > 0.01:
        sys.exit(f"{known.name} is counted as {count}")
    return f"{seconds:.3f} s"


def counts() -> Rows:
    for known in real_orders():
        if known.count or known.name in COUNT_TARGETS:
            lecount = 0 if known.lecount_seconds == "-" else float(known.lecount_seconds)
            target = COUNT_TARGETS.get(known.name, max(lecount, 0.02))
            yield [known.name, time_to_count(known), known.lecount_seconds, f"{target} s"]
    for known in tree(3000), zigzag(3000), series_parallel(3000):
        yield [f"{known.name} of 3,000", time_to_count(known), "-", "1 s"]


def draws() -> Rows:
    for known in real_orders():
        if known.name in DRAW_TARGETS:
            target = DRAW_TARGETS[known.name]
            more = round(2000 / target)
            first, total = (ask(known.text, "--seed", 1, "--sample", count)[0]
                            for count in (1, 1 + more))
            yield [known.name, f"{first * 1000:.0f} ms", f"{(total - first) / more * 1000:.3g} ms",
                   f"{target} ms"]


def main() -> None:
    print_table("Orders: `--count`", ["Input", "Ours", "lecount's recorded seconds", "Target"],
                counts())
    print_table("Orders: `--sample`", ["Input", "First draw", "Each next", "Target"], draws())
    with tempfile.TemporaryDirectory() as folder:
        print_table("Orders: one order of 1,000,000 items",
                    ["Pairs", "Names", "Ours", "GNU tsort", "Times faster (target 2)", "Memory",
                     "Over tsort's (at most 2)", "Time over that of a tenth (at most 15)"],
                    one_order(Path(folder) / "pairs.txt") if shutil.which("tsort") else [])


if __name__ == "__main__":
    main()
