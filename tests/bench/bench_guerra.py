"""Guerra's players: their scores, how well they can be read, and their speed."""

import statistics
import subprocess
from dataclasses import dataclass

from measure import BENCH, print_table, run_once

BASELINE_GAMES = 100_000
RULE_GAMES = 30_000
ATTACK_GAMES = 20_000
ENGINE_GAMES = 200_000
ENGINE_RUNS = 15


@dataclass
class Duel:
    score: float
    margin: float
    rate: float

    def __str__(self) -> str:
        return f"{100 * self.score:.1f} ± {100 * self.margin:.1f}"


def run(*arguments: object) -> list[list[str]]:
    text = subprocess.check_output([BENCH / "guerra_champion", *map(str, arguments)], text=True)
    return [line.split("\t") for line in text.splitlines()]


def duel(player: str, rival: str, games: int) -> Duel:
    return Duel(*map(float, run("duel", player, rival, games)[0]))


def against_rules(player: str) -> dict[str, Duel]:
    return {rule: Duel(*map(float, rest)) for rule, *rest in run("rules", player, RULE_GAMES)}


def print_scores() -> None:
    players = ["highest", "champion", "guarded"]
    print_table(f"Scores against the baselines, % ({BASELINE_GAMES:,} paired games each)",
                ["Against", *(f"`{player}`" for player in players)],
                ((f"`{rival}`", *(duel(player, rival, BASELINE_GAMES) for player in players))
                 for rival in ("random", "lowest", "middle", "highest", "counter")))
    print_table(f"An attacker that knows the player's code, % ({ATTACK_GAMES:,} paired games each)",
                ["Against", "The attacker scores"],
                ((f"`{rival}`", duel("attacker", rival, ATTACK_GAMES)) for rival in players[1:]))
    plain, ours = against_rules("highest"), against_rules("champion")
    print_table(f"Against rules of thumb not used in tuning, % ({RULE_GAMES:,} paired games each)",
                ["Against", "`highest`", "`champion`"],
                [(rule, plain[rule], ours[rule]) for rule in plain])


def print_speeds() -> None:
    """The two take turns, so that a busy moment does not favour one."""
    bare = engine = 0.0
    for _ in range(ENGINE_RUNS):
        seconds = run_once([BENCH / "guerra_bare_loop", ENGINE_GAMES]).processor_seconds
        bare = max(bare, ENGINE_GAMES / seconds)
        engine = max(engine, duel("highest", "random", ENGINE_GAMES).rate)
    champion = duel("champion", "random", RULE_GAMES).rate
    print_table("Games a second against `random`, in processor time", ["Player", "Rate", "Ratio"],
                [(name, f"{rate:,.0f}", f"{rate / bare:.2g}") for name, rate in [
                    ("`highest`, in a bare loop over ranks", bare),
                    ("`highest`, through `cpz_guerra_duel`", engine), ("`champion`", champion)]])
    start = statistics.median(float(run("start")[0][0]) for _ in range(9))
    print(f"\nMaking a champion and playing its first game takes {1000 * start:.1f} ms.")


if __name__ == "__main__":
    print_scores()
    print_speeds()
