"""Works out how a function is called and what it returns, by trying it on made-up positions.

A *reading* is a way to call it with a way to read its answer. Several may give legal cards: hand
three cards to (hand, mine, theirs), and it always picks the first. So readings are graded. Best is
one that picks the same card however the hand is ordered, which a wrong one hardly can; worst is one
that always picks the same place. Those of the best grade must then agree on every position.
"""

from __future__ import annotations

import inspect
from random import Random, seed
from typing import Any, Callable, NamedTuple

from . import calls, guards
from .answers import READERS, place_chosen
from .loading import NoPlayer
from .naming import words_of
from .view import CARDS, View

Player = Callable[..., object]

TURNED_HANDS = 5  # each is tried in three orders, before the other positions
TURNED_POSITIONS = 3 * TURNED_HANDS
OTHER_POSITIONS = 72
PASSES_FOR_A_MOVE = 300_000
MOST_WAYS = 256
MOST_ITEMS = 4
ONE_PLACE, VARIED, BLIND_TO_ORDER = range(3)


class Reading(NamedTuple):
    way: str
    reader: str
    item: int
    places: tuple[int | None, ...]  # that it picks in each position

    def share_legal(self) -> float:
        return 1 - self.places.count(None) / len(self.places)

    def grade(self) -> int:
        cards = [None if place is None else hand[2 * place:2 * place + 2]
                 for place, (hand, _) in zip(self.places, POSITIONS[:TURNED_POSITIONS])]
        if len(cards) == TURNED_POSITIONS and all(cards) and (
                cards[::3] == cards[1::3] == cards[2::3]):
            return BLIND_TO_ORDER
        return VARIED if len(set(self.places) - {None}) > 1 else ONE_PLACE


def make_positions() -> list[tuple[str, tuple[int, str, str, str]]]:
    luck = Random(1)
    positions = []
    for number in range(TURNED_HANDS + OTHER_POSITIONS):
        cards = luck.sample(CARDS, len(CARDS))
        is_turned = number < TURNED_HANDS
        while is_turned and len({card[0] for card in cards[:3]}) < 3:
            luck.shuffle(cards)
        turns = 5 * number if is_turned else (number - TURNED_HANDS) % 24
        hand, won = "".join(cards[:3]), cards[3:3 + 2 * turns]
        mine = 2 * luck.randint(0, turns)
        known = (23 - turns, "".join(won[:mine]), "".join(won[mine:]), "".join(won[::2]))
        cuts = [0, 2, 4] if is_turned else [0]
        positions += [(hand[cut:] + hand[:cut], known) for cut in cuts]
    return positions


POSITIONS = make_positions()
HANDS = [calls.split(hand) for hand, _ in POSITIONS]


def answers_of(fresh_player: Callable[[], Player], way: str) -> list[object]:
    """What it returns or raises in each position, for as long as that is worth asking."""
    answers: list[object] = []
    for hand, known in POSITIONS:
        call = calls.caller(fresh_player(), way)
        seed(known[1] + known[2])
        guards.allow(PASSES_FOR_A_MOVE)
        try:
            answers.append(call(hand, View(*known)))
        except (Exception, SystemExit) as error:
            answers.append(error)
        is_hopeless = len(answers) == TURNED_POSITIONS and not readings_of(way, answers)
        if is_hopeless or guards.passes_left < 0:
            break
    guards.allow(guards.UNLIMITED)
    return answers


def readings_of(way: str, answers: list[object]) -> list[Reading]:
    """Half the answers must be legal. The rest are the student's faults, which play will show."""
    items = max(len(each) if isinstance(each, (tuple, list)) else 0 for each in answers)
    found = []
    for reader in READERS:
        for item in range(min(items, MOST_ITEMS) + 1):
            places = (place_chosen(*each, reader, item) for each in zip(answers, HANDS))
            reading = Reading(way, reader, item, tuple(places))
            found += [reading] if reading.share_legal() >= 0.5 else []
        # A number beside a card says nothing more.
        if any(each.share_legal() == 1 if reader == "card" else reader == "name" for each in found):
            break
    return found


def parameters_of(player: Player) -> list[str]:
    """Those that must be given, and any more up to the hand."""
    every = [each for each in inspect.signature(player).parameters.values()
             if each.kind not in (each.KEYWORD_ONLY, each.VAR_KEYWORD)]
    last = max((place for place, each in enumerate(every)
                if each.default is each.empty or words_of(each.name) & calls.HAND), default=0)
    return [each.name for each in every[:last + 1]]


def form_of(way: str) -> int:
    """0 for a joined hand or three cards, and more for the less likely forms."""
    return next((place for place, form in enumerate(calls.FORMS) if form in way), 0)


def best_of(groups: list[list[Reading]]) -> list[Reading]:
    """A group's readings differ only in what goes with the hand, so they stand or fall as one."""
    def merit(group: list[Reading]) -> tuple[int, float, int]:
        return (max(map(Reading.grade, group)), max(map(Reading.share_legal, group)),
                -form_of(group[0].way))
    best = max(map(merit, groups))
    return [reading for group in groups if merit(group) == best
            for reading in group if reading.share_legal() == best[1]]


def explain_failure(name: str, answers: list[Any]) -> BaseException:
    errors = [answer for answer in answers if isinstance(answer, BaseException)]
    if 2 * len(errors) >= len(answers):
        return errors[0]
    if 2 * sum(answer is None for answer in answers) >= len(answers):
        return NoPlayer(f"returns-nothing {name}")
    odd = next((answer for answer, hand in zip(answers, HANDS)
                if not isinstance(answer, BaseException) and str(answer) not in hand), "")
    return NoPlayer(f"returns-no-card {name} {ascii(odd)}")


def explain_doubt(name: str, parameters: list[str], one: Reading, other: Reading) -> NoPlayer:
    for parameter, letter, other_letter in zip(parameters, one.way, other.way):
        if letter != other_letter:
            return NoPlayer(f"unclear-parameter {name} {parameter}")
    return NoPlayer(f"unclear-answer {name}")


def read(name: str, fresh_player: Callable[[], Player], unused: set[str]) -> Reading:
    """Raises NoPlayer, or the function's own exception, unless one reading remains."""
    parameters = parameters_of(fresh_player())
    if not parameters:
        raise NoPlayer(f"takes-no-hand {name}")
    groups: dict[tuple[int, str, int], list[Reading]] = {}
    failures = []
    for layout, ways in enumerate(calls.ways_to_call(parameters, unused, MOST_WAYS)):
        if form_of(ways[0]) > 0 and any(
                (form_of(each.way), each.share_legal(), each.grade()) == (0, 1, BLIND_TO_ORDER)
                for group in groups.values() for each in group):
            continue  # it could at best draw level, and the joined hand wins a draw
        for way in ways:
            answers = answers_of(fresh_player, way)
            for reading in readings_of(way, answers):
                groups.setdefault((layout, reading.reader, reading.item), []).append(reading)
            failures.append(answers)
    if not groups:
        raise explain_failure(name, failures[0])
    first, *others = best_of(list(groups.values()))
    for other in others:
        if other.places != first.places:
            raise explain_doubt(name, parameters, first, other)
    return first
