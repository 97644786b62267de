"""Reads a folder or a zip as one tree, with each zip in it opened. It writes nothing."""

from __future__ import annotations

import functools
import io
import os
import re
import unicodedata
import zipfile
from typing import IO, Callable

# intake.c and docs/class.md state these.
MOST_ZIP_BYTES = 200 << 20
MOST_ZIP_FILES = 10_000
MOST_NESTED_ZIPS = 4
MOST_NESTED_FOLDERS = 20
MOST_FILES = 100_000
MOST_BYTES_READ = 1 << 30
MOST_FILE_BYTES = 4 << 20

LITTER = re.compile(r"\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|venv|site-packages", re.I)


class Refusal(Exception):
    """Its text is a word for the cause."""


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
        self.refusal = ""

    def child(self, name: str) -> Entry:
        self.is_folder = True
        return self.children.setdefault(name, Entry(name, self))

    def listed(self) -> list[Entry]:
        return sorted(self.children.values(), key=lambda entry: entry.name)

    def walk(self) -> list[Entry]:
        return [self, *(entry for child in self.listed() for entry in child.walk())]


def parts_of(member: zipfile.ZipInfo) -> list[str]:
    name = member.filename
    # With no flag for UTF-8, a Mac still means that, and Windows means its console's code page.
    if not member.flag_bits & 0x800:
        raw = name.encode("cp437", "replace")
        try:
            name = raw.decode()
        except UnicodeDecodeError:
            name = raw.decode("cp850")
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if ".." in parts or re.match(r"[/\\]|[A-Za-z]:", name):
        raise Refusal("zip-points-outside")
    if len(parts) > MOST_NESTED_FOLDERS:
        raise Refusal("too-deep")
    return parts


class Unpacker:
    def __init__(self) -> None:
        self.files = self.bytes_read = 0

    def count(self, files: int, size: int) -> None:
        self.files += files
        self.bytes_read += size
        if self.files > MOST_FILES or self.bytes_read > MOST_BYTES_READ:
            raise TooMuch()

    def reader(self, opener: Callable[[], IO[bytes]], size: int) -> Callable[[], bytes]:
        @functools.lru_cache(None)
        def read() -> bytes:
            self.count(0, size)
            try:
                with opener() as stream:
                    return stream.read(size)
            except Exception as error:  # each kind of damage has its own
                raise Refusal("unreadable") from error
        return read

    def add_file(self, entry: Entry, opener: Callable[[], IO[bytes]], size: int, zips: int) -> None:
        read = self.reader(opener, size)
        if not entry.name.lower().endswith(".zip"):
            entry.read = read if size <= MOST_FILE_BYTES else None
            return
        entry.is_folder = entry.is_zip = True
        try:
            if size > MOST_ZIP_BYTES:
                raise Refusal("zip-too-big")
            self.add_zip(entry, io.BytesIO(read()), zips + 1)
        except Refusal as refusal:
            # The depth is the outermost zip's fault.
            if zips and str(refusal) == "too-deep":
                raise
            entry.refusal, entry.children = str(refusal), {}

    def add_zip(self, folder: Entry, source: str | IO[bytes], zips: int) -> None:
        if zips > MOST_NESTED_ZIPS:
            raise Refusal("too-deep")
        try:
            archive = zipfile.ZipFile(source)
        except Exception as error:
            raise Refusal("unreadable") from error
        members = archive.infolist()
        size = sum(each.file_size for each in members)
        if len(members) > MOST_ZIP_FILES or size > MOST_ZIP_BYTES:
            raise Refusal("zip-too-big")
        # The other methods cannot be told to stop at the size that the zip declares.
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
               for each in members):
            raise Refusal("unreadable")
        self.count(len(members), 0)
        for member, parts in zip(members, list(map(parts_of, members))):
            if not parts or any(map(LITTER.fullmatch, parts)):
                continue
            entry = functools.reduce(Entry.child, parts, folder)
            if member.filename.endswith(("/", "\\")):
                entry.is_folder = True
            elif member.external_attr >> 28 != 0o12:  # a link
                opener = functools.partial(archive.open, member)
                self.add_file(entry, opener, member.file_size, zips)

    def add_folder(self, folder: Entry, path: str, depth: int) -> None:
        folder.is_folder = True
        if depth > MOST_NESTED_FOLDERS:
            raise Refusal("too-deep")
        try:
            found = [each for each in os.scandir(path) if not LITTER.fullmatch(each.name)]
        except OSError as error:
            raise Refusal("unreadable") from error
        self.count(len(found), 0)
        for each in found:
            entry = folder.child(each.name)
            if each.is_file(follow_symlinks=False):
                opener = functools.partial(io.FileIO, each.path)
                self.add_file(entry, opener, each.stat().st_size, 0)
            elif each.is_dir(follow_symlinks=False):
                try:
                    self.add_folder(entry, each.path, depth + 1)
                except Refusal as refusal:
                    entry.refusal = str(refusal)
            elif each.is_symlink():
                entry.refusal = "link"


def unpack(source: str) -> Entry:
    """What is wrong further in is noted on its entry. A link is never followed."""
    root = Entry("", None)
    if os.path.isdir(source):
        Unpacker().add_folder(root, source, 0)
    elif os.path.getsize(source) > MOST_ZIP_BYTES:
        raise Refusal("zip-too-big")
    else:
        Unpacker().add_zip(root, source, 1)
    return root
