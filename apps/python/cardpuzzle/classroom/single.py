"""One student's homework, read as a class would read it, for the commands that take players."""

from __future__ import annotations

import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from ..games import Bot
from ..sandbox import Box
from ..watching.child import examine_in
from . import language, summary, wording
from .examining import Work, lay_out
from .intake import Student, only_student
from .unpacking import TooMuch, Unreadable, unpack


@dataclass(frozen=True)
class Examined:
    """The texts are in the user's language, and safe to print."""

    bot: Bot | None
    findings: str  # lines: each check, and the player or why there is none
    note: str  # one line: how the player was found, or why there is none


def student_at(path: Path) -> Student:
    """All that lies beside a script is taken as its author's."""
    is_script = path.is_file() and path.suffix.lower() != ".zip"
    try:
        root = unpack(path.parent if is_script else path)
        student = only_student(root, path.name)
    except (Unreadable, TooMuch) as error:
        return Student("", "", trouble=str(error) or "zip-too-big")
    for entry in root.listed() if is_script else []:
        if entry.name == unicodedata.normalize("NFC", path.name) and entry.read:
            student.script = entry
    return student


def examine(box: Box, path: Path) -> Examined:
    """The path is a script, a notebook, a folder or a zip."""
    language.choose(os.environ.get("CARDPUZZLE_LANGUAGE", "en"))
    work = Work(student_at(path))
    if homework := lay_out(work, Path(mkdtemp()) / "own"):
        work.take(examine_in(box, homework.folder, homework.script), homework)
    note = wording.sentence_with_place(work.reason) if work.reason else wording.how_found(work)
    # Outside a class, an ordinary bot may be random.
    is_bot = work.found() == "play"
    return Examined(work.bot if is_bot or not work.reason else None,
                    "\n".join(summary.findings(work)), note)
