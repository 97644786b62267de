"""Tells from the tree of a download who the students are, and which files are each one's.

A platform's names settle it, or else sections.py. A student's submissions are then laid over one
another, the latest on top.
"""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .language import printable
from .platforms import COPY, TEAMS, Submission, recognise
from .scripts import SUFFIX, has_player, imported_by, is_script, knows_cards, text_of, used_by
from .sections import (ASSIGNMENT, MATERIALS, VERSION, given_name, helpers_in, inner_name, is_rival,
                       sections_among, stem_of, without_helpers, words_in)
from .unpacking import Entry

ANOTHER_FILE = re.compile(r"([ _-]+(copia|copy|final|v\d+|nuev[oa]|new|viej[oa]|old|corregid[oa]"
                          r"|bonus|m[oó]dulo))+$", re.I)
LONGEST_NAME = 60

Version = tuple[int, int]  # of the folder, and of the copy in it


@dataclass(eq=False)
class Student:
    key: str  # stays the same from run to run
    name: str
    id: str = ""
    handed_in: list[tuple[str, Entry]] = field(default_factory=list)  # own paths, oldest first
    script: Entry | None = None
    trouble: str = ""  # why there is no script
    keys: tuple[str, ...] = ()  # these two are the roster's
    enter: bool | None = None

    def path(self) -> str:
        """Of the script in the download, or of what was handed in instead."""
        entry = self.script or next((entry for _, entry in self.handed_in), None)
        return entry.path if entry else ""

    def own_path(self) -> str:
        return next((path for path, entry in self.handed_in if entry is self.script), "")

    def is_second_of_its_name(self) -> bool:
        """As `guerra (1).py` is, which could also be another's second try."""
        return bool(COPY.search(self.key))

    def files(self) -> dict[str, Entry]:
        """The script and what lies beside it, by their paths from there."""
        start = posixpath.join(posixpath.dirname(self.own_path()), "")
        latest = dict(self.handed_in)
        if self.script:
            latest[self.own_path()] = self.script
        return {path[len(start):]: entry for path, entry in latest.items()
                if path.startswith(start) and entry.read}

    def script_name(self) -> str:
        return posixpath.basename(self.own_path())

    def fates(self) -> dict[Entry, str]:
        """What became of each file: played, imported, superseded or unused."""
        files = self.files()
        latest = set(dict(self.handed_in).values())
        fates = {entry: "unused" if entry in latest and not is_rival(entry) else "superseded"
                 for _, entry in self.handed_in}
        if self.script:
            fates.update((files[path], "imported") for path in used_by(self.script_name(), files))
            fates[self.script] = "played"
        return fates


def plain_submission(entry: Entry, stems: dict[str, str]) -> Submission:
    """`luis (1).py` is a second try, as is `luis_v2.py` beside `luis.py`. But `guerra (1).py` is a
    second student. `stems` are those beside it, by their lower case."""
    given = inner_name(entry) if entry.is_zip else given_name(entry)
    name, copy = given or stem_of(entry), COPY.search(entry.name)
    if words_in(name) and ANOTHER_FILE.search(name):
        name = stems.get(ANOTHER_FILE.sub("", name).casefold(), name)
    elif copy and not given and not words_in(name):
        name = f"{name} ({copy[1]})"
    return Submission(name.casefold(), name, "", entry, COPY.sub("", entry.name),
                      int(copy[1]) if copy else 0)


def own_files(entry: Entry, path: str, version: Version) -> Iterator[tuple[Version, str, Entry]]:
    if entry.trouble or not entry.is_folder or not (path or entry.listed()):
        yield version, path or entry.name, entry
    for child in entry.listed():
        if numbered := VERSION.fullmatch(child.name):
            yield from own_files(child, path, (int(numbered[1]), 0))
        else:
            copy = COPY.search(child.name)
            yield from own_files(child, posixpath.join(path, COPY.sub("", child.name)),
                                 (version[0], int(copy[1])) if copy else version)


