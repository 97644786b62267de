"""guerra-class.html in Chromium against the program: a student's check, and the class of 30."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from bench_class import STUDENTS, hand_in, hold
from measure import BIN, CASES, print_table, run_once

GAMES = 40
ROOT = CASES.parents[1]
STUDENT = CASES / "homework/class/tarea_1_01_maite_guerra.py"


def descendants(process: int) -> list[int]:
    children = []
    with suppress(OSError):
        for thread in Path(f"/proc/{process}/task").iterdir():
            children += [int(child) for child in (thread / "children").read_text().split()]
    return children + [each for child in children for each in descendants(child)]


def mebibytes_of(process: int) -> float:
    """A page that several processes share is divided among them."""
    with suppress(OSError, IndexError):
        sizes = Path(f"/proc/{process}/smaps_rollup").read_text()
        return int(sizes.split("Pss:")[1].split()[0]) / 1024
    return 0


def in_page(*words: object) -> tuple[float, float]:
    """The seconds, and the peak memory of the whole browser."""
    peak = 0.0
    with subprocess.Popen(["node", ROOT / "tests/web/bench_class.mjs", *map(str, words)],
                          stdout=subprocess.PIPE) as driver:
        while driver.poll() is None:
            peak = max(peak, sum(map(mebibytes_of, descendants(driver.pid))))
            time.sleep(1)
        return float(driver.communicate()[0]), peak


def row(work: str, program: float, page: tuple[float, float], target: str) -> list[str]:
    return [work, f"{program:.1f}", f"{page[0]:.1f}", f"{page[0] / program:.1f}",
            f"{page[1]:.0f}", target]


def main(scratch: Path) -> None:
    source, ours, theirs = scratch / "class", scratch / "program", scratch / "page"
    source.mkdir()
    hand_in(source)
    rows = [row("A student's check", run_once([BIN / "guerra", "check", STUDENT]).seconds,
                in_page(STUDENT), "20 s"),
            row(f"{STUDENTS} students, {GAMES} games a pairing", hold(source, ours, GAMES).seconds,
                in_page(source, 1, GAMES, theirs), "4 times, 2,048 MiB")]
    if (ours / "standings.csv").read_bytes() != (theirs / "standings.csv").read_bytes():
        sys.exit("the page's standings are not the program's")
    print_table("The class page", ["Work", "Program (s)", "Page (s)", "Ratio", "Browser (MiB)",
                                   "Target"], rows)


if shutil.which("chromium-headless-shell") and shutil.which("npm"):
    subprocess.run([ROOT / "run", "web"], check=True, stdout=subprocess.DEVNULL)
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
else:
    print("\nThe class page is not measured: that needs chromium-headless-shell and Node.js.")
