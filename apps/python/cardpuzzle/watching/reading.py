"""Reads the moves of a student's game from its snapshots, and learns the rest of its layout."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..bot.view import View
from .cards import cards_in
from .layout import SORTINGS, Layout, Side, Tally, size_of
from .sides import Run
from .table import DECK, HAND, LOT, Table, Ties, is_disputed, winner_of
from .values import Path, Snapshot

MOSTLY = 0.75
ALL_TIES = [Ties((mine, theirs), picker_wins, draws_first)
            for picker_wins, draws_first, mine, theirs
            in product((False, True), (False, True), range(LOT), range(LOT))]


class Move(NamedTuple):
    hand: str
    view: View
    card: str
    their_card: str


def played(side: Side, hand: Sequence[str], after: Snapshot) -> str:
    """Empty unless just one card has left the hand."""
    held = side.held(after)
    gone = [card for card in hand if card not in held]
    return gone[0] if len(gone) == 1 else ""


def agrees(layout: Layout, table: Table, snapshot: Snapshot) -> bool:
    for side, hand, order in zip(layout.sides, table.hands, table.orders):
        left = order[table.drawn - (HAND - side.size):]
        if set(side.held(snapshot)) != set(hand[:side.size]) or side.shrinks and (
                set(cards_in(snapshot.get(side.deck))).intersection(order) != set(left)):
            return False
    return all(size_of(snapshot.get(tally.path)) == tally.size(table.piles, table.wins)
               for tally in layout.tallies)


def read_moves(layout: Layout, run: Run) -> list[Move]:
    """For as long as the game keeps to the rules."""
    orders = [side.order(run[0]) for side in layout.sides]
    dealt = len(layout.sides[0].held(run[0]))
    orders[0][:dealt] = layout.arranged(orders[0][:dealt])
    table, moves = Table(orders), []
    for after in run[1:] if len({*orders[0], *orders[1]}) == 2 * DECK else ():
        mine, theirs = (played(*each, after) for each in zip(layout.sides, table.hands))
        if not mine or not theirs:
            break
        moves.append(Move(*table.position(), mine, theirs))
        if (mine[0] == theirs[0] and not layout.ties or not table.play(
                mine, theirs, layout.ties or Ties()) or not agrees(layout, table, after)):
            break
    return moves


def plain_turns(layout: Layout, runs: list[Run]) -> Iterator[tuple[Snapshot, Snapshot, Move]]:
    """Before and after each turn up to a game's first tie."""
    for run in runs:
        yield from zip(run, run[1:], read_moves(layout, run)[:-1])


def find_tallies(layout: Layout, runs: list[Run]) -> Iterator[Tally]:
    """A count that only tends to go with the winner, as of the person's high cards, is memory."""
    turns = list(plain_turns(layout, runs))
    for path, start in runs[0][0].items():
        steps = [(winner_of(move.card, move.their_card) or 0,
                  size_of(after.get(path)) - size_of(before.get(path)))
                 for before, after, move in turns]
        counts = Counter(steps)
        gains = sorted(each for each, _ in counts.most_common(2))
        if ([winner for winner, _ in gains] == [0, 1] and gains[0][1] != gains[1][1]
                and len({gain for _, gain in counts}) == 2
                and sum(map(counts.__getitem__, gains)) > MOSTLY * len(turns)
                and all(step in gains or is_disputed(move.card, move.their_card)
                        for step, (_, _, move) in zip(steps, turns))):
            sample = max((after.get(path) for _, after, _ in turns), key=size_of)
            yield Tally(path, size_of(start), (gains[0][1], gains[1][1]),
                        sample if cards_in(sample) else None, len(counts) > 2)


def find_sorting(side: Side, runs: list[Run]) -> str:
    def hands_sorted(name: str, turns: slice) -> int:
        count = 0
        for run in runs:
            when = {card: place for place, card in enumerate(side.order(run[0]))}
            for held in map(side.held, run[turns]):
                keys = [SORTINGS[name](card, when.get(card, 0)) for card in held]
                count += keys == sorted(keys)
        return count

    # With no shuffle, the one deal may be in order by chance.
    if len(side.held(runs[0][0])) < 2 or len({tuple(side.held(run[0])) for run in runs}) == 1:
        return "as drawn"
    # The order of equal ranks shows only later, when we know which was drawn first.
    names = [name for name in SORTINGS if name != "as drawn" and hands_sorted(
        name.partition(",")[0], slice(1)) == len(runs)]
    return max(names, key=lambda name: hands_sorted(name, slice(4, None)), default="as drawn")


def find_ties(layout: Layout, runs: list[Run]) -> list[Ties]:
    """The readings that explain most ties, if that is nearly all. Some games fail on a second."""
    scores = dict.fromkeys(ALL_TIES, 0)
    for run in runs:
        for ties in scores:
            tied = [move.card[0] == move.their_card[0] and move.view.deck_size > 2 * LOT
                    for move in read_moves(layout._replace(ties=ties), run)]
            scores[ties] += sum(tied[:-1]) - 3 * sum(tied[-1:])
        scores = {ties: score for ties, score in scores.items() if score > max(scores.values()) - 9}
    return [ties for ties, score in scores.items() if score == max(scores.values()) > 2]


def find_holders(layout: Layout, runs: list[Run]) -> Layout:
    """A table of all cards must stay as it is, and so must the order of a list of unseen ones. A
    card or two from deep in a deck are the player's guess at what is left, and no copy of it."""
    def is_in_order(cards: Sequence[str], order: list[str]) -> bool:
        shared = [card for card in order if card in cards]
        return [card for card in cards if card in order] in (shared, shared[::-1])

    hidden = {path for side in layout.sides for path in (side.deck, *side.hand)}
    dealt = [path for path, value in runs[0][0].items() if path in hidden and cards_in(value)
             or len({cards_in(run[0].get(path)) for run in runs}) > 1]
    holders: dict[Path, None] = dict.fromkeys(dealt)
    suspect: set[Path] = set()
    unordered: set[Path] = set()
    for run in runs:
        orders = [side.order(run[0])[HAND:] for side in layout.sides]
        for turn, snapshot in enumerate(run[:len(read_moves(layout._replace(ties=None), run))]):
            unseen = {*orders[0][turn:], *orders[1][turn:], *layout.sides[1].held(snapshot)}
            deep = {card for order in orders for card in order[turn + LOT:]}
            for path, value in snapshot.items():
                if (cards := cards_in(value)) and (path in holders or value != run[0].get(path)):
                    holders[path] = None
                    if path not in hidden and unseen.intersection(cards):
                        is_deck = all(is_in_order(cards, order[turn:]) for order in orders) and (
                            len(cards) > HAND or deep.isdisjoint(cards))
                        (suspect if is_deck else unordered).add(path)
    hidden |= suspect - unordered
    return layout._replace(dealt=tuple(dealt), holders=tuple(holders),
                           hidden=tuple(path for path in holders if path in hidden))
