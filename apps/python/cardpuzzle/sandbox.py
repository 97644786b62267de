"""The one way to start other people's code.

Bubblewrap shows it Python, the system's libraries and its own folder, all read-only, and a small
/tmp in memory. It has no network, and sees no other process. scratch.py then runs first, inside,
to set the limits and to make a copy of the folder that the code may write in.
"""

from __future__ import annotations

import json
import os
import shutil
import signal
import site
import subprocess
import sys
import threading
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir, mkdtemp
from typing import IO, Protocol

from . import ROOT
from .scratch import MOST_SCRATCH_BYTES

MOST_OUTPUT = 16 << 20
PROBE_SECONDS = 60
SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}


@dataclass(frozen=True)
class Run:
    output: bytes
    errors: bytes
    status: int | None  # None if it was ended, for its time or for too much output


class Box(Protocol):
    @property
    def is_confined(self) -> bool: ...

    def run(self, module: str, folder: Path, request: bytes, seconds: float) -> Run:
        """Runs a module's main in a fresh Python, in a private copy of the folder, with the request
        as its standard input."""


class NoSandbox(Exception):
    """Its text is bubblewrap's own error, or empty if there is no bubblewrap."""


def shown_paths() -> list[str]:
    paths = ["/etc/ld.so.cache", "/etc/alternatives", "/nix/store"]
    for prefix in ("/", "/usr", "/usr/local", sys.base_prefix, os.path.realpath(sys.base_prefix),
                   sys.prefix):
        paths += [os.path.join(prefix, folder) for folder in ("bin", "lib", "lib64")]
    paths += [os.path.join(sys.prefix, "pyvenv.cfg"), site.getusersitepackages(), ROOT]
    return list(dict.fromkeys(paths))


def links_to_python(shown: list[str]) -> list[str]:
    """A virtual environment may reach Python through links that lie anywhere."""
    words, path, real = [], sys.executable, os.path.realpath(sys.executable)
    while True:
        if os.path.dirname(path) not in shown:
            words += ["--ro-bind", real, path] if path == real else ["--symlink", real, path]
        if path == real:
            return words
        is_link = os.path.islink(path)
        path = os.path.abspath(Path(path).parent / os.readlink(path)) if is_link else real


def bubblewrap(program: str, changes_user: bool, has_size: bool) -> tuple[str, ...]:
    words = [program, "--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts",
             "--unshare-cgroup-try", "--die-with-parent", "--cap-drop", "ALL", "--clearenv"]
    words += (["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"] if changes_user
              else ["--unshare-user-try"])
    # Threads count as processes, and each would reserve memory of its own.
    settings = {**SETTINGS, "LANG": "C.UTF-8", "HOME": "/tmp", "PATH": "/usr/bin:/bin",
                "OMP_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2",
                "PYTHONUSERBASE": site.getuserbase(),
                "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH") or "/lib"}
    for name, value in settings.items():
        words += ["--setenv", name, value]
    words += ["--dev", "/dev"]
    for scratch in ("/tmp", "/dev/shm"):
        words += ["--size", str(MOST_SCRATCH_BYTES)] * has_size + ["--tmpfs", scratch]
    shown = shown_paths()
    for path in filter(os.path.exists, shown):
        # Bubblewrap would close a parent folder of its own making to other users.
        words += ["--dir", os.path.dirname(path), "--ro-bind", path, path]
    return (*words, *links_to_python(shown), "--remount-ro", "/dev", "--chdir", "/tmp")


