"""The rules of Guerra, as far as needed to read a student's game. Side 0 is the computer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ..bot.view import CARDS, RANKS, View

Position = tuple[str, View]

HAND, LOT, DECK = 3, 4, 26  # a lot is what each side lays face down in a tie


class Ties(NamedTuple):
    """How a game settles a tie, when its luck is steady and the robot's key is always the same."""

    picks: tuple[int, int] = (0, 0)  # which card of each side's lot is turned up
    picker_wins: bool = False  # and not the owner of the higher card
    draws_first: bool = False  # the hands are filled before the lots are laid

    def winner(self, mine: str, theirs: str) -> int | None:
        winner = winner_of(mine, theirs)
        return None if winner is None else winner ^ self.picker_wins


def is_disputed(one: str, other: str) -> bool:
    """Games differ on such a pair: the ace may be high, and faces equal or in another order."""
    return "1" in (one[0], other[0]) or one[0] in "DJQK" and other[0] in "DJQK"


def rank(card: str) -> int:
    return RANKS.index(card[0])


def winner_of(mine: str, theirs: str) -> int | None:
    return None if mine[0] == theirs[0] else int(rank(mine) < rank(theirs))


class Table:
    """A game as it stands when both sides are to choose."""

    def __init__(self, orders: Sequence[Sequence[str]]) -> None:
        self.orders = orders  # each side's 26 cards, in the order that they are drawn
        self.hands = [list(order[:HAND]) for order in orders]
        self.drawn = HAND
        self.piles = ["", ""]
        self.wins = [0, 0]
        self.their_plays = ""

    def position(self) -> Position:
        return "".join(self.hands[0]), View(DECK - self.drawn, self.piles[0], self.piles[1],
                                            self.their_plays)

    def play(self, mine: str, theirs: str, ties: Ties) -> bool:
        """False if that was the last turn."""
        lots: list[list[Sequence[str]]] = []
        winner, top = winner_of(mine, theirs), self.drawn + ties.draws_first
        while winner is None and self.drawn + LOT * (len(lots) + 1) < DECK:
            lots.append([order[top:top + LOT] for order in self.orders])
            top += LOT
            winner = ties.winner(lots[-1][0][ties.picks[0]], lots[-1][1][ties.picks[1]])
        if winner is None or self.drawn == DECK:
            return False
        lots.insert(0, [[mine], [theirs]])
        for pair in lots:
            self.piles[winner] += "".join([*pair[winner], *pair[1 - winner]])
        for hand, card, order in zip(self.hands, (mine, theirs), self.orders):
            hand.remove(card)
            hand.append(order[self.drawn if ties.draws_first else top])
        self.wins[winner] += 1
        self.drawn += 1 + LOT * (len(lots) - 1)
        self.their_plays += theirs
        return True


def shuffled(items: Sequence[str], luck: Random) -> list[str]:
    """Alike on every version of Python, which promises that of `random` alone."""
    return sorted(items, key=lambda _: luck.random())


def made_up_games(count: int, play: Callable[[str, View], str] = lambda hand, _: hand[:2]
                  ) -> list[list[Position]]:
    """Always the same, against a random player."""
    luck, games = Random(1), []
    for _ in range(count):
        deal = shuffled(CARDS, luck)
        table = Table([deal[:DECK], deal[DECK:]])
        games.append([table.position()])
        while table.play(play(*games[-1][-1]), shuffled(table.hands[1], luck)[0], Ties()):
            games[-1].append(table.position())
    return games
