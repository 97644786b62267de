"""What a file's statements define, read and change, found without running them."""

from __future__ import annotations

import ast

FUNCTIONS = (ast.FunctionDef, ast.Lambda)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
KEYBOARD = {"input", "raw_input", "getpass", "getch", "getche", "getwch", "stdin", "mainloop"}
ENDINGS = {"exit", "quit", "_exit"}


def in_scope(node: ast.AST) -> list[ast.AST]:
    """The node and all within it, but for what is within a function or a class."""
    found = [node]
    for each in found:
        if not isinstance(each, (*FUNCTIONS, ast.ClassDef)):
            found += ast.iter_child_nodes(each)
    return found


def binds(node: ast.AST) -> set[str]:
    names = set()
    for each in in_scope(node):
        if isinstance(each, DEFINITIONS):
            names.add(each.name)
        elif isinstance(each, ast.alias):
            names.add(each.asname or each.name.split(".")[0])
        elif isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store):
            names.add(each.id)
    return names


def declared_global(node: ast.AST) -> set[str]:
    return {name for each in ast.walk(node) if isinstance(each, ast.Global) for name in each.names}


def own_names(node: ast.AST) -> set[str]:
    """A function's parameters and variables, or a loop's counters."""
    if isinstance(node, ast.For):
        return binds(node.target)
    if not isinstance(node, FUNCTIONS):
        return set()
    names = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
    return names.union(*map(binds, ast.iter_child_nodes(node))) - declared_global(node)


def reads(node: ast.AST) -> set[str]:
    """Global names. An attribute such as the `getch` of `msvcrt.getch` counts as one."""
    names = set().union(*map(reads, ast.iter_child_nodes(node)))
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        names.add(node.id)
    elif isinstance(node, ast.Attribute) and node.attr in KEYBOARD | ENDINGS:
        names.add(node.attr)
    return names - own_names(node)


def root_name(node: ast.AST) -> set[str]:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def changes(node: ast.AST) -> set[str]:
    """The global names that it sets or alters, as `seen += card` and `seen.append(card)` do."""
    names = set().union(*map(changes, ast.iter_child_nodes(node)))
    if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        names |= root_name(node)
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        if isinstance(node.value.func, ast.Attribute):
            names |= root_name(node.value.func)
    return names - own_names(node)


def top_level(body: list[ast.stmt]) -> list[ast.stmt]:
    """With those under the main guard in its place."""
    statements = []
    for statement in body:
        if isinstance(statement, ast.If) and "__name__" in reads(statement.test):
            statements += top_level(statement.body + statement.orelse)
        else:
            statements.append(statement)
    return statements


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.definitions = {node.name: node for node in ast.walk(tree)
                            if isinstance(node, DEFINITIONS)}
        self.definitions.update((node.name, node) for node in in_scope(tree)
                                if isinstance(node, DEFINITIONS))
        self.imported = set().union(*(binds(node) for node in in_scope(tree)
                                      if isinstance(node, IMPORTS)))
        self.names_read: dict[str, set[str]] = {}

    def reach(self, names: set[str]) -> set[str]:
        """Those names, and all that the functions among them read in turn."""
        found = list(names)
        for name in found:
            if name in self.definitions and name not in self.names_read:
                self.names_read[name] = reads(self.definitions[name])
            found += self.names_read.get(name, set()).difference(found)
        return set(found)

    def changed_by_calling(self, names: set[str]) -> set[str]:
        called = [self.definitions[name] for name in self.reach(names) & set(self.definitions)]
        return set().union(*map(changes, called)) - self.imported

    def asks(self, name: str) -> bool:
        return bool(self.reach({name}) & KEYBOARD)

    def may_have_play(self) -> bool:
        """One that takes a hand and a view."""
        play = self.definitions.get("play")
        if not isinstance(play, ast.FunctionDef):
            return "play" in binds(self.tree) or "*" in self.imported and not self.asks_anywhere()
        count = len(play.args.args) + len(getattr(play.args, "posonlyargs", []))
        takes_two = count - len(play.args.defaults) <= 2 and (count >= 2 or bool(play.args.vararg))
        is_the_game = self.asks("play") and "computer_player" in self.definitions
        return (takes_two or bool(play.decorator_list)) and not is_the_game

    def asks_anywhere(self) -> bool:
        return bool(reads(self.tree) & KEYBOARD)

    def surely_asks(self) -> bool:
        return "input" not in binds(self.tree) and any(
            isinstance(each, (ast.Assign, ast.Expr)) and isinstance(each.value, ast.Call)
            and "input" in reads(each) for each in self.tree.body)
