"""Speaks the bot protocol for a file that defines play(hand, view).

The build embeds this file in guerra, which runs it as `python3 -c SOURCE FILE`. Its imports are
modules that Python has already loaded: others would slow every start, and could be shadowed by
a student's file in the current directory.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Optional, TextIO

    Play = Callable[[str, "View"], object]


class View:
    """What a player may know besides its hand. Cards are joined, as in '8t5c1p'."""

    deck_size: int
    my_pile: str
    their_pile: str
    their_plays: str

    def __getitem__(self, name: str) -> object:
        return vars(self)[name]

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items())
        return f"View({', '.join(fields)})"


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
    os.register_at_fork(after_in_child=disconnect)
    return commands, replies


def read_source(path: str) -> str:
    """Also takes what Windows editors save, which Python itself would refuse."""
    with open(path, "rb") as file:
        content = file.read()
    try:
        utf16 = content.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = content.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def load(path: str, source: str) -> "Optional[Play]":
    # Last on the path, so that a classmate's random.py does not replace Python's.
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    module = sys.modules["__bot__"] = type(sys)("__bot__")
    module.__file__ = path
    exec(compile(source, path, "exec"), vars(module))
    play = vars(module).get("play")
    return play if callable(play) else None


def as_reply(card: object) -> bytes:
    """One short line, whatever play returned. The tournament judges it."""
    word = card.strip() if isinstance(card, str) else ""
    shown = word if word and word.isprintable() else ascii(card).replace("\n", " ")
    return shown[:60].encode() + b"\n"


def serve(play: "Play", commands: "TextIO", replies: int) -> None:
    write = os.write
    known = {rank + suit: f"{rank}{suit}\n".encode() for rank in "123456789DJQK" for suit in "cdpt"}
    their_plays = ""
    for line in commands:
        words = line.split()
        command = words[0]
        if command == "turn":
            view = View()
            view.deck_size = int(words[1])
            view.my_pile = words[3] if words[3] != "-" else ""
            view.their_pile = words[4] if words[4] != "-" else ""
            view.their_plays = their_plays
            card = play(words[2], view)
            write(replies, type(card) is str and known.get(card) or as_reply(card))
        elif command == "shown":
            their_plays += words[2]
        elif command == "pick":
            # The four cards are face down, so no pick is better than another.
            write(replies, b"1\n")
        elif command == "game":
            their_plays = ""
        elif command == "guerra":
            write(replies, b"ready python\n")
        elif command == "quit":
            return


def print_traceback(error: BaseException, path: str, source: str) -> None:
    """Shows the student's own frames only."""
    import linecache
    import traceback

    linecache.cache[path] = (len(source), None, source.splitlines(True), path)
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    if isinstance(error, KeyboardInterrupt):
        # The tournament interrupts a bot that is out of time, to learn where it was.
        error = TimeoutError("the time ran out here")
    traceback.print_exception(type(error), error, frames)


def main() -> None:
    path = sys.argv[0] = sys.argv.pop()
    sys.path[:] = filter(None, sys.path)
    commands, replies = take_streams()
    source = ""
    try:
        source = read_source(path)
        play = load(path, source)
        if play:
            serve(play, commands, replies)
        else:
            os.write(replies, b"no-play-function\n")
    except BaseException as error:
        sys.stdout = sys.stderr = open(2, "w", errors="backslashreplace", closefd=False)
        print_traceback(error, path, source)
        sys.stderr.flush()
        # An ordinary exit would wait for the student's threads.
        code = (error.code or 0) if isinstance(error, SystemExit) else 1
        os._exit(code % 256 if isinstance(code, int) else 1)


if __name__ == "__main__":
    main()
