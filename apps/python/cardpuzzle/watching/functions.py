"""Tries a function on its own, where there is no game to watch it in.

Nothing can confirm such a player, so it must read nothing but its hand and constants. How it takes
the hand and names its card is settled by trial. Several *readings* may give legal cards, so they
are graded. Best is one that picks the same rank however the hand is ordered, which a wrong one
hardly can; worst is one that always picks the same place. The best must then agree everywhere.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple, Optional

from ..bot.view import View
from .answers import READERS, place_chosen
from .cards import CARD
from .definitions import Definitions
from .findings import Fact, Refusal, fact
from .rewriting import calls_in
from .source import Endless, Program, called_name
from .stage import FAILURES
from .table import HAND, Position, made_up_games

Play = Callable[[str, View], object]
Places = tuple[Optional[int], ...]  # that a reading picks in each position

FORMS: dict[str, Callable[[list[str]], Sequence[object]]] = {
    "joined": lambda cards: ["".join(cards)],
    "three": lambda cards: cards,
    "list": lambda cards: [cards],
    "spaces": lambda cards: [" ".join(cards)],
    "commas": lambda cards: [",".join(cards)],
}
MOST_ITEMS = 4
ONE_PLACE, VARIED, BLIND_TO_ORDER = range(3)


class Reading(NamedTuple):
    name: str
    parameters: tuple[str, ...]  # for each: hand, view, or empty if it is not used
    form: str
    reader: str = "card"
    item: int = 0


def caller(stage: Definitions, reading: Reading) -> Play:
    stage.run(0, "player")
    modules = [vars(stage.load(name, name)) for name in stage.codes]
    function = next(module[reading.name] for module in modules if reading.name in module)

    def answer(hand: str, view: View) -> object:
        stage.steps_left = stage.most_steps
        given = iter(FORMS[reading.form](CARD.findall(hand)))
        return function(*[next(given) if each == "hand" else view if each else ""
                          for each in reading.parameters])
    return answer


def player(stage: Definitions, reading: Reading) -> Play:
    answer = caller(stage, reading)

    def play(hand: str, view: View) -> object:
        value, cards = answer(hand, view), CARD.findall(hand)
        place = place_chosen(value, cards, reading.reader, reading.item)
        return value if place is None else cards[place]
    return play


def calls_of(program: Program, function: ast.FunctionDef) -> list[ast.Call]:
    own = set(ast.walk(function))
    return [node for node in program.nodes if isinstance(node, ast.Call)
            and called_name(node) == function.name and node not in own]


def doubts(stage: Definitions, function: ast.FunctionDef, hand: list[str],
           read: set[str]) -> Iterator[str]:
    """What it needs besides a hand as it was dealt: variables, and parameters."""
    if not stage.player:  # it is a method, or is inside another function
        yield next(getattr(node, "name") for node in stage.program.nodes
                   if hasattr(node, "decorator_list") and function in ast.walk(node))
    yield from sorted(stage.variables)
    if len(hand) not in (1, HAND):
        yield hand[-1] if hand else "-"
    for call in calls_of(stage.program, function):
        for name, value in [*zip((each.arg for each in function.args.args), call.args),
                            *((each.arg or "", each.value) for each in call.keywords)]:
            is_changed = calls_in(value) or any(
                isinstance(each, ast.BinOp) or isinstance(each, ast.Slice) and len(hand) == 1
                for each in ast.walk(value))
            if name in read and (name not in hand or is_changed):
                yield name


def ways_to_call(stage: Definitions, function: ast.FunctionDef) -> list[Reading]:
    """Raises Refusal."""
    names = [each.arg for each in function.args.args]
    required = names[:max(len(names) - len(function.args.defaults), 1)]
    # What it only prints is gone from the stage's copy.
    read = {node.id for node in ast.walk(stage.player or function) if isinstance(node, ast.Name)}
    is_bot = function.name == "play" and len(names) == 2 and not calls_of(stage.program, function)
    hand = names[:1] if is_bot else [each for each in required if each in read] or required[:1]
    doubt = next(doubts(stage, function, hand, read), "")
    if doubt:
        raise Refusal(fact("needs-more", function.name, doubt,
                           at=stage.program.place(function.lineno)))
    parameters = ("hand", "view") if is_bot else tuple("hand" * (each in hand) for each in required)
    return [Reading(function.name, parameters, form) for form in FORMS
            if (form == "three") == (len(hand) == HAND)]


def answers_of(stage: Definitions, reading: Reading, positions: list[Position]) -> list[object]:
    """What it returns or raises in each position."""
    answer, answers = caller(stage, reading), []
    for number, position in enumerate(positions):
        stage.luck.restart(number // HAND)
        try:
            answers.append(answer(*position))
        except Endless as error:
            return [error]
        except FAILURES as error:
            answers.append(error)
    return answers


def grade(places: Places, positions: list[Position]) -> int:
    ranks = [None if place is None else hand[2 * place]
             for place, (hand, _) in zip(places, positions)]
    if all(ranks) and ranks[::3] == ranks[1::3] == ranks[2::3]:
        return BLIND_TO_ORDER
    return VARIED if len(set(places) - {None}) > 1 else ONE_PLACE


def explain(program: Program, function: ast.FunctionDef, answers: list[object]) -> Fact:
    errors = [each for each in answers if isinstance(each, BaseException)]
    place = program.place(function.lineno)
    if 2 * len(errors) >= len(answers):
        return program.fault(errors[0])
    odd = [each for each in answers if each is not None and each not in errors]
    if 2 * len(odd) <= len(answers):
        return fact("returns-nothing", function.name, at=place)
    return fact("returns-no-card", function.name, ascii(odd[0]), at=place)


def settle(program: Program, function: ast.FunctionDef) -> tuple[Reading, Places]:
    """Raises Refusal, unless one reading remains."""
    stage, place = Definitions(program, function.name), program.place(function.lineno)
    positions = [(hand[cut:] + hand[:cut], view) for game in made_up_games(3)
                 for hand, view in game for cut in (0, 2, 4)]
    hands = [CARD.findall(hand) for hand, _ in positions]
    merits, tries = {}, []
    for order, way in enumerate(ways := ways_to_call(stage, function)):
        tries.append(answers := answers_of(stage, way, positions))
        for reader, item in product(READERS, range(MOST_ITEMS + 1)):
            places = tuple(place_chosen(*pair, reader, item) for pair in zip(answers, hands))
            # The rest are the student's faults, which play will show.
            if 2 * places.count(None) < len(places):
                merits[way._replace(reader=reader, item=item), places] = (
                    grade(places, positions), -places.count(None), -order,
                    reader in ("card", "name"))
    best = [each for each in merits if merits[each] == max(merits.values())]
    rating = merits[best[0]][0] if best else ONE_PLACE
    # Three parameters may be a hand and two piles.
    if ways[0].form == "three" and rating == ONE_PLACE and (best or not any(
            isinstance(each, Endless) or each is None for each in tries[0])):
        raise Refusal(fact("needs-more", function.name, function.args.args[-1].arg, at=place))
    if not best:
        raise Refusal(explain(program, function, tries[0]))
    # A game may keep its hands in any order.
    if len({places for _, places in best}) > 1 or (
            rating < BLIND_TO_ORDER and calls_of(program, function) and not stage.luck.draws):
        raise Refusal(fact("unclear-answer", function.name, at=place))
    return best[0]


def settle_one(program: Program, functions: list[ast.FunctionDef]) -> Reading:
    """Raises Refusal, unless all the functions that work play alike."""
    working, refusals = [], []
    for function in functions:
        try:
            working.append(settle(program, function))
        except Refusal as refusal:
            refusals.append(refusal)
        except FAILURES as error:
            refusals.append(Refusal(program.fault(error)))
    if not working:
        raise refusals[0]
    # What works may be only the helper of a player that needs more, or its blind pick in a tie.
    choosers = {function.name for function in functions
                if any(isinstance(node, (ast.If, ast.IfExp)) for node in ast.walk(function))}
    for reason in (refusal.reason for refusal in refusals):
        if reason["code"] == "needs-more" and reason["values"][0] in choosers:
            raise Refusal(reason)
    for reading, places in working[1:]:
        if places != working[0][1]:
            raise Refusal(fact("two-players", working[0][0].name, reading.name))
    return working[0][0]
