"""Guerra's protocol, for a Python file."""

import os

from . import loading
from .finding import find_player
from .view import CARDS, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


def serve(path: str, commands: "TextIO", replies: int) -> None:
    play, reading = find_player(path)
    write = os.write
    write(replies, f"ready python {reading}"[:200].encode() + b"\n")
    known = {card: f"{card}\n".encode() for card in CARDS}
    their_plays = ""
    for line in commands:
        words = line.split()
        command = words[0]
        if command == "turn":
            if not their_plays:
                loading.seed_random(line)
            view = View(int(words[1]), words[3].strip("-"), words[4].strip("-"), their_plays)
            card = play(words[2], view)
            write(replies, type(card) is str and known.get(card) or loading.as_reply(card))
        elif command == "shown":
            their_plays += words[2]
        elif command == "game":
            their_plays = ""
        elif command == "quit":
            return
