"""All that a class needs from outside. command.py serves it with processes and the guerra program.

The calls are coroutines so that a host with no threads, such as a web page, can serve them too.
Nothing else in this package starts a process or a thread, or runs a student's code.
"""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from ..games import Game, Player, Standing
from ..watching.findings import Findings


@dataclass(frozen=True)
class Homework:
    folder: Path  # holds one student's files, and nobody else's
    script: str
    keys: tuple[str, ...]


class Host(Protocol):
    is_confined: bool
    version: str  # of Python and this package: findings are kept for as long as it stays the same

    def examine(self, homework: Sequence[Homework]) -> AsyncIterator[tuple[int, Findings]]:
        """Watches each apart from the others, and gives its place and findings, in any order. They
        come from a student's process, so their shape is checked as watching/child.py does."""

    def play(self, players: Sequence[Player], pairings: Sequence[tuple[int, int]], seed: int,
             games: range, move_time: int) -> AsyncIterator[Game]:
        """Each pairing plays those games. Games 2n and 2n + 1 have deal n of the seed, the second
        with the seats swapped. A pairing's games come in order, two by two."""

    async def rank(self, pairs: Sequence[Sequence[Sequence[int]]],
                   same_deals: bool) -> list[Standing]:
        """As games.Referee.rank."""

    def progress(self, activity: str, done: int, total: int) -> None: ...
