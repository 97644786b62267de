"""Writes an ordinary bot for a player that has been found, and serves that bot when it loads."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from pathlib import Path

from ..bot.view import View
from .definitions import Definitions
from .functions import Play, Reading, player
from .layout import Gate, Layout, Side, Tally
from .puppet import Puppet
from .rewriting import watched_version
from .robot import Mode
from .source import Program
from .stage import Stage
from .table import Ties

__all__ = ["Gate", "Layout", "Mode", "Reading", "Side", "Tally", "Ties",
           "from_function", "from_game", "from_play"]


def bot_source(maker: Callable[..., Play], program: Program, *details: object) -> str:
    arguments = "".join(f",\n    {each!a}" for each in (program.script.name, *details))
    return f"from {__name__} import *\n\nplay = {maker.__name__}(__file__{arguments})\n"


def from_game(bot: str, script: str, mode: Mode, layout: Layout, is_random: bool) -> Play:
    return Puppet(Program(Path(bot).parent / script), mode, layout, is_random).play


def from_function(bot: str, script: str, reading: Reading) -> Play:
    stage = Definitions(Program(Path(bot).parent / script), reading.name)
    return with_luck(stage, player(stage, reading))


def from_play(bot: str, script: str) -> Play:
    stage = Whole(Program(Path(bot).parent / script))
    return with_luck(stage, stage.player())


class Whole(Stage):
    """Loads a file that is an ordinary bot already, and spares it its pauses."""

    def __init__(self, program: Program, counted: Iterable[int] = ()) -> None:
        super().__init__(program, watched_version(program, counted))

    def player(self) -> Play:
        play: Play = self.run(0, "player").play
        return play


def with_luck(stage: Stage, play: Play) -> Play:
    """The runner seeds Python's own generator for each game, so that the game can be repeated."""
    def play_seeded(hand: str, view: View) -> object:
        if not view.their_plays:
            stage.luck.restart(random.getrandbits(30))
        return play(hand, view)
    return play_seeded
