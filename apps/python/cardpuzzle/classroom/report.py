"""All that a report says, whether on a page, in a spreadsheet or on the terminal."""

from __future__ import annotations

from dataclasses import dataclass

from .examining import Work
from .language import tr
from .league import Outcome
from .unpacking import Entry


@dataclass
class Report:
    works: list[Work]  # by name
    outcome: Outcome
    download: Entry
    same_files: list[list[tuple[Work, Entry]]]
    is_confined: bool

    def terms(self) -> str:
        league = self.outcome.league
        return tr("Playing: {0} of {1}. Games for each pairing: {2}. Seed: {3}.", len(league.works),
                  len(self.works), league.terms.games, league.terms.seed)

    def sandbox(self) -> str:
        return (tr("The students' code ran in a sandbox.") if self.is_confined
                else tr("The students' code ran unconfined, with no sandbox."))

    def winner(self) -> str:
        league = self.outcome.league
        first = [league.works[row.player] for row in league.standings if row.rank == 1]
        if not first:
            return tr("Nobody wins: no file has a player that works.")
        if len(league.works) == 1:
            return tr("{0} wins, with nobody to play against.", first[0].student.name)
        if len(first) == 1:
            return tr("{0} wins.", first[0].student.name)
        if self.outcome.is_settled:
            return tr("{0} students share first place: their players always choose alike.",
                      len(first))
        return tr("{0} students share first place: the games cannot tell them apart.", len(first))

    def play_off(self) -> str:
        table = self.outcome.play_off
        if not table:
            return ""
        if self.outcome.is_settled:
            return tr("The best {0} different players were too close to call. A play-off of {1} "
                      "games for each pairing settled it.", len(table.works), table.terms.games)
        return tr("The best {0} different players were too close to call. A play-off of {1} games "
                  "for each pairing did not settle it.", len(table.works), table.terms.games)

    def standing_for(self, work: Work) -> str:
        """Its name, where it stands for all that are alike."""
        others = len(self.outcome.alike.get(work, []))
        return tr("{0} and {1} more", work.student.name, others) if others else work.student.name

    def same_as(self, work: Work) -> list[str]:
        """The students whose main file is the same but for names and comments."""
        return [other.student.name for group in self.same_files
                if (work, work.student.script) in group for other, _ in group if other is not work]
