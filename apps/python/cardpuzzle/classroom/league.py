"""The stages that decide who wins.

    trial     a few games against `random`; a fault there leaves the student out
    league    everyone against everyone, and every pairing on the same deals
    play-off  more games between the leaders, if the league cannot tell them apart

A pairing's games depend only on its two players and the seed. So they are played once, and the
standings are the same in whatever order the students came.

Players are *alike* if they chose the same ranks all through the trial, mirrored each other on every
deal of the league, and never failed. Only the first of them meets the rest of the class, and the
others take its results. So an opponent with a memory, or with luck of its own, cannot part them.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path

from ..games import Player, Standing
from .examining import WORTH_ANOTHER_TRY, Work
from .faults import fact_of
from .host import Host
from .language import tr
from .results import Forfeit, Record, Results
from .storage import fingerprint

TRIAL_GAMES = 40
TRIAL_SEED = 1  # fixed, so that who is left out does not depend on the luck of a run
TRIAL_OPPONENT, OPPONENT_FINGERPRINT = "random", 0
MOST_FORFEITS_IN_A_ROW = 10
MOST_TIMEOUTS = 4
MOST_FINALISTS = 6
# The play-off's length is fixed beforehand: stopping as soon as someone led would crown luck.
PLAY_OFF_PAIRINGS = 100  # it has as many games as so many of the league's pairings
LEAST_PLAY_OFF_GAMES = 2000
MOST_PLAY_OFF_GAMES_PER_PAIRING = 10_000

Pairing = tuple[int, int]  # of fingerprints


@dataclass(frozen=True)
class Terms:
    seed: int
    games: int  # for each pairing
    move_time: int


@dataclass
class Table:
    """A finished round robin. Players are places in `works`."""

    works: list[Work]
    terms: Terms
    records: list[list[Record]]
    standings: list[Standing] = field(default_factory=list)

    def count(self, player: int, *verdicts: str) -> int:
        return sum(record.verdicts.count(verdict)
                   for record in self.records[player] for verdict in verdicts)

    def totals(self, player: int) -> list[int]:
        """Games won, drawn, lost and, among those, forfeited."""
        return [self.count(player, *verdicts)
                for verdicts in (["win"], ["draw"], ["loss", "forfeit"], ["forfeit"])]

    def forfeits(self, player: int) -> dict[str, list[Forfeit]]:
        """By reason."""
        found: dict[str, list[Forfeit]] = {}
        every = (each for record in self.records[player] for each in record.forfeits)
        for each in sorted(every, key=lambda each: each.number):
            found.setdefault(each.fault.reason, []).append(each)
        return found

    def standing_of(self, work: Work) -> Standing | None:
        return next((row for row in self.standings if self.works[row.player] is work), None)

    async def rank(self, host: Host, same_deals: bool) -> None:
        pairs = [[record.pairs() for record in row] for row in self.records]
        self.standings = (await host.rank(pairs, same_deals) if len(self.works) > 1
                          else [Standing(0, 1, 0.5, 1.0, 1500.0, False) for _ in self.works])


@dataclass
class Outcome:
    league: Table
    alike: dict[Work, list[Work]]  # for the first of each kind, the others
    play_off: Table | None = None
    is_settled: bool = True  # whether all in first place choose alike
    games_reused: int = 0


def leave_out(work: Work, forfeit: Forfeit) -> None:
    work.reason, work.fault, work.sample = fact_of(forfeit.fault), forfeit.fault, forfeit.game


def fatal_forfeit(records: Iterable[Record], games: int) -> Forfeit | None:
    """The one that shows why a player cannot go on."""
    timeouts = []
    for record in records:
        forfeits, run = record.forfeits, min(MOST_FORFEITS_IN_A_ROW, games)
        for first, last in zip(forfeits, forfeits[run - 1:]):
            if last.place - first.place < run:
                return first
        for each in forfeits:
            if each.fault.reason == "too-slow":
                return each
            timeouts += [each] if each.fault.reason in ("timeout", "stopped-reading") else []
    return timeouts[0] if len(timeouts) >= MOST_TIMEOUTS else None


class Stage:
    """Plays the games that a results file lacks."""

    def __init__(self, host: Host, results: Results, works: list[Work], games: int,
                 activity: str) -> None:
        self.host, self.results, self.games, self.activity = host, results, games, activity
        self.works = {work.fingerprint: work for work in works}
        self.pairings: set[Pairing] = set()  # asked for so far; the file may have others
        self.reused = 0

    def played(self, pairing: Pairing) -> int:
        return min(self.games, len(self.results.records[pairing].verdicts))

    def player(self, known_by: int) -> Player:
        work = self.works.get(known_by)
        return work.bot if work and work.bot else TRIAL_OPPONENT

    def opponents(self, work: Work) -> list[Work]:
        return [other for known_by, other in self.works.items()
                if {(work.fingerprint, known_by), (known_by, work.fingerprint)} & self.pairings]

    def failure(self, work: Work) -> Forfeit | None:
        return fatal_forfeit((self.record(work, other) for other in self.opponents(work)),
                             self.games)

    def missing(self, pairings: Iterable[Pairing]) -> list[Pairing]:
        out = {known_by for known_by, work in self.works.items() if self.failure(work)}
        return [each for each in pairings
                if self.played(each) < self.games and out.isdisjoint(each)]

    async def play(self, seeds: dict[Pairing, int]) -> None:
        names = {OPPONENT_FINGERPRINT: (TRIAL_OPPONENT, TRIAL_OPPONENT)}
        names.update((known_by, (work.student.name, work.student.path()))
                     for known_by, work in self.works.items())
        self.reused += sum(map(self.played, seeds.keys() - self.pairings))
        self.pairings.update(seeds)
        done, total = 0, sum(self.games - self.played(each) for each in seeds)
        was_cut_short = False
        while missing := self.missing(seeds):
            self.results.enter({each: names[each] for pairing in missing for each in pairing})
            start, seed = min((self.played(each), seeds[each]) for each in missing)
            batch = [each for each in missing if (self.played(each), seeds[each]) == (start, seed)]
            # After a disqualification, only single pairings are sure to get to an end.
            batch = batch[:1] if was_cut_short else batch
            playing = list(dict.fromkeys(each for pairing in batch for each in pairing))
            places = [(playing.index(one), playing.index(other)) for one, other in batch]
            games = self.host.play(list(map(self.player, playing)), places, seed,
                                   range(start, self.games), self.results.move_time)
            async for count in self.results.append(games, playing):
                done += count
                self.host.progress(self.activity, done, total)
            was_cut_short = was_cut_short or bool(self.missing(batch))

    def finishers(self) -> list[Work]:
        for work in self.works.values():
            if not work.reason and (forfeit := self.failure(work)):
                leave_out(work, forfeit)
        return [work for work in self.works.values() if not work.reason]

    def record(self, one: Work, other: Work) -> Record:
        return self.results.records[one.fingerprint, other.fingerprint].first(self.games)


class Trial(Stage):
    def against_opponent(self, work: Work) -> Record:
        return self.results.records[work.fingerprint, OPPONENT_FINGERPRINT]

    def failure(self, work: Work) -> Forfeit | None:
        return next(iter(self.against_opponent(work).forfeits), None)

    def choices(self, work: Work) -> str:
        return "".join(step.split(",")[seat][0] for moves, seat in self.against_opponent(work).games
                       for step in moves.split()[1:])


async def hold_trial(host: Host, works: list[Work], path: Path, move_time: int) -> Trial:
    entered = [work for work in works if not work.reason]
    results = Results(path, TRIAL_SEED, move_time, TRIAL_GAMES)
    for work in entered:
        forfeits = results.records[work.fingerprint, OPPONENT_FINGERPRINT].forfeits
        if forfeits and fact_of(forfeits[0].fault)["code"] in WORTH_ANOTHER_TRY:
            results = results.without(work.fingerprint)
    trial = Trial(host, results, entered, TRIAL_GAMES, tr("games of the trial"))
    await trial.play({(work.fingerprint, OPPONENT_FINGERPRINT): TRIAL_SEED for work in entered})
    for work in trial.finishers():
        work.sample = trial.against_opponent(work).games[0]
    return trial


class League(Stage):
    async def meet(self, pairings: Iterable[tuple[Work, Work]]) -> None:
        await self.play({(one.fingerprint, other.fingerprint): self.results.seed
                         for one, other in pairings})

    def has_failed(self, work: Work) -> bool:
        return any(self.record(work, other).forfeits for other in self.opponents(work))

    async def find_alike(self, trial: Trial) -> dict[Work, Work]:
        """For each player, the first that is like it. One that has failed is like no other."""
        first = {work: work for work in self.finishers()}
        waiting = {work: trial.choices(work) for work in first if not self.has_failed(work)}
        while waiting:
            heads = {choices: work for work, choices in reversed(waiting.items())}
            tests = {work: heads[choices] for work, choices in waiting.items()
                     if heads[choices] is not work}
            await self.meet((head, work) for work, head in tests.items())
            first.update((work, head) for work, head in tests.items()
                         if 2 * self.record(head, work).pairs()[2] == self.games)
            waiting = {work: waiting[work] for work in tests if first[work] is work}
        return first

    async def hold(self, trial: Trial, terms: Terms) -> Outcome:
        while True:
            first = await self.find_alike(trial)
            alike = {one: [other for other in first if first[other] is one is not other]
                     for one in first if first[one] is one}
            await self.meet(combinations(alike, 2))
            if self.finishers() == list(first) and not any(
                    self.has_failed(work) for work in first if alike[first[work]]):
                break

        def record(one: Work, other: Work) -> Record:
            if first[one] is not first[other] or one is other:
                return self.record(first[one], first[other])
            return self.record(one, other if first[one] is one else first[one])

        records = [[record(one, other) for other in first] for one in first]
        table = Table(list(first), terms, records)
        await table.rank(self.host, same_deals=True)
        return Outcome(table, alike, games_reused=self.reused)


def overlap(ahead: Standing, behind: Standing) -> bool:
    return ahead.score - behind.score <= ahead.margin + behind.margin


def play_off_games(league_games: int, finalists: int) -> int:
    each = (max(PLAY_OFF_PAIRINGS * league_games, LEAST_PLAY_OFF_GAMES)
            // (finalists * (finalists - 1) // 2))
    return max(min(each - each % 2, MOST_PLAY_OFF_GAMES_PER_PAIRING), league_games)


def rank_again(outcome: Outcome, play_off: Table) -> None:
    """The finalists go first, in the play-off's order, and the rest keep theirs."""
    league, final = outcome.league, play_off.standings
    rest = {league.works[row.player]: row for row in league.standings}
    rows: list[Standing] = []
    rank = 1
    for ahead, row in zip([None, *final], final):
        if ahead and rank == 1 and ahead.level_with_next and overlap(final[0], row):
            outcome.is_settled = False
        elif ahead and row.rank != ahead.rank:
            rank = len(rows) + 1
        work = play_off.works[row.player]
        rows += [replace(rest.pop(each), rank=rank, level_with_next=True)
                 for each in (work, *outcome.alike[work])]
        rows[-1] = replace(rows[-1], level_with_next=row.level_with_next)
    for ahead, row in zip([None, *rest.values()], rest.values()):
        shares = ahead and ahead.score == row.score
        rows.append(replace(row, rank=rows[-1].rank if shares else len(rows) + 1))
    league.standings = rows


