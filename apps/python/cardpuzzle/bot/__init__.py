"""Speaks a game's bot protocol for a Python file that defines `play`.

A bot starts often, so these files import only what Python has loaded already.
"""

import os
import sys

from . import protocols, tracebacks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

# Python's own multiprocessing gives this name to a script that it imports again.
MODULE_NAME = "__mp_main__"


def take_streams() -> "tuple[TextIO, int]":
    """Moves the protocol out of the bot's way: print goes to standard error."""
    commands, replies = open(os.dup(0), encoding="utf-8", newline="\n"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def disconnect() -> None:
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, commands.fileno())
        os.dup2(nowhere, replies)
        os.close(nowhere)

    # A forked child that returns from play must not answer too.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=disconnect)
    return commands, replies


def load(path: str, yields_to_python: bool = False) -> object:
    """Runs the file as `python FILE` would, but for what stands under its main guard, and gives
    its `play`. With `yields_to_python`, a file beside it never hides one of Python's modules."""
    folder = os.path.dirname(os.path.realpath(path))
    sys.path.insert(len(sys.path) if yields_to_python else 0, folder)
    sys.argv[:] = [path]
    with open(path, "rb") as file:
        source = file.read()
    if b"random" in source:
        __import__("random")
        protocols.seed_random("")
    module = type(sys)(MODULE_NAME)
    module.__file__ = os.path.abspath(path)
    # Pickle looks for a script's classes under either name.
    sys.modules.update({MODULE_NAME: module, "__main__": module})
    exec(compile(source, module.__file__, "exec"), vars(module))
    return vars(module).get("play")


def main(arguments: "list[str]") -> int:
    """The arguments are the file, and perhaps the word `yield`."""
    commands, replies = take_streams()
    ending = tracebacks.Ending(arguments[0])
    # A bot that is out of time is sent this, to learn where it was.
    if sys.platform != "win32":
        signal = __import__("_signal")  # the same calls as `signal`, which is slow to import
        signal.signal(signal.SIGURG, lambda _, frame: ending.at(frame))
    try:
        serve = protocols.flip if commands.readline().startswith("flip ") else protocols.guerra
        play = load(arguments[0], "yield" in arguments[1:])
        os.write(replies, b"ready python\n" if callable(play) else b"no-play-function\n")
        if callable(play):
            serve(play, commands, replies)
    except BaseException as error:
        ending.by(error)
    return 0
