"""Watches games in one mode until their layout is known."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .findings import Refusal, fact
from .layout import Gate, Layout, Side
from .modes import ENOUGH, opening_questions
from .reading import Move, find_holders, find_sorting, find_tallies, find_ties, played, read_moves
from .robot import FIRST_SEED, RANK_KEYS, VALUE_KEYS, Mode, Policy, Question, Robot
from .sides import PASSES_IN_TWO_TURNS, Run, find_sides, gates_of, shrinking_decks, through_gate
from .table import HAND

GAMES, MOST_GAMES = 14, 42
MOST_PASSES = 250
FEWEST_MOVES = 40
MOST_OF_A_GAME = 16  # moves
MOST_GUESSES = 31


class Followed(NamedTuple):
    mode: Mode
    layout: Layout
    games: list[list[Move]]


class Steering(NamedTuple):
    """What the keys for one question do to one turn of three games."""

    question: Question
    keys: list[str]
    cards: list[int]  # how many different ones each side played, of nine
    times: int  # that it is asked in the turn


def keys_to_try(robot: Robot, question: Question, working_key: str) -> list[str]:
    """The keys for the other cards often stand beside the one that works, in the source."""
    guesses = robot.guesses[question][:MOST_GUESSES]
    place = robot.words.index(working_key) if working_key in robot.words else None
    beside = [] if place is None else robot.words[max(place - 2, 0):place + 3]
    return list(dict.fromkeys(guesses + beside))


def steer(robot: Robot, mode: Mode, sides: tuple[Side, Side], gate: Gate | None,
          seeds: list[int], turn: int) -> Iterator[Steering]:
    passes = PASSES_IN_TWO_TURNS if gate else turn + 2
    first = robot.play(mode, seeds[0], passes=passes)
    opening = opening_questions(robot.play(mode, seeds[0], ENOUGH), mode)
    for question in dict.fromkeys(each for each, _, _ in first.asked[len(mode.keys):]
                                  if each not in opening or not gate):
        keys, counts, times = keys_to_try(robot, question, first.policy[question]), [0, 0], []
        for seed in seeds:
            cards: list[dict[str, str]] = [{}, {}]
            for key in keys:
                game = robot.play(mode._replace(policy={**mode.policy, question: key}), seed,
                                  passes=passes)
                run = through_gate(game.snapshots, gate)
                times.append(sum(each == question for each, _, _ in game.asked) // (turn + 1))
                for side, found in zip(sides, cards if len(run) > turn + 1 else ()):
                    hand = side.held(run[turn]) if turn else side.order(run[0])[:HAND]
                    if card := played(side, hand, run[turn + 1]):
                        found.setdefault(card, game.policy[question])
                if HAND in map(len, cards):
                    keys = list(max(cards, key=len).values())
                    # Where a card's rank is typed, "2" works only by chance.
                    keys = RANK_KEYS if set(keys).intersection(RANK_KEYS + VALUE_KEYS) else keys
                    break
            counts = [count + len(found) for count, found in zip(counts, cards)]
            if max(map(len, cards)) < 2:
                break
        yield Steering(question, keys[:HAND * 2], counts,
                       1 if gate else min(filter(None, times), default=1))


def seat(robot: Robot, mode: Mode, sides: tuple[Side, Side], gate: Gate | None,
         seeds: list[int]) -> Layout:
    """The computer is the side that no key steers, unless by showing it the person's card."""
    # A game may ask for the first card before its loop, and for each next one at the loop's end.
    for turn in (0, 1):
        if steerings := [each for each in steer(robot, mode, sides, gate, seeds, turn)
                         if max(each.cards) > 5]:
            break
    else:
        raise Refusal(fact("not-followed", "no-turns"))
    people = {side for each in steerings for side in (0, 1) if each.cards[side] == max(each.cards)}
    if len(people) > 1 or steerings[0].times > 1:
        raise Refusal(fact("not-followed", "only-people"))
    person = people.pop()
    return Layout((sides[1 - person], sides[person]), gate, *steerings[0][:2], robot.luck.numbering)


def layouts(robot: Robot, mode: Mode, all_runs: list[Run], is_varied: bool) -> Iterator[Layout]:
    for gate in [None, *gates_of(all_runs)]:
        runs = [through_gate(run, gate) for run in all_runs]
        for sides in find_sides(runs, is_varied):
            lengths = [len(run and read_moves(Layout(sides, gate, (), []), run)) for run in runs]
            seeds = [FIRST_SEED + place for place, length in enumerate(lengths) if length > 1]
            if sum(lengths) >= FEWEST_MOVES and len(seeds) >= 3:
                layout = seat(robot, mode, sides, gate, seeds[:3])
                runs = [run for run, length in zip(runs, lengths) if length]
                layout = layout._replace(sorting=find_sorting(layout.sides[0], runs))
                yield find_holders(layout._replace(tallies=tuple(find_tallies(layout, runs))), runs)
                break


def follow(robot: Robot, mode: Mode, habits: Sequence[Policy] = ({},)) -> Followed:
    """The person's habits take turns, game by game. Raises Refusal."""
    all_runs: list[Run] = []
    openings: list[list[Question]] = []
    policy = dict(mode.policy)

    def watch_more() -> None:
        for seed in range(FIRST_SEED + len(all_runs), FIRST_SEED + len(all_runs) + GAMES):
            game = robot.play(mode._replace(policy={**mode.policy, **habits[seed % len(habits)]}),
                              seed, passes=MOST_PASSES)
            policy.update({**game.policy, **policy})
            # Where a coin says who sits where, only one way of sitting is followed.
            openings.append([question for question, _, _ in game.asked[:len(mode.keys) + 1]])
            all_runs.append(game.snapshots if openings[-1] == openings[0] else [])

    def runs_of(layout: Layout) -> list[Run]:
        return [run for each in all_runs if (run := through_gate(each, layout.gate))]

    def moves_in_a_game(layout: Layout) -> float:
        lengths = [len(read_moves(layout, run)) for run in runs_of(layout)]
        return sum(lengths) / len(lengths) if layout.ties else 0

    watch_more()
    best = None
    for layout in layouts(robot, mode, all_runs, len(habits) > 1):
        # With a variable for each card, one that is always played seems no part of the hand.
        if len(layout.sides[1].hand) > 1 and len(habits) == 1:
            return follow(robot, mode, [{layout.question: key} for key in layout.keys[:HAND]])
        while len(ties := find_ties(layout, runs_of(layout))) > 1 and len(all_runs) < MOST_GAMES:
            watch_more()
        layout = layout._replace(ties=ties[0]) if ties else layout
        best = max(best or layout, layout, key=moves_in_a_game) if ties else best or layout
        if ties and moves_in_a_game(best) > MOST_OF_A_GAME:
            break
    if not best and not mode.topped and (decks := shrinking_decks(all_runs[0])):
        return follow(robot, mode._replace(topped=decks), habits)
    if not best:
        raise Refusal(fact("not-followed", "no-turns"))
    while not best.ties and len(all_runs) < MOST_GAMES:
        watch_more()  # each game is read only up to its first tie
    return Followed(mode._replace(policy=policy), best,
                    [read_moves(best, run) for run in runs_of(best)])
