"""Takes the streams, greets, and hands over to the game's own module."""

import os
import signal
import sys

from . import loading, tracebacks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


def take_streams() -> "tuple[TextIO, int]":
    """Moves the protocol out of the student's way: print goes to standard error."""
    commands, replies = open(os.dup(0), encoding="ascii", newline="\n"), os.dup(1)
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


def main(arguments: "list[str]") -> None:
    """The arguments are a file or, for a class, a scratch folder and then a file."""
    path = arguments.pop()
    scratch = arguments.pop() if arguments else ""
    commands, replies = take_streams()
    # A bot that is out of time is sent this, to learn where it was.
    if hasattr(signal, "SIGURG"):
        signal.signal(signal.SIGURG, lambda _, frame: tracebacks.end_at(frame))
    try:
        greeting = commands.readline()
        if scratch:
            from .scratch import enter_a_copy
            path = enter_a_copy(path, scratch)
            tracebacks.hidden_folder = os.path.join(os.getcwd(), "")
        sys.argv[0] = path
        if greeting.startswith("flip "):
            from . import flip
            flip.serve(path, commands, replies)
        else:
            from . import guerra
            guerra.serve(path, commands, replies)
    except loading.NoPlayer as refusal:
        os.write(replies, f"no-play-function {refusal}"[:200].encode() + b"\n")
    except BaseException as error:
        tracebacks.end_by(error)
