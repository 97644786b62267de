"""Reads a script or notebook, and the modules beside it that it imports. It runs nothing."""

from __future__ import annotations

import ast
import json
import re
import sys
import traceback
import warnings
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path

from .findings import Fact, Refusal, fact

MAIN = "__main__"
# Each module's lines are numbered from a multiple of this, so that one number names a place.
LINES_PER_FILE = 1_000_000
OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture)")
MAGIC = re.compile(r"^([ \t]*)(?:(\w+ *= *)[!%].*|%time (.*)|(?:!(?!=)|%+[a-z]|\?|pip3? +install|"
                   r"conda +install).*|[\w.]+\?\?? *)$", re.M)
PYTHON_2 = re.compile(r"(^|:)\s*(print|exec)\s+[\w\"']|<>|^\s*except\s+\w+\s*,")
NEWER_SYNTAX = {
    (3, 10): r"^\s*match\b.*:\s*(#.*)?$",
    (3, 11): r"^\s*except\s*\*",
    (3, 12): r"""\bf(["'])(?:(?!\1).)*\{(?:(?!\1)[^}])*(?:\1[^"']*\1|\\).*\}.*\1"""
             r"|^\s*(type\s+\w+\s*=|(def|class)\s+\w+\[)",
}
NEWER_NAMES = {"pairwise": (3, 10), "TypeAlias": (3, 10), "slots": (3, 10), "Self": (3, 11),
               "StrEnum": (3, 11), "batched": (3, 12), "override": (3, 12)}


def source_of(name: str, content: bytes) -> str:
    """A script's text or a notebook's code. Raises SyntaxError if it cannot be read."""
    try:
        if not name.lower().endswith(".ipynb"):
            return decode_source(content)
        cells = ["".join(cell["source"]) for cell in json.loads(content)["cells"]
                 if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise SyntaxError(str(error)) from error
    code = "\n".join(cell for cell in cells if not OTHER_LANGUAGE.match(cell))
    return MAGIC.sub(lambda line: line[1] + (line[3] or f"{line[2] or ''}''"), code)


def syntax_fault(error: SyntaxError, text: str, name: str) -> Fact:
    place = (name, error.lineno or 0)
    line = "".join(text.split("\n")[max(place[1] - 1, 0):place[1]])
    if PYTHON_2.search(re.sub(r"""(["']).*?\1""", '""', line)):
        return fact("python-2", at=place)
    for version, pattern in NEWER_SYNTAX.items():
        if sys.version_info < version and re.search(pattern, line):
            return fact("newer-python", "%d.%d" % version, at=place)
    return fact("syntax-error", error.msg, at=place)


def read(path: Path, name: str) -> tuple[str, ast.Module]:
    """The text and its tree. Raises Refusal."""
    try:
        text = source_of(name, path.read_bytes())
    except SyntaxError:
        code = "bad-notebook" if name.lower().endswith(".ipynb") else "encoding"
        raise Refusal(fact(code, at=(name, 0))) from None
    if "\0" in text:
        raise Refusal(fact("encoding", at=(name, 0)))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Some faults, such as a misplaced return, show only in compiling.
            compile(text, name, "exec", dont_inherit=True)
            return text, ast.parse(text)
    except SyntaxError as error:
        raise Refusal(syntax_fault(error, text, name)) from None
    except (RecursionError, MemoryError) as error:
        raise Refusal(fact("syntax-error", type(error).__name__, at=(name, 0))) from None


def called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", "") or getattr(call.func, "attr", "")


def imported_names(tree: ast.Module) -> Iterator[str]:
    """Each dotted name that may be a module, after its parents."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                words = f"{getattr(node, 'module', '') or ''}.{alias.name}".strip(".").split(".")
                yield from (".".join(words[:end + 1]) for end in range(len(words)))


def is_plain_bot(path: Path) -> bool:
    """Whether it defines play(hand, view), and never reads the keyboard."""
    try:
        _, tree = read(path, path.name)
    except (Refusal, OSError):
        return False
    return path.suffix == ".py" and any(
        isinstance(node, ast.FunctionDef) and node.name == "play" and len(node.args.args) == 2
        for node in tree.body) and not any(
        isinstance(node, ast.Name) and node.id == "input" for node in ast.walk(tree))


class Program:
    """One student's modules. Raises Refusal if Python cannot read one of them."""

    def __init__(self, script: Path) -> None:
        self.script, self.folder = script, script.parent
        self.trees: dict[str, ast.Module] = {}
        self.files: list[str] = []
        self.texts: list[str] = []
        self.add(MAIN, script.name)
        self.nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        self.functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]

    def add(self, module: str, file: str) -> None:
        path = self.folder / file
        text, tree = read(path, file) if path.is_file() else ("", ast.parse(""))
        self.trees[module] = ast.increment_lineno(tree, LINES_PER_FILE * len(self.files))
        self.files.append(file)
        self.texts.append(text)
        for name in imported_names(tree):
            stem = name.replace(".", "/")
            if name not in self.trees and (self.folder / f"{stem}.py").is_file():
                self.add(name, f"{stem}.py")
            elif name not in self.trees and any((self.folder / stem).glob("*.py")):
                self.add(name, f"{stem}/__init__.py")

    def place(self, line: int) -> tuple[str, int]:
        file, line = divmod(line, LINES_PER_FILE)
        return self.files[file], line

    def text_at(self, line: int) -> str:
        file, line = divmod(line, LINES_PER_FILE)
        return self.texts[file].split("\n")[line - 1].strip()

    def fault(self, error: BaseException) -> Fact:
        """What an exception says about the program, at the last of its own lines."""
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
                 if frame.f_code.co_filename in self.files and line]
        place = self.place(lines[-1]) if lines else ("", 0)
        named = set(re.findall(r"'(\w+)'", str(error)))
        if isinstance(error, Endless):
            return fact("endless", at=place)
        if isinstance(error, ModuleNotFoundError):
            return fact("missing-module", error.name, at=place)
        if isinstance(error, NameError) and named & {"raw_input", "xrange", "unicode"}:
            return fact("python-2", at=place)
        for name in named & set(NEWER_NAMES):
            if sys.version_info < NEWER_NAMES[name]:
                return fact("newer-python", "%d.%d" % NEWER_NAMES[name], at=place)
        text = str(error).replace(str(self.folder), ".")
        return fact("crashes", f"{type(error).__name__}: {text}".removesuffix(": "), at=place)


class Endless(BaseException):
    """A loop has run out of steps."""
