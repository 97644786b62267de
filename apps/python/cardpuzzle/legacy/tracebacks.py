"""Ends a bot that has failed, with a traceback of the student's own lines."""

import os
import sys

from . import loading
from .. import ROOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import NoReturn, Optional


# A class's bot runs in a scratch folder, whose name would mean nothing to its author.
hidden_folder = ""


def end(error: BaseException, frame: "Optional[FrameType]", status: int) -> "NoReturn":
    sys.settrace(None)
    loading.leave_folder()
    import linecache
    import traceback
    # Python would read the files again, and take them for UTF-8.
    for path, source in loading.SOURCES.items():
        linecache.cache[path] = (len(source), None, source.splitlines(True), path)
    if isinstance(error, SyntaxError) and error.filename in loading.SOURCES and error.lineno:
        error.text = linecache.getline(error.filename, error.lineno) or None
        if (error.text or "").split("#")[0].partition("print ")[2].lstrip()[:1] not in "(=":
            error.msg += " (Python 2)"
    report = traceback.TracebackException.from_exception(error)
    frames = traceback.extract_stack(frame) if frame else report.stack
    report.stack[:] = [each for each in frames
                       if not each.filename.startswith((ROOT, "<frozen", "<string"))]
    with open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False) as errors:
        errors.write("".join(report.format()).replace(f'File "{hidden_folder}', 'File "'))
    # An ordinary exit would wait for the student's threads.
    os._exit(status)


def end_by(error: BaseException) -> "NoReturn":
    code = (error.code or 0) if isinstance(error, SystemExit) else 1
    end(error, None, code % 256 if isinstance(code, int) else 1)


def end_at(frame: "Optional[FrameType]") -> "NoReturn":
    end(TimeoutError("the time ran out here"), frame, 1)