def choose_script(files: list[tuple[int, Version, str, Entry]]) -> Entry | None:
    """The latest whole game that no other file imports, or else the nearest thing to one."""
    latest = {path: entry for _, _, path, entry in files}
    helpers = {helper for path, entry in latest.items() if is_rival(entry) or has_player(entry)
               for helper in imported_by(path, latest)
               if is_rival(entry) or not (is_rival(latest[helper]) or has_player(latest[helper]))}

    def merit(file: tuple[int, Version, str, Entry]) -> tuple[object, ...]:
        submission, version, path, entry = file
        name = posixpath.basename(path).casefold()
        return (path not in helpers, is_rival(entry), is_rival(entry) or has_player(entry),
                is_rival(entry) and knows_cards(entry), submission, version,
                bool(ASSIGNMENT.search(name)), bool(re.search(r"_guerra\.\w+$", name)),
                bool(SUFFIX.search(name)), not MATERIALS.search(name), "final" in name,
                not re.search("old|viej|borrador|draft|prueba|test|cop[iy]", path.casefold()),
                list(map(int, re.findall(r"\d{1,9}", name))), len(text_of(entry) or ""))

    scripts = [file for file in files if latest[file[2]] is file[3] and is_script(file[3])]
    return max(scripts, key=merit)[3] if scripts else None


def student_of(submissions: list[Submission]) -> Student:
    files = [(each.version, *file) for each in submissions for file
             in own_files(each.entry, "" if each.entry.is_folder else each.own_name, (0, 0))]
    files.sort(key=lambda file: file[:2])
    first = submissions[0]
    student = Student(first.key, first.name, first.id, [file[2:] for file in files],
                      choose_script(files))
    if not student.script:
        troubles = (entry.trouble for _, entry in student.handed_in)
        student.trouble = next(filter(None, troubles), "no-python-file")
    return student


def students_in(folder: Entry) -> list[tuple[Student, Entry]]:
    """Each with their section."""
    submissions, entries = recognise(folder.listed())
    uses = helpers_in(folder)
    entries = without_helpers(folder, entries)
    sections = sections_among(entries)
    stems = {stem_of(each).casefold(): stem_of(each) for each in entries}
    found = [each for section in sections for each in students_in(section)]
    submissions += [plain_submission(each, stems) for each in entries if each not in sections]
    by_key: dict[str, list[Submission]] = {}
    for each in submissions:
        by_key.setdefault(each.key, []).append(each)
    for own in by_key.values():
        student = student_of(own)
        if student.script in entries and student.script:
            student.handed_in += uses[student.script]
        found.append((student, folder))
    return found


def unwrapped(root: Entry) -> Entry:
    """A download often wraps the class in a folder or a zip."""
    inside = [each for each in root.listed() if each.is_folder or is_script(each)]
    if len(inside) != 1 or not inside[0].children or given_name(inside[0]):
        return root
    is_platforms = TEAMS.fullmatch(inside[0].name) or recognise(inside)[0]
    return root if is_platforms else unwrapped(inside[0])


def merge_copies(found: list[tuple[Student, Entry]]) -> list[tuple[Student, Entry]]:
    """A download may lie beside its unpacked copy, or beside a later download."""
    merged: dict[tuple[str, object], tuple[Student, Entry]] = {}
    for student, section in found:
        same = student.id or (student.script and text_of(student.script))
        earlier, _ = merged.get((student.key, same), (None, None))
        if earlier:
            student = replace(student if student.script else earlier,
                              handed_in=earlier.handed_in + student.handed_in)
        merged[student.key, same] = student, section
    return list(merged.values())


def make_names_distinct(students: list[Student]) -> None:
    for student in students:
        student.name = printable(student.name).strip()[:LONGEST_NAME] or "?"
    counts, taken = Counter(each.name for each in students), set()
    for student in students:
        name = student.name
        if counts[name] > 1 and student.id:
            name = student.name = f"{name} ({printable(student.id)[:LONGEST_NAME // 3]})"
        for number in range(2, len(students) + 2):
            if student.name not in taken:
                break
            student.name = f"{name} #{number}"
        taken.add(student.name)


def find_students(root: Entry) -> list[Student]:
    found = merge_copies(students_in(unwrapped(root)))
    counts = Counter(student.key for student, _ in found)
    for student, section in found:
        if counts[student.key] > 1:
            student.key += f" in {section.path}/"
            student.name += f" ({stem_of(section)})" if section.name else ""
    students = sorted((student for student, _ in found), key=lambda each: each.key)
    make_names_distinct(students)
    return students


def only_student(root: Entry, name: str) -> Student:
    """All that is in a folder or zip, as one student's."""
    return student_of([Submission(name, name, "", root)])


def give(script: Entry, student: Student, students: list[Student]) -> None:
    """Makes a file the student's homework, wherever it lies."""
    if script.parent and all(entry is not script for _, entry in student.handed_in):
        for other in students:
            if other.script is not script:
                other.handed_in = [file for file in other.handed_in if file[1] is not script]
        student.handed_in += [(script.name, script), *helpers_in(script.parent)[script]]
    student.script, student.trouble = script, ""
