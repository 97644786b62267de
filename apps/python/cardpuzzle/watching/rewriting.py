"""Compiles a student's modules in three ways: to be watched, to be quick, and to give up a turn."""

from __future__ import annotations

import ast
import copy
import warnings
from collections.abc import Callable, Iterable, Iterator
from types import CodeType
from typing import Union

from .source import Program, called_name

Loop = Union[ast.While, ast.For, ast.FunctionDef]  # a function may repeat by calling itself

KEYBOARD = {"input", "getch", "getwch", "getche", "getpass"}
EXITS = {"exit", "quit"}
# Calls that change no variable of the game's.
HARMLESS = set("""print cprint colored sleep system Beep flush write str int len range enumerate zip
    min max sum abs round sorted reversed list tuple ord chr repr bool float any all divmod join
    format upper lower title capitalize center ljust rjust strip replace find index count get split
    startswith endswith isdigit items keys values partition zfill""".split())
SCOPES = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp,
          ast.GeneratorExp)


def parse_at(text: str, place: ast.AST) -> list[ast.stmt]:
    tree = ast.parse(text)
    for node in ast.walk(tree):
        ast.copy_location(node, place)
        setattr(node, "end_lineno", getattr(place, "lineno"))
        setattr(node, "end_col_offset", getattr(place, "col_offset"))
    return tree.body


def in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        yield node
        if not isinstance(node, SCOPES):
            yield from in_scope(ast.iter_child_nodes(node))


def calls_in(node: ast.AST) -> set[str]:
    return {called_name(each) for each in ast.walk(node) if isinstance(each, ast.Call)}


def loops_of(program: Program) -> dict[int, Loop]:
    """By line. Functions are known by name alone, so a few more may seem to call themselves."""
    functions = [node for node in program.nodes if isinstance(node, ast.FunctionDef)]
    calls = {function: calls_in(function) for function in functions}
    loops: list[Loop] = [node for node in program.nodes if isinstance(node, (ast.While, ast.For))]
    for function in functions:
        reached = set(calls[function])
        while more := {name for each in functions if each.name in reached
                       for name in calls[each]} - reached:
            reached |= more
        loops += [function] * (function.name in reached)
    return {loop.lineno: loop for loop in loops}


class Tame(ast.NodeTransformer):
    """Makes a pause a mere print, lets no `except` swallow our stopping of the program, and counts
    each pass of the given loops with __step__."""

    def __init__(self, counted: Iterable[int]) -> None:
        self.counted = set(counted)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Call) and called_name(node.value) in KEYBOARD:
            node.value.func = ast.copy_location(ast.Name("print", ast.Load()), node)
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        if not node.type or getattr(node.type, "id", "") == "BaseException":
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        return self.generic_visit(node)

    def visit_loop(self, node: Loop) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            # Python 3.9 would fail on `str | None`.
            node.returns = None
            for argument in node.args.args + node.args.kwonlyargs:
                argument.annotation = None
        if node.lineno in self.counted:
            step = parse_at(f"__step__({node.lineno})", node)[0]
            if isinstance(node, ast.While):
                both = ast.BoolOp(ast.And(), [getattr(step, "value"), node.test])
                node.test = ast.copy_location(both, node.test)
            else:
                node.body.insert(0, step)
        return node

    visit_While = visit_For = visit_FunctionDef = visit_loop


class Quieten(ast.NodeTransformer):
    """Drops each call that only shows something, which is most of the work of a turn."""

    def __init__(self, program: Program) -> None:
        functions = [node for node in program.nodes if isinstance(node, ast.FunctionDef)]
        self.harmless = HARMLESS | {function.name for function in functions}
        while harmful := self.harmless & {function.name for function in functions
                                          if not self.is_harmless(function)}:
            self.harmless -= harmful

    def is_harmless(self, tree: ast.AST) -> bool:
        pauses = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)
                  and isinstance(node.value, ast.Call) and called_name(node.value) in KEYBOARD}
        for node in ast.walk(tree):
            is_store = not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if (isinstance(node, (ast.Global, ast.Nonlocal, ast.Raise, ast.NamedExpr, ast.Yield))
                    or is_store and isinstance(node, (ast.Attribute, ast.Subscript))
                    or isinstance(node, ast.Call) and node not in pauses
                    and called_name(node) not in self.harmless):
                return False
        # `pile += cards` changes the caller's list.
        given = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        return not any(getattr(node.target, "id", "") in given
                       for node in ast.walk(tree) if isinstance(node, ast.AugAssign))

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.copy_location(ast.Pass(), node) if self.is_harmless(node) else node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """A lone `int(answer)` or `hand.index(card)` is there to raise."""
        tests = {place: each for place, each in enumerate(node.body) if isinstance(each, ast.Expr)
                 and not calls_in(each) & {"print", "sleep"}}
        self.generic_visit(node)
        node.body = [tests.get(place, each) for place, each in enumerate(node.body)]
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        is_idle = all(isinstance(each, ast.Pass) for each in node.body + node.orelse)
        return node.body[0] if is_idle and self.is_harmless(node.iter) else node


def ends_game(statement: ast.stmt) -> bool:
    """As `if deck == "": break` does. The tournament says when a game ends."""
    if not isinstance(statement, ast.If) or statement.orelse:
        return False
    *before, last = statement.body
    return (isinstance(last, (ast.Break, ast.Return, ast.Expr))
            and bool(calls_in(last) & EXITS) == isinstance(last, ast.Expr)
            and all(isinstance(each, ast.Pass) for each in before)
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


def compile_all(program: Program, change: Callable[[ast.Module], object]) -> dict[str, CodeType]:
    codes = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for (name, original), file in zip(program.trees.items(), program.files):
            tree = copy.deepcopy(original)
            change(tree)
            codes[name] = compile(tree, file, "exec", dont_inherit=True)
    return codes


def compile_watched(program: Program) -> dict[str, CodeType]:
    return compile_all(program, Tame(loops_of(program)).visit)


def compile_turn(program: Program, line: int) -> dict[str, CodeType]:
    quieten = Quieten(program)
    tame = Tame(node.lineno for node in program.nodes if isinstance(node, ast.While))
    return compile_all(program, lambda tree: give_up_turn(tame.visit(quieten.visit(tree)), line))
