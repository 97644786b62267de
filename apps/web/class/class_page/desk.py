"""The jobs that the page gives the class's package. Each answers in the language asked for."""

from __future__ import annotations

import base64
import itertools
import json
import shutil
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from cardpuzzle.classroom import language, roster, sheets, wording
from cardpuzzle.classroom.examining import Work, examine
from cardpuzzle.classroom.faults import fact_of
from cardpuzzle.classroom.folder import (DEFAULT_GAMES, DEFAULT_MOVE_TIME, ROSTER, ReportFolder,
                                         Wishes)
from cardpuzzle.classroom.language import Refusal, tr, without_folders
from cardpuzzle.classroom.league import Table, Terms, hold_league
from cardpuzzle.classroom.results import Record
from cardpuzzle.classroom.run import hold_class, take_in
from cardpuzzle.classroom.single import student_at
from cardpuzzle.classroom.student_page import student_page
from cardpuzzle.games import Fault

from .host import PageHost

BUILT_INS = ("random", "lowest", "middle", "highest", "counter", "champion")
STUDENT_TERMS = Terms(seed=1, games=DEFAULT_GAMES, move_time=DEFAULT_MOVE_TIME)
MOVE_TIME_AGAINST_A_PERSON = 5000


def new_folder() -> Path:
    return Path(mkdtemp())


class Desk:
    work: Work  # the student's
    league: Table
    source: Path  # the teacher's

    def __init__(self, services: Any) -> None:
        self.services, self.host = services, PageHost(services)
        self.dropped, self.report = Path(), new_folder()

    def new_drop(self) -> str:
        self.dropped = new_folder() / "homework"
        return str(self.dropped)

    def drop(self) -> Path:
        """One zip or one folder is itself the homework, as if it were named to the program."""
        first, *others = self.dropped.iterdir()
        return first if not others and (first.is_dir() or first.suffix.lower() == ".zip") \
            else self.dropped

    async def serve(self, name: str, details: str) -> str:
        arguments = json.loads(details)
        language.choose(arguments.pop("language"))
        try:
            return json.dumps(await getattr(self, name)(**arguments))
        except Refusal as refusal:
            return json.dumps({"refusal": without_folders(str(refusal))})

    async def check(self) -> object:
        """As a class of one."""
        path, scratch = self.drop(), new_folder()
        student = student_at(path)
        student.name = student.script_name() if student.script else path.name
        [self.work] = await examine(self.host, [student], scratch, scratch / "findings")
        outcome = await hold_league(self.host, [self.work], STUDENT_TERMS, scratch / "trial.txt",
                                    scratch)
        self.league = outcome.league
        return await self.findings()

    async def findings(self) -> object:
        return {"name": self.work.student.name, "hasPlayer": self.work.bot is not None,
                "pages": {"index.html": student_page(self.work, self.league).decode()}}

    async def scores(self) -> object:
        """Against each built-in player, up to the bot's first fault."""
        assert self.work.bot
        records, done = [Record() for _ in BUILT_INS], itertools.count(1)
        async for game in self.host.play(
                [self.work.bot, *BUILT_INS], [(0, place + 1) for place in range(len(BUILT_INS))],
                STUDENT_TERMS.seed, range(STUDENT_TERMS.games), STUDENT_TERMS.move_time):
            seat = game.players.index(0)
            if fault := game.faults[seat]:
                raise Refusal(wording.sentence_with_place(fact_of(fault)))
            records[game.players[1 - seat] - 1].verdicts.append(game.verdicts[seat])
            self.host.progress("", next(done), STUDENT_TERMS.games * len(BUILT_INS))
        rows = []
        for name, record in zip(BUILT_INS, records):
            none, pairs = Record().pairs(), record.pairs()
            standings = await self.host.rank([[none, pairs], [pairs[::-1], none]], same_deals=False)
            rows += [[name, row.score, row.margin] for row in standings if row.player == 0]
        return {"games": STUDENT_TERMS.games, "rows": rows}

    async def turn(self, question: str) -> object:
        assert self.work.bot
        answer = json.loads(await self.services.turn(
            str(self.work.bot.folder), self.work.bot.file, question, MOVE_TIME_AGAINST_A_PERSON))
        if not isinstance(answer, str):
            raise Refusal(wording.sentence_with_place(fact_of(Fault(*answer))))
        return {"move": answer}

    async def hold(self, seed: str, games: str) -> object:
        """A later download of the same class goes on from its report, and keeps its roster."""
        source = self.drop()
        wishes = Wishes(int(seed) if seed else None, int(games) + int(games) % 2 if games else None)
        students = take_in(source)[1]
        try:
            ReportFolder(self.report).admit(students, source, wishes)
        except Refusal:
            self.report = new_folder()
        self.source = source
        return await self.hold_again(wishes=wishes)

    async def hold_again(self, rows: list[list[Any]] | None = None,
                         wishes: Wishes = Wishes()) -> object:
        """With the roster's `rows`, if they have been edited."""
        if rows is not None:
            worded = [[*row[:-1], wording.yes_or_no(row[-1])] for row in rows]
            (self.report / ROSTER).write_bytes(sheets.sheet([map(tr, roster.COLUMNS), *worded]))
        scratch = new_folder()
        try:
            report = await hold_class(self.host, self.source, ReportFolder(self.report), wishes,
                                      scratch)
        finally:
            shutil.rmtree(scratch)
        cells = [row.cells for row in roster.read_rows((self.report / ROSTER).read_bytes(), ROSTER)]
        return {"verdict": report.winner(), "columns": [tr(column) for column in roster.COLUMNS],
                "rows": [[*(row[column] for column in roster.COLUMNS[:-1]),
                          roster.plain(row["enter"]) in roster.YES] for row in cells],
                "pages": {path.relative_to(self.report).as_posix(): path.read_text("utf-8")
                          for path in self.report.rglob("*.html")}}

    async def archive(self) -> object:
        path = Path(shutil.make_archive(str(new_folder() / "report"), "zip", self.report))
        content = path.read_bytes()
        path.unlink()
        return {"zip": base64.b64encode(content).decode()}