@dataclass(frozen=True)
class Sandbox:
    """With no words, it confines nothing."""

    words: tuple[str, ...] = ()

    @staticmethod
    def find() -> Sandbox:
        """The tightest that works here. Linux never limits root's processes, so root's bots become
        another user. Bubblewrap before 0.7 cannot limit the size of /tmp."""
        program = shutil.which("bwrap")
        if not program:
            raise NoSandbox("")
        # Whatever the umask, that user must read the zip. Its folder stays private.
        if os.path.isfile(ROOT):
            os.chmod(ROOT, 0o644)
        starts: list[tuple[tuple[str, ...], bool]] = [((), False)]
        if os.getuid() == 0:
            starts[:0] = [((), True), ((sys.executable, "-B", ROOT, "user_namespace"), True)]
        with TemporaryDirectory() as empty:
            for (start, changes_user), has_size in product(starts, (True, False)):
                box = Sandbox(start + bubblewrap(program, changes_user, has_size))
                try:
                    probe = box.run("probe", Path(empty), b"", PROBE_SECONDS)
                except OSError as error:
                    raise NoSandbox(str(error)) from None
                if probe.status == 0:
                    return box
        raise NoSandbox(probe.errors.decode(errors="replace").strip() or f"status {probe.status}")

    @property
    def is_confined(self) -> bool:
        return bool(self.words)

    def command(self, module: str, folder: Path, *arguments: str, scratch: str = "") -> list[str]:
        """The words that run a module's main in a private copy of the folder. Unconfined, the copy
        is made among the temporary files, or in `scratch`."""
        start, own = [sys.executable, "-B", ROOT, "scratch"], os.path.abspath(folder)
        if not self.words:
            return [*start, "unconfined", own, scratch or gettempdir(), module, *arguments]
        return [*self.words, "--ro-bind", own, "/own", "--remount-ro", "/", *start,
                "other-user" if "CAP_SETUID" in self.words else "confined", "/own", "/tmp", module,
                *arguments]

    def run(self, module: str, folder: Path, request: bytes, seconds: float) -> Run:
        scratch = mkdtemp()
        try:
            with TemporaryFile() as requests:
                requests.write(request)
                requests.seek(0)
                return finish(subprocess.Popen(
                    self.command(module, folder, scratch=scratch), stdin=requests,
                    stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True,
                    env={**os.environ, **SETTINGS}), seconds)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def finish(child: subprocess.Popen[bytes], seconds: float) -> Run:
    """As communicate, but with a limit on the output, and an end to the child's own children."""
    streams = [b"", b""]

    def end() -> None:
        if sys.platform == "win32":
            return child.kill()
        try:
            os.killpg(child.pid, signal.SIGKILL)
        except OSError:
            pass

    def end_late() -> None:
        was_late.set()
        end()

    def read(index: int, pipe: IO[bytes]) -> None:
        with pipe:
            streams[index] = pipe.read(MOST_OUTPUT)
            if len(streams[index]) == MOST_OUTPUT:
                end()

    readers = [threading.Thread(target=read, args=pair, daemon=True)
               for pair in enumerate((child.stdout, child.stderr))]
    was_late = threading.Event()
    timer = threading.Timer(seconds, end_late)
    try:
        for thread in (timer, *readers):
            thread.start()
        child.wait()
    finally:
        timer.cancel()
        end()
    for reader in readers:
        reader.join(1)
    was_ended = was_late.is_set() or MOST_OUTPUT in map(len, streams)
    return Run(streams[0], streams[1], None if was_ended else child.returncode)


def inherited() -> Sandbox:
    """The one that the program has chosen, with the user's consent if it confines nothing."""
    return Sandbox(tuple(json.loads(os.environ["CARDPUZZLE_SANDBOX"])))


def write_words(stream: IO[bytes], *words: object) -> None:
    """As bots/word_list.c reads them: each ends with a zero."""
    stream.write(b"".join(os.fsencode(str(word)).replace(b"\0", b"?") + b"\0" for word in words))


def main(arguments: list[str]) -> int:
    """Tells bots/python.c this Python's path, a value for CARDPUZZLE_SANDBOX, and any error."""
    try:
        box, error = Sandbox() if arguments == ["unconfined"] else Sandbox.find(), ""
    except NoSandbox as failure:
        box, error = Sandbox(), str(failure)
    write_words(sys.stdout.buffer, sys.executable, json.dumps(box.words), error, sys.platform)
    return 0
