"""Reads the names that Moodle, Canvas, Blackboard, Teams and GitHub Classroom give to homework."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from .scripts import is_script
from .unpacking import Entry

COPY = re.compile(r" ?\((\d+)\)(?=(\.\w+)*$)")  # as a browser marks a second download
MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)")
CANVAS = re.compile(r"(?!tarea\d*_|guerra\d*_\d\d?_)([^_]+(?:_(?!tarea)[^\d_]+)*?)(?:_LATE)?_(\d+)_"
                    r"(?:(\d+)_(.+)|(\w+\.html))", re.I)
CANVAS_AGAIN = re.compile(r"-(\d+|[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8})(?=\.\w+$)")
BLACKBOARD = re.compile(r"(.+_.+)_(?:attempt|intento)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
RECEIPT = re.compile(r"(?:Name|Nombre): *(.+) \((.+)\)")
TEAMS = re.compile(r"(submitted|working) files|archivos (enviados|entregados|de trabajo)", re.I)
DATE = re.compile(r"20\d\d([01]\d[0-3]\d)?")
REPOSITORY_SIGNS = {".git", ".github", ".gitignore", "README.md"}


@dataclass(frozen=True)
class Submission:
    """A file, folder or zip, and whose it is."""

    key: str  # stays the same when the class is downloaded again
    name: str
    id: str
    entry: Entry
    own_name: str = ""  # of a file, as the student called it
    version: int = 0  # later work has a larger one


def moodle(entries: list[Entry]) -> Iterator[Submission]:
    for entry in entries:
        if match := MOODLE.fullmatch(entry.name):
            name, number, file = match.groups()
            yield Submission(f"{name} {number}", name, number, entry, file)


def canvas(entries: list[Entry]) -> Iterator[Submission]:
    matches = {entry: match for entry in entries if (match := CANVAS.fullmatch(entry.name))}
    # Screenshot_20260310_1200_a.png and hw_1_12345_ana.py are names that a student might give.
    code = {(match[1], match[2]) for entry, match in matches.items()
            if entry.is_zip or is_script(entry)}
    has_several = all(len(set(column)) > 1 for column in zip(*code)) and len(code) > 1
    if not has_several and not any(len(user) > 2 and not DATE.fullmatch(user) for _, user in code):
        return
    for entry, match in matches.items():
        name, user, file_id, file, page = match.groups("0")
        own_name = COPY.sub("", CANVAS_AGAIN.sub("", file)) if match[4] else page
        yield Submission(f"{name} {user}", name, user, entry, own_name, int(file_id))


def blackboard(entries: list[Entry]) -> Iterator[Submission]:
    matches = {entry: match for entry in entries if (match := BLACKBOARD.fullmatch(entry.name))}
    # Both the title and a user's name may hold an underscore, but all share the title.
    title = os.path.commonprefix([match[1] for match in matches.values()]).rpartition("_")[0]
    people = {}
    for entry, match in matches.items():
        content = None if match[3] else entry.content()
        if receipt := RECEIPT.search((content or b"").decode(errors="replace")):
            people[match[1]] = receipt[1], receipt[2]
    for entry, match in matches.items():
        user = match[1][len(title) + 1:] if title else match[1].rpartition("_")[2]
        name, user = people.get(match[1], (user, user))
        yield Submission(match[1], name, user, entry, match[3] or entry.name,
                         int(match[2].replace("-", "")))


def teams(entries: list[Entry]) -> Iterator[Submission]:
    """intake.py orders the folders of versions."""
    for entry in entries:
        if TEAMS.fullmatch(entry.name):
            is_draft = bool(re.search("working|trabajo", entry.name, re.I))
            yield from (Submission(each.name, each.name, "", each, version=-is_draft)
                        for each in entry.listed() if each.is_folder)


def github(entries: list[Entry]) -> Iterator[Submission]:
    """A repository is one student's, whatever it holds."""
    folders = [each for each in entries if each.is_folder and not each.is_zip and "-" in each.name]
    starts = Counter(each.name.partition("-")[0] for each in folders)
    for start, count in starts.items():
        alike = [each for each in folders if each.name.startswith(start + "-")]
        are_repositories = all(REPOSITORY_SIGNS & set(each.children) for each in alike)
        if count > 1 and (are_repositories or re.match("tarea|guerra|assignment|hw", start, re.I)):
            title = os.path.commonprefix([each.name for each in alike]).rpartition("-")[0]
            for each in alike:
                user = each.name[len(title) + 1:]
                yield Submission(each.name, user, user, each)


def recognise(entries: list[Entry]) -> tuple[list[Submission], list[Entry]]:
    """Gives those among a folder's entries that a platform named, and the rest."""
    found: list[Submission] = []
    for platform in (moodle, blackboard, canvas, teams, github):
        found += platform(entries)
        taken = {entry for each in found for entry in (each.entry, each.entry.parent)}
        entries = [entry for entry in entries if entry not in taken]
    return found, entries
