"""Loads the part of a file that a function needs, and leaves out the interactive game.

A statement is *quiet* if it cannot reach the keyboard, an exit or the player. The part is each
quiet statement that sets a name which the player reads, or which such a statement reads in turn.
"""

from __future__ import annotations

import __future__
import ast
import builtins
from types import ModuleType

from . import guards, loading
from .outline import (DEFINITIONS, ENDINGS, IMPORTS, KEYBOARD, Outline, binds, changes,
                      declared_global, in_scope, reads, root_name, top_level)

PAUSES = {"input", "getch", "getwch", "system"}
SETTINGS = ("sys.path.", "sys.setrecursionlimit(")
PASSES_TO_LOAD = 3_000_000


class Quieten(ast.NodeTransformer):
    """Drops "press Enter" and the clearing of the screen. A print may lack a name that the game
    would have asked for."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        called = node.value.func if isinstance(node.value, ast.Call) else None
        name = getattr(called, "id", None) or getattr(called, "attr", None)
        if name in PAUSES:
            return ast.copy_location(ast.Pass(), node)
        if name != "print":
            return node
        attempt = ast.parse("try: pass\nexcept NameError: pass").body[0]
        for each in ast.walk(attempt):
            ast.copy_location(each, node)
        setattr(attempt, "body", [node])
        return attempt


def is_constant(node: ast.AST) -> bool:
    return isinstance(node, (ast.Assign, ast.AnnAssign)) and all(
        name.isupper() or name in set(vars(builtins)) - KEYBOARD for name in reads(node))


def buried(outline: Outline, players: set[str]) -> list[ast.stmt]:
    """The definitions and constants that stand inside the game. A name that is given two values
    there is no constant."""
    nodes = in_scope(outline.tree)
    for function in [node for node in nodes if isinstance(node, ast.FunctionDef)]:
        inner = [node for statement in function.body for node in in_scope(statement)]
        holds_player = any(isinstance(node, DEFINITIONS) and node.name in players for node in inner)
        shared = declared_global(function)
        nodes += [node for node in inner
                  if holds_player or isinstance(node, ast.stmt) and binds(node) & shared]
    found = [node for node in nodes if isinstance(node, ast.stmt)
             and (isinstance(node, DEFINITIONS + IMPORTS) or is_constant(node))]
    values: dict[str, set[str]] = {}
    for node in filter(is_constant, found):
        for name in binds(node):
            values.setdefault(name, set()).add(ast.dump(node))
    return [node for node in found if all(len(values.get(name, "")) < 2 for name in binds(node))]


def effects(outline: Outline, statement: ast.stmt) -> set[str]:
    if isinstance(statement, DEFINITIONS + IMPORTS):
        return binds(statement)
    names = changes(statement) | outline.changed_by_calling(reads(statement))
    for node in in_scope(statement):
        if isinstance(node, DEFINITIONS + IMPORTS):
            names |= binds(node)
        elif isinstance(node, ast.Call) and root_name(node.func) & set(outline.definitions):
            names = names.union(*map(root_name, node.args))
    return names - (outline.imported - binds(statement))


def choose(outline: Outline, players: set[str], wanted: set[str]) -> list[ast.stmt]:
    loud = KEYBOARD | ENDINGS | players
    quiet = [statement for statement in top_level(outline.tree.body)
             if isinstance(statement, DEFINITIONS) or not outline.reach(reads(statement)) & loud]
    bound = set().union(*map(binds, quiet))
    quiet += [statement for statement in buried(outline, players) if binds(statement) - bound]
    left = {statement: effects(outline, statement) for statement in quiet}
    chosen: list[ast.stmt] = [each for each in quiet if isinstance(each, ast.Expr)
                              and ast.unparse(each).startswith(SETTINGS)]
    needed = wanted.union({"*"}, *map(reads, chosen))
    while more := [statement for statement, names in left.items() if names & needed]:
        for statement in more:
            del left[statement]
            needed |= reads(statement)
        chosen += more
    return sorted(set(chosen), key=lambda statement: (statement.lineno, statement.col_offset))


class Part:
    """With no `players`, it is a helper module, all of whose names are wanted."""

    def __init__(self, path: str, players: set[str]) -> None:
        tree = Quieten().visit(loading.parse(path))
        outline = Outline(tree)
        self.remembers = bool(outline.changed_by_calling(players))
        self.errors: list[BaseException] = []
        self.codes = []
        for statement in choose(outline, players, players or binds(tree)):
            guards.watch_loops(statement)
            self.codes.append(compile(ast.Module([statement], []), path, "exec",
                                      __future__.annotations.compiler_flag))

    def run(self, module: ModuleType) -> None:
        """A statement that fails, as `import msvcrt` may, matters only if it is then missed."""
        self.errors = []
        for code in self.codes:
            guards.allow(PASSES_TO_LOAD)
            try:
                exec(code, vars(module))
            except (Exception, SystemExit) as error:
                self.errors.append(error)
        guards.allow(guards.UNLIMITED)


def run_helper(module: ModuleType, path: str) -> None:
    Part(path, set()).run(module)
