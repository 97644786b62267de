"""The report's folder, in which nothing is ever destroyed.

We remember a fingerprint of each file that we write, and replace only a file that still has it.
A folder of another class, or of other terms, is refused before anything runs.
"""

from __future__ import annotations

import json
import secrets
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from .intake import Student
from .language import Refusal, tr
from .league import Terms
from .results import read_header
from .scripts import text_of
from .storage import fingerprint, replace_file

OWN_FOLDER = ".guerra-class"
ROSTER = "roster.csv"
RESULTS = ("results.txt", "play-off.txt")
PAGES = ("index.html", "standings.csv", "marks.csv")
PAGE_MARK = b"<!-- guerra class -->"
DEFAULT_GAMES, DEFAULT_MOVE_TIME = 200, 1000


@dataclass(frozen=True)
class Wishes:
    """The terms that the teacher gave. The report's own stand for the rest."""

    seed: int | None = None
    games: int | None = None
    move_time: int | None = None


@dataclass
class State:
    version: int = 1
    source: int = 0  # a fingerprint of its path
    seed: int | None = None
    move_time: int | None = None
    games: int | None = None  # of the last finished report
    scripts: dict[str, int] = field(default_factory=dict)  # a fingerprint for each student's key
    numbers: dict[str, int] = field(default_factory=dict)  # of their pages
    guesses: dict[str, dict[str, str]] = field(default_factory=dict)  # as in roster.py
    files: dict[str, list[int]] = field(default_factory=dict)  # the fingerprints that are ours


def is_our_page(path: Path) -> bool:
    return path.is_file() and PAGE_MARK in path.read_bytes()[:200]


class ReportFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.own = path, path / OWN_FOLDER
        self.notes: list[str] = []  # for the teacher, on what was done here
        self.unrecorded: list[Path] = []
        self.names: dict[str, str] = {}  # what name_for gave
        self.state_path = self.own / "state.json"
        self.state = State()
        try:
            if self.state_path.exists():
                self.state = State(**json.loads(self.state_path.read_bytes()))
        except (ValueError, TypeError):
            self.state.version = 0
        if self.state.version != 1:
            raise self.refuse(tr("{0} is damaged, or from a newer guerra", self.state_path))

    def refuse(self, cause: str) -> Refusal:
        return Refusal(tr("{0}; name another folder with --out", cause))

    def save(self) -> None:
        replace_file(self.state_path, [json.dumps(asdict(self.state), indent=1).encode()])

    def content(self, name: str) -> bytes | None:
        return (self.path / name).read_bytes() if (self.path / name).exists() else None

    def is_replaceable(self, name: str) -> bool:
        content = self.content(name)
        return content is None or fingerprint(content) in self.state.files.get(name, [])

    def set_aside(self, paths: list[Path]) -> Path:
        earlier = next(folder for number in count(1)
                       if not (folder := self.path / "earlier" / str(number)).exists())
        for path in paths:
            kept = earlier / path.relative_to(self.path)
            kept.parent.mkdir(parents=True, exist_ok=True)
            path.rename(kept)
        return earlier

    def unrecorded_report(self, students: list[Student]) -> list[Path]:
        """The files to set aside from a report of release 1.1, or one that has lost its state. We
        cannot tell whether they were edited. Its terms are kept."""
        header = read_header(self.path / RESULTS[0])
        has_index = is_our_page(self.path / PAGES[0])
        has_games = header is not None and header.version > 1
        for name in (*PAGES, *RESULTS):
            is_ours = {PAGES[0]: has_index, RESULTS[0]: has_games}.get(name, has_index or has_games)
            if (self.path / name).exists() and not is_ours:
                raise self.refuse(tr("{0} was not written by guerra class", self.path / name))
        if header:
            known = {each for student in students
                     for each in (student.name, *(entry.path for _, entry in student.handed_in))}
            if 2 * sum(not known.isdisjoint(each) for each in header.players.values()) \
                    < len(header.players):
                raise self.refuse(tr("{0} holds the report of another class", self.path))
            self.state.seed, self.state.move_time = header.seed, header.move_time
        names = PAGES if header and header.version == 3 else PAGES + RESULTS
        return [*(self.path / name for name in names if (self.path / name).exists()),
                *filter(is_our_page, sorted(self.path.glob("students/*.html")))]

    def check_class(self, scripts: dict[str, int], source: int) -> None:
        """It is the same if half of its students are still here. From another download, they must
        have the same work too."""
        before = self.state.scripts
        same = [key for key in before if key in scripts
                and (source == self.state.source or scripts[key] == before[key])]
        if 2 * len(same) < len(before):
            raise self.refuse(tr("{0} holds the report of another class", self.path))

    def settle_terms(self, wishes: Wishes) -> Terms:
        state = self.state
        for option, wished, kept in (("seed", wishes.seed, state.seed),
                                     ("move-time", wishes.move_time, state.move_time),
                                     ("games", wishes.games, state.games)):
            if wished is not None and kept is not None and (
                    wished < kept if option == "games" else wished != kept):
                raise self.refuse(tr("{0} holds a report made with --{1} {2}", self.path, option,
                                     kept))
        seed = next(each for each in (wishes.seed, state.seed, secrets.randbits(64))
                    if each is not None)
        return Terms(seed, wishes.games or state.games or DEFAULT_GAMES,
                     wishes.move_time or state.move_time or DEFAULT_MOVE_TIME)

    def admit(self, students: list[Student], source: Path, wishes: Wishes) -> Terms:
        """Refuses a class that does not belong here. It writes nothing."""
        state, place = self.state, fingerprint(str(source.resolve()))
        scripts = {each.key: fingerprint(each.script and text_of(each.script)) for each in students}
        self.unrecorded = [] if self.state_path.exists() else self.unrecorded_report(students)
        self.check_class(scripts, place)
        terms = self.settle_terms(wishes)
        state.source, state.scripts = place, scripts
        state.seed, state.move_time = terms.seed, terms.move_time
        return terms

    def begin(self, students: list[Student]) -> None:
        if self.unrecorded:
            earlier = self.set_aside(self.unrecorded)
            self.notes.append(tr("the earlier report is kept in {0}", earlier))
        for student in students:
            self.state.numbers.setdefault(student.key, len(self.state.numbers) + 1)
        self.save()

    def name_for(self, name: str) -> str:
        """Beside a file that was edited, ours is NAME.new.csv, and then NAME.new2.csv."""
        path, free, number = PurePosixPath(name), name, 0
        while not self.is_replaceable(free):
            number += 1
            free = str(path.with_suffix(f".new{number if number > 1 else ''}{path.suffix}"))
        if number:
            self.notes.append(tr("{0} was edited, so it stays as it is; the new one is {1}",
                                 self.path / name, self.path / free))
        self.names[name] = free
        return free

    def publish(self, files: dict[str, bytes], terms: Terms) -> None:
        """The names come from name_for."""
        known = self.state.files
        # If the run ends half way, both the old and the new content are still known as ours.
        for name, content in files.items():
            known.setdefault(name, []).append(fingerprint(content))
        self.save()
        for name, content in files.items():
            if self.content(name) != content:
                replace_file(self.path / name, [content])
            known[name] = [fingerprint(content)]
        # The page of a student who has gone, or has another name, might be sent by mistake.
        for name in known.keys() - files.keys() - {ROSTER}:
            if self.is_replaceable(name):
                (self.path / name).unlink(missing_ok=True)
                del known[name]
        self.state.games = terms.games
        self.save()

    def publish_roster(self, content: bytes | None, guesses: dict[str, dict[str, str]]) -> None:
        """The new one has all the teacher's cells, but their file is kept all the same."""
        if content is not None:
            if not self.is_replaceable(ROSTER):
                self.notes.append(tr("{0} is brought up to date, with your changes; the file that "
                                     "you saved is in {1}", ROSTER,
                                     self.set_aside([self.path / ROSTER])))
            replace_file(self.path / ROSTER, [content])
            self.state.files[ROSTER] = [fingerprint(content)]
        self.state.guesses = guesses
        self.save()
