"""Copies each student's files to a scratch folder, and lists them for intake.c. It runs none."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import sys
from typing import TextIO

from .confining import sandbox
from .scripts import source_of
from .students import Student, find_students
from .unpacking import Refusal, TooMuch, unpack

MOST_TEXT = 1000


def say(replies: int, word: str, *fields: str | int) -> None:
    """As fields.c reads them."""
    line = word
    for field in fields:
        if isinstance(field, str):
            content = os.fsencode(field)[:MOST_TEXT]
            field = '"' + "".join(f"\\x{byte:02x}" for byte in content) + '"'
        line += f" {field}"
    os.write(replies, f"{line}\n".encode())


def copy_files(student: Student, folder: str) -> tuple[str, int]:
    """Gives the script's copy, and a fingerprint of the files."""
    start = len(student.script.path) - len(student.script.name)
    digest, script = hashlib.sha256(), ""
    for entry in student.files:
        # Only what every system takes for a plain name.
        parts = [re.sub(r'[\0-\x1f<>:"\\|?*]|[. ]$', "_", part[-100:])
                 for part in entry.path[start:].split("/")]
        path = os.path.join(folder, *parts)
        try:
            if entry is student.script:
                script, content = path, (source_of(entry) or "").encode(errors="replace")
            elif entry.read:
                content = entry.read()
            else:
                continue
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(content)
            digest.update(content)
        except (Refusal, FileExistsError, NotADirectoryError, IsADirectoryError):
            continue
    return script, int.from_bytes(digest.digest()[:8], "big")


def take_in(source: str, scratch: str, replies: int) -> None:
    root = unpack(source)
    students = find_students(root)
    for number, student in enumerate(students):
        copy, fingerprint = copy_files(student, os.path.join(scratch, str(number)))
        say(replies, "student", student.name, student.script.path, student.refusal, copy,
            fingerprint)
    taken = {entry for student in students
             for entry in (*student.files, *student.script.walk())}
    for entry in root.walk():
        if not entry.is_folder and entry not in taken and entry.parent:
            say(replies, "stray", entry.path)
    say(replies, "python", sys.executable)
    for word in sandbox():
        say(replies, "sandbox", word)


def holds(folder: str, path: str) -> bool:
    folder, path = (os.path.join(os.path.normcase(os.path.realpath(each)), "")
                    for each in (folder, path))
    return path.startswith(folder)


def serve(source: str, scratch: str, commands: TextIO, replies: int) -> None:
    """Checks the places, and then waits for the word to begin, and for the end of its input."""
    if holds(source, scratch) or holds(scratch, source):
        say(replies, "refused", "report-in-source")
        return
    say(replies, "done")
    if not commands.readline():
        return
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        take_in(source, scratch, replies)
        say(replies, "done")
        commands.read()
    except Refusal as refusal:
        say(replies, "refused", str(refusal))
    except TooMuch:
        say(replies, "refused", "class-too-big")
    except OSError as error:
        say(replies, "failed", str(error.filename or scratch), error.errno or 0)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
