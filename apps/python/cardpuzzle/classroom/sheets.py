"""marks.csv and standings.csv."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable
from decimal import Decimal

from . import language, wording
from .language import printable, tr
from .league import Table
from .report import Report


def sheet(rows: Iterable[Iterable[object]], separator: str = "") -> bytes:
    """Excel needs the mark to read accents, and in Spanish it splits columns at semicolons. It
    would run a cell that starts like a formula, and may split at either separator."""
    separator = separator or (";" if language.current == "es" else ",")
    lines = []
    for row in rows:
        cells = [re.sub(r"^(?= *[=+@-])", "'", printable(cell)) if isinstance(cell, str) else cell
                 for cell in row]
        line = io.StringIO()
        is_risky = any(re.search("[,;] *[=+@-]", str(cell)) for cell in cells)
        csv.writer(line, delimiter=separator, lineterminator="\n",
                   quoting=csv.QUOTE_ALL if is_risky else csv.QUOTE_MINIMAL).writerow(cells)
        lines.append(line.getvalue())
    return "".join(lines).encode("utf-8-sig")


def standings(table: Table) -> bytes:
    """As guerra tournament --csv, in any language."""
    rows: list[Iterable[object]] = [
        "rank name games wins draws losses score margin elo forfeits".split()]
    for row in table.standings:
        wins, draws, losses, forfeits = table.totals(row.player)
        rows.append([row.rank, table.works[row.player].student.name, wins + draws + losses, wins,
                     draws, losses, Decimal(f"{row.score:.6f}"), Decimal(f"{row.margin:.6f}"),
                     Decimal(f"{row.elo:.1f}"), forfeits])
    return sheet(rows, ",")


def marks(report: Report) -> bytes:
    rows: list[Iterable[object]] = [[
        tr("name"), tr("id"), tr("file"), tr("file_name"), tr("finishes"), tr("deck_is_string"),
        tr("shuffles"), tr("no_lists"), tr("bonus"), tr("place"), tr("same_as"), tr("note")]]
    for work in report.works:
        standing = report.outcome.league.standing_of(work)
        answers = [*wording.checks_of(work).values(), wording.bonus(work)]
        rows.append([work.student.name, work.student.id, work.student.path(),
                     *map(wording.yes_or_no, answers), standing.rank if standing else "",
                     ", ".join(report.same_as(work)),
                     wording.sentence_with_place(work.reason) if work.reason else ""])
    return sheet(rows)
