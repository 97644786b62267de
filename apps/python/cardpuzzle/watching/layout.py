"""Where a student's game keeps its cards and scores, as seen between one turn and the next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Callable, NamedTuple

from .cards import cards_in
from .table import DECK, HAND, Ties, rank
from .values import Path, Snapshot

# How a game may arrange a hand: each sorts by the card, and by when it was drawn.
SORTINGS: dict[str, Callable[[str, int], Any]] = {
    "as drawn": lambda card, when: when,
    "rising": lambda card, when: (rank(card), when),
    "rising, newest first": lambda card, when: (rank(card), -when),
    "rising by suit": lambda card, when: (rank(card), card),
    "falling": lambda card, when: (-rank(card), when),
    "falling, newest first": lambda card, when: (-rank(card), -when),
    "falling by suit": lambda card, when: (-rank(card), -ord(card[1])),
    "as text": lambda card, when: card,
}


class Side(NamedTuple):
    hand: tuple[Path, ...]  # one value, or one for each card
    size: int  # of the hand between turns: 3 if it is filled at the end of a turn, else 2
    deck: Path
    start: int  # the place in the deck of the first card to be drawn
    step: int
    shrinks: bool  # whether drawn cards leave the deck
    is_flipped: bool = False  # the first three are drawn as a block, from the deck's end

    def held(self, snapshot: Snapshot) -> list[str]:
        return [card for path in self.hand for card in cards_in(snapshot.get(path))]

    def order(self, first: Snapshot) -> list[str]:
        """The side's cards in the order that they are drawn, from a game's first snapshot."""
        order = [*self.held(first), *cards_in(first.get(self.deck))[self.start::self.step]][:DECK]
        return order[HAND - 1::-1] + order[HAND:] if self.is_flipped else order


class Tally(NamedTuple):
    """A won pile or a score. A turn with no tie adds gains[winner] to its size."""

    path: Path
    start: int
    gains: tuple[int, int]
    sample: Any  # of a pile, to show how it is written; None for a number
    strays: bool = False  # now and then it goes to the loser, as where an ace beats a king

    def size(self, piles: Sequence[str], wins: Sequence[int]) -> int:
        counts_turns = self.gains[0] % 2 or self.gains[1] % 2
        units = wins if counts_turns else [len(pile) // 4 for pile in piles]
        return self.start + self.gains[0] * units[0] + self.gains[1] * units[1]


def size_of(value: Any) -> Any:
    return value if type(value) in (int, float) else len(cards_in(value))


class Gate(NamedTuple):
    """Where a turn takes several passes of its loop, a variable tells the first from the rest."""

    path: Path
    value: Any  # or how many cards it holds
    modulus: int = 0

    def is_open(self, value: Any) -> bool:
        value = len(cards_in(value)) or value
        is_counted = self.modulus and isinstance(value, int)
        return bool(self.value == (value % self.modulus if is_counted else value))


class Layout(NamedTuple):
    sides: tuple[Side, Side]  # the computer's first
    gate: Gate | None
    question: tuple[int, ...]  # that asks for the person's card
    keys: list[str]  # for each of the person's three cards
    numbering: int | None = None  # if the cards are numbers
    sorting: str = "as drawn"  # of the cards dealt to the computer before the first turn
    tallies: tuple[Tally, ...] = ()
    ties: Ties | None = None  # None if the game does not settle them by the rules
    dealt: tuple[Path, ...] = ()  # the values that hold cards of the deal at the start
    hidden: tuple[Path, ...] = ()  # those that may hold cards which the computer must not see
    holders: tuple[Path, ...] = ()  # all that may hold cards of the deal

    def arranged(self, cards: Sequence[str]) -> list[str]:
        key = SORTINGS[self.sorting]
        return [card for _, card in sorted(zip(map(key, cards, range(HAND)), cards))]
