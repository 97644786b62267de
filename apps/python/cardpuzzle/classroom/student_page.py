"""A student's own page. It names no one else, so that it can be sent alone."""

from __future__ import annotations

import re

from ..games import Fault
from ..watching.findings import Fact
from . import wording
from .examining import Work
from .faults import fact_of
from .game_page import game_of
from .language import tr, tr_later
from .league import TRIAL_OPPONENT, Table
from .scripts import text_of
from .templates import Html, fill, page

FATES = {"played": tr_later("the homework"), "imported": tr_later("imported"),
         "superseded": tr_later("superseded"), "unused": tr_later("unused")}
LONGEST_PLAYER = 50_000


def mark(answer: bool | None) -> Html:
    sign = "?" if answer is None else "✓" if answer else "✗"
    return fill("common.mark", style=answer, sign=sign, word=wording.yes_or_no(answer))


def quoted_line(work: Work, fact: Fact) -> Html:
    entry = work.student.files().get(fact["file"])
    lines = (entry and text_of(entry) or "").split("\n")
    if not 0 < fact["line"] <= len(lines):
        return Html()
    return fill("student.code", code=lines[fact["line"] - 1].strip()[:wording.LONGEST_VALUE])


def trouble(work: Work, fact: Fact, fault: Fault | None) -> Html:
    hand = re.match(r"turn \d+ (\w+)", fault.asked) if fault else None
    return fill("student.trouble", cause=wording.sentence_with_place(fact), hint=wording.hint(fact),
                hand=tr("Its hand was {0}.", hand[1]) if hand else "",
                code=fill("student.code", code=fault.stderr) if fault and fault.stderr
                else quoted_line(work, fact))


def result(work: Work, league: Table) -> list[Html]:
    row = league.standing_of(work)
    if not row:
        return [fill("student.left-out"),
                trouble(work, work.reason, work.fault) if work.reason else Html()]
    others = sum(each.rank == row.rank for each in league.standings) - 1
    place = tr(tr_later("Your player took place {0} of {1}, shared with {2} more.") if others
               else tr_later("Your player took place {0} of {1}."),
               row.rank, len(league.works), others)
    score = tr("It won {0} games, drew {1} and lost {2}. That is a score of {3:.1%}, give or take "
               "{4:.1f}.", *league.totals(row.player)[:3], row.score, 100 * row.margin)
    if len(league.works) == 1:
        place, score = tr("Your player is ready for the tournament."), ""
    return [fill("student.result", place=place, score=score),
            *(fill("student.forfeits", count=len(found),
                   trouble=trouble(work, fact_of(found[0].fault), found[0].fault))
              for found in league.forfeits(row.player).values())]


def player(work: Work) -> Html:
    """Without its modules: a loose one may be a classmate's."""
    if not work.found() or not work.student.script:
        return Html()
    keys = " ".join(key or "⏎" for key in work.keys())
    return fill("student.player", how=wording.how_found(work),
                keys=tr("To start its game we typed: {0}", keys) if keys else "",
                source=(text_of(work.student.script) or "")[:LONGEST_PLAYER])


def sample(work: Work) -> Html:
    moves, seat = work.sample
    names = [work.student.name, TRIAL_OPPONENT]
    game = game_of("s", moves, names[::-1] if seat else names)
    return fill("student.sample", game=game) if game else game


def student_page(work: Work, league: Table) -> bytes:
    checks = [fill("student.check", mark=mark(answer), title=tr(wording.CHECKS[check]),
                   evidence=wording.evidence(work, check),
                   code=quoted_line(work, work.findings["checks"][check]["fact"])
                   if work.findings and check != "no_lists" else "")
              for check, answer in wording.checks_of(work).items()]
    fates = work.student.fates()
    files = [fill("student.file", path=path, fate=tr(FATES[fates[entry]]))
             for path, entry in work.student.handed_in]
    return page(f"Guerra: {work.student.name}", fill(
        "student.page", file=work.student.script_name(), result=result(work, league), checks=checks,
        player=player(work), sample=sample(work), files=files))
