"""pwrecover beside its baselines. Every answer is first checked against COUNTS.tsv.

To compare it with another build too, name that program in the variable OTHER_PWRECOVER.
"""

import functools
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Dict, FrozenSet, Iterator, List, Sequence, Set, Tuple

from measure import BENCH, BIN, CASES, best_of, peak_mebibytes, print_table, run_once

PWRECOVER = BIN / "pwrecover"
COUNT = ["--any-length", "--count", "-"]
MOST_DOWNSETS = 2**23  # what pw_downsets has room for
Rows = Iterator[List[str]]


@dataclass(frozen=True)
class Case:
    name: str
    count: str
    checksum: str

    @property
    def path(self) -> Path:
        return CASES / "pwrecover" / f"{self.name}.input"


def cases(*prefixes: str) -> List[Case]:
    rows = [line.split("\t") for line in (CASES / "pwrecover/COUNTS.tsv").read_text().splitlines()]
    return [Case(row[0], row[2], row[3]) for row in rows if row[0].startswith(prefixes)]


def pipeline(*commands: Sequence[object]) -> List[str]:
    return ["sh", "-c", " | ".join(shlex.join(map(str, command)) for command in commands)]


def expect_output(command: Sequence[object], expected: str) -> None:
    output = subprocess.check_output(list(map(str, command)), text=True,
                                     stderr=subprocess.DEVNULL).strip()
    if output != expected:
        sys.exit(f"{command} gave {output}, not {expected}")


def listing() -> Rows:
    for case in cases("enum-"):
        expect_output(pipeline([PWRECOVER, case.path], ["cksum"]), case.checksum)
        ours = best_of(7, [PWRECOVER, case.path]).processor_seconds
        textbook = run_once([BENCH / "pw_textbook", "-a"], case.path).processor_seconds
        varol_rotem = best_of(3, [BENCH / "pw_varol_rotem"], case.path).processor_seconds
        yield [case.name, f"{ours:.3f} s", f"{int(case.count) / ours / 1e6:.0f}",
               f"{textbook:.1f} s", f"{textbook / ours:.0f}",
               f"{varol_rotem:.2f} s", f"{varol_rotem / ours:.1f}"]


def piping() -> Rows:
    ends = BENCH / "pipe_rate"
    for case in cases("enum-"):
        size = int(case.checksum.split()[1])
        bare = best_of(2, pipeline([ends, size], [ends])).seconds
        ours = best_of(2, pipeline([PWRECOVER, case.path], [ends])).seconds
        yield [case.name, f"{size / bare / 1e9:.2f} GB/s", f"{size / ours / 1e9:.2f} GB/s",
               f"{bare / ours:.0%}", f"{peak_mebibytes([PWRECOVER, case.path]):.0f} MiB"]


