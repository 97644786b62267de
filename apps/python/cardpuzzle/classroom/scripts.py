"""The Python files among what was handed in, and the files that each of them uses. It runs none,
and reads them as text, since a file with a mistake in it still belongs to someone."""

from __future__ import annotations

import posixpath
import re
import sys
from collections.abc import Mapping
from weakref import WeakKeyDictionary

from ..watching.source import source_of
from .unpacking import Entry

SUFFIX = re.compile(r"(\.pyw?)+(\.txt)?$|\.ipynb$", re.I)
IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t(]+([\w., ]*)", re.M)
LOOP = re.compile(r"^[ \t]*(while|for) .*:[ \t\r]*$", re.M)
PLAYER = re.compile(r"^def (play\(|\w*(comput|jugad|player|elegir|bot))", re.M | re.I)
# Python 3.9 has no list of them.
STANDARD_MODULES = getattr(sys, "stdlib_module_names", {"random", "time", "os", "sys", "math"})

_texts: WeakKeyDictionary[Entry, str | None] = WeakKeyDictionary()


def text_of(entry: Entry) -> str | None:
    """None if it is no Python. A `.txt` file, or one with no ending, counts if it has a player, or
    reads the keyboard and loops."""
    if entry not in _texts:
        _texts[entry] = read_text(entry)
    return _texts[entry]


def read_text(entry: Entry) -> str | None:
    is_named_so = SUFFIX.search(entry.name)
    may_be = is_named_so or re.fullmatch(r"[^.]*|.*\.txt", entry.name, re.I)
    content = entry.content() if may_be else None
    if content is None:
        return None
    try:
        text = source_of(entry.name, content)
    except (SyntaxError, ValueError):
        text = content.decode("ascii", "ignore")
    is_code = PLAYER.search(text) or "input(" in text and LOOP.search(text)
    return text if is_named_so or is_code else None


def is_script(entry: Entry) -> bool:
    return text_of(entry) is not None


def has_player(entry: Entry) -> bool:
    return bool(PLAYER.search(text_of(entry) or ""))


def is_game(entry: Entry) -> bool:
    """It asks, it loops, and it knows the cards or shuffles."""
    signs = r"input\s*\(", r"\b(while|for)\b", r"DJQK|random|maz[oe]|deck|baraja"
    return all(re.search(sign, text_of(entry) or "") for sign in signs)


def knows_cards(entry: Entry) -> bool:
    """Another assignment's game, in the same download, does not."""
    return bool(re.search("DJQK|maz[oe]|deck|baraja|carta|card|guerra",
                          f"{entry.name} {text_of(entry)}", re.I))


def imported_by(script: str, files: Mapping[str, Entry]) -> list[str]:
    """The files that it imports, directly or not. Both are paths among `files`."""
    found = [script]
    for path in found:
        for package, names in IMPORT.findall(text_of(files[path]) or ""):
            modules = [f"{package}.{name}" for name in re.findall(r"[\w.]+", names) or [""]]
            for parts in (re.findall(r"\w+", module) for module in modules):
                # A student's file that happens to be called random.py is no module of another's.
                if not parts or parts[0] in STANDARD_MODULES and not package.startswith("."):
                    continue
                stems = [posixpath.join(posixpath.dirname(start), *parts[:end + 1])
                         for start in (script, path) for end in range(len(parts))]
                for module in (stem + end for stem in stems for end in (".py", "/__init__.py")):
                    if module in files and module not in found:
                        found.append(module)
    return found[1:]


def used_by(script: str, files: Mapping[str, Entry]) -> list[str]:
    """What it imports, and the data files that are named in quotes."""
    modules = imported_by(script, files)
    text = "\n".join(text_of(files[path]) or "" for path in (script, *modules))
    quoted = set(re.findall(r"""(?<=["'/\\])[^"'/\\\n]+(?=["'])""", text))
    return modules + [path for path, entry in files.items()
                      if posixpath.basename(path) in quoted and not is_script(entry)]
