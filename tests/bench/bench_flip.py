"""Flip: the whole game solved, the time and memory of perfect play, and the ladder of levels."""

import re
import subprocess
import sys
from fractions import Fraction
from typing import Sequence

from measure import BENCH, BIN, best_of, peak_mebibytes, print_table

FLIP = BIN / "flip"
Row = Sequence[object]


def output_of(command: Sequence[object]) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True,
                          text=True).stdout


def fraction_from(command: Sequence[object]) -> Fraction:
    return Fraction(re.findall(r"\d+/\d+", output_of(command))[0])


def solving(dice: int, baseline_runs: int, target: str) -> Row:
    ours = [FLIP, "solve", "--dice", dice]
    slow = best_of(baseline_runs, [BENCH / "flip_memoised", dice]).processor_seconds
    fast = best_of(3, ours).processor_seconds
    return (dice, f"{slow:.2f} s", f"{fast:.2f} s", f"{slow / fast:.0f}x",
            f"{peak_mebibytes(ours):.0f} MiB", target)


def decisions(name: str, matches: int, target: int) -> Row:
    command = [BENCH / "flip_decisions", matches, target]
    lines = [line.split() for line in output_of(command).splitlines()]
    times = sorted(float(line[0]) for line in lines)
    marks = [times[int(share * (len(times) - 1))] for share in (0.5, 0.9, 0.99, 1)]
    marks.append(max(float(line[1]) for line in lines))
    return (name, len(times), *(f"{1000 * mark:.3g} ms" for mark in marks),
            f"{peak_mebibytes(command):.0f} MiB")


def duel(stronger: str, weaker: str, games: int, target: str) -> Row:
    text = output_of([FLIP, "duel", stronger, weaker, "--games", games, "--seed", 1, "--lang=en"])
    share, _, margin, _ = re.findall(r"[\d.]+%", text)
    return (stronger, weaker, games, f"{share} ± {margin}", target)


def main() -> None:
    if fraction_from([BENCH / "flip_memoised", 4]) != fraction_from([FLIP, "solve", "--dice", 4]):
        sys.exit("the baseline and flip solve disagree")
    print_table("Flip: every opening solved, against a memoised search for wins (processor time)",
                ["Dice each", "Baseline", "Ours", "Ratio", "Our memory", "Target"],
                [solving(4, 3, ""), solving(5, 1, "5 s, 128 MiB")])
    print_table("Flip: level 5's decisions against level 3, forced moves left out (processor time)",
                ["A new solver for", "Decisions", "Median", "90%", "99%", "Slowest",
                 "Longest without a progress call", "Memory"],
                [decisions("each of 100 games", 100, 1),
                 decisions("each of 20 matches", 20, 50),
                 decisions("one match to 30,000 points", 1, 30000),
                 ("Target", "", "", "20 ms", "1000 ms", "", "", "128 MiB")])
    print_table("Flip: games won on paired rolls, with the 95% margin",
                ["Strategy", "Against", "Games", "Wins", "Target"],
                [duel("level1", "random", 10000, ""),
                 duel("greedy", "level1", 10000, ""),
                 *(duel(f"level{n}", f"level{n - 1}", 10000, "58%") for n in range(2, 6)),
                 duel("level5", "greedy", 40000, "88%")])


if __name__ == "__main__":
    main()
