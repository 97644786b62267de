"""The report on a terminal."""

from __future__ import annotations

import textwrap
import unicodedata

from . import wording
from .examining import Work
from .language import tr
from .league import Table
from .report import Report

PAGE_WIDTH = 80
RANK_WIDTH, LEAST_NAME_WIDTH = 3, 10


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else not unicodedata.combining(each)
               for each in text)


def fit(name: str, room: int) -> str:
    """Long names tend to differ at either end."""
    kept = room - 1
    short = name
    while width(short) > room:
        short = f"{name[:(kept + 1) // 2]}~{name[len(name) - kept // 2:]}"
        kept -= 1
    return short + " " * (room - width(short))


def wrap(text: str, indent: int = 0) -> list[str]:
    return textwrap.wrap(text, PAGE_WIDTH, initial_indent=" " * indent, break_on_hyphens=False,
                         subsequent_indent=" " * indent, break_long_words=False)


def table_lines(table: Table, names: list[str]) -> list[str]:
    rows = [["#", tr("Player"), tr("Score"), tr("Margin"), "Elo", tr("Won"), tr("Drawn"),
             tr("Lost"), tr("Forfeits")]]
    rows += [[str(row.rank), names[row.player], f"{row.score:.2%}", f"{100 * row.margin:.2f}",
              f"{row.elo:.0f}", *map(str, table.totals(row.player))] for row in table.standings]
    _, name_width, *widths = (max(map(width, column)) for column in zip(*rows))
    room = PAGE_WIDTH - sum(each + 2 for each in (RANK_WIDTH, *widths))
    name_width = min(name_width, max(LEAST_NAME_WIDTH, room))
    return ["  ".join([rank.rjust(RANK_WIDTH), fit(name, name_width),
                       *map(str.rjust, figures, widths)])
            for rank, name, *figures in rows]


def standings(report: Report) -> list[str]:
    league, play_off = report.outcome.league, report.outcome.play_off
    lines = [report.terms()]
    if len(league.works) > 1:
        lines += ["", *table_lines(league, [work.student.name for work in league.works])]
    if play_off:
        lines += ["", tr("Play-off:"),
                  *table_lines(play_off, list(map(report.standing_for, play_off.works)))]
    return lines


def notes(report: Report) -> list[str]:
    """What the teacher should look at, and who wins."""
    lines: list[str] = []

    def add(title: str, items: list[tuple[str, str]]) -> None:
        lines.extend(["", title] if items else [])
        lines.extend(line for name, text in items for line in wrap(name, 2) + wrap(text, 6))

    unconfirmed = [work.student.name for work in report.works
                   if not work.reason and work.found() == "unconfirmed"]
    add(tr("Played as a lone function, with no game to confirm it:"),
        [(", ".join(unconfirmed), "")] if unconfirmed else [])
    add(tr("Guesses, which roster.csv can correct:"),
        [(work.student.name, text) for work in report.works if (text := wording.guess(work))])
    add(tr("The same but for names and comments:"),
        [(", ".join(dict.fromkeys(work.student.name for work, _ in group)), "")
         for group in report.same_files])
    add(tr("Left out:"), [(work.student.name, wording.sentence_with_place(work.reason))
                          for work in report.works if work.reason])
    return [*lines, "", *wrap("" if report.is_confined else report.sandbox()),
            *wrap(report.play_off()), *wrap(report.winner())]


def findings(work: Work) -> list[str]:
    """For `guerra check`."""
    items = [(tr(title), wording.checks_of(work)[check], wording.evidence(work, check))
             for check, title in wording.CHECKS.items()]
    items.append((tr("Computer player"), wording.bonus(work),
                  f"{wording.sentence_with_place(work.reason)} {wording.hint(work.reason)}"
                  if work.reason else wording.how_found(work)))
    return [line for title, answer, text in items
            for line in (f"  {title}: {wording.yes_or_no(answer)}", *wrap(text, 6))]
