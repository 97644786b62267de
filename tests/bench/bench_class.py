"""A class of 30 whole games against bare pipes, a late student, and what one bad player adds.

The students are made up: the honest ones of tests/cases/homework and homework-traps, each written
in another way, and then some variations on the manual's example.
"""

import shutil
import tempfile
from pathlib import Path

from measure import BENCH, BIN, CASES, Cost, print_table, run_once

STUDENTS = 30
GAMES = 200
FEW_STUDENTS, FEW_GAMES = 4, 10
EXAMPLE = (CASES.parents[1] / "docs/examples/class/tarea_1_1_ana_guerra.py").read_text()
TROUBLE = {"20 ms a move": "__import__('select').select([], [], [], 0.02)",
           "An endless loop": "while True: pass",
           "A flood of output": "while True: print('x' * 1000)"}


def variation(least: int, first: str = "") -> str:
    """It plays its highest card only from a rank of its own, so no two choose alike."""
    return EXAMPLE.replace("    return mejor", f"    {first}\n    return mejor "
                           f"if VALORES.find(mejor[0]) >= {least} else mano[0:2]")


def hand_in(source: Path) -> None:
    for name in ("homework", "homework-traps"):
        for row in (CASES / name / "truth.tsv").read_text().splitlines():
            stem, player, *_ = row.split("\t")
            path = CASES / name / "class" / stem
            if player == "honest" and path.is_dir():
                shutil.copytree(path, source / stem)
            elif player == "honest":
                shutil.copy(f"{path}.py", source)
    for number in range(STUDENTS - len(list(source.iterdir()))):
        (source / f"student{number}.py").write_text(variation(7 + number))


def hold(source: Path, out: Path, games: int) -> Cost:
    return run_once([BIN / "guerra", "class", source, "--out", out, "--games", games,
                     "--seed=1", "--jobs=2"])


def moves_in(out: Path) -> int:
    return sum(2 * line.count(",") for path in out.rglob("*.txt")
               for line in path.read_text().splitlines() if line.startswith("game "))


def whole_class(source: Path, out: Path) -> None:
    hand_in(source)
    whole, moves = hold(source, out, GAMES), moves_in(out)
    (source / "late.py").write_text(variation(11))
    late, late_moves = hold(source, out, GAMES), moves_in(out) - moves
    exchange = run_once([BENCH / "pipe_exchange", 200_000]).seconds / 200_000
    print_table(
        f"Class: {STUDENTS} whole games, {GAMES} games a pairing, on two jobs, in seconds",
        ["Run", "Moves", "One bare pipe", "Ours", "Processor time", "Target"],
        [[name, f"{count:,}", f"{count * exchange:.0f}", f"{cost.seconds:.0f}",
          f"{cost.processor_seconds:.0f}", f"at most {target:.0f}"]
         for name, count, cost, target in [
             ("The class", moves, whole, 120.0),
             ("A late student", late_moves, late, whole.seconds / 5)]])


def one_bad_player(source: Path, scratch: Path) -> None:
    for number in range(FEW_STUDENTS):
        (source / f"student{number}.py").write_text(variation(7 + number))
    plain, rows = hold(source, scratch / "plain", FEW_GAMES).seconds, []
    for case, first in TROUBLE.items():
        (source / "trouble.py").write_text(variation(0, first))
        seconds = hold(source, scratch / case, FEW_GAMES).seconds
        rows.append([case, f"{plain:.1f}", f"{seconds:.1f}", "at most 15 more"])
    print_table(f"Class: one more among {FEW_STUDENTS}, {FEW_GAMES} games a pairing, in seconds",
                ["Its player", "Without it", "With it", "Target"], rows)


def main() -> None:
    for measure in (whole_class, one_bad_player):
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "class").mkdir()
            measure(Path(scratch, "class"), Path(scratch, "report"))


if __name__ == "__main__":
    main()
