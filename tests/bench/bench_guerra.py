"""Guerra's champion: its scores, start-up and rate, with `highest` in its place as the baseline."""

import statistics
import subprocess
from dataclasses import dataclass

from measure import BENCH, print_table

BASELINE_GAMES = 100_000
RULE_GAMES = 30_000
TARGETS = {"highest": 53.0, "random": 58.5}
OTHER_TARGET = 54.0


@dataclass
class Match:
    score: float
    margin: float
    rate: float

    def __str__(self) -> str:
        return f"{100 * self.score:.1f} ± {100 * self.margin:.1f}"


def run(*arguments: object) -> str:
    command = [str(word) for word in (BENCH / "guerra_champion", *arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def matches(rivals: str, games: int) -> list[tuple[str, Match, Match]]:
    """Each rival's name, its match with the champion, and its match with `highest`."""
    rows = [line.split("\t") for line in run(rivals, games).splitlines()]
    return [(row[0], Match(*map(float, row[1:4])), Match(*map(float, row[4:]))) for row in rows]


def main() -> None:
    header = ["Against", "`highest` scores, %", "`champion` scores, %", "Ratio", "Target, %"]
    baselines = matches("baselines", BASELINE_GAMES)
    print_table(f"Guerra's champion against the baselines ({BASELINE_GAMES:,} paired games each)",
                header, [(f"`{name}`", plain, ours, f"{ours.score / plain.score:.3f}",
                          f"≥ {TARGETS.get(name, OTHER_TARGET):g}")
                         for name, ours, plain in baselines])
    print_table(f"Against rules of thumb not used in tuning ({RULE_GAMES:,} paired games each)",
                header, [(name, plain, ours, f"{ours.score / plain.score:.3f}", "> 50")
                         for name, ours, plain in matches("rules", RULE_GAMES)])

    rate = min(ours.rate for _, ours, _ in baselines)
    plain_rate = min(plain.rate for _, _, plain in baselines)
    start = statistics.median(float(run("start")) for _ in range(9))
    print_table("The champion's speed, in processor time",
                ["Measure", "`highest`", "`champion`", "Ratio", "Target"],
                [("Games a second, against the slowest baseline", f"{plain_rate:,.0f}",
                  f"{rate:,.0f}", f"1/{plain_rate / rate:.0f}", "≥ 5,000"),
                 ("Start-up and a first game, ms", "-", f"{1000 * start:.1f}", "-", "≤ 100")])


if __name__ == "__main__":
    main()
