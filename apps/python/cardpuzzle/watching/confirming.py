"""Tests a puppet against the games that were watched, and looks for luck and for peeking."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import partial
from itertools import cycle
from random import Random

from .cards import cards_in
from .findings import Fact, Refusal, fact
from .following import Followed
from .puppet import Puppet
from .source import Program
from .stage import FAILURES
from .stepper import NoCard
from .table import DECK, HAND, made_up_games, shuffled
from .values import get, restore

SEEDS, SHUFFLES = 5, 2  # tried in each position
WHOLE_GAMES = 20
REPEATS = 12  # of a witness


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
    left = {*cards_in(get(puppet.roots, side.deck)),
            *cards_in(puppet.their_hand())}.intersection(deal[:DECK])
    if seed is not None and set(before).intersection(puppet.hand) and side.shrinks and (
            left != set(deal[puppet.drawn + (side.size == HAND):DECK])):
        return ""
    return card


def next_choice(puppet: Puppet, seed: int | None) -> tuple[str, object]:
    """What the puppet would play a turn later, if it had that luck now, and the cards till then."""
    deal, key = puppet.deal[:], puppet.layout.keys[0]
    restore(puppet.saved)
    puppet.avoid_ties(puppet.drawn + 1)
    puppet.deal, puppet.seed = deal, seed
    puppet.run_turn(key)
    puppet.seed = None
    cards = [cards_in(get(puppet.roots, path)) for each in puppet.layout.sides
             for path in (each.deck, *each.hand)]
    hand = {*cards_in(puppet.my_hand()), deal[puppet.drawn]}
    puppet.run_turn(key)
    gone = hand.difference(cards_in(puppet.my_hand()))
    return "".join(gone) * (len(gone) == 1), cards


def differing(usual: Callable[[], str], other: Callable[[], str]) -> tuple[str, str] | None:
    """Each must repeat, or the difference comes from something that we fail to restore."""
    one, two = usual(), other()
    is_sure = one and two and one != two and all(
        (other(), usual(), usual()) == (two, one, one) for _ in range(REPEATS))
    return (one, two) if is_sure else None


def witness(puppet: Puppet, luck: Random) -> Fact | None:
    hand, keys = "".join(puppet.hand), puppet.layout.keys

    def usual() -> str:
        return choice_with(puppet, None, [], keys[0])

    is_lucky = puppet.luck.draws
    for _ in range(SEEDS if is_lucky else 0):
        seed = int(luck.random() * 1e6)
        if cards := differing(usual, lambda: choice_with(puppet, seed, [], keys[0])):
            return fact("random", hand, *cards)
    if is_lucky and puppet.drawn < DECK:
        steady, lucky = (partial(next_choice, puppet, each) for each in (None, seed))
        cards = differing(lambda: steady()[0], lambda: lucky()[0])
        if cards and steady()[1] == lucky()[1]:
            return fact("random", hand.replace(puppet.choice, "") + puppet.deal[puppet.drawn],
                        *cards)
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


def obeys_keys(puppet: Puppet) -> bool:
    """If not, we may have taken the person for the computer."""
    held, left = {puppet.deal[place] for place in puppet.theirs}, set[frozenset[str]]()
    for key, puppet.card in zip(puppet.layout.keys, cycle(sorted(held))):
        restore(puppet.saved)
        puppet.run_turn(key)
        left.add(frozenset(held.intersection(cards_in(puppet.their_hand()))))
    return len(left) > 1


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
    if found and not obeys_keys(puppet):
        raise differs
    if found and found["code"] == "peeks":
        raise Refusal(found)
    try:
        if not repeats(puppet, followed):
            raise NoCard
        # Games by the rules may go where the student's own never do.
        puppet.patches_all = bool(found)
        made_up_games(WHOLE_GAMES, puppet.play)
        can_patch = followed.layout.sides[0].shrinks
        if (found or not followed.layout.ties) and not can_patch:
            raise NoCard
        # A patch alone is sound only if the player notices nothing when every turn is patched.
        puppet.patches_all = True
        if (found or puppet.ties_misjudged and not followed.layout.ties) and not repeats(
                puppet, followed):
            raise NoCard
    except FAILURES as error:
        fault = program.fault(error)
        raise Refusal(found or fault) if found or fault["line"] else differs from None
    return found