def seconds_to_first_line(case: Case, flag: str) -> float:
    """Or to the end, where there is a cycle and no line."""
    started = time.perf_counter()
    with subprocess.Popen([PWRECOVER, "--any-length", flag, case.path], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        line = process.stdout.readline()
        seconds = time.perf_counter() - started
    if bool(line) != (case.count != "0"):
        sys.exit(f"{case.name} began with {line!r}")
    return seconds


def first_lines() -> Rows:
    for flag in "--all", "--contest":
        seconds, name = max((min(seconds_to_first_line(case, flag) for _ in range(3)), case.name)
                            for case in cases("trap-", "count-"))
        yield [f"`{flag}`", name, f"{seconds * 1000:.1f} ms", "50 ms"]


def count_downsets(case: Case) -> int:
    """The sets that the plain count must store: one for each antichain of the order."""
    later: Dict[str, Set[str]] = {}
    for sample in case.path.read_text().split():
        for place, character in enumerate(sample):
            later.setdefault(character, set()).update(sample[place + 1:])
    for middle in later:
        for followers in later.values():
            if middle in followers:
                followers |= later[middle]
    related = {one: later[one] | {other for other in later if one in later[other]} for one in later}

    @functools.cache
    def antichains(characters: FrozenSet[str]) -> int:
        if not characters:
            return 1
        busiest = max(sorted(characters), key=lambda one: len(related[one] & characters))
        part, grown = frozenset[str](), frozenset({busiest})
        while part != grown:
            part, grown = grown, grown.union(*(related[one] & characters for one in grown))
        rest = part - {busiest}
        with_busiest = antichains(rest - related[busiest])
        return (antichains(rest) + with_busiest) * antichains(characters - part)

    return antichains(frozenset(later))


def time_count(command: Sequence[object], samples: str) -> Tuple[float, int]:
    """The best of up to five runs, and the count; a slow one is not repeated."""
    times: List[float] = []
    while len(times) < 5 and sum(times) < 0.3:
        started = time.perf_counter()
        count = int(subprocess.check_output(list(map(str, command)), input=samples, text=True))
        times.append(time.perf_counter() - started)
    return min(times), count


def seconds_to_count(command: Sequence[object], samples: str, expected: int) -> float:
    seconds, count = time_count(command, samples)
    if count != expected:
        sys.exit(f"{command[0]} counts {count}, not {expected}")
    return seconds


def rounded(number: float) -> str:
    return f"{number:.1f}" if number < 10 else f"{float(f'{number:.2g}'):,.0f}"


def counting() -> Rows:
    downsets = {case: count_downsets(case) for case in cases("count-")}
    plain = {case: seconds_to_count([BENCH / "pw_downsets"], case.path.read_text(),
                                    int(case.count) % 2**64)
             for case in downsets if downsets[case] <= MOST_DOWNSETS}
    best_pace = min(plain[case] / downsets[case] for case in plain)
    for case in downsets:
        ours = seconds_to_count([PWRECOVER, *COUNT], case.path.read_text(), int(case.count))
        if case in plain:
            baseline = [f"{plain[case]:.3f} s", rounded(plain[case] / ours)]
        else:
            seconds = downsets[case] * best_pace
            baseline = [f"*{rounded(seconds)} s*", f"*{rounded(seconds / ours)}*"]
        yield [case.name, f"{ours:.3f} s", f"{downsets[case]:,}", *baseline]


def hard_counting() -> Rows:
    for case in cases("hard-"):
        if case.count != "?":
            seconds = seconds_to_count([PWRECOVER, *COUNT], case.path.read_text(), int(case.count))
            yield [case.name, f"{seconds:.1f} s"]


def beside_another_build(other: str) -> Rows:
    """The two take turns, so that a busy spell slows both."""
    for case in cases("enum-", "count-"):
        options = ["--any-length"] if case.name.startswith("enum-") else COUNT[:2]
        runs: List[List[float]] = []
        while len(runs) < 3 or (len(runs) < 30 and sum(run[0] for run in runs) < 1):
            runs.append([run_once([program, *options, case.path]).processor_seconds
                         for program in (PWRECOVER, other)])
        ours, theirs = (min(run[side] for run in runs) for side in (0, 1))
        yield [case.name, f"{ours:.4f} s", f"{theirs:.4f} s", f"{ours / theirs:.2f}"]


def pairing() -> Rows:
    for case in cases("enum-"):
        plain = best_of(3, [PWRECOVER, case.path]).processor_seconds
        row = [case.name]
        for prefix in "", "step-":
            with tempfile.NamedTemporaryFile("w") as file:
                samples = case.path.read_text().split()
                file.writelines(f"{prefix}{one} {prefix}{other}\n"
                                for sample in samples for one, other in zip(sample, sample[1:]))
                file.flush()
                ours = best_of(3, [PWRECOVER, "--from", "tsort", file.name]).processor_seconds
            size = int(case.count) * len(set("".join(samples))) * (len(prefix) + 2)
            row.append(f"{size / ours / (int(case.checksum.split()[1]) / plain):.2f}")
        yield row


def repeating() -> Rows:
    chance = random.Random(1)
    for length in 8, 12, 16:
        for total in 20, 50, 200:
            times = []
            for _ in range(40):
                letters = "abcdefghijklmnopqrstuvwxyz"[:chance.choice([4, 10, 26])]
                password = chance.choices(letters, k=length)
                glimpses = [sorted(chance.sample(range(length), 3)) for _ in range(total)]
                samples = "".join(f"{password[i]}{password[j]}{password[k]}\n"
                                  for i, j, k in glimpses)
                started = time.perf_counter()
                subprocess.run([PWRECOVER, "--repeats", "--count", "-"], input=samples, text=True,
                               capture_output=True, check=True)
                times.append(time.perf_counter() - started)
            yield [str(length), str(total), f"{statistics.median(times) * 1000:.1f} ms",
                   f"{max(times) * 1000:.1f} ms"]


def questions() -> Rows:
    for case in cases("count-r040-2", "count-r060-2", "count-r100-2"):
        def seconds(*options: object) -> float:
            return run_once([PWRECOVER, *options, case.path]).processor_seconds

        count = seconds("--count")
        places = [int(case.count) * sixths // 6 for sixths in (1, 3, 5)]
        skip = statistics.mean(seconds("--skip", place, "--limit", 1) for place in places)
        others = seconds("--sample", 1000, "--seed", 1), seconds("--stats"), skip
        yield [case.name, f"{count:.2f} s", *(f"{cost:.2f} s" for cost in others)]


def parsing() -> Rows:
    samples = cases("enum-long62")[0].path.read_text().splitlines(keepends=True)
    with tempfile.NamedTemporaryFile("w") as file:
        written = 0
        for total in 100_000, 1_000_000:
            file.writelines(samples[i % len(samples)] for i in range(written, total))
            file.flush()
            written = total
            command = [PWRECOVER, "--limit", "1", file.name]
            yield [f"{total:,}", f"{best_of(3, command).processor_seconds:.3f} s",
                   f"{peak_mebibytes(command):.1f} MiB"]


def main() -> None:
    print_table("pwrecover: listing to /dev/null, in processor time",
                ["Input", "Ours", "Million lines/s", "Textbook", "Ratio (target 60)",
                 "Varol-Rotem", "Ratio (target 5)"], listing())
    print_table("pwrecover: listing into a pipe",
                ["Input", "Bare `write` loop", "Ours", "Share (target 80%)",
                 "Memory (at most 64 MB)"], piping())
    print_table("pwrecover: the first line, on the slowest trap-* or count-* input",
                ["List", "Input", "Ours", "Target"], first_lines())
    print_table("pwrecover: counting, beside a plain memoised count over downsets, modulo 2^64",
                ["Input", "Ours", "Downsets", "Plain", "Ratio"], counting())
    print(f"\nThe plain count is run on up to {MOST_DOWNSETS:,} downsets, which fill 256 MiB. "
          "Figures in italics are\nestimates, from its best time per downset in those runs.")
    print_table("pwrecover: counting the hard inputs", ["Input", "Ours"], hard_counting())
    if "OTHER_PWRECOVER" in os.environ:
        print_table("pwrecover: listing and counting beside another build, in processor time",
                    ["Input", "Ours", "The other", "Ratio (at most 1.05)"],
                    beside_another_build(os.environ["OTHER_PWRECOVER"]))
    print_table("pwrecover: bytes a second with `--pairs`, as a ratio to the plain list",
                ["Input", "Names of one letter", "Names of six"], pairing())
    print_table("pwrecover: `--repeats --count`, for 40 random passwords of 4, 10 or 26 letters",
                ["Length", "Samples", "Median", "Slowest"], repeating())
    print_table("pwrecover: the other questions, in processor time",
                ["Input", "`--count`", "`--sample 1000`", "`--stats`",
                 "`--skip`, mean of 3 deep places"], questions())
    print_table("pwrecover: reading samples", ["Samples", "Time", "Memory"], parsing())


if __name__ == "__main__":
    main()
