"""Tests a puppet against the games that were watched, and looks for luck and for peeking."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from random import Random

from .cards import cards_in
from .findings import Fact, Refusal, fact
from .following import Followed
from .puppet import NoCard, Puppet
from .source import Program
from .stage import FAILURES
from .table import DECK, HAND, made_up_games, shuffled
from .values import get, restore

SEEDS, SHUFFLES = 5, 2  # tried in each position
WHOLE_GAMES = 20


def choice_with(puppet: Puppet, seed: int | None, cards: list[tuple[int, str]], key: str) -> str:
    """What the puppet would have played just now, with that luck and those hidden cards."""
    deal, side = puppet.deal[:], puppet.layout.sides[0]
    restore(puppet.saved)
    puppet.swap_hidden(puppet.place(cards))
    before = cards_in(get(puppet.roots, side.deck))
    place, puppet.seed = puppet.their_place, seed
    card = puppet.try_turn(key)
    puppet.deal, puppet.their_place, puppet.seed = deal, place, None
    # A game that draws at random gives the computer another hand, which proves nothing.
    left = set(cards_in(get(puppet.roots, side.deck))).intersection(deal[:DECK])
    if seed is not None and set(before).intersection(puppet.hand) and side.shrinks and (
            left != set(deal[puppet.drawn + (side.size == HAND):DECK])):
        return ""
    return card


def differing(usual: Callable[[], str], other: Callable[[], str]) -> tuple[str, str] | None:
    """Each must repeat, or the difference comes from something that we fail to restore."""
    one, two = usual(), other()
    is_sure = one and two and one != two and [other(), usual(), usual()] == [two, one, one]
    return (one, two) if is_sure else None


def witness(puppet: Puppet, luck: Random) -> Fact | None:
    hand, keys = "".join(puppet.hand), puppet.layout.keys

    def usual() -> str:
        return choice_with(puppet, None, [], keys[0])

    for _ in range(SEEDS if puppet.luck.draws else 0):
        seed = int(luck.random() * 1e6)
        if cards := differing(usual, lambda: choice_with(puppet, seed, [], keys[0])):
            return fact("random", hand, *cards)
    decks = [*range(puppet.drawn, DECK), *range(DECK + puppet.drawn, 2 * DECK)]
    for _ in range(SHUFFLES):
        key, places = shuffled(keys, luck)[0], decks + puppet.theirs
        moved = list(zip(places, shuffled([puppet.deal[place] for place in places], luck)))
        if cards := differing(usual, lambda: choice_with(puppet, None, moved, key)):
            # The person's new cards alone may be enough, wherever the old ones then go.
            if choice_with(puppet, None, moved[len(decks):], key) == cards[1]:
                return fact("peeks", hand, *cards, "their-hand")
            return fact("peeks", hand, *cards, "decks")
    return None


def accusation(puppet: Puppet, followed: Followed) -> Fact | None:
    """A game counts only while the puppet has repeated it."""
    luck = Random(1)
    for moves in followed.games:
        with contextlib.suppress(*FAILURES):
            for move in moves:
                card = puppet.play(move.hand, move.view)
                if found := witness(puppet, luck):
                    return found
                if card != move.card:
                    break
    return None


def repeats(puppet: Puppet, followed: Followed) -> bool:
    try:
        return all(puppet.play(move.hand, move.view) == move.card
                   for moves in followed.games for move in moves)
    except FAILURES:
        return False


def confirm(program: Program, followed: Followed) -> Fact | None:
    """The witness, if the player is random. Raises Refusal if it cannot play."""
    differs = Refusal(fact("not-followed", "differs"))
    try:
        puppet = Puppet(program, followed.mode, followed.layout, False)
    except FAILURES:
        raise differs from None
    found = accusation(puppet, followed)
    if found and found["code"] == "peeks":
        raise Refusal(found)
    is_right = repeats(puppet, followed)
    # Patching is sound only if the player notices nothing when every turn is patched.
    if found or not followed.layout.ties:
        puppet.patches_all = True
        is_right = is_right and followed.layout.sides[0].shrinks and repeats(puppet, followed)
    puppet.patches_all = bool(found)
    try:
        if not is_right:
            raise NoCard
        # Games by the rules may go where the student's own never do.
        made_up_games(WHOLE_GAMES, puppet.play)
    except FAILURES as error:
        fault = program.fault(error)
        raise Refusal(found or fault) if found or fault["line"] else differs from None
    return found
