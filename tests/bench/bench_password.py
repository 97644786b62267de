"""pwrecover beside its baselines. Every answer is first checked against COUNTS.tsv."""

import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, List, Sequence

from measure import BENCH, BIN, CASES, best_of, peak_mebibytes, print_table, run_once

PWRECOVER = BIN / "pwrecover"
Rows = Iterator[List[str]]


@dataclass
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
    output = subprocess.check_output(list(map(str, command)), text=True).strip()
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


def plain_count(case: Case, ours: float) -> List[str]:
    """The baseline's time and ratio, or lower bounds on them if it fills its table."""
    started = time.perf_counter()
    result = subprocess.run([BENCH / "pw_downsets"], input=case.path.read_bytes(),
                            capture_output=True)
    seconds = time.perf_counter() - started
    if result.returncode == 3:
        return [f"gave up at {seconds:.1f} s", f"over {seconds / ours:.1f}"]
    if int(result.stdout) != int(case.count) % 2**64:
        sys.exit(f"the baseline miscounts {case.name}")
    return [f"{seconds:.3f} s", f"{seconds / ours:.1f}"]


def count_target(name: str) -> str:
    if name.startswith(("count-r040", "count-r060")):
        return "3 s"
    return "0.2 s" if name.startswith("count-r") else "15 s" if name.endswith("100") else ""


def counting() -> Rows:
    for case in cases("count-"):
        command = [PWRECOVER, "--any-length", "--count", case.path]
        expect_output(command, case.count)
        ours = run_once(command).seconds
        # The baseline takes seconds to give up, so it meets one input of each family.
        is_compared = case.name.endswith(("-1", "layers100", "6x10"))
        yield [case.name, f"{ours:.3f} s", count_target(case.name),
               *(plain_count(case, ours) if is_compared else ["", ""])]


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
    print_table("pwrecover: counting, beside a plain count over at most 2^23 downsets, modulo 2^64",
                ["Input", "Ours", "Target", "Plain", "Ratio"], counting())
    print_table("pwrecover: reading samples", ["Samples", "Time", "Memory"], parsing())


if __name__ == "__main__":
    main()
