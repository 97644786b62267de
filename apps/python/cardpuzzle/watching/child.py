"""Examines a student in a box, where their code can harm nobody."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .checks import NAMES
from .examine import examine, no_findings
from .findings import Findings, fact

if TYPE_CHECKING:
    from ..sandbox import Box

# Far more than the steps that we allow can take. It ends what they cannot, such as 9 ** 9 ** 9.
SECONDS = 120
FACT = {"code": str, "file": str, "line": int, "values": [str]}
SHAPE = {"checks": dict.fromkeys(NAMES, {"passed": (bool, type(None)), "fact": FACT}),
         "keys": [str], "choice": str, "reason": (FACT, type(None)),
         "player": ({"found": str, "bot": str, "fact": FACT}, type(None))}


def fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, tuple):
        return any(fits(value, each) for each in shape)
    if isinstance(shape, list):
        return type(value) is list and all(fits(each, shape[0]) for each in value)
    if isinstance(shape, dict):
        return (type(value) is dict and value.keys() == shape.keys()
                and all(fits(value[key], shape[key]) for key in shape))
    return type(value) is shape


def examine_in(box: Box, folder: Path, script: str, keys: Sequence[str] = ()) -> Findings:
    """`script` is relative to the folder."""
    run = box.run("watching.child", folder, json.dumps([script, list(keys)]).encode(), SECONDS)
    try:
        findings: Findings = json.loads(run.output)
        if fits(findings, SHAPE) and (findings["player"] or findings["reason"]):
            return findings
    except (ValueError, RecursionError):
        pass
    return no_findings(Path(script).name, fact("too-slow" if run.status is None else "stopped"))


def main(_: list[str]) -> int:
    script, keys = json.load(sys.stdin.buffer)
    # The student's code may reach the real screen through some library.
    with open(os.dup(1), "w", encoding="ascii") as output:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        json.dump(examine(script, keys), output)
    return 0
