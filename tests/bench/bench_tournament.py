"""The tournament against a bare loop and a bare pipe, and its memory as games are added."""

import os
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Sequence

from measure import BENCH, BIN, peak_mebibytes, print_table, run_once

RUNS = 11
BUILT_IN_GAMES = 2_000_000
PYTHON_GAMES = 3000
FIRST_CARD = "def play(hand, view):\n    return hand[:2]\n"


def tournament(*arguments: object, games: int, jobs: int = 1) -> list[object]:
    return [BIN / "guerra", "tournament", *arguments, "--seed=1", "--games", games, "--jobs", jobs]


def best_seconds(*commands: Sequence[object]) -> list[float]:
    """The commands take turns, so that a busy spell slows them alike."""
    runs = [[run_once(command).seconds for command in commands] for _ in range(RUNS)]
    return [min(times) for times in zip(*runs)]


def built_in_players() -> None:
    half = tournament("highest", "random", games=BUILT_IN_GAMES // 2)
    bare, one, two, apart = (BUILT_IN_GAMES / seconds / 1e6 for seconds in best_seconds(
        [BENCH / "guerra_bare_loop", BUILT_IN_GAMES],
        tournament("highest", "random", games=BUILT_IN_GAMES),
        tournament("highest", "random", games=BUILT_IN_GAMES, jobs=2),
        ["sh", "-c", '"$@" & "$@"; wait', "sh", *half]))
    print_table(
        "Tournament: `highest` against `random`, in millions of games a second",
        ["Case", "Baseline", "Ours", "Ratio", "Target"],
        [["One job, against a bare loop over ranks", f"{bare:.2f}", f"{one:.2f}",
          f"{one / bare:.2f}", "at least 0.5"],
         ["Two jobs, against one", f"{one:.2f}", f"{two:.2f}", f"{two / one:.2f}", "at least 1.8"],
         ["The machine's own limit: two processes, against one", f"{one:.2f}", f"{apart:.2f}",
          f"{apart / one:.2f}", "none"]])


def python_moves(bot: Path, results: Path) -> None:
    """Start-up is measured with two games, and taken off both sides."""
    run_once(tournament(bot, "highest", "--results", results, games=PYTHON_GAMES))
    moves = sum(line.count(",") for line in results.read_text().splitlines()
                if line.startswith("game "))
    commands: list[list[object]] = [
        [BENCH / "pipe_exchange", moves], [BENCH / "pipe_exchange", 1],
        tournament(bot, "highest", games=PYTHON_GAMES), tournament(bot, "highest", games=2)]

    def row(case: str, cores: set[int]) -> list[str]:
        os.sched_setaffinity(0, cores)
        bare_run, bare_start, our_run, our_start = best_seconds(*commands)
        bare, ours = (bare_run - bare_start) / moves * 1e6, (our_run - our_start) / moves * 1e6
        return [case, f"{bare:.1f}", f"{ours:.1f}", f"{ours / bare:.2f}", "at most 2"]

    cores = os.sched_getaffinity(0)
    print_table("Tournament: a Python bot's move against a bare pipe exchange, in microseconds",
                ["Case", "Baseline", "Ours", "Ratio", "Target"],
                [row("Both processes on one core", {min(cores)}), row("On any core", cores)])


def memory(bot: Path, results: Path) -> None:
    def row(case: str, games: int, *arguments: object) -> list[str]:
        peaks = []
        for count in (games, 20 * games):
            results.unlink(missing_ok=True)
            peaks.append(peak_mebibytes(tournament(*arguments, games=count, jobs=2)))
        return [f"{case}, {games:,} games", *(f"{peak:.1f}" for peak in peaks),
                f"{peaks[1] / peaks[0]:.2f}", "no growth"]

    print_table("Tournament: peak memory of the largest process, in MiB",
                ["Case", "Baseline", "20 times the games", "Ratio", "Target"],
                [row("Built-in players", 200_000, "highest", "random"),
                 row("With a results file", 20_000, "highest", "random", "--results", results),
                 row("A Python bot", 500, bot, "highest")])


def whole_class(bot: Path, directory: Path) -> None:
    directory.mkdir()
    for student in range(30):
        shutil.copy(bot, directory / f"student{student}.py")
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))
    cost = run_once(tournament(directory, games=20, jobs=2))
    print_table("Tournament: 30 Python bots with `ulimit -n 1024`, on two jobs",
                ["Games", "Seconds, start-up included"], [[f"{435 * 20:,}", f"{cost.seconds:.1f}"]])


def main() -> None:
    score = float(subprocess.check_output([BENCH / "guerra_bare_loop", "1000000"]))
    assert abs(score - 0.598) < 0.003, "the baseline does not play Guerra"
    built_in_players()
    with tempfile.TemporaryDirectory() as scratch:
        bot, results = Path(scratch, "bot.py"), Path(scratch, "results.txt")
        bot.write_text(FIRST_CARD)
        python_moves(bot, results)
        memory(bot, results)
        whole_class(bot, Path(scratch, "class"))


if __name__ == "__main__":
    main()
