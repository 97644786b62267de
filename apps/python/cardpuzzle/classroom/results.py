"""A results file of format 3, which `guerra replay` reads: a header of players, and then games in
any order. It gains players and games, so a late student disturbs nobody's.

A player is known by its fingerprint. Changed homework is therefore a new player.
"""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from ..games import Fault, Game, quote, read_game, unquote
from .language import Refusal, tr, without_folders
from .storage import replace_file

SIGNATURE = "guerra-results 3"
HEADER_LINE = re.compile(r"(guerra-results|seed|move-time|players?)\s")
PLAYER_LINE = re.compile(r'player\s+\d+\s+("(?:[^"\\]|\\.)*")\s+(\d+)\s+(".*")')
LONGEST_NAME, LONGEST_SOURCE = 120, 4000  # bytes
KEPT_GAMES = 2
HALF_POINTS = {"win": 2, "draw": 1, "loss": 0, "forfeit": 0}


@dataclass(frozen=True)
class Header:
    version: int
    seed: int
    move_time: int
    players: dict[int, tuple[str, str]]  # name and file, by fingerprint


@dataclass(frozen=True)
class Forfeit:
    place: int  # among the games of its pairing
    number: int  # in the file
    fault: Fault
    game: tuple[str, int]


@dataclass
class Record:
    """One player's games against another."""

    verdicts: list[str] = field(default_factory=list)
    forfeits: list[Forfeit] = field(default_factory=list)
    games: list[tuple[str, int]] = field(default_factory=list)  # the first few: text and seat

    def first(self, count: int) -> Record:
        return Record(self.verdicts[:count], [each for each in self.forfeits if each.place < count],
                      self.games)

    def pairs(self) -> list[int]:
        """How many deals gave it 0 to 4 half points."""
        points = [HALF_POINTS[one] + HALF_POINTS[other]
                  for one, other in zip(self.verdicts[::2], self.verdicts[1::2])]
        return [points.count(half_points) for half_points in range(5)]


def lines_of(path: Path) -> Iterator[str]:
    if path.exists():
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            yield from file


def read_header(path: Path) -> Header | None:
    """Of any format."""
    settings: dict[str, int] = {}
    players: dict[int, tuple[str, str]] = {}
    for line in map(str.strip, lines_of(path)):
        if match := PLAYER_LINE.match(line):
            # Release 1.1 gave the same fingerprint to files that were the same.
            known_by = int(match[2]) if settings.get("guerra-results") == 3 else len(players)
            players[known_by] = unquote(match[1]), unquote(match[3])
        elif match := re.fullmatch(r"([\w-]+)\s+(\d+)", line):
            settings[match[1]] = int(match[2])
        elif line and not line.startswith("#"):
            break
    if settings.keys() >= {"guerra-results", "seed", "move-time"}:
        return Header(settings["guerra-results"], settings["seed"], settings["move-time"], players)
    return None


def game_line(number: int, game: Game) -> str:
    seats = (f"{player + 1} {verdict}" for player, verdict in zip(game.players, game.verdicts))
    faults = (f" {each.reason} {each.figure} {quote(each.asked)} {quote(each.reply)} "
              f"{quote(each.stderr)}" for each in game.faults if each)
    return f'game {number} {" ".join(seats)} "{game.moves}"{"".join(faults)}\n'


def cut(text: str, size: int) -> str:
    return quote(text.encode(errors="replace")[:size].decode(errors="ignore"))


