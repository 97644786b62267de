"""Lays out a recorded game for showing. The library has already judged it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

RANKS = "123456789DJQK"
DECK_SIZE, HAND_SIZE, LOT_SIZE = 26, 3, 4


@dataclass(frozen=True)
class Step:
    """Both players show a card, or both pick one after a tie. Each list is by seat."""

    turn: int
    is_pick: bool
    cards: list[list[str]]  # the hand, or the four cards that it laid
    chosen: list[str]
    winner: int | None
    stake: int
    piles: list[int]


def steps_of(game: str) -> Iterator[Step]:
    """It stops at a move that was never made."""
    deal, *words = game.split() or [""]
    cards = re.findall("..", deal)
    decks, hands = [cards[:DECK_SIZE], cards[DECK_SIZE:]], [list[str](), list[str]()]
    turn, stake, piles = 0, 0, [0, 0]
    for word in words:
        if not re.fullmatch(r"\w+,\w+", word):
            return
        moves = word.split(",")
        is_pick = moves[0].isdigit()
        if is_pick:
            shown = [[deck.pop(0) for _ in range(LOT_SIZE)] for deck in decks]
            chosen = [lot[int(pick) - 1] for lot, pick in zip(shown, reversed(moves))]
            stake += 2 * LOT_SIZE
        else:
            shown = [hand + [deck.pop(0) for _ in range(HAND_SIZE - len(hand))]
                     for hand, deck in zip(hands, decks)]
            hands = [[card for card in hand if card not in moves] for hand in shown]
            turn, stake, chosen = turn + 1, 2, moves
        first, second = (RANKS.index(card[0]) for card in chosen)
        winner = None if first == second else int(second > first)
        piles = [size + stake * (seat == winner) for seat, size in enumerate(piles)]
        yield Step(turn, is_pick, shown, chosen, winner, stake, piles)
