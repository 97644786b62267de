"""Tells from the tree of a download who the students are, and which files are each one's.

A platform's names settle it. In a plain folder the files' names must: `tarea_1_ana_guerra.py` and
`luis.py` name their owners, while `guerra_final.py` and `modulo.py` name nobody. So a folder whose
files name several owners is a section, and any other is one student's.

A student's submissions are then laid over one another, the latest on top.
"""

from __future__ import annotations

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .language import printable
from .platforms import TEAMS, Submission, recognise
from .scripts import SUFFIX, has_player, imported_by, is_game, is_script, text_of, used_by
from .unpacking import Entry

ASSIGNMENT = re.compile(r"tarea_?1_(.+)_guerra", re.I)
COPY = re.compile(r" ?\((\d+)\)(?=(\.\w+)*$)")  # as a browser marks a second download
VERSION = re.compile(r"versi[oó]n (\d+)", re.I)  # a folder, as Teams makes
MEANT_AS_HOMEWORK = re.compile(r".*\.(rar|7z|gz|tgz|tar|pyc|pyw?|ipynb)$", re.I)
SECTION = re.compile(r"(sec|secci[oó]n|section|grupo|group|curso|clase?|class|paralelo|lab)"
                     r"(\d.*|[a-z]|[ _.-].+)|tareas|entregas|homework|submissions|late|atrasad\w+",
                     re.I)
COMMON_WORDS = re.compile(
    r".|tareas?|homework|hw|guerra|war|juego|game|main|principal|programa?|proyecto|project|src"
    r"|c[oó]digo|code|final|nuev[oa]|new|viej[oa]|old|copia|copy|borrador|draft|pruebas?|tests?"
    r"|versi[oó]n|intento|entrega|corregid[oa]|respaldo|backup|untitled|m[oó]dulo|module|bonus"
    r"|funciones|functions|utils?|jugador|player|computador\w*|computer|pc|ia|ai|bot|cartas|cards"
    r"|de|del|la|el|mi|my|of|py|python|definitiv[oa]|ultim[oa]", re.I)
MOST_DRAFTS = 3  # with a word in common and another that differs
LONGEST_NAME = 60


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


def is_rival(entry: Entry) -> bool:
    """Whether it could be the homework itself."""
    return is_script(entry) and bool(ASSIGNMENT.search(entry.name) or is_game(entry))


def stem_of(entry: Entry) -> str:
    name = COPY.sub("", entry.name)
    if entry.is_folder and not entry.is_zip:
        return name
    stem, count = SUFFIX.subn("", name)
    return stem if count else posixpath.splitext(name)[0]


def given_name(entry: Entry) -> str:
    match = ASSIGNMENT.search(entry.name)
    return match[1] if match else ""


def inner_name(entry: Entry) -> str:
    return next(filter(None, map(given_name, entry.walk())), "")


def words_in(name: str) -> frozenset[str]:
    """Those that may be a person's."""
    words = re.findall(r"[^\W\d_]+", name.casefold())
    return frozenset(word for word in words if not COMMON_WORDS.fullmatch(word))


def owner_words(entry: Entry) -> frozenset[str]:
    return words_in(given_name(entry) or stem_of(entry))


def files_in(folder: Entry) -> dict[str, Entry]:
    start = len(folder.path) + bool(folder.path)
    return {each.path[start:]: each for each in folder.walk()[1:] if each.read}


def helpers_in(folder: Entry) -> dict[Entry, list[tuple[str, Entry]]]:
    """For each loose script, what it uses. Nobody gets a classmate's homework by importing it."""
    files = {path: entry for path, entry in files_in(folder).items()
             if not any(ASSIGNMENT.search(part) for part in path.split("/"))
             and not (is_game(entry) and owner_words(entry))}
    uses = {}
    for script in filter(is_script, folder.listed()):
        paths = used_by(script.name, {**files, script.name: script})
        uses[script] = [(path, files[path]) for path in paths]
    return {script: [(path, entry) for path, entry in used
                     if script not in dict(uses.get(entry, [])).values()]
            for script, used in uses.items()}


def is_homework(entry: Entry) -> bool:
    return any(is_script(each) or each.trouble or given_name(each)
               or MEANT_AS_HOMEWORK.match(each.name) for each in entry.walk())


