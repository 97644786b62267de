"""Finds the two hands and decks among a game's variables, by how they behave and never by name.

Between turns a hand holds two or three cards, and at most one leaves each turn. Its deck is the
value in which the cards that come to it stand in a row. If a hand goes 8t5c, 5cKd, 5cKd, KdJp and
some value starts as Kd2cJp..., that is its deck, and the cards played were 8t, 2c and 5c.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from .cards import cards_in
from .layout import Gate, Side
from .table import DECK, HAND
from .values import Path, Snapshot

Run = list[Snapshot]  # of one game

EARLY_TURNS = 7
MOST_SINGLES = 20
MOST_GATES = 30
PASSES_IN_TWO_TURNS = 24  # at most
MOST_PAIRS = 20


def hand_size(paths: tuple[Path, ...], runs: list[Run]) -> int:
    """0 if those values together are no hand."""
    size = 0
    for run in runs:
        before: set[str] = set()
        for turn, snapshot in enumerate(run):
            cards = [card for path in paths for card in cards_in(snapshot.get(path))]
            size = size or len(cards) * (turn > 0)
            gone = len(before.difference(cards))
            if turn and (size not in (2, HAND) or {len(cards), len(set(cards))} != {size}
                         or gone > 1 or len(before) == HAND and gone == 0):
                return 0
            before = set(cards)
    return size


def draws_foretold(side: Side, runs: list[Run]) -> int:
    """How many cards came to the hand just when they should, up to each game's first surprise."""
    count = 0
    for run in runs:
        order = side.order(run[0])
        if len(set(order)) < DECK:
            return -1
        before = order[:side.size]
        for snapshot, new in zip(run[1:], order[side.size:]):
            held = side.held(snapshot)
            if not {*before, new}.issuperset(held):
                break
            count += 1 + (new in held)
            before = held
    return count


def sides_with(hands: list[tuple[Path, ...]], runs: list[Run]) -> Iterator[tuple[int, Side]]:
    first, later = runs[0][0], runs[0][-1]
    for hand in hands:
        size = hand_size(hand, runs)
        for deck in first if size else ():
            length = len(cards_in(first[deck]))
            shrinks = len(cards_in(later.get(deck))) < length
            for start in range(length if length >= DECK - HAND else 0):
                for step in (1, -1, 2, -2):
                    side = Side(hand, size, deck, start, step, shrinks)
                    if (count := draws_foretold(side, runs)) >= 2 * len(runs):
                        yield count, side


def is_flipped(side: Side, runs: list[Run]) -> bool:
    """`hand = deck[-6:]` takes three cards against the way in which the deck is then drawn."""
    def is_in_order(run: Run, turn: int, side: Side) -> bool:
        held = side.held(run[turn])
        return held == [card for card in side.order(run[0]) if card in held]

    return not side.held(runs[0][0]) and all(
        is_in_order(run, turn, side._replace(is_flipped=True))
        for run in runs for turn in range(1, len(run)))


def likeness(one: Side, other: Side) -> int:
    return sum((one.size == other.size, one.step == other.step, one.start == other.start,
                2 * (one.shrinks and other.shrinks)))


def find_sides(whole_runs: list[Run], is_varied: bool) -> list[tuple[Side, Side]]:
    """The likeliest first. `is_varied` if the person plays from each place in some run."""
    # The last snapshot may be of a game that is over.
    runs = [run[:-1][:EARLY_TURNS] for run in whole_runs if len(run) > 3][:8]
    if len(runs) < 3:
        return []
    most = {path: max(len(cards_in(snapshot.get(path))) for run in runs for snapshot in run)
            for path in runs[0][2]}
    singles = [path for path in most if most[path] == 1 and not (is_varied and all(
        run[1].get(path) and run[1][path] == run[-1].get(path) for run in runs))][:MOST_SINGLES]
    whole: list[tuple[Path, ...]] = [(path,) for path in most if most[path] in (2, HAND)]
    for hands in (whole, [*whole, *combinations(singles, 2), *combinations(singles, 3)]):
        found = sorted(sides_with(hands, runs), key=lambda each: (-each[0], not each[1].shrinks))
        # Some cards of a hand may pass for a hand, but hardly for one just like the other side's.
        pairs = [((count + other_count) * (8 + likeness(one, other)), one, other)
                 for (count, one), (other_count, other) in combinations(found[:150], 2)
                 if set(one.order(runs[0][0])).isdisjoint(other.order(runs[0][0]))]
        if pairs:
            return [(one._replace(is_flipped=is_flipped(one, runs)),
                     other._replace(is_flipped=is_flipped(other, runs)))
                    for _, one, other in sorted(pairs, key=lambda pair: -pair[0])[:MOST_PAIRS]]
    return []


def shrinking_decks(run: Run) -> tuple[Path, ...]:
    """Those that start with one side's cards, its hand among them."""
    return tuple(path for first in run[:1] for path, deck in first.items()
                 if len(cards_in(run[-1].get(path))) < len(cards_in(deck)) == DECK)


def gates_of(runs: list[Run]) -> list[Gate]:
    """Each value that a variable has about once a turn, from early on, but not at every pass."""
    snapshots = [snapshot for run in runs[:4] for snapshot in run]
    counts = Counter(Gate(path, value % modulus if modulus else value, modulus)
                     for snapshot in snapshots for path, value in snapshot.items()
                     for modulus in ((0, 2) if type(value) is int else (0,))
                     if not isinstance(value, list) and not cards_in(value))
    counts.update(Gate(path, size) for snapshot in snapshots for path, value in snapshot.items()
                  if (size := len(cards_in(value))) in (2, HAND))
    return [gate for gate, count in counts.items() if 30 < count < min(len(snapshots), 110)
            and len(through_gate(runs[0][:PASSES_IN_TWO_TURNS], gate)) > 1][:MOST_GATES]


def through_gate(run: Run, gate: Gate | None) -> Run:
    return [snapshot for snapshot in run if not gate
            or gate.is_open(snapshot.get(gate.path))]
