"""How the package asks for games of Guerra, and for ratings. The program serves both."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Optional, Protocol, Union

from .sandbox import SETTINGS, Sandbox, write_words


@dataclass(frozen=True)
class Bot:
    """A file that defines play(hand, view), in a folder that holds all that it needs."""

    folder: Path
    file: str


Player = Union[Bot, str]  # or the name of a built-in player


@dataclass(frozen=True)
class Fault:
    """Why a bot forfeited, as a results file has it. The texts are not safe to show."""

    reason: str
    figure: int
    asked: str
    reply: str
    stderr: str


@dataclass(frozen=True)
class Game:
    """Each pair is by seat."""

    players: tuple[int, int]
    verdicts: tuple[str, str]  # win, draw, loss or forfeit
    moves: str  # the library's game text, or empty for a game that was not played
    faults: tuple[Optional[Fault], Optional[Fault]]


@dataclass(frozen=True)
class Standing:
    player: int
    rank: int
    score: float
    margin: float
    elo: float
    level_with_next: bool


class Referee(Protocol):
    def play(self, players: Sequence[Player], pairings: Sequence[tuple[int, int]], seed: int,
             games: int, move_time: int, same_deals: bool = True,
             first_round: int = 0) -> Iterator[Game]:
        """In each round, every pairing in turn plays a deal twice, with the seats swapped, until
        each has had `games`. With `same_deals`, all play deal n in round n. A class's strict rules
        on time hold."""

    def rank(self, pairs: Sequence[Sequence[Sequence[int]]], same_deals: bool) -> list[Standing]:
        """Best first. pairs[a][b][h] counts the deals on which a got h half points against b."""


def quote(text: str) -> str:
    def escape(character: str) -> str:
        return "".join(f"\\x{byte:02x}" for byte in character.encode(errors="replace"))

    return '"' + "".join(each if each.isprintable() and each not in '"\\' else escape(each)
                         for each in text) + '"'


def unquote(field: str) -> str:
    text = field[1:-1].encode().decode("unicode_escape")
    return text.encode("latin-1").decode(errors="replace")


def read_game(line: str) -> Game:
    """Reads a `game` line of a results file."""
    fields = re.findall(r'"(?:[^"\\]|\\.)*"|\S+', line)
    first, verdict, second, other_verdict, moves, *rest = fields[2:]
    found = (Fault(rest[at], int(rest[at + 1]), *map(unquote, rest[at + 2:at + 5]))
             for at in range(0, len(rest), 5))
    return Game((int(first) - 1, int(second) - 1), (verdict, other_verdict), moves[1:-1],
                (next(found) if verdict == "forfeit" else None, next(found, None)))


class ProgramReferee:
    """Asks `guerra referee`, which tournament/referee_command.c describes."""

    def __init__(self, box: Sandbox, jobs: int) -> None:
        self.box, self.jobs = box, jobs

    def ask(self, *words: object) -> Iterator[str]:
        with TemporaryFile() as request:
            write_words(request, *words)
            request.seek(0)
            command = [os.environ["CARDPUZZLE_PROGRAM"], "referee"]
            with subprocess.Popen(command, stdin=request, stdout=subprocess.PIPE,
                                  encoding="utf-8", env={**os.environ, **SETTINGS}) as program:
                try:
                    yield from (line for line in program.stdout or () if line.endswith("\n"))
                    program.wait()
                finally:
                    program.terminate()
        # It has said why.
        if program.returncode:
            sys.exit(program.returncode if program.returncode in (2, 3) else 2)

    def play(self, players: Sequence[Player], pairings: Sequence[tuple[int, int]], seed: int,
             games: int, move_time: int, same_deals: bool = True,
             first_round: int = 0) -> Iterator[Game]:
        if not pairings or 2 * first_round >= games:
            return iter(())
        words: list[object] = [seed, games // 2, first_round, int(same_deals), move_time, self.jobs]
        words += [len(players)]
        for each in players:
            command = [each] if isinstance(each, str) else self.box.command(
                "bot", each.folder, each.file)
            words += [*command, ""]
        words += [len(pairings), *(player for pairing in pairings for player in pairing)]
        return map(read_game, self.ask("play", *words))

    def rank(self, pairs: Sequence[Sequence[Sequence[int]]], same_deals: bool) -> list[Standing]:
        counts = (count for row in pairs for pairing in row for count in pairing)
        rows = map(str.split, self.ask("rank", int(same_deals), len(pairs), *counts))
        return [Standing(int(player), int(rank), float(score), float(margin), float(elo),
                         level == "1") for player, rank, score, margin, elo, level in rows]
