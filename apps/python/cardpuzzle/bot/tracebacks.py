"""Ends a bot that has failed, with a traceback of its author's own lines."""

import os
import sys

from .. import ROOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import NoReturn, Optional


class Ending:
    """Is made before the bot loads, to remember how Python stood."""

    def __init__(self, path: str) -> None:
        self.folder = os.path.join(os.path.dirname(os.path.abspath(path)), "")
        self.path, self.modules = list(sys.path), dict(sys.modules)

    def end(self, error: BaseException, frame: "Optional[FrameType]", status: int) -> "NoReturn":
        sys.settrace(None)
        # A file of the bot's may have the name of a module that tracebacks need.
        sys.path[:] = self.path
        for name in sys.modules.keys() - self.modules.keys():
            if str(getattr(sys.modules[name], "__file__", "")).startswith(self.folder):
                del sys.modules[name]
        import traceback
        report = traceback.TracebackException.from_exception(error)
        frames = traceback.extract_stack(frame) if frame else report.stack
        report.stack[:] = [each for each in frames
                           if not each.filename.startswith((ROOT, "<frozen"))
                           and not each.filename.endswith("runpy.py")]
        with open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False) as errors:
            errors.write("".join(report.format()).replace(f'File "{self.folder}', 'File "'))
        # An ordinary exit would wait for the bot's threads.
        os._exit(status)

    def by(self, error: BaseException) -> "NoReturn":
        code = (error.code or 0) if isinstance(error, SystemExit) else 1
        self.end(error, None, code % 256 if isinstance(code, int) else 1)

    def at(self, frame: "Optional[FrameType]") -> "NoReturn":
        self.end(TimeoutError("the time ran out here"), frame, 1)
