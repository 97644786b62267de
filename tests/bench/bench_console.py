"""How soon a game asks its first question and answers the next, saving included."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import List, Sequence

from measure import BIN, best_of, print_table

RUNS = 20
TARGET = 300


def first_question(game: str, level: int) -> Sequence[str]:
    bare = best_of(RUNS, [BIN / game, "--version"]).seconds
    ours = best_of(RUNS, [BIN / game, "--level", level, "--name", "Ana", "--seed", 3]).seconds
    return (f"`{game} --level {level}`", f"{1000 * bare:.1f} ms", f"{1000 * ours:.1f} ms",
            f"{ours / bare:.1f}")


def hinted_match() -> Sequence[object]:
    """Follows the hints against level 5, so the solver serves both seats and every review."""
    command = [str(BIN / "flip"), "--level", "5", "--name", "Ana", "--seed", "1", "--lang", "en",
               "--target", str(TARGET)]
    waits: List[float] = []
    peak = 0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          bufsize=0) as game:
        assert game.stdin and game.stdout
        while True:
            started, heard = time.perf_counter(), b""
            while not heard.endswith(b" ") and (piece := game.stdout.read(65536)):
                heard += piece
            waits.append(time.perf_counter() - started)
            if not heard.endswith(b" "):
                break
            status = Path(f"/proc/{game.pid}/status").read_text()
            peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
            hint = re.search(rb"Hint: .* \((\S+)\)", heard)
            game.stdin.write((hint[1] if hint else b"h" if b"help" in heard else b"") + b"\n")
    waits.sort()
    shares = [f"{1000 * waits[int(share * (len(waits) - 1))]:.1f} ms" for share in (0.9, 0.99, 1)]
    return ("Ours", len(waits), *shares, f"{peak / 1024:.0f} MiB")


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        os.environ["XDG_DATA_HOME"] = f"{data}/starts"
        print_table("Console: from start to the first question, against `--version` (wall clock)",
                    ["Command", "Baseline", "Ours", "Ratio"],
                    [first_question("flip", 5), first_question("guerra", 3)])
        os.environ["XDG_DATA_HOME"] = f"{data}/match"  # the starts have used every place to save
        print_table(f"Console: waits in a hinted match to {TARGET} against level 5 (wall clock)",
                    ["", "Waits", "90%", "99%", "Longest", "Memory"],
                    [hinted_match(), ("Target", "", "20 ms", "1000 ms", "", "128 MiB")])


if __name__ == "__main__":
    main()
