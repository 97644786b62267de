"""A class of 30 against a bare pipe, and what one slow or endless player adds to it."""

import tempfile
from pathlib import Path

from measure import BENCH, BIN, Cost, print_table, run_once

STUDENTS = 30
GAMES = 200
FEW_GAMES = 10
# Each student holds back the highest card below a rank of their own, so few choose alike.
HOMEWORK = """import time
RANKS = "123456789DJQK"
def computer_player(hand):
    {first}
    low = high = hand[0:2]
    for i in range(2, 6, 2):
        if RANKS.find(hand[i]) > RANKS.find(high[0]):
            high = hand[i:i + 2]
        if RANKS.find(hand[i]) < RANKS.find(low[0]):
            low = hand[i:i + 2]
    return high if RANKS.find(high[0]) >= {least} or RANKS.find(low[0]) > {most} else low
name = input("Name: ")
"""
TROUBLE = {"Half a second a move": "time.sleep(0.5)", "20 ms a move": "time.sleep(0.02)",
           "An endless loop": "while True: pass", "An endless sleep": "time.sleep(9999)"}


def hold(source: Path, out: Path, games: int) -> Cost:
    return run_once([BIN / "guerra", "class", source, "--out", out, "--games", games,
                     "--seed=1", "--jobs=2"])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        source, out = Path(scratch, "class"), Path(scratch, "report")
        source.mkdir()
        for student in range(STUDENTS):
            (source / f"student{student}.py").write_text(
                HOMEWORK.format(first="", least=3 + student % 10, most=3 + 3 * (student // 10)))
        ours = hold(source, out, GAMES)
        moves = sum(2 * line.count(",") for path in out.glob("*.txt")
                    for line in path.read_text().splitlines() if line.startswith("game "))
        bare = 10 * run_once([BENCH / "pipe_exchange", moves // 10]).seconds
        print_table(f"Class: {STUDENTS} students, {GAMES} games a pairing, on two jobs",
                    ["Moves", "One bare pipe, in seconds", "Ours", "Ratio", "Target"],
                    [[f"{moves:,}", f"{bare:.0f}", f"{ours.seconds:.0f}",
                      f"{ours.seconds / bare:.2f}", "at most 120 s"]])

        plain = hold(source, Path(scratch, "plain"), FEW_GAMES).seconds
        rows = []
        for case, first in TROUBLE.items():
            (source / "trouble.py").write_text(HOMEWORK.format(first=first, least=0, most=0))
            seconds = hold(source, Path(scratch, case), FEW_GAMES).seconds
            rows.append([case, f"{plain:.1f}", f"{seconds:.1f}", f"{seconds / plain:.2f}",
                         "at most 15 s more"])
        print_table(f"Class: the same at {FEW_GAMES} games with one more student, in seconds",
                    ["Its player", "Without it", "With it", "Ratio", "Target"], rows)


if __name__ == "__main__":
    main()
