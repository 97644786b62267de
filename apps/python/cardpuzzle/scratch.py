"""Runs before other people's code: sets its limits, and enters a private copy of its folder.

Each process gets its own copy, so none can leave notes on a deal for another.
"""

import os
import sys

from . import run_module

MOST_MEMORY = 2 << 30
MOST_PROCESSES = 16  # threads count too
MOST_OPEN_FILES = 256
MOST_SCRATCH_BYTES = 64 << 20
MOST_OWN_BYTES = 32 << 20


def copy_folder(folder: str, copy: str) -> None:
    """shutil would take longer to import than Python takes to start. A link could lead anywhere."""
    os.mkdir(copy)
    for entry in os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            copy_folder(entry.path, os.path.join(copy, entry.name))
        elif entry.is_file(follow_symlinks=False):
            with open(entry, "rb") as old, open(os.path.join(copy, entry.name), "wb") as new:
                new.write(old.read())


def become_another_user() -> None:
    """One of its own, since the limit on processes is for each user."""
    user = (1 << 30) + int.from_bytes(os.urandom(3), "big")
    for shared in ("/tmp", "/dev/shm"):
        os.chmod(shared, 0o777)
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)


def set_limits(is_confined: bool) -> None:
    import resource
    limits = {resource.RLIMIT_AS: MOST_MEMORY, resource.RLIMIT_FSIZE: MOST_SCRATCH_BYTES,
              resource.RLIMIT_NOFILE: MOST_OPEN_FILES, resource.RLIMIT_CORE: 0}
    # Unconfined, all the user's other processes would count.
    if is_confined:
        limits[resource.RLIMIT_NPROC] = MOST_PROCESSES
    for kind, most in limits.items():
        least = min(limit for limit in (most, *resource.getrlimit(kind)) if limit >= 0)
        resource.setrlimit(kind, (least, least))


def main(arguments: "list[str]") -> int:
    confinement, folder, scratch, module, *rest = arguments
    copy = os.path.join(scratch, os.urandom(8).hex() if confinement == "unconfined" else "own")
    if confinement == "other-user":
        os.umask(0)
    copy_folder(folder, copy)
    os.chdir(copy)
    if confinement == "other-user":
        become_another_user()
    if sys.platform == "linux":
        set_limits(confinement != "unconfined")
    return run_module(module, rest)
