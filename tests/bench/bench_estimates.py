"""How near `pwrecover --estimate` comes to known counts, and how often its intervals hold them."""

import json
import math
import statistics
import subprocess
import sys

from measure import BENCH, print_table
from orders import Rows, ask, crown, grid, real_orders, ring

SEEDS = 100


def percent(log_ratio: float) -> str:
    return f"{10 ** abs(log_ratio) - 1:.1%}"


def accuracy() -> Rows:
    for known in [*real_orders(), grid(5, 100), grid(20, 25), ring(500), crown(250)]:
        items = len(set(known.text.split()))
        seconds, answer = ask(known.text, "--estimate", "--json", "--seed=1")
        found = {key: math.log10(int(digits)) for key, digits in json.loads(answer).items()}
        if found["low"] < found["high"]:
            figures = ["only bounds", "-"] if "estimate" not in found else [
                percent(found["estimate"] - known.log_count),
                percent((found["high"] - found["low"]) / 2)]
            yield [known.name, str(items), f"{seconds:.1f} s", *figures,
                   "5% in 10 s" if items <= 500 else "15% in 30 s"]


def coverage() -> Rows:
    """So few steps make the intervals wide, and try them where they are weakest."""
    for kind, known, steps in [("deep", grid(5, 100), 8), ("wide", ring(500), 2),
                               ("looped", grid(20, 25), 4)]:
        output = subprocess.check_output([BENCH / "order_intervals", f"{steps}000000", str(SEEDS)],
                                         input=known.text, text=True)
        found = [list(map(int, line.split())) for line in output.splitlines()]
        if any(not low <= known.count <= high for low, high, *estimate in found if not estimate):
            sys.exit(f"a proven bound of {known.name} is wrong")
        found = [run for run in found if len(run) == 3]
        held = sum(low <= known.count <= high for low, high, _ in found)
        reach = statistics.median(math.log10(high) - math.log10(low) for low, high, _ in found) / 2
        yield [f"{kind}: {known.name}", f"{steps} million", percent(reach),
               f"{held} of {len(found)}"]


def main() -> None:
    print_table("Orders: `--estimate` in processor time, where it does not simply count",
                ["Input", "Items", "Time", "From the known count or recorded estimate",
                 "Interval, either way", "Target"], accuracy())
    print_table(f"Orders: estimates with {SEEDS} seeds and few steps",
                ["Input", "Steps", "Interval, either way", "Intervals that hold (target 90%)"],
                coverage())


if __name__ == "__main__":
    main()
