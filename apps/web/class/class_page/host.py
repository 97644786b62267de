"""Serves the class's Host with what desk_worker.ts offers."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardpuzzle.classroom.host import Homework
from cardpuzzle.games import Fault, Game, Player, Standing
from cardpuzzle.sandbox import Run
from cardpuzzle.watching.child import SECONDS, examine_in
from cardpuzzle.watching.findings import Findings


@dataclass(frozen=True)
class FinishedBox:
    """A box whose worker has answered already, since Python cannot block here."""

    answer: str | None
    is_confined: bool = True

    def run(self, module: str, folder: Path, request: bytes, seconds: float) -> Run:
        return Run((self.answer or "").encode(errors="replace"), b"",
                   None if self.answer is None else 0)


class PageHost:
    is_confined = True
    version = "page"  # its findings last no longer than the page

    def __init__(self, services: Any) -> None:
        self.services = services

    async def examine(self, homework: Sequence[Homework]) -> AsyncIterator[tuple[int, Findings]]:
        places = asyncio.Semaphore(self.services.jobs)

        async def examine_one(place: int, each: Homework) -> tuple[int, Findings]:
            async with places:
                answer = await self.services.examine(
                    str(each.folder), json.dumps([each.script, each.keys]), SECONDS)
            return place, examine_in(FinishedBox(answer), each.folder, each.script, each.keys)

        for finished in asyncio.as_completed([examine_one(*each) for each in enumerate(homework)]):
            yield await finished

    async def play(self, players: Sequence[Player], pairings: Sequence[tuple[int, int]], seed: int,
                   games: range, move_time: int) -> AsyncIterator[Game]:
        more = self.services.play(json.dumps([
            [each if isinstance(each, str) else [str(each.folder), each.file] for each in players],
            {"pairings": pairings, "seed": str(seed), "first": games.start, "end": games.stop,
             "moveTime": move_time}]))
        while played := json.loads(await more()):
            for seats, verdicts, moves, (first, second) in played:
                yield Game((seats[0], seats[1]), (verdicts[0], verdicts[1]), moves,
                           (first and Fault(*first), second and Fault(*second)))

    async def rank(self, pairs: Sequence[Sequence[Sequence[int]]],
                   same_deals: bool) -> list[Standing]:
        return [Standing(player, rank, float(score), float(margin), float(elo), bool(is_level))
                for player, rank, score, margin, elo, is_level
                in json.loads(self.services.rank(json.dumps(pairs), same_deals))]

    def progress(self, activity: str, done: int, total: int) -> None:
        self.services.progress(activity, done, total)