def without_helpers(folder: Entry, entries: list[Entry]) -> list[Entry]:
    """Those that may be someone's homework."""
    uses = helpers_in(folder)
    helpers = {entry for script in entries for _, entry in uses.get(script, [])}
    return [each for each in entries if is_homework(each) and each not in helpers
            and (helpers.isdisjoint(each.walk()) or any(map(is_rival, each.walk())))]


def holds_several(folder: Entry) -> bool:
    """Whether it is a class or a section, and not one student's."""
    named, entries = recognise(folder.listed())
    if any(words_in(each.name) or each.id.isdigit() for each in named):
        return True
    if given_name(folder) or any(VERSION.fullmatch(each.name) for each in entries):
        return False
    entries = without_helpers(folder, entries)
    if SECTION.fullmatch(stem_of(folder)):
        return len(entries) > 1 or any(owner_words(each) or inner_name(each) for each in entries)
    # Beside a whole game, a lone player is a module.
    has_game = any(map(is_game, folder.walk()))
    works = [each for each in entries
             if any(is_rival(inner) or not has_game and has_player(inner) for inner in each.walk())]
    owners = {words for words in map(owner_words, works) if words}
    # As in Ruiz/tarea_1_aruiz_guerra.py.
    are_its_own = [any(word in other for word in words_in(stem_of(folder)) for other in words)
                   for words in owners]
    given = {inner_name(each).casefold() for each in works} - {""}
    if any(are_its_own) and (len(given) < 2 or all(are_its_own)):
        return False
    return (len(given) > 1 or len(owners) > MOST_DRAFTS
            or len(owners) > 1 and not frozenset.intersection(*owners)
            or any(each.is_folder and holds_several(each) for each in works))


def plain_submission(entry: Entry) -> Submission:
    """`luis (1).py` is a second try, but `guerra (1).py` is a second student."""
    given = inner_name(entry) if entry.is_zip else given_name(entry)
    name, copy = given or stem_of(entry), COPY.search(entry.name)
    if copy and not given and not words_in(name):
        name = f"{name} ({copy[1]})"
    return Submission(name.casefold(), name, "", entry, COPY.sub("", entry.name),
                      int(copy[1]) if copy else 0)


def own_files(entry: Entry, path: str, version: int) -> Iterator[tuple[int, str, Entry]]:
    if entry.trouble or not entry.is_folder:
        yield version, path or entry.name, entry
    for child in entry.listed():
        numbered = VERSION.fullmatch(child.name)
        inner = path if numbered else posixpath.join(path, COPY.sub("", child.name))
        copy = numbered or COPY.search(child.name)
        yield from own_files(child, inner, int(copy[1]) if copy else version)


def choose_script(files: list[tuple[int, int, str, Entry]]) -> Entry | None:
    """The latest whole game that no other file imports, or else the nearest thing to one."""
    latest = {path: entry for _, _, path, entry in files}
    helpers = {helper for path, entry in latest.items() if is_rival(entry) or has_player(entry)
               for helper in imported_by(path, latest)
               if is_rival(entry) or not (is_rival(latest[helper]) or has_player(latest[helper]))}

    def merit(file: tuple[int, int, str, Entry]) -> tuple[object, ...]:
        submission, version, path, entry = file
        name = posixpath.basename(path).casefold()
        return (path not in helpers, is_rival(entry), is_rival(entry) or has_player(entry),
                submission, version, bool(ASSIGNMENT.search(name)),
                bool(re.search(r"_guerra\.\w+$", name)), "final" in name,
                not re.search("old|viej|borrador|draft|prueba|test|cop[iy]", path.casefold()),
                list(map(int, re.findall(r"\d{1,9}", name))), len(text_of(entry) or ""))

    scripts = [file for file in files if latest[file[2]] is file[3] and is_script(file[3])]
    return max(scripts, key=merit)[3] if scripts else None


def student_of(submissions: list[Submission]) -> Student:
    files = [(each.version, *file) for each in submissions
             for file in own_files(each.entry, "" if each.entry.is_folder else each.own_name, 0)]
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
    found = []
    for entry in without_helpers(folder, entries):
        if entry.is_folder and holds_several(entry):
            found += students_in(entry)
        else:
            submissions.append(plain_submission(entry))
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
