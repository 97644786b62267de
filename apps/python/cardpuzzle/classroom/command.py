"""`guerra class` on this machine: its host, its lock and its output."""

from __future__ import annotations

import marshal
import os
import sys
import time
import zipfile
from collections.abc import AsyncIterator, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from importlib.util import MAGIC_NUMBER
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from .. import ROOT, sandbox
from ..games import Game, Player, ProgramReferee, Standing
from ..watching.child import examine_in
from ..watching.findings import Findings
from . import language, sheets, summary
from .folder import OWN_FOLDER, ReportFolder, Wishes
from .host import Homework
from .json_report import json_of
from .language import Refusal, printable, tr
from .run import hold_class
from .storage import fingerprint

SECONDS_BETWEEN_DRAWINGS = 0.2
NO_ANSWER, FAILED, LIMIT, INTERRUPTED = 1, 2, 3, 130
UNCHECKED_PYC = MAGIC_NUMBER + (1).to_bytes(12, "little")  # the header, by PEP 552

Result = TypeVar("Result")


def compile_package() -> None:
    """A class starts hundreds of processes, and each would compile our zip's modules again."""
    with zipfile.ZipFile(ROOT, "a") as package:
        for name in package.namelist():
            if name.endswith(".py") and "/classroom/" not in name:
                code = compile(package.read(name), os.path.join(ROOT, name), "exec",
                               dont_inherit=True)
                package.writestr(f"{name}c", UNCHECKED_PYC + marshal.dumps(code))


class ProgramHost:
    """Its coroutines block, and never wait for an event loop."""

    def __init__(self, box: sandbox.Sandbox, jobs: int) -> None:
        self.box, self.jobs, self.referee = box, jobs, ProgramReferee(box, jobs)
        self.is_confined = box.is_confined
        self.version = f"{sys.version} {fingerprint(Path(ROOT).read_bytes())}"
        self.next_drawing, self.drawn = time.monotonic() + SECONDS_BETWEEN_DRAWINGS, 0

    async def examine(self, homework: Sequence[Homework]) -> AsyncIterator[tuple[int, Findings]]:
        pool = ThreadPoolExecutor(self.jobs)
        places = {pool.submit(examine_in, self.box, each.folder, each.script, each.keys): place
                  for place, each in enumerate(homework)}
        try:
            for future in as_completed(places):
                yield places[future], future.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    async def play(self, players: Sequence[Player], pairings: Sequence[tuple[int, int]], seed: int,
                   games: range, move_time: int) -> AsyncIterator[Game]:
        for game in self.referee.play(players, pairings, seed, games.stop, move_time,
                                      first_round=games.start // 2):
            yield game

    async def rank(self, pairs: Sequence[Sequence[Sequence[int]]],
                   same_deals: bool) -> list[Standing]:
        return self.referee.rank(pairs, same_deals)

    def progress(self, activity: str, done: int, total: int) -> None:
        if time.monotonic() >= self.next_drawing and sys.stderr.isatty():
            self.draw(tr("{0}: {1} of {2}", activity, done, total))

    def draw(self, line: str) -> None:
        if line or self.drawn:
            print(f"\r{line:{self.drawn}}", end="\r", file=sys.stderr, flush=True)
        self.next_drawing, self.drawn = time.monotonic() + SECONDS_BETWEEN_DRAWINGS, len(line)


def finish(work: Coroutine[None, None, Result]) -> Result:
    """asyncio.run would hold back Ctrl-C until the next wait, and there is none."""
    try:
        work.send(None)
    except StopIteration as end:
        result: Result = end.value
    return result


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees the lock however we end. A run that is refused leaves nothing behind."""
    own = folder / OWN_FOLDER
    made = [each for each in (own, folder) if not each.exists()]
    own.mkdir(parents=True, exist_ok=True)
    with (own / "lock").open("ab") as lock:
        try:
            if sys.platform == "win32":
                import msvcrt
                msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise Refusal(tr("{0}: another guerra class is writing to this folder",
                             folder)) from None
        try:
            yield
        finally:
            lock.close()
            if made and os.listdir(own) == ["lock"]:
                with suppress(OSError):
                    (own / "lock").unlink()
                    for each in made:
                        each.rmdir()


def say(text: str) -> None:
    print("guerra:", printable(text), file=sys.stderr, flush=True)


def run(host: ProgramHost, source: Path, out: Path, wishes: Wishes, output: str) -> int:
    source.stat()
    if (out / "students").resolve().is_relative_to(source.resolve()):
        raise Refusal(tr("{0} is inside the homework, which is never changed; name another folder "
                         "with --out", out))
    with locked(out), TemporaryDirectory() as scratch:
        folder = ReportFolder(out)
        compile_package()
        try:
            report = finish(hold_class(host, source, folder, wishes, Path(scratch)))
        finally:
            host.draw("")
            for note in folder.notes:
                say(note)
    if report.outcome.games_reused:
        say(tr("games that were already played, and stand: {0}", report.outcome.games_reused))
    notes = [*summary.notes(report),
             printable(tr("The report is {0}", out / folder.names["index.html"]))]
    if output == "text":
        print(*summary.standings(report), *notes, sep="\n")
    else:
        print(*notes, sep="\n", file=sys.stderr)
        print(finish(json_of(report, host)) if output == "json"
              else sheets.standings(report.outcome.league).decode("utf-8-sig").rstrip("\n"))
    sys.stdout.flush()
    return 0 if report.outcome.league.works else NO_ANSWER


def main(arguments: list[str]) -> int:
    """apps/guerra/class/command.c has checked them. A term that was not given is empty."""
    source, out, output, jobs, *terms = arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", newline="\n")
    language.choose(os.environ["CARDPUZZLE_LANGUAGE"])
    host = ProgramHost(sandbox.inherited(), int(jobs))
    try:
        return run(host, Path(source), Path(out),
                   Wishes(*(int(each) if each else None for each in terms)), output)
    except Refusal as refusal:
        say(str(refusal))
        return LIMIT if refusal.is_limit else FAILED
    except BrokenPipeError:
        os._exit(FAILED)
    except OSError as error:
        say(f"{error.filename or out}: {error.strerror}")
        return FAILED
    except KeyboardInterrupt:
        say(tr("stopped; the same command resumes from {0}", out))
        # An ordinary exit would wait for the students who are being watched.
        os._exit(INTERRUPTED)
