"""Keeps a class's bots from the teacher's files and from each other."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys

from .. import ROOT


def sandbox() -> list[str]:
    """The start of a bubblewrap command that shows a bot only Python and the system's libraries,
    or nothing if that does not work here."""
    program = shutil.which("bwrap")
    if not program:
        return []
    shown = [ROOT, "/etc/ld.so.cache", "/etc/alternatives", os.path.join(sys.prefix, "pyvenv.cfg")]
    for prefix in ("/", "/usr", "/usr/local", sys.base_prefix, sys.prefix):
        shown += [os.path.join(prefix, folder) for folder in ("bin", "lib", "lib64")]
    words = [program, "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--dev", "/dev",
             "--tmpfs", "/tmp", "--chdir", "/tmp", "--clearenv"]
    for name, value in (("PYTHONHASHSEED", "0"), ("PYTHONUNBUFFERED", "1"), ("LANG", "C.UTF-8")):
        words += ["--setenv", name, value]
    for path in (*dict.fromkeys(shown), *{sys.executable}.difference(shown)):
        if os.path.dirname(path) not in shown:
            words += ["--ro-bind-try", path, path]
    try:
        subprocess.run([*words, sys.executable, "-c", ""], stdin=subprocess.DEVNULL,
                       capture_output=True, check=True, timeout=60)
    except (OSError, subprocess.SubprocessError):
        return []
    return words
