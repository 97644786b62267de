"""All that is found about one student: the checks, and the player or the reason for none."""

from __future__ import annotations

import contextlib
import inspect
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Optional

from . import bots, checks
from .cards import CARD
from .definitions import Definitions
from .findings import Fact, Findings, Player, Refusal, fact, plain, unknown
from .functions import Play, calls_of, player, settle_one
from .naming import is_only_a_hint, named_as_players
from .rewriting import while_loops
from .source import Program
from .stage import FAILURES, Stage
from .table import Position, made_up_games
from .verdicts import Watched, watch

Outcome = tuple[Optional[Player], Optional[Fact]]

GAMES, SEEDS = 6, 6  # in which a function is tried for luck


def examine(script: str, keys: Sequence[str] = ()) -> Findings:
    """`keys` start a game against the computer; with none, they are searched for. This runs the
    student's code, so the caller must confine the process, and end it if it hangs."""
    path = Path(script).absolute()
    findings = no_findings(path.name, None)
    try:
        program = Program(path)
    except Refusal as refusal:
        findings["checks"]["finishes"] = {"passed": False, "fact": refusal.reason}
        findings["reason"] = refusal.reason
        return findings
    watched = watch(program, list(keys))
    findings["checks"].update(watched.checks, no_lists=checks.no_lists(program))
    outcome = ordinary_bot(program)
    if not outcome and watched.verdict:
        findings["keys"], findings["choice"] = watched.verdict.option.mode.keys, plain(
            watched.choice)
    findings["player"], findings["reason"] = (
        outcome or confirmed(program, watched) or unconfirmed(program, watched))
    return findings


def no_findings(name: str, reason: Fact | None) -> Findings:
    return {"checks": {**{each: unknown() for each in checks.NAMES},
                       "file_name": checks.file_name(name)},
            "keys": [], "choice": "", "player": None, "reason": reason}


def luck_witness(stage: Stage, fresh_player: Callable[[], Play]) -> Fact | None:
    """Two runs of a player through the same turns, which differ only in the seed."""
    def cards_with(seed: int, game: list[Position]) -> list[object]:
        play, cards = fresh_player(), []
        stage.luck.restart(seed)
        with contextlib.suppress(*FAILURES):
            for position in game:
                cards.append(play(*position))
        return cards

    for game in made_up_games(GAMES):
        usual = cards_with(0, game)
        for seed in range(1, SEEDS if stage.luck.draws else 0):
            for (hand, _), one, other in zip(game, usual, cards_with(seed, game)):
                if one != other and all(each in CARD.findall(hand) for each in (one, other)):
                    return fact("random", hand, one, other)
    return None


def ordinary_bot(program: Program) -> Outcome | None:
    if not any(re.search(r"\bplay\b", text) for text in program.texts):
        return None
    stage = bots.Whole(program, while_loops(program))
    try:
        play = stage.player()
        inspect.signature(play).bind("hand", "view")
        # The game itself may be called play, and take two names.
        with contextlib.suppress(Exception, SystemExit):
            play(*made_up_games(1)[0][0])
    except FAILURES:
        return None
    lines = [each.lineno for each in program.functions if each.name == "play"]
    return (Player(found="play", bot=bots.bot_source(bots.from_play, program),
                   fact=fact("play-function", at=program.place(max(lines, default=0)))),
            luck_witness(stage, stage.player))


def confirmed(program: Program, watched: Watched) -> Outcome | None:
    if not watched.verdict or not watched.verdict.followed:
        return None
    (mode, layout, games), reason = watched.verdict.followed, watched.verdict.reason
    if not watched.verdict.can_play:
        return (None, reason) if reason and reason["code"] != "not-followed" else None
    bot = bots.bot_source(bots.from_game, program, mode, layout, bool(reason))
    how = fact("repeats-game", sum(map(len, games)), at=program.place(mode.loop.start))
    return Player(found="confirmed", bot=bot, fact=how), reason


def unconfirmed(program: Program, watched: Watched) -> Outcome:
    # In a game that plays, `elegir_carta` may as well draw for the shuffle or serve the person.
    functions = [function for function in named_as_players(program) if not (
        watched.has_played and is_only_a_hint(function.name) and calls_of(program, function))]
    if not functions:
        return None, watched.reason
    try:
        reading = settle_one(program, functions)
    except Refusal as refusal:
        # Where there is a game, what is wrong with it says more than what its function needs.
        has_no_game = watched.reason == fact("no-player")
        is_told = has_no_game and not is_only_a_hint(functions[0].name)
        return None, refusal.reason if is_told else watched.reason
    stage = Definitions(program, reading.name)
    play, followed = player(stage, reading), watched.verdict and watched.verdict.followed
    try:
        if followed and any(play(move.hand, move.view) != move.card
                            for moves in followed.games for move in moves):
            return None, watched.reason
    except FAILURES:
        return None, watched.reason
    line = next(each.lineno for each in functions if each.name == reading.name)
    how = fact("function", reading.name, reading.form, reading.reader, at=program.place(line))
    return (Player(found="unconfirmed", bot=bots.bot_source(bots.from_function, program, reading),
                   fact=how), luck_witness(stage, lambda: player(stage, reading)))
