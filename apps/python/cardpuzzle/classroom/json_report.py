"""The report for programs: guerra tournament's object, with the class's members added."""

from __future__ import annotations

import json
from itertools import combinations

from ..games import Standing
from . import language, wording
from .examining import Work
from .host import Host
from .language import printable
from .league import Table
from .report import Report

Json = dict[str, object]


def inferred(work: Work) -> str:
    player = work.findings["player"] if work.findings else None
    return wording.sentence(player["fact"]) if player and player["found"] != "play" else ""


def standing_json(table: Table, row: Standing) -> Json:
    work = table.works[row.player]
    wins, draws, losses, forfeits = table.totals(row.player)
    faults = [{"reason": reason, "games": len(found), "first_game": found[0].number,
               "asked": printable(found[0].fault.asked), "reply": printable(found[0].fault.reply),
               "stderr": "\n".join(map(printable, found[0].fault.stderr.split("\n")))}
              for reason, found in table.forfeits(row.player).items()]
    return {"rank": row.rank, "name": work.student.name, "player": printable(work.student.path()),
            "games": wins + draws + losses, "wins": wins, "draws": draws, "losses": losses,
            "score": row.score, "margin": row.margin, "elo": row.elo, "forfeits": forfeits,
            "level_with_next": row.level_with_next, "disqualified": False, "faults": faults,
            "inferred": inferred(work)}


async def table_json(table: Table, host: Host) -> Json:
    pairings, margins = [], {}
    for one, other in combinations(range(len(table.works)), 2):
        record, reverse = table.records[one][other], table.records[other][one]
        wins, draws = record.verdicts.count("win"), record.verdicts.count("draw")
        games, pairs = len(record.verdicts), tuple(record.pairs())
        # A pairing's margin is that of a tournament of two.
        if pairs not in margins:
            rows = await host.rank([[[0] * 5, pairs], [pairs[::-1], [0] * 5]], False)
            margins[pairs] = next(row.margin for row in rows if row.player == 0)
        pairings.append({
            "a": table.works[one].student.name, "b": table.works[other].student.name,
            "games": games, "wins": wins, "draws": draws, "losses": games - wins - draws,
            "score": (wins + draws / 2) / games, "margin": margins[pairs],
            "forfeits_a": len(record.forfeits), "forfeits_b": len(reverse.forfeits)})
    return {"seed": str(table.terms.seed), "games_per_pairing": table.terms.games,
            "move_time": table.terms.move_time,
            "standings": [standing_json(table, row) for row in table.standings],
            "pairings": pairings}


def student_json(report: Report, work: Work) -> Json:
    student = work.student
    return {"name": student.name, "id": printable(student.id), "file": printable(student.path()),
            "checks": wording.checks_of(work), "bonus": wording.bonus(work),
            "same_as": report.same_as(work)}


async def json_of(report: Report, host: Host) -> str:
    """Its sentences are in English."""
    outcome, chosen = report.outcome, language.current
    language.choose("en")
    whole = await table_json(outcome.league, host)
    whole["left_out"] = [{"name": work.student.name, "reason": wording.reason_code(work.reason),
                          "detail": wording.sentence(work.reason), "line": work.reason["line"]}
                         for work in report.works if work.reason]
    whole["students"] = [student_json(report, work) for work in report.works]
    whole["confined"] = report.is_confined
    if outcome.play_off:
        whole["play_off"] = dict(await table_json(outcome.play_off, host),
                                 settled=outcome.is_settled)
    language.choose(chosen)
    return json.dumps(whole, ensure_ascii=False, indent=2)
