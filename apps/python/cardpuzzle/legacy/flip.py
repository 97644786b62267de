"""Flip's protocol, for a file that defines play(position, moves)."""

import os

from . import loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


def serve(path: str, commands: "TextIO", replies: int) -> None:
    play = loading.load_play(path)
    os.write(replies, b"ready python\n")
    is_first_turn = True
    for line in commands:
        command, *fields = line.split()
        if command == "turn":
            if is_first_turn:
                loading.seed_random(line)
            os.write(replies, loading.as_reply(play(fields[0], fields[1:])))
        elif command == "quit":
            return
        is_first_turn = command == "game"
