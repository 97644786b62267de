"""Tells from the tree of a download who the students are, and which files are each one's."""

from __future__ import annotations

import os
import re
from typing import Callable, NamedTuple

from .scripts import SUFFIX, data_of, has_player, imported_by, scripts_in, source_of
from .unpacking import Entry

MOODLE = re.compile(r"(.+?)_\d+_assignsubmission_")
ASSIGNMENT = re.compile(r"tarea_?1_(.+)_guerra", re.I)
MEANT_AS_HOMEWORK = re.compile(r".*\.(rar|7z|gz|tgz|tar|pyc|pyw?)$", re.I)


class Student(NamedTuple):
    name: str
    script: Entry  # or what was handed in instead
    files: list[Entry]
    refusal: str = ""


def given_name(entry: Entry) -> str:
    match = MOODLE.match(entry.name) or ASSIGNMENT.search(entry.name)
    return match[1] if match else ""


def name_of(entry: Entry) -> str:
    if entry.is_folder and not entry.is_zip:
        return given_name(entry) or entry.name
    stem, is_script = SUFFIX.subn("", entry.name)
    return given_name(entry) or (stem if is_script else os.path.splitext(stem)[0])


def holds_several(folder: Entry) -> bool:
    """Whether it is a class or a section, and not one student's."""
    if MOODLE.match(folder.name):
        return False
    inside = folder.walk()[1:]
    names = {given_name(each).lower() for each in inside} - {""}
    if len(names) > 1 or any(MOODLE.match(each.name) for each in inside):
        return True
    if names:
        return False
    playing = [each for each in folder.listed() if any(map(has_player, scripts_in(each)))]
    if len(playing) == 1:
        return playing[0].is_folder and holds_several(playing[0])
    # One student's drafts tend to start alike: guerra.py, guerra2.py, guerra_final.py.
    return (len({each.name[:3].lower() for each in playing}) > 2
            or len(playing) > 1 and all(each.is_folder for each in playing))


def main_scripts(scripts: list[Entry]) -> list[Entry]:
    """Of one student. More than one remains only if nothing says which was meant."""
    helpers = {each for script in scripts if has_player(script) for each in imported_by(script)}
    merits: list[Callable[[Entry], object]] = [
        has_player, lambda each: each not in helpers, lambda each: ASSIGNMENT.search(each.name),
        lambda each: each.name.lower().endswith("_guerra.py")]
    for is_better in merits:
        scripts = list(filter(is_better, scripts)) or scripts
    if not has_player(scripts[0]):
        return [max(scripts, key=lambda each: len(source_of(each) or ""))]
    return list({source_of(each): each for each in reversed(scripts)}.values())[::-1]


def without_script(entry: Entry) -> list[Student]:
    inside = entry.walk()
    refusal = next((each.refusal for each in inside if each.refusal), "")
    if refusal or any(given_name(each) or MEANT_AS_HOMEWORK.match(each.name) for each in inside):
        return [Student(name_of(entry), entry, [], refusal or "no-python-file")]
    return []


def owner_of(folder: Entry) -> list[Student]:
    if not scripts_in(folder):
        return without_script(folder)
    scripts = main_scripts(scripts_in(folder))
    name = name_of(folder)
    if folder.is_zip and not MOODLE.match(folder.name):
        name = given_name(scripts[0]) or name
    return [Student(name if len(scripts) == 1 else f"{name} ({script.name})", script,
                    (script.parent or folder).walk()) for script in scripts]


def students_in(folder: Entry) -> list[Student]:
    """A loose script is a student's, unless it is only another's helper."""
    loose = [each for each in folder.listed() if source_of(each) is not None]
    imports = {script: [each for each in imported_by(script) if not given_name(each)]
               for script in loose}
    helpers = {each for script in loose for each in imports[script]
               if script not in imports.get(each, [])}
    students: list[Student] = []
    for entry in folder.listed():
        if entry in helpers:
            continue
        if entry in imports:
            scripts = [entry, *(inner for each in imports[entry] for inner in each.walk())]
            if not any(name_of(entry) == other.name and source_of(entry) == source_of(other.script)
                       for other in students):
                students.append(Student(name_of(entry), entry, scripts + data_of(scripts)))
        elif not entry.is_folder:
            students += without_script(entry)
        else:
            students += students_in(entry) if holds_several(entry) else owner_of(entry)
    with_files = {student.name for student in students if student.files}
    return [student for student in students
            if student.files or student.script.is_folder or student.name not in with_files]


def find_students(root: Entry) -> list[Student]:
    """A download often wraps the class in a folder or a zip."""
    inside = [each for each in root.listed() if each.is_folder or scripts_in(each)]
    is_wrapped = len(inside) == 1 and inside[0].children and not given_name(inside[0])
    return find_students(inside[0]) if is_wrapped else students_in(root)
