"""The Python files among what was handed in, and the files that each of them uses."""

from __future__ import annotations

import ast
import functools
import json
import re
import warnings

from .loading import decode
from .naming import players_in
from .outline import Outline
from .unpacking import Entry, Refusal

SUFFIX = re.compile(r"(\.pyw?)+(\.txt)?$|\.ipynb$", re.I)
IMPORT = re.compile(r"^\s*(?:from\s+(\w+)|import\s+([\w., ]+))", re.M)


def code_of_notebook(text: str) -> str:
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        return re.sub(r"(?m)^[%!]", "#", "\n".join("".join(cell["source"]) for cell in cells))
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""


@functools.lru_cache(None)
def source_of(entry: Entry) -> str | None:
    """None if it is no Python. A `.txt` file, or one with no ending, counts if it has a player."""
    is_named_so = SUFFIX.search(entry.name)
    if not entry.read or not (is_named_so or re.fullmatch(r"[^.]*(\.txt)?", entry.name, re.I)):
        return None
    try:
        text = decode(entry.read())
    except Refusal as refusal:
        entry.refusal = str(refusal)
        return None
    if entry.name.lower().endswith(".ipynb"):
        return code_of_notebook(text)
    return text if is_named_so or re.search(r"(?m)^def (computer_player|play)\(", text) else None


@functools.lru_cache(None)
def has_player(entry: Entry) -> bool:
    source = source_of(entry) or ""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return bool(players_in(Outline(ast.parse(source))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return bool(re.search(r"def (computer_player|play)\b", source))


def scripts_in(entry: Entry) -> list[Entry]:
    return [each for each in entry.walk() if source_of(each) is not None]


def imported_by(script: Entry) -> list[Entry]:
    """The modules and packages beside it that it imports, directly or not."""
    beside = script.parent.listed() if script.parent else []
    found = [script]
    for each in found:
        text = "\n".join(source_of(inner) or "" for inner in each.walk())
        names = re.findall(r"\w+", " ".join(map(" ".join, IMPORT.findall(text))))
        # A student's file that happens to be called random.py is no module of a classmate's.
        found += [other for other in beside if other not in found
                  and re.sub(r"\.py$", "", other.name) in names and scripts_in(other)
                  and not (other.name == "random.py" and has_player(other))]
    return found[1:]


def data_of(scripts: list[Entry]) -> list[Entry]:
    """The other files beside some scripts that they name in quotes."""
    text = "\n".join(source_of(each) or "" for each in scripts)
    beside = scripts[0].parent.listed() if scripts[0].parent else []
    return [each for each in beside if each.read and source_of(each) is None
            and re.search(rf"""["'/\\]{re.escape(each.name)}["']""", text)]
