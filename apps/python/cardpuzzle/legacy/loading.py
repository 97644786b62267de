"""Loads a bot's file as `python3 FILE` would, but for what stands under its main guard."""

import os
import sys
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from types import ModuleType
    from typing import Any, Callable, Optional

    Runner = Callable[[ModuleType, str], None]

# Python's own multiprocessing gives this name to a script that it imports again.
MODULE_NAME = "__mp_main__"
RUNNER = sys.modules["__main__"]
ORIGINAL_PATH = list(sys.path)
SOURCES: "dict[str, str]" = {}


class NoPlayer(Exception):
    """Its text is a word for the cause, and then any detail."""


def decode(content: bytes) -> str:
    """Also takes what Windows editors save, which Python itself would refuse."""
    try:
        utf16 = content.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = content.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_source(path: str) -> str:
    with open(path, "rb") as file:
        SOURCES[path] = decode(file.read())
    return SOURCES[path]


def parse(path: str) -> "ast.Module":
    import ast
    return ast.parse(read_source(path), path)


class Neighbours:
    """Finds the modules beside the bot, and loads them from any ordinary encoding."""

    def __init__(self, folder: str, run: "Runner") -> None:
        self.folder, self.run = folder, run

    def find_spec(self, name: str, path: object = None, *_: object) -> "Optional[Any]":
        found = None if path else PathFinder.find_spec(name, [self.folder])
        if not found or not found.origin or not found.origin.endswith(".py"):
            return None
        found.loader = self  # type: ignore[assignment]
        # A classmate's bot that happens to be called random.py is no module of this one's.
        if "\ndef play(" in "\n" + read_source(found.origin):
            return PathFinder.find_spec(name, ORIGINAL_PATH) or found
        return found

    def create_module(self, _: object) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        self.run(module, str(module.__file__))


def run_whole(module: "ModuleType", path: str) -> None:
    exec(compile(SOURCES[path], path, "exec"), vars(module))


def new_module(path: str) -> "ModuleType":
    """An empty module for the file, which pickle also finds under the name of a script."""
    module = type(sys)(MODULE_NAME)
    module.__file__ = os.path.abspath(path)
    sys.modules.update({name: module for name in (MODULE_NAME, "__main__", "__bot__")})
    return module


def enter_folder_of(path: str, run: "Runner") -> None:
    folder = os.path.dirname(os.path.realpath(path))
    sys.path.insert(0, folder)
    place = sys.meta_path.index(PathFinder)
    sys.meta_path.insert(place, Neighbours(folder, run))
    if "random" in read_source(path):
        __import__("random")
        seed_random("")


def leave_folder() -> None:
    """Brings Python's own modules back, for the runner's use."""
    finders = [finder for finder in sys.meta_path if isinstance(finder, Neighbours)]
    sys.meta_path[:] = [finder for finder in sys.meta_path if finder not in finders]
    sys.path[:] = ORIGINAL_PATH
    for name, module in list(sys.modules.items()):
        if getattr(module, "__loader__", None) in finders:
            del sys.modules[name]


def seed_random(known: str) -> None:
    """Makes a bot's luck repeat. The seed is something that it knows, so it gives nothing away."""
    if hasattr(sys.modules.get("random"), "getrandbits"):
        sys.modules["random"].seed(known)


def load_play(path: str, run: "Runner" = run_whole) -> "Any":
    enter_folder_of(path, run)
    module = new_module(path)
    run(module, path)
    play = vars(module).get("play")
    if not callable(play):
        raise NoPlayer("")
    return play


def as_reply(move: object) -> bytes:
    """One short line, whatever play returned. The program judges it."""
    word = move.strip() if isinstance(move, str) else ""
    shown = word if word and word.isprintable() else ascii(move).replace("\n", " ")
    return shown[:60].encode() + b"\n"
