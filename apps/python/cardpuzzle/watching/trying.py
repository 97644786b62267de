"""Settles by trial how a function takes its hand and names its card.

A *reading* is a form of the hand with a way to read the answer. Several may give legal cards, so
they are graded. Best is one that picks the same rank however the hand is ordered, which a wrong one
hardly can; worst is one that always picks the same place. The best must then agree everywhere.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from random import Random

from ..bot.view import CARDS, View
from .answers import place_chosen
from .confirming import FAILURES, shuffled
from .findings import Fact, Refusal, fact
from .functions import Call, Definitions, calls_to_try, readings_of
from .rewriting import calls_in
from .source import Endless
from .stage import Stage
from .table import DECK, HAND, Table, Ties
from .values import CARD

Position = tuple[str, View]

ONE_PLACE, VARIED, BLIND_TO_ORDER = range(3)
SEEDS = 6


def made_up_games(count: int) -> list[list[Position]]:
    luck, games = Random(1), []
    for _ in range(count):
        deal = shuffled(CARDS, luck)
        table = Table([deal[:DECK], deal[DECK:]])
        games.append([table.position()])
        while table.play(table.hands[0][0], table.hands[1][0], Ties()):
            games[-1].append(table.position())
    return games


def luck_witness(stage: Stage, fresh_player: Callable[[], Callable[..., object]]) -> Fact | None:
    """Two runs of a player through the same turns, which differ only in the seed."""
    def cards_with(seed: int, game: list[Position]) -> list[object]:
        play, cards = fresh_player(), []
        stage.luck.restart(seed)
        try:
            for position in game:
                cards.append(play(*position))
        except FAILURES:
            pass
        return cards

    for game in made_up_games(SEEDS):
        usual = cards_with(0, game)
        for seed in range(1, SEEDS if stage.luck.draws else 0):
            for (hand, _), one, other in zip(game, usual, cards_with(seed, game)):
                if one != other and all(each in CARD.findall(hand) for each in (one, other)):
                    return fact("random", hand, one, other)
    return None


def answers_of(stage: Definitions, call: Call, positions: list[Position]) -> list[object]:
    """What it returns or raises in each position."""
    answer, answers = stage.caller(call), []
    for number, position in enumerate(positions):
        stage.luck.restart(number // HAND)
        try:
            answers.append(answer(*position))
        except Endless as error:
            return [error] * len(positions)
        except FAILURES as error:
            answers.append(error)
    return answers


def grade(places: Sequence[int | None], positions: list[Position]) -> int:
    ranks = [None if place is None else hand[2 * place]
             for place, (hand, _) in zip(places, positions)]
    if all(ranks) and ranks[::3] == ranks[1::3] == ranks[2::3]:
        return BLIND_TO_ORDER
    return VARIED if len(set(places) - {None}) > 1 else ONE_PLACE


def explain(stage: Definitions, function: ast.FunctionDef, answers: list[object]) -> Fact:
    errors = [each for each in answers if isinstance(each, BaseException)]
    place = stage.program.place(function.lineno)
    if 2 * len(errors) >= len(answers):
        return stage.program.fault(errors[0])
    if 2 * answers.count(None) >= len(answers):
        return fact("returns-nothing", function.name, at=place)
    odd = next(each for each in answers if each is not None and each not in errors)
    return fact("returns-no-card", function.name, ascii(odd), at=place)


def settle(stage: Definitions, function: ast.FunctionDef) -> tuple[Call, tuple[int | None, ...]]:
    """The one reading, and the places that it picks. Raises Refusal."""
    positions = [(hand[cut:] + hand[:cut], view) for game in made_up_games(3)
                 for hand, view in game for cut in (0, 2, 4)]
    hands = [CARD.findall(hand) for hand, _ in positions]
    merits, failures = {}, []
    for order, call in enumerate(calls_to_try(stage, function)):
        failures.append(answers := answers_of(stage, call, positions))
        for each in readings_of(call):
            places = tuple(place_chosen(*pair, each.reader, each.item)
                           for pair in zip(answers, hands))
            # The rest are the student's faults, which play will show.
            if 2 * places.count(None) < len(places):
                merits[each, places] = (grade(places, positions), -places.count(None), -order,
                                        each.reader in ("card", "name"))
    if not merits:
        raise Refusal(explain(stage, function, failures[0]))
    best = [reading for reading in merits if merits[reading] == max(merits.values())]
    call, place = best[0][0], stage.program.place(function.lineno)
    is_called = any(function.name in calls_in(tree) for tree in stage.program.trees.values())
    # Three parameters may be a hand and two piles, and a game may keep its hands in any order.
    if merits[best[0]][0] < BLIND_TO_ORDER and not stage.luck.draws and (
            is_called or call.form == "three" and merits[best[0]][0] == ONE_PLACE):
        needs = function.args.args[-1].arg if call.form == "three" else ""
        raise Refusal(fact("needs-more", function.name, needs, at=place) if needs
                      else fact("unclear-answer", function.name, at=place))
    if len({places for _, places in best}) > 1:
        raise Refusal(fact("unclear-answer", function.name, at=place))
    return best[0]


def settle_one(stage: Definitions, functions: list[ast.FunctionDef]) -> Call:
    """Raises Refusal, unless all the functions that work play alike."""
    working, refusals = [], []
    for function in functions:
        try:
            working.append(settle(stage, function))
        except Refusal as refusal:
            refusals.append(refusal)
        except FAILURES as error:
            refusals.append(Refusal(stage.program.fault(error)))
    if not working:
        raise refusals[0]
    for call, places in working[1:]:
        if places != working[0][1]:
            raise Refusal(fact("two-players", working[0][0].name, call.name))
    return working[0][0]
