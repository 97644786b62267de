"""Each game's commands, as calls of a bot's `play`."""

import os
import sys

from .view import CARDS, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterable

CARD_REPLIES = {card: f"{card}\n".encode() for card in CARDS}


def seed_random(known: str) -> None:
    """Makes a bot's luck repeat. The seed is something that it knows, so it gives nothing away."""
    if hasattr(sys.modules.get("random"), "getrandbits"):
        sys.modules["random"].seed(known)


def as_reply(move: object) -> bytes:
    """One short line, whatever play returned. The program judges it."""
    word = move.strip() if isinstance(move, str) else ""
    shown = word if word and word.isprintable() else ascii(move).replace("\n", " ")
    return shown[:60].encode() + b"\n"


def guerra_turn(play: "Callable[..., object]", words: "list[str]", their_plays: str) -> bytes:
    if not their_plays:
        seed_random(" ".join(words) + "\n")
    view = View(int(words[1]), words[3].strip("-"), words[4].strip("-"), their_plays)
    card = play(words[2], view)
    return type(card) is str and CARD_REPLIES.get(card) or as_reply(card)


def guerra(play: "Callable[..., object]", commands: "Iterable[str]", replies: int) -> None:
    write = os.write
    their_plays = ""
    for line in commands:
        words = line.split()
        command = words[0]
        if command == "turn":
            write(replies, guerra_turn(play, words, their_plays))
        elif command == "shown":
            their_plays += words[2]
        elif command == "game":
            their_plays = ""
        elif command == "quit":
            return


def flip(play: "Callable[..., object]", commands: "Iterable[str]", replies: int) -> None:
    is_first_turn = True
    for line in commands:
        command, *fields = line.split()
        if command == "turn":
            if is_first_turn:
                seed_random(line)
            os.write(replies, as_reply(play(fields[0], fields[1:])))
        elif command == "quit":
            return
        is_first_turn = command == "game"
