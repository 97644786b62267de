"""Flip's tutor: the ladder of skills, the opponent that follows a player, puzzles and help."""

import subprocess
from statistics import mean, median
from typing import Sequence

from measure import BENCH, print_table

Line = Sequence[str]


def measure(job: str, count: int) -> list[Line]:
    output = subprocess.run([BENCH / "flip_tutor", job, str(count)], check=True, text=True,
                            capture_output=True).stdout
    return [line.split() for line in output.splitlines()]


def numbers(lines: Sequence[Line], column: int) -> list[float]:
    return [float(line[column]) for line in lines]


def grouped(lines: Sequence[Line]) -> dict[str, list[Line]]:
    return {first[0]: [line for line in lines if line[0] == first[0]] for first in lines}


def times(seconds: Sequence[float]) -> tuple[str, str]:
    return f"{median(seconds):.2g} s", f"{max(seconds):.2g} s"


def shares(values: Sequence[float]) -> list[str]:
    return [f"{share:.0%}" for share in (mean(values), min(values), max(values))]


def main() -> None:
    ladder = measure("ladder", 4000)
    print_table("Flip: each skill against the one below, in 4,000 games on paired rolls",
                ["Skill", *(line[0] for line in ladder)],
                [("Wins", *(f"{share:.0%}" for share in numbers(ladder, 1)))])
    print_table("Flip: --level auto in games 21 to 200, against 20 people of each level",
                ["The person plays as", "Auto wins", "Least", "Most", "Mean skill"],
                [(f"level{level}", *shares(numbers(people, 1)), f"{mean(numbers(people, 2)):.2g}")
                 for level, people in grouped(measure("auto", 20)).items()])
    rows: list[Sequence[object]] = [
        (f"A puzzle of grade {grade}", *times(numbers(found, 1)), len({line[2] for line in found}))
        for grade, found in grouped(measure("puzzles", 50)).items()]
    games = measure("help", 50)
    rows.append(("A first hint, with its reason", *times(numbers(games, 0)), ""))
    rows.append(("A review", *times(numbers(games, 1)), ""))
    print_table("Flip: five dice and a new solver, for 50 seeds (processor time)",
                ["Job", "Median", "Slowest", "Different puzzles"], rows)


if __name__ == "__main__":
    main()
