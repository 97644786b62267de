"""What a Guerra player may know besides its hand."""

from collections.abc import Iterator, Mapping

RANKS = "123456789DJQK"
CARDS = [rank + suit for rank in RANKS for suit in "cdpt"]


class View(Mapping):  # type: ignore[type-arg]
    """Cards are joined, as in '8t5c1p'."""

    __hash__ = object.__hash__

    def __init__(self, deck_size: int, my_pile: str, their_pile: str, their_plays: str) -> None:
        self.deck_size = deck_size
        self.my_pile = my_pile
        self.their_pile = their_pile
        self.their_plays = their_plays

    def __getitem__(self, name: str) -> object:
        return vars(self)[name]

    def __iter__(self) -> "Iterator[str]":
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items())
        return f"View({', '.join(fields)})"
