"""Watches a student's game in each of its modes, for its best computer player and its checks."""

from __future__ import annotations

import random
import re
from collections import Counter
from typing import NamedTuple

from . import checks
from .answers import cards_named
from .confirming import confirm
from .findings import Check, Fact, Refusal, fact, unknown
from .following import Followed, follow
from .modes import Option, explore, first_game, first_named_game, mode_of, own_fault, play_out
from .naming import folded, names_a_machine
from .rewriting import calls_in
from .robot import Robot
from .source import Program
from .table import HAND

HARDEST = re.compile(r"dificil|hard|expert|avanzad|imposible|maestr|inteligent")
NEXT_ENTRY = r"\s+\W?\d|\s+(?:or? )?[(\[]\w[)\]]|[/?\n]|$"
MOST_FOLLOWED = 6
ONLY_PEOPLE = fact("not-followed", "only-people")


class Verdict(NamedTuple):
    option: Option
    finishes: Check
    followed: Followed | None  # if it has a computer, whose moves we could read
    reason: Fact | None
    can_play: bool


class Watched(NamedTuple):
    checks: dict[str, Check]
    verdict: Verdict | None  # of a mode with a computer
    choice: str
    reason: Fact | None  # that the game alone gives, if it gives no honest player
    has_played: bool = False


def menu_lines(robot: Robot, option: Option, others: list[Option]) -> str:
    """The entries of the menus at which it parts from the other options."""
    lines = []
    for question, key in option.menu.items():
        asks_for_card = len(cards_named(" ".join(robot.texts[question].split("\n")[-3:]))) >= HAND
        if not asks_for_card and (HARDEST.search(folded(key)) or any(
                other.menu.get(question, key) != key for other in others)):
            entry = rf"(?i)[(\[]?(?<!\w){re.escape(key)}\W{{1,4}}[^\W\d].*?(?={NEXT_ENTRY})"
            found = re.findall(entry, robot.texts[question]) if len(key) == 1 else []
            lines.append((found or [key])[-1].strip(" ,:"))
    return ", ".join(lines)


def ranked(robot: Robot, options: list[Option]) -> list[Option]:
    """The fewer questions a turn has, the likelier a computer. Its hardest level is taken to be
    the one that the student would enter, and a menu's last to be the hardest."""
    return sorted(reversed(options), key=lambda option: (
        option.questions_per_turn(), not option.is_offered,
        not HARDEST.search(folded(menu_lines(robot, option, options)))))


def keeps_to_one_place(followed: Followed) -> bool:
    """As a second person does, if we never hit on their other keys."""
    places = Counter(move.hand.index(move.card) for moves in followed.games for move in moves)
    return max(places.values(), default=0) > 0.8 * sum(places.values())


def judge(robot: Robot, option: Option) -> Verdict:
    mode, finishes = play_out(robot, option.mode)
    followed = None
    try:
        found = follow(robot, mode)
        if option.may_be_for_two() and keeps_to_one_place(found):
            raise Refusal(ONLY_PEOPLE)
        followed = found
        return Verdict(option, finishes, followed, confirm(robot.program, followed), True)
    except Refusal as refusal:
        return Verdict(option, finishes, followed, refusal.reason, False)


def judge_all(robot: Robot, options: list[Option]) -> list[Verdict]:
    """The best comes first: an honest player, or else the first computer."""
    verdicts: list[Verdict] = []
    for option in options[:MOST_FOLLOWED]:
        if all(each.reason and (not each.followed or is_level_of(each.option, option))
               for each in verdicts):
            verdicts.append(judge(robot, option))
    return sorted(verdicts, key=lambda each: (
        bool(each.reason), not each.followed, each.reason == ONLY_PEOPLE))


def is_level_of(one: Option, other: Option) -> bool:
    return other.is_offered and one.questions_per_turn() == other.questions_per_turn()


def finishes(robot: Robot, verdicts: list[Verdict], options: list[Option]) -> Check:
    """The game for two people is the assignment itself, so it must end as well."""
    for_two = max(options, key=lambda each: (each.is_offered, each.questions_per_turn()))
    endings = [each.finishes for each in verdicts if each.option is for_two]
    endings = [each.finishes for each in verdicts[:1] if each.followed] + (
        endings or [play_out(robot, for_two.mode)[1]])
    return min(endings, key=lambda each: [False, True, None].index(each["passed"]))


def watch(program: Program, keys: list[str]) -> Watched:
    robot = Robot(program)
    first, seed = first_named_game(robot)
    found, is_explored = explore(robot, first, seed)
    wanted = options = ranked(robot, found)
    if keys:
        game, _ = first_game(robot, keys)
        mode = mode_of(robot, game)
        wanted = [each for each in options if each.mode.keys == keys] or (
            [Option(mode, game, {}, True)] if mode else [])
        options = options or wanted
    if not options:
        fault = own_fault(first, ())
        has_game = first.decks or first.asked and any(
            calls_in(tree) & set(random.__all__) for tree in program.trees.values())
        return Watched({"finishes": {"passed": False, "fact": fault} if fault else unknown(),
                        "deck_is_string": checks.deck_is_string(program, first, None)}, None, "",
                       fault or fact(*["not-followed", "no-start"] if has_game else ["no-player"]))
    verdicts = judge_all(robot, wanted)
    best = verdicts[0] if verdicts and verdicts[0].followed else None
    option = best.option if best else options[0]
    deck = best.followed.layout.sides[0].deck if best and best.followed else None
    results = {"finishes": finishes(robot, verdicts, options),
               "deck_is_string": checks.deck_is_string(program, option.game, deck),
               "shuffles": checks.shuffles(robot, option.mode)}
    reason = verdicts[0].reason if verdicts else fact("not-followed", "no-start")
    if reason == ONLY_PEOPLE and is_explored and not keys and not names_a_machine(program):
        reason = fact("no-player")
    elif not best and reason != ONLY_PEOPLE and results["finishes"]["passed"] is False:
        reason = results["finishes"]["fact"]
    levels = [each for each in options if is_level_of(option, each)]
    return Watched(results, best, menu_lines(robot, option, levels) if best else "", reason, True)
