"""Gives a class's bot a folder of its own to run in, and limits on what it may use."""

import os
import sys

MOST_MEMORY = 2 << 30
MOST_FILE_BYTES = 64 << 20


def copy_folder(folder: str, copy: str) -> None:
    """shutil would take longer to import than Python takes to start."""
    os.mkdir(copy)
    for entry in os.scandir(folder):
        if entry.is_dir():
            copy_folder(entry.path, os.path.join(copy, entry.name))
        else:
            with open(entry, "rb") as old, open(os.path.join(copy, entry.name), "wb") as new:
                new.write(old.read())


def enter_a_copy(script: str, scratch: str) -> str:
    """Each process gets its own, so none can leave notes on a deal for another."""
    folder, name = os.path.split(script)
    copy = os.path.join(scratch, os.urandom(8).hex())
    copy_folder(folder, copy)
    os.chdir(copy)
    if sys.platform == "linux":
        from resource import RLIMIT_DATA, RLIMIT_FSIZE, getrlimit, setrlimit
        for kind, most in ((RLIMIT_DATA, MOST_MEMORY), (RLIMIT_FSIZE, MOST_FILE_BYTES)):
            if not 0 <= getrlimit(kind)[0] <= most:
                setrlimit(kind, (most, most))
    return name
