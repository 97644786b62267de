"""A Guerra bot that reads its view: it spends no more than it needs to beat the usual card."""

from statistics import median
from typing import Any

RANKS = "123456789DJQK"


def ranks(cards: str) -> "list[int]":
    return [RANKS.index(rank) for rank in cards[::2]]


def play(hand: str, view: Any) -> str:
    cards = sorted((hand[i:i + 2] for i in range(0, len(hand), 2)), key=ranks)
    if view.deck_size < 3 or not view.their_plays:
        return cards[-1]
    usual = median(ranks(view.their_plays))
    return next((card for card in cards if RANKS.index(card[0]) > usual), cards[0])
