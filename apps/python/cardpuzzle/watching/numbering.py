"""Gives names to cards that a game keeps as numbers, such as 0 to 51, or (13, 2).

As the 52 are shuffled, each is replaced by an equal value that also carries its card's name. The
game cannot tell, and to us it is like any other object that stands for a card.
"""

from __future__ import annotations

from typing import Any

from ..bot.view import CARDS

# The cards from the least number to the greatest: rank by rank, or suit by suit.
NUMBERINGS = [CARDS, sorted(CARDS, key=lambda card: card[1])]


class Number(int):
    pass


class Pair(tuple[int, int]):
    pass


def is_numbered_deck(things: Any) -> bool:
    return len(things) == len(CARDS) and (
        all(type(each) is int for each in things)
        or all(type(each) is tuple and [*map(type, each)] == [int, int] for each in things)
    ) and len(set(things)) == len(CARDS)


def named(things: Any, numbering: int) -> list[Any]:
    cards = dict(zip(sorted(things), NUMBERINGS[numbering]))
    copies = [Number(each) if type(each) is int else Pair(each) for each in things]
    for each in copies:
        setattr(each, "card", cards[each])
    return copies
