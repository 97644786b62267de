"""Turns the paths on a command line into players, and tells bots/roster.c how to run each.

The arguments are a mode and the paths. In the mode `bots` each file is a bot. In `homework` a file
that is no plain bot is read as a class would read it, and `checks` adds the class's findings.

For each path the answer has some news, and then an empty word. Each piece of news is a word and a
path. After `player` come its name, a fingerprint of its modules, its findings and its command.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import gettempdir, mkdtemp

from . import ROOT, sandbox
from .own_files import TooBig, files_under, names_in, own_files
from .scratch import MOST_OWN_BYTES
from .watching.source import is_plain_bot

MOST_PLAYERS = 256
BOT = re.compile(r"\.py$", re.I)
HOMEWORK = re.compile(r"\.(py|pyw|py\.txt|ipynb|zip)$", re.I)
MAY_BE_MEANT = re.compile(r"\.py|\.(ipynb|zip|rar|7z|t?gz)$|^[^.]*$", re.I)


def real(path: str) -> Path:
    return Path(os.path.realpath(path))


def holds_scripts(folder: Path) -> bool:
    return not (folder / "pyvenv.cfg").exists() and any(
        HOMEWORK.search(file.name) for file in files_under(folder))


def list_folder(folder: str, takes_homework: bool) -> list[tuple[str, str]]:
    """Its news. The order of the names decides the deals, so it is by their bytes."""
    paths = {name: f"{folder.rstrip('/')}/{name}"
             for name in sorted(os.listdir(folder), key=os.fsencode) if not name.startswith(".")}
    scripts = [name for name, path in paths.items()
               if (HOMEWORK if takes_homework else BOT).search(name) and os.path.isfile(path)]
    if len(scripts) > 4 * MOST_PLAYERS:
        return [("too-many", folder)]
    imported, named = set(), set()
    for name in scripts:
        imports, parts = names_in(real(paths[name]))
        imported |= imports - {Path(name).stem}
        named |= imports | parts
    news = []
    for name, path in paths.items():
        if os.path.isdir(path):
            if name not in named and holds_scripts(real(path)):
                news.append(("player" if takes_homework else "left-out", path))
        elif name not in scripts:
            news += [("left-out", path)] * bool(MAY_BE_MEANT.search(name))
        elif Path(name).stem in imported and not is_plain_bot(real(path)):
            news.append(("helper", path))
        # Editors make this file, to mark a folder as a package.
        elif name != "__init__.py" or os.path.getsize(path) > len("\ufeff\r\n".encode()):
            news.append(("player", path))
    return news if any(kind == "player" for kind, _ in news) else [*news, ("empty", folder)]


def fingerprint(files: list[Path]) -> int:
    digest = hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).digest()
    return int.from_bytes(digest[:8], "big") if files else 0


def copy_of(files: list[Path], root: Path) -> Path:
    if sum(file.stat().st_size for file in files) > MOST_OWN_BYTES:
        raise TooBig
    copy = Path(mkdtemp())
    for file in files:
        target = copy / file.relative_to(root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    return copy


def read_homework(box: sandbox.Sandbox, path: Path, files: list[Path], mode: str) -> list[str]:
    """Its findings, and its bot's folder and file if it has one. Watching is slow, so they are kept
    for the program's run."""
    key = hashlib.sha256(os.fsencode(f"{path} {fingerprint(files)}")).hexdigest()
    kept = Path(gettempdir(), f"{key}.json")
    if not kept.exists():
        from .classroom.single import examine
        found = examine(box, copy_of(files, path.parent) / path.name)
        place = [str(found.bot.folder), found.bot.file] if found.bot else []
        kept.write_text(json.dumps([found.findings if mode == "checks" else found.note, *place]))
    words: list[str] = json.loads(kept.read_text())
    return words


def needs_watching(path: Path, modules: list[Path], mode: str) -> bool:
    """A plain bot does not, unless it is named as homework or a module may read the keyboard."""
    return (not is_plain_bot(path) or mode == "checks" and path.name.lower().startswith("tarea")
            or any(b"input" in module.read_bytes() for module in modules))


def may_hide_a_module(path: Path, modules: list[Path]) -> bool:
    """It, or a bot beside it, may have the name of one of Python's modules, such as random.py."""
    return (path.is_file() and path.stem in names_in(path)[0]
            or any(is_plain_bot(file) for file in modules if file.parent == path.parent))


def describe_player(box: sandbox.Sandbox, source: str, mode: str) -> list[object]:
    path = real(source)
    files = files_under(path) if path.is_dir() else own_files(path)
    modules = [file for file in files if file != path and HOMEWORK.search(file.name)]
    findings, place = "", ["", path.name]
    if mode != "bots" and needs_watching(path, modules, mode):
        findings, *place = read_homework(box, path, files, mode)
    yields = ["yield"] * may_hide_a_module(path, modules)
    if not place:
        command = []
    elif place[1] == path.name and not box.is_confined:
        command = [sys.executable, "-B", ROOT, "bot", source, *yields]
    else:
        folder = Path(place[0]) if place[0] else copy_of(files, path.parent)
        command = box.command("bot", folder, place[1], *yields)
    name = os.path.basename(os.path.abspath(source))
    return ["player", source, HOMEWORK.sub("", name) or name, fingerprint(modules), findings,
            *command, ""]


def describe(box: sandbox.Sandbox, news: tuple[str, str], mode: str) -> list[object]:
    kind, path = news
    try:
        return describe_player(box, path, mode) if kind == "player" else [kind, path]
    except TooBig:
        return ["too-big", path]
    except OSError as error:
        return [error.errno or 0, error.filename or path]


def news_of(path: str, mode: str) -> list[tuple[str, str]]:
    try:
        return list_folder(path, mode != "bots") if os.path.isdir(path) else [("player", path)]
    except TooBig:
        return [("too-big", path)]
    except OSError as error:
        return [(str(error.errno or 0), error.filename or path)]


def main(arguments: list[str]) -> int:
    mode, *paths = arguments
    box = sandbox.inherited()
    news = [news_of(path, mode) for path in paths]
    # One file may be named twice.
    distinct = list(dict.fromkeys(each for pieces in news for each in pieces))
    if sum(kind == "player" for kind, _ in distinct) > MOST_PLAYERS:
        news, distinct = [[("too-many", "")]], [("too-many", "")]
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        told = dict(zip(distinct, threads.map(lambda each: describe(box, each, mode), distinct)))
    for pieces in news:
        words = [word for each in pieces for word in told[each]]
        sandbox.write_words(sys.stdout.buffer, *words, "")
    return 0
