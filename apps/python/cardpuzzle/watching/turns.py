"""Cuts the turn out of a game's loop, as a function that we can call at will."""

from __future__ import annotations

import ast
import copy

from .rewriting import EXITS, HARMLESS, SCOPES, calls_in, in_scope, parse_at


def ends_game(statement: ast.stmt) -> bool:
    """As `if deck == "": break` does. The tournament says when a game ends."""
    if not isinstance(statement, ast.If) or statement.orelse:
        return False
    *before, last = statement.body
    return (isinstance(last, (ast.Break, ast.Return, ast.Expr))
            and bool(calls_in(last) & EXITS) == isinstance(last, ast.Expr)
            and all(isinstance(each, (ast.Pass, ast.Assign)) for each in before)
            and calls_in(statement) <= HARMLESS | EXITS)


class Undeclare(ast.NodeTransformer):
    """Takes out what Python refuses in a function whose names are all declared at its top."""

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.AnnAssign) and node.value:
            return ast.copy_location(ast.Assign([node.target], node.value), node)
        if isinstance(node, (ast.Global, ast.Nonlocal, ast.AnnAssign)):
            return ast.copy_location(ast.Pass(), node)
        return node if isinstance(node, SCOPES) else self.generic_visit(node)


def give_up_turn(tree: ast.Module, line: int) -> None:
    """In place of the loop on that line, the program hands its body over as a function:

        while deck:              def __turn__(__locals__):
            BODY          ->         nonlocal deck, hand     # kept in __locals__
                                     BODY
                                 __hand_over__(__turn__, ["deck", "hand"], locals())
    """
    for scope in [tree, *(node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))]:
        own = list(in_scope(getattr(scope, "body")))
        loop = next((node for node in own if isinstance(node, (ast.While, ast.For))
                     and node.lineno == line), scope)
        if getattr(loop, "lineno", 0) == line:
            break
    else:
        return
    start, step = "", ""
    names = {node.id for node in own if isinstance(node, ast.Name)
             and isinstance(node.ctx, ast.Store)}
    if isinstance(loop, ast.For):
        start = f"__items__ = [*zip({ast.unparse(loop.iter)}, range(200))]; __passes__ = 0"
        step = (f"{ast.unparse(loop.target)} = __items__[min(__passes__, len(__items__) - 1)][0]; "
                "__passes__ += 1")
        names |= {"__items__", "__passes__"}
    elif isinstance(loop, ast.While):
        step = ast.unparse(loop.test)
    shared = names if scope is tree else {
        name for node in own if isinstance(node, ast.Global) for name in node.names}
    if isinstance(scope, ast.FunctionDef):
        names |= {node.arg for node in ast.walk(scope.args) if isinstance(node, ast.arg)}
    local = sorted(names - shared)
    added = parse_at("\n".join([
        start,
        "def __turn__(__locals__):",
        *(f"  global {name}" for name in sorted(shared)),
        *(f"  nonlocal {name}; {name} = __locals__[{name!r}]" for name in local),
        "  try:",
        f"    for __once__ in (0,): {step or 'pass'}",
        "  finally:",
        *(f"    __locals__[{name!r}] = {name}" for name in local),
        "    pass",
        f"__hand_over__(__turn__, {local}, locals())"]), loop)
    body: list[ast.stmt] = getattr(loop, "body")
    once = next(node for node in ast.walk(added[-2]) if isinstance(node, ast.For))
    once.body += [ast.fix_missing_locations(getattr(Undeclare(), "visit")(copy.deepcopy(each)))
                  for each in body if not ends_game(each)]
    # The old code stays, never reached, so that each name keeps its scope.
    if loop is scope:
        body[:0] = added
    for node in [scope, *own]:
        for _, block in ast.iter_fields(node):
            if isinstance(block, list) and loop in block:
                block[block.index(loop):block.index(loop)] = added
