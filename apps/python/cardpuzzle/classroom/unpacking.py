"""Reads a folder or a zip as one tree, with each zip in it opened. It writes nothing.

What is wrong further in is noted on its own entry, so that it costs only the student who owns it.
"""

from __future__ import annotations

import functools
import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Callable

# wording.py and docs/class.md state these.
MOST_ZIP_BYTES = 200 << 20
MOST_ZIP_FILES = 10_000
MOST_NESTED_ZIPS = 4
MOST_NESTED_FOLDERS = 20
MOST_FILES = 100_000
MOST_BYTES_READ = 1 << 30
MOST_FILE_BYTES = 4 << 20

# Moodle's feedback is the teacher's own work.
LITTER = re.compile(r"\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|venv|site-packages"
                    r"|node_modules|.+_\d+_assignfeedback_.*", re.I)
UTF8_FLAG = 0x800
LINK_MODE = 0o12


class Unreadable(Exception):
    """Its text is a code for the cause."""


class TooMuch(Exception):
    """The whole class is past a limit, which is no one student's fault."""


class Entry:
    """A file, a folder or an opened zip."""

    def __init__(self, name: str, parent: Entry | None) -> None:
        self.name = unicodedata.normalize("NFC", name)
        self.parent = parent
        self.path: str = f"{parent.path}/{self.name}".lstrip("/") if parent else ""
        self.children: dict[str, Entry] = {}
        self.read: Callable[[], bytes] | None = None  # for a file that is not too large
        self.is_folder = self.is_zip = False
        self.is_litter = bool(LITTER.fullmatch(name))  # a tool's own, and never opened
        self.trouble = ""
        self.copy_number = 0  # among a zip's entries of one name

    def child(self, name: str) -> Entry:
        self.is_folder = True
        if name not in self.children:
            self.children[name] = Entry(name, self)
        return self.children[name]

    def new_file(self, name: str) -> Entry:
        entry, place = Entry(name, self), name
        while place in self.children:
            entry.copy_number += 1
            place = f"{name} #{entry.copy_number + 1}"
        entry.path += place[len(name):]
        self.is_folder, self.children[place] = True, entry
        return entry

    def listed(self) -> list[Entry]:
        return sorted((each for each in self.children.values() if not each.is_litter),
                      key=lambda each: (each.name, each.copy_number))

    def walk(self) -> list[Entry]:
        return [self, *(entry for child in self.listed() for entry in child.walk())]

    def leaves(self) -> Iterator[Entry]:
        """Every file, with litter, and with whatever could not be opened."""
        for _, child in sorted(self.children.items()):
            if child.trouble or not child.is_folder or child.is_zip and not child.children:
                yield child
            yield from child.leaves()

    def content(self) -> bytes | None:
        try:
            return self.read() if self.read else None
        except Unreadable as error:
            self.read, self.trouble = None, str(error)
            return None


@dataclass
class Allowance:
    """What one zip may still hold, with the zips inside it."""

    files: int = MOST_ZIP_FILES
    size: int = MOST_ZIP_BYTES


def name_in_zip(member: zipfile.ZipInfo) -> str:
    """With no flag for UTF-8, a Mac still means that, and Windows means its console's code page.
    Newer Pythons have already put a Unicode Path field in `filename`, so start from the bytes."""
    if member.flag_bits & UTF8_FLAG:
        return member.filename
    extra = member.extra
    while len(extra) >= 4:
        end = 4 + int.from_bytes(extra[2:4], "little")
        if extra[:2] == b"up" and end > 9:
            return extra[9:end].decode(errors="replace")
        extra = extra[end:]
    raw = member.orig_filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp850")


class Unpacker:
    def __init__(self) -> None:
        self.files = self.bytes_read = 0

    def count(self, files: int, size: int) -> None:
        self.files += files
        self.bytes_read += size
        if self.files > MOST_FILES or self.bytes_read > MOST_BYTES_READ:
            raise TooMuch()

    def read(self, opener: Callable[[], IO[bytes]], size: int) -> bytes:
        self.count(0, size)
        try:
            with opener() as stream:
                return stream.read(size)
        except Exception as error:  # each kind of damage has its own
            raise Unreadable("unreadable") from error

    def add_file(self, entry: Entry, opener: Callable[[], IO[bytes]], size: int, zips: int = 0,
                 allowance: Allowance | None = None) -> None:
        if not entry.name.lower().endswith(".zip"):
            if size <= MOST_FILE_BYTES:
                entry.read = functools.cache(lambda: self.read(opener, size))
            return
        entry.is_folder = entry.is_zip = True
        files_before = self.files
        try:
            if size > MOST_ZIP_BYTES:
                raise Unreadable("zip-too-big")
            self.add_zip(entry, io.BytesIO(self.read(opener, size)), zips + 1,
                         allowance or Allowance())
        except Unreadable as error:
            entry.trouble, entry.children, self.files = str(error), {}, files_before

    def add_zip(self, folder: Entry, source: Path | IO[bytes], zips: int,
                allowance: Allowance | None) -> None:
        if zips > MOST_NESTED_ZIPS:
            raise Unreadable("too-deep")
        try:
            archive = zipfile.ZipFile(source)
        except Exception as error:
            raise Unreadable("unreadable") from error
        for member in archive.infolist():
            entry = self.place(folder, name_in_zip(member))
            if not entry:
                continue
            self.count(1, 0)
            if allowance:
                allowance.files -= 1
                allowance.size -= member.file_size
                if min(allowance.files, allowance.size) < 0:
                    raise Unreadable("zip-too-big")
            if member.external_attr >> 28 == LINK_MODE:
                entry.trouble = "link"
            # The other methods cannot be told to stop at the size that the zip declares.
            elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                entry.trouble = "unreadable"
            elif not entry.trouble:
                self.add_file(entry, functools.partial(archive.open, member), member.file_size,
                              zips, allowance)

    def place(self, folder: Entry, name: str) -> Entry | None:
        """Makes a zip member's entry, and gives it if it is a file."""
        parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".", "..")]
        for depth, part in enumerate(parts, 1):
            if LITTER.fullmatch(part):
                folder.child(part)
                return None
            if depth == len(parts) and not name.endswith(("/", "\\")):
                entry = folder.new_file(part)
                if re.search(r"^[/\\]|^[A-Za-z]:[/\\]|(^|[/\\])\.\.[/\\]", name):
                    entry.trouble = "zip-points-outside"
                return entry
            folder = folder.child(part)
            folder.is_folder = True
            if depth > MOST_NESTED_FOLDERS:
                folder.trouble = "too-deep"
                return None
        return None

    def add_folder(self, folder: Entry, path: str, depth: int) -> None:
        folder.is_folder = True
        if depth > MOST_NESTED_FOLDERS:
            raise Unreadable("too-deep")
        found = list(os.scandir(path))
        self.count(len(found), 0)
        for each in found:
            entry = folder.child(each.name)
            try:
                if entry.is_litter:
                    continue
                if each.is_symlink():
                    entry.trouble = "link"
                elif each.is_dir():
                    self.add_folder(entry, each.path, depth + 1)
                elif each.is_file():
                    self.add_file(entry, functools.partial(io.FileIO, each.path),
                                  each.stat().st_size)
            except (Unreadable, OSError) as error:
                entry.trouble = str(error) if isinstance(error, Unreadable) else "unreadable"


def unpack(source: Path) -> Entry:
    root = Entry("", None)
    if source.is_dir():
        Unpacker().add_folder(root, str(source), 0)
    else:
        source.open("rb").close()
        Unpacker().add_zip(root, source, 1, None)
    return root