async def hold_play_off(host: Host, outcome: Outcome, path: Path) -> bool:
    """False if a finalist has had to be left out."""
    league, terms = outcome.league, outcome.league.terms
    leaders = [league.works[row.player] for row in league.standings
               if league.works[row.player] in outcome.alike and overlap(league.standings[0], row)]
    works = [work for work in league.works if work in leaders[:MOST_FINALISTS]]
    if len(works) < 2:
        return True
    stage = Stage(host, Results(path, terms.seed, terms.move_time), works,
                  play_off_games(terms.games, len(works)), tr("games of the play-off"))
    # Deals of its own for each pairing make the margins narrower.
    await stage.play({(one.fingerprint, other.fingerprint):
                      fingerprint(terms.seed, one.student.key, other.student.key)
                      for one, other in combinations(works, 2)})
    if stage.finishers() != works:
        return False
    outcome.games_reused += stage.reused
    outcome.play_off = Table(works, replace(terms, games=stage.games),
                             [[stage.record(one, other) for other in works] for one in works])
    await outcome.play_off.rank(host, same_deals=False)
    rank_again(outcome, outcome.play_off)
    return True


async def hold_league(host: Host, works: list[Work], terms: Terms, trial_path: Path,
                      folder: Path) -> Outcome:
    trial = await hold_trial(host, works, trial_path, terms.move_time)
    league = League(host, Results(folder / "results.txt", terms.seed, terms.move_time),
                    trial.finishers(), terms.games, tr("games of the league"))
    while True:
        outcome = await league.hold(trial, terms)
        if await hold_play_off(host, outcome, folder / "play-off.txt"):
            return outcome
