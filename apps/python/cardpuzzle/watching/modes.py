"""Searches for the keys that make a game play: in each of its modes, and then to its end."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from .findings import Check, Fact, fact, unknown
from .numbering import NUMBERINGS
from .robot import CARD_KEYS, NAMES, Game, Mode, Question, Robot
from .source import Program

ENOUGH = 24  # cards seen, which takes about nine turns
PLAYING = 9
FEWEST_SHOWN = 3
MOST_WORK = 6_000_000
MOST_MODES = 12
SEEDS = (1, 2, 3)
WHOLE_GAMES = 20  # one in five ends inside a tie, where many games fail


class Option(NamedTuple):
    mode: Mode
    game: Game
    menu: dict[Question, str]  # the keys that led to it
    is_offered: bool  # whether the game showed each key that we changed

    def questions_per_turn(self) -> int:
        times = Counter(question for question, _, _ in self.game.asked[len(self.mode.keys):])
        turns = len(self.game.turns[self.mode.loop.start])
        return sum(round(each / turns - 0.1) for each in times.values())

    def may_be_for_two(self) -> bool:
        """A turn asks more than one question, and shows more than one hand."""
        turns = len(self.game.turns[self.mode.loop.start])
        return self.questions_per_turn() > 1 and len(self.game.hands_shown) > 1.5 * turns


def questions_of(game: Game) -> list[Question]:
    return list(dict.fromkeys(question for question, _, _ in game.asked))


def opening_questions(game: Game, mode: Mode) -> set[Question]:
    """Those before the loop, and those that its first passes ask once, as a state machine does."""
    questions = [question for question, _, _ in game.asked]
    once = takewhile(lambda each: questions.count(each) == 1, questions[len(mode.keys):])
    return {*questions[:len(mode.keys)], *once}


def mend(robot: Robot, mode: Mode, seed: int, is_done: Callable[[Game], bool],
         fixed: Collection[Question], enough: int = 99) -> Game:
    """Changes one key at a time, from the last question back, while the game gets further."""
    def merit(game: Game) -> tuple[bool, int, int]:
        return is_done(game), len(game.seen), len(questions_of(game))

    best, tried = robot.play(mode, seed, enough), set(fixed)
    while not is_done(best) and robot.work < MOST_WORK:
        question = next((each for each, _, _ in reversed(best.asked[len(mode.keys):])
                         if each not in tried), None)
        if question is None:
            break
        tried.add(question)
        policy = best.policy
        for key in robot.guesses[question]:
            game = robot.play(mode._replace(policy={**policy, question: key}), seed, enough)
            best = max(best, game, key=merit)
            if is_done(best) or robot.work > MOST_WORK:
                break
    return best


def has_enough(game: Game) -> bool:
    return len(game.seen) >= ENOUGH


def mode_of(robot: Robot, game: Game) -> Mode | None:
    """The turns are played by the outermost loop that keeps pace with the cards."""
    most = max(map(len, game.turns.values()), default=0)
    if len(game.seen) < PLAYING or most < 3:
        return None
    stacks = Counter(tuple(dict.fromkeys(loops)) for _, _, loops in game.asked).most_common()
    start = next(loop for loops, _ in stacks for loop in loops
                 if 3 * len(game.turns.get(loop, ())) > most + 2)
    lines = range(start, (robot.loops[start].end_lineno or 0) + 1)
    first = next(place for place, (_, _, loops) in enumerate(game.asked) if start in loops)
    policy = {}
    for question, _, _ in game.asked[first:]:
        end = next((place for place, line in enumerate(question) if line in lines), len(question))
        if question in game.policy:
            policy[question[:end + 1]] = game.policy[question]
    return Mode([key for _, key, _ in game.asked[:first]], policy, lines)


def first_game(robot: Robot, keys: list[str]) -> tuple[Game, int]:
    """And its seed. One deal may meet a fault, such as in a tie, that another is spared."""
    games: list[tuple[Game, int]] = []
    for seed in SEEDS:
        games.append((robot.play(Mode(keys, {}), seed, ENOUGH), seed))
        if has_enough(games[-1][0]):
            return games[-1]
    game, seed = max(games, key=lambda each: len(each[0].seen))
    return mend(robot, Mode(keys, game.policy), seed, has_enough, (), ENOUGH), seed


def first_named_game(robot: Robot) -> tuple[Game, int]:
    """If the cards are numbers, only the screen can tell which is which."""
    for robot.luck.numbering in (*range(len(NUMBERINGS)), None):
        game, seed = first_game(robot, [])
        if not robot.luck.has_met_numbers or len(game.hands_shown) >= FEWEST_SHOWN:
            break
    return game, seed


def whole_games(robot: Robot, mode: Mode) -> object:
    return tuple(tuple(robot.play(mode, seed).held) for seed in SEEDS[:2])


def explore(robot: Robot, first: Game, seed: int) -> tuple[list[Option], bool]:
    """Tries each guess at each question before the first turn, and at the questions to which those
    lead. Two ways are one mode if they then ask the same and play the same cards. Also
    tells whether each key that was offered led to a game or to an end."""
    options: dict[object, Option] = {}
    waiting, varied = [(first, True)], dict[Question, set[object]]()
    for game, is_offered in waiting:
        mode = mode_of(robot, game)
        questions = questions_of(game)
        before = opening_questions(game, mode) if mode else set(questions)
        if mode and len(options) < MOST_MODES:
            option = Option(mode, game, {each: game.policy[each] for each in before}, is_offered)
            conduct: object = (mode.loop, frozenset(mode.policy), (*game.seen, *game.held))
            # Two levels may part only later in a game.
            if is_offered and (twin := options.get(conduct)):
                games = whole_games(robot, mode)
                conduct = conduct if games == whole_games(robot, twin.mode) else (conduct, games)
            options[conduct] = min(options.get(conduct, option), option,
                                   key=lambda each: (not each.is_offered, len(each.mode.keys)))
        for place, question in enumerate(questions):
            # A level that changes nothing between two people may change the computer.
            kind = mode and frozenset(mode.policy)
            if question not in before or question in varied and (
                    not kind or kind in varied[question]):
                continue
            keys = robot.offers[question] if question in varied else robot.guesses[question]
            varied.setdefault(question, set()).add(kind)
            # A menu that is asked twice, as on the way through its settings, has two keys.
            way = [key for _, key, _ in takewhile(lambda each: each[0] != question, game.asked)]
            for key in keys:
                if key in (*CARD_KEYS, *NAMES) or robot.work > MOST_WORK:
                    continue
                is_shown = key in robot.offers[question]
                # What fails after a known question, or after a wild guess, is not worth mending.
                fixed = questions if is_shown else robot.guesses
                changed = Mode(way, {**game.policy, question: key})
                waiting.append((mend(robot, changed, seed, has_enough,
                                     fixed if mode else questions[:place + 1], ENOUGH),
                                is_offered and is_shown))
    return list(options.values()), robot.work < MOST_WORK and all(
        game.is_over or mode_of(robot, game) for game, is_offered in waiting if is_offered)


def signs_of_no_branch(program: Program) -> list[str]:
    """A key that no `if` expects leaves a variable unset, or a function with nothing to return."""
    names = {target.id for branch in program.nodes if isinstance(branch, ast.If)
             for node in branch.body if isinstance(node, ast.Assign)
             for target in ast.walk(node.targets[0]) if isinstance(target, ast.Name)
             and target.id not in re.findall(r"\w+", ast.unparse(node.value))}
    return ["NoneType", *(f"{kind} '{name}'" for name in names for kind in ("name", "variable"))]


def own_fault(game: Game, mastered: Collection[Question], signs: Sequence[str] = ()) -> Fact | None:
    """The game's fault, unless a key that we never got right may be to blame."""
    if game.fault and game.asked and game.asked[-1][0] not in mastered and (
            game.fault["code"] == "endless" or any(
                sign in "".join(game.fault["values"])
                for sign in ("ValueError", "KeyError", "IndexError", *signs))):
        return None
    return game.fault