class Results:
    def __init__(self, path: Path, seed: int, move_time: int, kept: int = KEPT_GAMES) -> None:
        self.path, self.seed, self.move_time, self.kept = path, seed, move_time, kept
        self.records: defaultdict[tuple[int, int], Record] = defaultdict(Record)
        self.count = self.whole_lines = 0
        header = read_header(path)
        if path.exists() and (not header or header != Header(3, seed, move_time, header.players)):
            raise Refusal(tr("{0}: these are not this report's games; move the file away", path))
        self.players = header.players if header else {}
        self.load()

    def load(self) -> None:
        """A run that was killed may have left half a line, or half a pair of games."""
        fingerprints, pair = list(self.players), []
        for number, line in enumerate(lines_of(self.path), 1):
            try:
                if line.lstrip().startswith("game "):
                    pair.append(read_game(line))
                    if not line.rstrip().endswith('"') and not line.endswith("\n"):
                        return
                elif "game ".startswith(line):
                    return
                if len(pair) == 2:
                    self.add(pair, fingerprints)
                    pair = []
            except (ValueError, LookupError, TypeError, StopIteration):
                if line.endswith("\n"):
                    raise Refusal(tr("{0}:{1}: the record of this game is damaged", self.path,
                                     number)) from None
                return
            self.whole_lines = self.whole_lines if pair else number

    def add(self, pair: list[Game], fingerprints: list[int]) -> None:
        if pair[0].players != pair[1].players[::-1]:
            raise ValueError(pair)
        for game in pair:
            self.count += 1
            for seat, (verdict, fault) in enumerate(zip(game.verdicts, game.faults)):
                if verdict not in HALF_POINTS:
                    raise ValueError(verdict)
                record = self.records[fingerprints[game.players[seat]],
                                      fingerprints[game.players[1 - seat]]]
                if fault:
                    record.forfeits.append(
                        Forfeit(len(record.verdicts), self.count, fault, (game.moves, seat)))
                if len(record.games) < self.kept:
                    record.games.append((game.moves, seat))
                record.verdicts.append(sys.intern(verdict))

    def without(self, known_by: int) -> Results:
        """The file again, with none of that player's games."""
        number = str(list(self.players).index(known_by) + 1)
        replace_file(self.path, [line.encode() for line in lines_of(self.path)
                                 if not line.startswith("game ")
                                 or number not in line.split()[2:5:2]])
        return Results(self.path, self.seed, self.move_time, self.kept)

    def enter(self, players: dict[int, tuple[str, str]]) -> None:
        """Writes the header again, and with that drops a torn end. Call it before `append`."""
        if players.keys() <= self.players.keys() and self.whole_lines == sys.maxsize:
            return
        self.players.update({each: players[each] for each in players if each not in self.players})
        header = [f"{SIGNATURE}\nseed {self.seed}\nmove-time {self.move_time}\n"
                  f"players {len(self.players)}\n"]
        for number, (known_by, (name, file)) in enumerate(self.players.items(), 1):
            header.append(f"player {number} {cut(name, LONGEST_NAME)} {known_by} "
                          f"{cut(file, LONGEST_SOURCE)}\n")
        rest = (line.rstrip("\n") + "\n" for number, line in enumerate(lines_of(self.path))
                if number < self.whole_lines and not HEADER_LINE.match(line.lstrip()))
        replace_file(self.path, map(str.encode, chain(header, rest)))
        self.whole_lines = sys.maxsize

    async def append(self, games: AsyncIterator[Game], playing: list[int]) -> AsyncIterator[int]:
        """Records games whose players are places in `playing`, and counts them as they come."""
        fingerprints = list(self.players)
        places, pair = [fingerprints.index(each) for each in playing], []
        with self.path.open("ab") as file:
            async for game in games:
                first, second = (fault and replace(fault, stderr=without_folders(fault.stderr))
                                 for fault in game.faults)
                pair.append(Game((places[game.players[0]], places[game.players[1]]), game.verdicts,
                                 game.moves, (first, second)))
                if len(pair) < 2:
                    continue
                # Whom the referee disqualifies depends on which games it was asked for together.
                if not any(fault and fault.reason == "disqualified"
                           for each in pair for fault in each.faults):
                    file.write((game_line(self.count + 1, pair[0])
                                + game_line(self.count + 2, pair[1])).encode())
                    file.flush()
                    self.add(pair, fingerprints)
                    yield len(pair)
                pair = []
