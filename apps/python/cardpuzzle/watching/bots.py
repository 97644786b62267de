"""Writes an ordinary bot for a player that has been found, and serves it when it loads."""

from __future__ import annotations

import random
from collections.abc import Callable
from pathlib import Path

from .functions import Call, Definitions
from .layout import Layout, Side, Tally
from .puppet import Puppet
from .rewriting import Tame, compile_all
from .robot import Mode
from .source import Program
from .stage import Stage
from .table import Ties

__all__ = ["Call", "Layout", "Mode", "Side", "Tally", "Ties", "game", "function", "whole"]

Play = Callable[..., object]


def bot_source(maker: Callable[..., Play], script: Path, *details: object) -> str:
    arguments = "".join(f",\n    {each!a}" for each in (script.name, *details))
    return f"from {__name__} import *\n\nplay = {maker.__name__}(__file__{arguments})\n"


def game(bot: str, script: str, mode: Mode, layout: Layout, is_random: bool) -> Play:
    return Puppet(Program(Path(bot).parent / script), mode, layout, is_random, is_random).play


def function(bot: str, script: str, call: Call) -> Play:
    stage = Definitions(Program(Path(bot).parent / script))
    return with_luck(stage, stage.player(call))


def whole(bot: str, script: str) -> Play:
    stage = whole_stage(Program(Path(bot).parent / script))
    return with_luck(stage, play_of(stage))


def whole_stage(program: Program) -> Stage:
    return Stage(program, compile_all(program, Tame(()).visit))


def play_of(stage: Stage) -> Play:
    play: Play = stage.run(0, "player").play
    return play


def with_luck(stage: Stage, play: Play) -> Play:
    """The runner seeds Python's own generator for each game, so that the game can be repeated."""
    setattr(stage.luck, "random", random.random)
    return play
