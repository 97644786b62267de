"""Copies each student's files to a folder of their own, and has them watched, once."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..games import Bot, Fault
from ..scratch import MOST_OWN_BYTES
from ..watching.findings import Fact, Findings, fact
from .host import Homework, Host
from .intake import Student
from .language import tr, without_folders
from .scripts import is_script, used_by
from .storage import fingerprint, replace_file

BOT_FILE = "_guerra_player.py"
LONGEST_FILE_NAME = 200  # bytes
LONGEST_TEXT = 2000  # from a student's process
MOST_KEYS = LONGEST_KEY = 50
DOCUMENT = re.compile(r".*\.(pdf|docx?|odt|pptx?|xlsx?|html|md|png|jpe?g|gif|mp[34]|mov)", re.I)
# The teacher may install the module, and a busy machine may have been to blame.
WORTH_ANOTHER_TRY = ("missing-module", "too-slow", "stopped", "timeout", "slow-moves",
                     "stopped-reading")


@dataclass(eq=False)
class Work:
    """A student's homework, and what has been learnt of it."""

    student: Student
    findings: Findings | None = None
    reason: Fact | None = None  # why they are left out
    fault: Fault | None = None  # if that is the reason
    bot: Bot | None = None
    fingerprint: int = 0  # of all that decides its games
    sample: tuple[str, int] = ("", 0)  # a game's text, and its seat

    def keys(self) -> list[str]:
        keys = self.findings["keys"] if self.findings else []
        return [key[:LONGEST_KEY] for key in keys[:MOST_KEYS]]

    def found(self) -> str:
        """How its player was found, if it was: play, confirmed or unconfirmed."""
        player = self.findings["player"] if self.findings else None
        return player["found"] if player else ""

    def take(self, findings: Findings, homework: Homework) -> None:
        self.findings, self.reason = findings, findings["reason"]
        player = findings["player"]
        if not player:
            self.reason = self.reason or fact("stopped")
            return
        if self.student.enter is not None:
            self.reason = None if self.student.enter else self.reason or fact("not-entered")
        self.bot = Bot(homework.folder, BOT_FILE)
        self.fingerprint = fingerprint(self.fingerprint, player["bot"])
        (homework.folder / BOT_FILE).write_bytes(player["bot"].encode(errors="replace"))


def portable(name: str) -> str:
    """A name that every system takes, with the same start and end."""
    name = re.sub(r'[\0-\x1f<>:"\\|?*\ud800-\udfff]|[. ]$|^-', "_", name)
    while len(name.encode()) > LONGEST_FILE_NAME:
        name = name[:len(name) // 2] + name[len(name) // 2 + 1:]
    return re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", r"\1_", name)


def copy_files(student: Student, folder: Path) -> int:
    """Gives their fingerprint. What the script needs goes first, in case there is too much."""
    files, script = student.files(), student.script_name()
    others = sorted((path for path in files if not DOCUMENT.fullmatch(path)),
                    key=lambda path: (not is_script(files[path]), path))
    room, copied = MOST_OWN_BYTES, []
    for path in dict.fromkeys([script, *used_by(script, files), *others]):
        content = files[path].content() if room > 0 else None
        if content is None or (room := room - len(content)) < 0:
            continue
        copy = folder.joinpath(*map(portable, path.split("/")))
        # A name that this system cannot hold costs only that file.
        with suppress(*([] if path == script else [OSError])):
            copy.parent.mkdir(parents=True, exist_ok=True)
            with copy.open("xb") as file:
                file.write(content)
        copied.append((path, fingerprint(content)))
    return fingerprint(copied)


def lay_out(work: Work, folder: Path) -> Homework | None:
    student = work.student
    if not student.script:
        work.reason = fact(student.trouble)
        return None
    work.fingerprint = fingerprint(student.key, copy_files(student, folder))
    return Homework(folder, portable(student.script_name()), student.keys)


async def examine(host: Host, students: list[Student], scratch: Path, kept: Path) -> list[Work]:
    """`kept` is a folder of the findings so far."""
    works, waiting = [Work(student) for student in students], []
    for number, work in enumerate(works):
        homework = lay_out(work, scratch / str(number))
        if not homework:
            continue
        # So that the report is true when it says that the code was confined.
        work.fingerprint = fingerprint(work.fingerprint, host.is_confined)
        path = kept / f"{fingerprint(work.fingerprint, homework.keys, host.version):x}.json"
        try:
            work.take(json.loads(path.read_bytes()), homework)
        except (FileNotFoundError, ValueError):
            waiting.append((work, homework, path))
    done = 0
    async for place, findings in host.examine([homework for _, homework, _ in waiting]):
        work, homework, path = waiting[place]
        for each in (findings["reason"], *(check["fact"] for check in findings["checks"].values())):
            if each:
                each["values"] = [without_folders(text[:LONGEST_TEXT]) for text in each["values"]]
        work.take(findings, homework)
        if not work.reason or work.reason["code"] not in WORTH_ANOTHER_TRY:
            replace_file(path, [json.dumps(findings).encode()])
        done += 1
        host.progress(tr("students' games watched"), done, len(waiting))
    return works
