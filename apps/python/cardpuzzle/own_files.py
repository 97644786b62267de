"""Which of the files beside a script are its own.

A script may lie in a home folder, or among other students' work, so it gets only what its code
names: the modules that it imports, and the files and subfolders whose names stand in its strings.
`open("data/ranks.txt")` names `data`, and so gets all of that. In a home folder, whose subfolders
anyone can guess, it gets only their Python files. It never gets a hidden file, a link that leads
out of its folder, or a tournament's results, which hold the seed.
"""

from __future__ import annotations

import ast
import os
import re
import warnings
from pathlib import Path

from .watching.source import source_of

MOST_FILES = 10_000
MODULE_SUFFIXES = (".py", ".so", ".pyd")


class TooBig(Exception):
    pass


def names_in(script: Path) -> tuple[set[str], set[str]]:
    """The words of its imports, and the parts of any paths in its strings."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            nodes = list(ast.walk(ast.parse(source_of(script.name, script.read_bytes()))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set(), set()
    imports = [node.name if isinstance(node, ast.alias) else node.module or ""
               for node in nodes if isinstance(node, (ast.alias, ast.ImportFrom))]
    texts = [node.value for node in nodes
             if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    return ({word for name in imports for word in name.split(".")},
            {part for text in texts for part in re.split(r"[/\\]", text)})


def visible_entries(folder: Path, root: Path) -> list[Path]:
    return [entry for entry in sorted(folder.iterdir())
            if not entry.name.startswith(".") and entry.name != "__pycache__"
            and root in Path(os.path.realpath(entry)).parents and os.access(entry, os.R_OK)]


def files_under(folder: Path) -> list[Path]:
    files, folders, count = [], [folder], 0
    for parent in folders:
        for entry in visible_entries(parent, folder.parent):
            if (count := count + 1) > MOST_FILES:
                raise TooBig
            if entry.is_file():
                files.append(entry)
            elif entry.is_dir() and not entry.is_symlink():
                folders.append(entry)
    return files


def holds_results(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(len("guerra-results")) == b"guerra-results"


def own_files(script: Path) -> list[Path]:
    """The script, whose path has no links, and then the rest."""
    root = script.parent
    is_home = root in Path(os.path.realpath(os.path.expanduser("~")), "file").parents
    unnamed = [entry for entry in visible_entries(root, root) if entry != script]
    files = [script]
    for file in files:
        if file != script and file.suffix != ".py":
            continue
        imports, parts = names_in(file)
        for entry in list(unnamed):
            is_module = entry.is_dir() or entry.suffix in MODULE_SUFFIXES
            if entry.name in parts or is_module and entry.name.split(".")[0] in imports | parts:
                unnamed.remove(entry)
                found = files_under(entry) if entry.is_dir() else [entry] * entry.is_file()
                files += [each for each in found if not holds_results(each)
                          and (not is_home or each == entry or each.suffix == ".py")]
    return files
