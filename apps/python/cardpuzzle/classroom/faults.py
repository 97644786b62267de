"""Turns a forfeit into the same kind of fact as the watching gives."""

from __future__ import annotations

import re

from ..games import Fault
from ..watching.findings import Fact, fact
from .examining import BOT_FILE

# By the start of a traceback's last line.
ERRORS = {"SystemExit": "exits", "EOFError": "asks-for-input",
          "ModuleNotFoundError": "missing-module"}


def fact_of(fault: Fault) -> Fact:
    places = [(file, int(line)) for file, line
              in re.findall(r'File "(.*)", line (\d{1,9})', fault.stderr) if file != BOT_FILE]
    code, value = fault.reason, fault.reply
    if code == "too-slow":
        code, value = "slow-moves", f"{fault.figure / 1000:g}"
    elif code == "timeout":
        value = str(fault.figure)
    elif code == "exited":
        value = fault.stderr.strip().rpartition("\n")[2]
        error = value.partition(":")[0]
        code = ERRORS.get(error, "crashes" if places or error.endswith("Error") else code)
        value = value.rpartition(" ")[2].strip("'") if code == "missing-module" else value
    return fact(code, value, at=places[-1] if places else ("", 0))
