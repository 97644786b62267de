"""The teacher's page."""

from __future__ import annotations

import math
from itertools import combinations
from urllib.parse import quote

from . import wording
from .examining import Work
from .game_page import game_of
from .language import tr
from .league import Table
from .report import Report
from .student_page import FATES, mark
from .templates import Html, fill, page
from .unpacking import Entry

CHART_STEP = 5  # percent
LEADERS = 3


class IndexPage:
    def __init__(self, report: Report, links: dict[Work, str]) -> None:
        self.report, self.links, self.league = report, links, report.outcome.league

    def link(self, work: Work, name: str = "") -> Html:
        return Html(fill("index.link", address=quote(self.links[work]),
                         name=name or work.student.name).strip())

    def standings(self, table: Table) -> Html:
        ends = [100 * min(1, max(0, row.score + side * row.margin))
                for row in table.standings for side in (-1, 1)]
        low = CHART_STEP * math.floor(min(49, *ends) / CHART_STEP)
        high = CHART_STEP * math.ceil(max(51, *ends) / CHART_STEP)

        def place(score: float) -> str:
            return f"{min(1, max(0, (100 * score - low) / (high - low))):.1%}"

        rows = []
        for row in table.standings:
            work, is_league = table.works[row.player], table is self.league
            rows.append(fill(
                "index.standing", style="first" if is_league and row.rank == 1 else "",
                name=self.link(work, "" if is_league else self.report.standing_for(work)),
                score=f"{row.score:.1%}", margin=f"{100 * row.margin:.1f}", even=place(0.5),
                low=place(row.score - row.margin), high=place(row.score + row.margin),
                middle=place(row.score), rank=row.rank,
                counts=[fill("index.count", count=each) for each in table.totals(row.player)]))
        ticks = range(low, high + 1, CHART_STEP * (1 + (high - low) // CHART_STEP // 6))
        return fill("index.standings", rows=rows, ticks=[
            fill("index.tick", place=place(each / 100), percent=each) for each in ticks])

    def cross_table(self) -> Html:
        order, rows = [row.player for row in self.league.standings], []
        for number, one in enumerate(order, 1):
            cells = []
            for other in order:
                verdicts = self.league.records[one][other].verdicts
                score = (verdicts.count("win") + verdicts.count("draw") / 2) / max(1, len(verdicts))
                cells.append(fill("index.no-score") if one == other else fill(
                    "index.score", colour="50,120,230" if score > 0.5 else "235,120,30",
                    strength=f"{min(0.6, 3 * abs(score - 0.5)):.2f}", score=round(100 * score)))
            rows.append(fill("index.cross-row", number=number,
                             name=self.league.works[one].student.name, cells=cells))
        return fill("index.cross", rows=rows, columns=[fill("index.heading", title=number + 1)
                                                       for number in range(len(order))])

    def leaders_games(self) -> Html:
        """The first deal of each pairing of the best different players, from both seats."""
        works = self.league.works
        order = [row.player for row in self.league.standings]
        leaders = [each for each in order if works[each] in self.report.outcome.alike][:LEADERS]
        games: list[Html] = []
        for one, other in combinations(leaders if len(leaders) > 1 else order[:2], 2):
            for moves, seat in self.league.records[one][other].games:
                names = [self.report.standing_for(works[each]) if len(leaders) > 1
                         else works[each].student.name
                         for each in ((other, one) if seat else (one, other))]
                games.append(fill("index.game", open="" if games else "open",
                                  title=tr("{0} against {1}", *names),
                                  game=game_of(f"g{len(games)}", moves, names)))
        return fill("index.games", games=games)

    def marks(self) -> Html:
        titles = [*map(tr, wording.CHECKS.values()), tr("Computer player")]
        rows = [fill("index.marks-row", name=self.link(work), marks=[
            fill("index.mark", mark=mark(answer))
            for answer in (*wording.checks_of(work).values(), wording.bonus(work))])
            for work in self.report.works]
        return fill("index.marks", rows=rows,
                    titles=[fill("index.heading", title=title) for title in titles])

    def left_out(self) -> Html:
        items = [fill("index.item", name=self.link(work), note=wording.hint(work.reason),
                      text=wording.sentence_with_place(work.reason))
                 for work in self.report.works if work.reason]
        return fill("index.left-out", items=items) if items else Html()

    def same_files(self) -> Html:
        groups = [fill("index.group", files=[fill("index.same-file", name=self.link(work),
                                                  file=entry.name) for work, entry in group])
                  for group in self.report.same_files]
        return fill("index.same", groups=groups or fill("index.none"))

    def files(self) -> Html:
        """Every file of the download, under each student who has it, or else as nobody's."""
        def listed(fates: dict[Entry, str]) -> list[Html]:
            return [fill("student.file", path=entry.path, fate=tr(FATES[fate]))
                    for entry, fate in fates.items()]

        fates = {work: work.student.fates() for work in self.report.works}
        owned = {entry for own in fates.values() for entry in own}
        strays = {entry: "unused" for entry in self.report.download.leaves() if entry not in owned}
        owners = [fill("index.owner", name=self.link(work), files=listed(own),
                       how=f"{wording.how_found(work)} {wording.guess(work)}")
                  for work, own in fates.items()]
        if strays:
            owners.append(fill("index.owner", name=tr("Nobody's"), how="", files=listed(strays)))
        return fill("index.files", owners=owners)

    def content(self) -> bytes:
        report, play_off = self.report, self.report.outcome.play_off
        contest = []
        if len(self.league.works) > 1:
            contest.append(fill("index.league", table=self.standings(self.league)))
            if play_off:
                contest.append(fill("index.play-off", text=report.play_off(),
                                    table=self.standings(play_off)))
            contest.append(self.leaders_games())
        return page(tr("The class's Guerra tournament"), fill(
            "index.page", terms=report.terms(), sandbox=report.sandbox(), winner=report.winner(),
            sandbox_style="note" if report.is_confined else "False", contest=contest,
            left_out=self.left_out(), marks=self.marks(), same=self.same_files(),
            cross=self.cross_table() if contest else "", files=self.files()))
