"""A class from its download to its report, on any host."""

from __future__ import annotations

import re
from pathlib import Path

from ..watching.findings import fact
from . import sheets, wording
from .examining import examine
from .folder import ROSTER, ReportFolder, Wishes
from .host import Host
from .index_page import IndexPage
from .intake import Student, find_students
from .language import Refusal, tr
from .league import hold_league
from .report import Report
from .roster import Roster, plain, read_rows
from .similar import same_files
from .student_page import student_page
from .unpacking import Entry, TooMuch, Unreadable, unpack

MOST_STUDENTS = 255
LONGEST_PAGE_NAME = 50


def take_in(source: Path) -> tuple[Entry, list[Student]]:
    try:
        download = unpack(source)
        students = find_students(download)
    except Unreadable as error:
        raise Refusal(f"{source}: {wording.sentence(fact(str(error)))}") from None
    if not students:
        raise Refusal(tr("{0}: there is no Python file here", source))
    if len(students) > MOST_STUDENTS:
        raise Refusal(tr("{0}: more than {1} students", source, MOST_STUDENTS), is_limit=True)
    return download, students


def pages(report: Report, folder: ReportFolder) -> dict[str, bytes]:
    """A page's number keeps apart names that differ only in case, and those that Windows reserves.
    It stays when a late student comes."""
    links = {}
    for work in report.works:
        name = re.sub(r"\W", "_", work.student.name[:LONGEST_PAGE_NAME])
        number = folder.state.numbers[work.student.key]
        links[work] = folder.name_for(f"students/{number:02}-{name}.html")
    league = report.outcome.league
    return {**{link: student_page(work, league) for work, link in links.items()},
            folder.name_for("standings.csv"): sheets.standings(league),
            folder.name_for("marks.csv"): sheets.marks(report),
            folder.name_for("index.html"): IndexPage(report, links).content()}


async def run_stages(host: Host, source: Path, folder: ReportFolder, wishes: Wishes,
                     scratch: Path) -> Report:
    download, students = take_in(source)
    terms = folder.admit(students, source, wishes)
    where, saved = str(folder.path / ROSTER), folder.content(ROSTER)
    roster = Roster(where, [] if saved is None else read_rows(saved, where), folder.state.guesses)
    students = roster.apply(students, download)
    folder.begin(students)

    works = await examine(host, students, scratch, folder.own / "findings")
    outcome = await hold_league(host, works, terms, folder.own / "trial.txt", folder.path)
    works.sort(key=lambda work: plain(work.student.name))
    report = Report(works, outcome, download, same_files(works), host.is_confined)

    folder.publish(pages(report, folder), terms)
    # An edit made while we played is for the next run.
    if folder.content(ROSTER) == saved:
        content, guesses = roster.rewrite(works)
        stays = not folder.is_replaceable(ROSTER) and roster.says_the_same(content)
        folder.publish_roster(None if stays else content, guesses)
    return report


async def hold_class(host: Host, source: Path, folder: ReportFolder, wishes: Wishes,
                     scratch: Path) -> Report:
    """`scratch` is an empty folder for copies of the students' files. Raises Refusal or OSError."""
    try:
        return await run_stages(host, source, folder, wishes, scratch)
    except TooMuch:
        raise Refusal(tr("{0}: it unpacks to more than 1 GiB or 100,000 files", source),
                      is_limit=True) from None