def ends_with_zero(robot: Robot, mode: Mode, game: Game) -> bool:
    """If the game counts from 0 and plays out its hands, our "1" is wrong for the last card."""
    times = Counter(question for question, key, _ in game.asked if key == "1")
    zeros = {question: "0" for question in times if times[question] > PLAYING}
    from_zero = mode._replace(policy={**game.policy, **zeros})
    return bool(game.fault and zeros and game.asked[-1][0] in zeros) and all(
        robot.play(from_zero, seed).is_over for seed in range(2 * WHOLE_GAMES))


def play_out(robot: Robot, mode: Mode) -> tuple[Mode, Check]:
    """Whether whole games end, and the mode with keys for what they ask later, as in a tie."""
    mastered: set[Question] = set()
    for seed in SEEDS:
        asked = Counter(question for question, _, _ in robot.play(mode, seed, ENOUGH).asked[:-1])
        mastered |= {question for question, times in asked.items() if times > 3}
    for seed in range(WHOLE_GAMES):
        robot.work = min(robot.work, MOST_WORK // 2)
        game = mend(robot, mode, seed, lambda game: game.is_over, mastered)
        mastered.update(question for question, _, _ in game.asked[:-1])
        if not game.is_over:
            fault = not ends_with_zero(robot, mode, game) and own_fault(
                game, mastered, signs_of_no_branch(robot.program))
            return mode, {"passed": False, "fact": fault} if fault else unknown()
        mode = mode._replace(policy=game.policy)
    return mode, {"passed": True, "fact": fact("finished", WHOLE_GAMES)}
