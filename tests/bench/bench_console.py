"""How soon a game asks its first question and answers the next, saving included."""

import os
import random
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO, List, Sequence

from measure import BIN, best_of, print_table

RUNS = 20
TARGET = 300
ANY_MOVES = {"guerra": ["1"],
             "flip": [f"{kind}{face}" for kind in "tf" for face in range(1, 7)]
             + ["c1", "c2", "c-"]}


def hear(stream: IO[bytes]) -> bytes:
    """Up to the next question, or the end."""
    heard = b""
    while not heard.endswith(b" ") and (piece := stream.read(65536)):
        heard += piece
    return heard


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
            started = time.perf_counter()
            heard = hear(game.stdout)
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


def fill_profile(game: str, games: int, arguments: Sequence[str]) -> None:
    """Plays one game, and stores it again under so many identities and times."""
    subprocess.run([str(BIN / game), "--name", "Ana", "--seed", "1", *arguments], check=True,
                   input="\n".join(ANY_MOVES[game] * 200), text=True, capture_output=True)
    path = Path(os.environ["XDG_DATA_HOME"], "cardpuzzle", f"{game}.profile")
    rest = re.findall(r"^game \d+ \d+ \d+ (over .*)", path.read_text(), re.M)[0]
    luck = random.Random(1)
    with path.open("a") as stored:
        for number in range(1, games):
            identity = luck.getrandbits(64)
            stored.write(f"game {1700000000000 + 60000 * number} {identity} {identity} {rest}\n")


def answer_times(game: str) -> List[float]:
    """For each move of a game between two people, so that no thinking is counted."""
    waits = []
    with subprocess.Popen([str(BIN / game), "--two-players", "--name", "A", "--name", "B", "--seed",
                           "1", "--lang", "en"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, bufsize=0) as process:
        assert process.stdin and process.stdout
        heard = hear(process.stdout)
        while not any(end in heard for end in (b"The game is over", b"Type v", b"wins game")):
            move = re.search(rb"Moves:.* (\S+)", heard)
            is_move = move or b"Enter" not in heard.splitlines()[-1]
            started = time.perf_counter()
            process.stdin.write((move[1] if move else b"1") + b"\n")
            heard = hear(process.stdout)
            if is_move and b"Type v" not in heard and b"wins game" not in heard:
                waits.append(time.perf_counter() - started)
        process.stdin.close()
    return sorted(waits)


def with_profile(data: str, game: str, games: int) -> Sequence[object]:
    os.environ["XDG_DATA_HOME"] = f"{data}/{game}-{games}"
    fill_profile(game, games,
                 ["--level", "auto", "--target", "1"] if game == "flip" else ["--level", "1"])
    starts = []
    for _ in range(5):
        started = time.perf_counter()
        with subprocess.Popen([str(BIN / game), "--name", "Ana"], stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, bufsize=0) as process:
            assert process.stdout
            hear(process.stdout)
            starts.append(time.perf_counter() - started)
    waits = answer_times(game)
    return (game, f"{games:,}", *(f"{1000 * seconds:.1f} ms"
                                  for seconds in (min(starts), waits[len(waits) // 2], waits[-1])))


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        os.environ["XDG_DATA_HOME"] = f"{data}/starts"
        print_table("Console: from start to the first question, against `--version` (wall clock)",
                    ["Command", "Baseline", "Ours", "Ratio"],
                    [first_question("flip", 5), first_question("guerra", 3)])
        os.environ["XDG_DATA_HOME"] = f"{data}/match"
        print_table(f"Console: waits in a hinted match to {TARGET} against level 5 (wall clock)",
                    ["", "Waits", "90%", "99%", "Longest", "Memory"],
                    [hinted_match(), ("Target", "", "20 ms", "1000 ms", "", "128 MiB")])
        print_table("Console: with a large profile, against one of a single game (wall clock)",
                    ["Game", "Games stored", "To the menu", "A move, median", "Longest"],
                    [*(with_profile(data, game, games) for game in ANY_MOVES
                       for games in (1, 100_000)), ("Target", "100,000", "100 ms", "10 ms", "")])


if __name__ == "__main__":
    main()
