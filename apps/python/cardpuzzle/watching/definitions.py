"""Loads one function of a program without its game: with its helpers and constants, and no more.

A constant may take several statements, as in `VALUE = {}` and a loop that fills it. Such *set-up*
statements stand at the top level, and reach neither the keyboard, an exit nor the player. If any
other code changes a name that the player reads, that name is a variable, and its value unknown.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from functools import lru_cache

from .rewriting import EXITS, HARMLESS, KEYBOARD, in_scope, quick_version
from .source import Program, called_name
from .stage import Stage

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def root_name(node: ast.AST) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return getattr(node, "id", "")


def uses(node: ast.AST) -> Iterator[tuple[str, bool]]:
    """Each name that it uses, but for functions' own variables, and whether it changes it."""
    inner = [use for child in ast.iter_child_nodes(node) for use in uses(child)]
    if isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)):
        inner.append((root_name(node), not isinstance(node.ctx, ast.Load)))
    if isinstance(node, ast.Attribute):  # it may be a module's
        inner.append((node.attr, not isinstance(node.ctx, ast.Load)))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        inner.append((root_name(node.func), called_name(node) not in HARMLESS))
    own: set[str] = set()
    if isinstance(node, (ast.FunctionDef, ast.Lambda)) or hasattr(node, "generators"):
        scope = list(in_scope(ast.iter_child_nodes(node)))
        own = {each.arg for each in scope if isinstance(each, ast.arg)} | {
            each.id for each in scope if isinstance(each, ast.Name)
            and isinstance(each.ctx, ast.Store)}
        own -= {name for each in scope if isinstance(each, ast.Global) for name in each.names}
    return (use for use in inner if use[0] and use[0] not in own)


def unguarded(statement: ast.stmt) -> list[ast.stmt]:
    if isinstance(statement, ast.If) and ("__name__", False) in uses(statement.test):
        return statement.body
    return [statement]


class Outline:
    """What each statement of a program reads and changes, also through the functions it calls."""

    def __init__(self, trees: list[ast.Module]) -> None:
        top = [each for tree in trees for statement in tree.body
               for each in unguarded(statement)]
        self.definitions = [each for each in in_scope(top) if isinstance(each, DEFINITIONS)]
        self.defined = {getattr(each, "name", ""): each for each in self.definitions}
        self.modules = {alias.asname or alias.name for each in self.definitions
                        if isinstance(each, ast.Import) for alias in each.names}
        self.game = [each for each in top if each not in self.definitions]
        self.uses = lru_cache(None)(lambda node: frozenset(uses(node)))

    def reached(self, node: ast.AST) -> list[ast.AST]:
        nodes = [node]
        for each in nodes:
            nodes += [self.defined[name] for name, _ in sorted(self.uses(each))
                      if name in self.defined and self.defined[name] not in nodes]
        return nodes

    def reads(self, node: ast.AST) -> set[str]:
        return {name for each in self.reached(node) for name, _ in self.uses(each)}

    def changes(self, node: ast.AST) -> set[str]:
        """A function that is called for no result may change what it is given."""
        given = {root_name(value) for each in in_scope([node]) if isinstance(each, ast.Expr)
                 for value in getattr(each.value, "args", ())}
        return given.union(name for each in self.reached(node) for name, is_changed
                           in self.uses(each) if is_changed) - self.modules

    def is_set_up(self, statement: ast.stmt, player: str) -> bool:
        return not self.reads(statement) & {*KEYBOARD, *EXITS, "SystemExit", player}

    def part_for(self, player: str) -> tuple[list[ast.stmt], set[str]]:
        """The statements that the player needs, and the variables that it reads."""
        needed, kept = self.reads(self.defined[player]), []
        candidates = [each for each in self.game if self.is_set_up(each, player)]
        # A name that is given one plain value is a constant, even from inside the game.
        loud = [each for statement in self.game if statement not in candidates
                for each in self.reached(statement)]
        stores = [root_name(node) for each in [*self.game, *self.definitions]
                  for node in ast.walk(each) if isinstance(getattr(node, "ctx", 0), ast.Store)]
        constants = {node: root_name(node.targets[0]) for each in loud for node in ast.walk(each)
                     if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
                     and (root_name(node.targets[0]), True) in self.uses(each)
                     and stores.count(root_name(node.targets[0])) == 1}
        while more := [each for each in [*candidates, *constants]
                       if each not in kept and self.changes(each) & needed]:
            kept += more
            needed = needed.union(*(self.reads(each) - self.changes(each) for each in more))
        unused = [each for each in self.definitions
                  if not any(each in self.reached(statement) for statement in kept)]
        changed = set[str]().union(*map(self.changes, [self.defined[player], *loud, *unused]))
        return kept, (changed & needed).difference(constants.values())


class Definitions(Stage):
    def __init__(self, program: Program, player: str) -> None:
        trees = quick_version(program)
        outline = Outline(trees)
        self.player = outline.defined.get(player)
        kept, self.variables = outline.part_for(player) if self.player else ([], set())
        for tree in trees:
            tree.body = sorted((each for each in ast.walk(tree) if isinstance(each, ast.stmt) and (
                each in kept or each in outline.definitions)), key=lambda each: each.lineno)
        super().__init__(program, trees)
