"""Guerra's protocol, for a file that defines play(hand, view)."""

import os
from collections.abc import Iterator, Mapping

from . import loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


class View(Mapping[str, object]):
    """What a player may know besides its hand. Cards are joined, as in '8t5c1p'."""

    deck_size: int
    my_pile: str
    their_pile: str
    their_plays: str

    __hash__ = object.__hash__

    def __getitem__(self, name: str) -> object:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items())
        return f"View({', '.join(fields)})"


def serve(path: str, commands: "TextIO", replies: int) -> None:
    play = loading.load_play(path)
    write = os.write
    write(replies, b"ready python\n")
    known = {rank + suit: f"{rank}{suit}\n".encode() for rank in "123456789DJQK" for suit in "cdpt"}
    their_plays = ""
    for line in commands:
        words = line.split()
        command = words[0]
        if command == "turn":
            if not their_plays:
                loading.seed_random(line)
            view = View()
            view.deck_size = int(words[1])
            view.my_pile = words[3] if words[3] != "-" else ""
            view.their_pile = words[4] if words[4] != "-" else ""
            view.their_plays = their_plays
            card = play(words[2], view)
            write(replies, type(card) is str and known.get(card) or loading.as_reply(card))
        elif command == "shown":
            their_plays += words[2]
        elif command == "pick":
            # The four cards are face down, so no pick is better than another.
            write(replies, b"1\n")
        elif command == "game":
            their_plays = ""
        elif command == "quit":
            return
