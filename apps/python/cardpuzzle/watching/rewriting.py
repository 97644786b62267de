"""Changes a student's code so that we can watch it and stop it, and so that it runs quickly."""

from __future__ import annotations

import ast
import copy
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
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


def is_pause(node: ast.AST) -> bool:
    """It reads a key, and does not use it."""
    return (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
            and called_name(node.value) in KEYBOARD)


def is_sealed_generator(function: ast.FunctionDef) -> bool:
    """It yields, and has no dealings with anything but its own variables."""
    nodes = list(ast.walk(function))
    yields = {node for node in nodes if isinstance(node, ast.Yield)}
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.arg for node in nodes if isinstance(node, ast.arg)} | {
        node.id for node in names if isinstance(node.ctx, ast.Store)}
    return (bool(yields) and not function.args.defaults
            and yields <= {node.value for node in nodes if isinstance(node, ast.Expr)}
            and not any(isinstance(node, (ast.Global, ast.Nonlocal)) for node in nodes)
            and {node.id for node in names} <= own | {"len", "range", "str", "int", "zip"})


def loops_of(program: Program) -> dict[int, Loop]:
    """By line. Functions are known by name alone, so a few more may seem to call themselves."""
    calls = {function: calls_in(function) for function in program.functions}
    loops: list[Loop] = [node for node in program.nodes if isinstance(node, (ast.While, ast.For))]
    for function in calls:
        reached = set(calls[function])
        while more := {name for each in calls if each.name in reached
                       for name in calls[each]} - reached:
            reached |= more
        loops += [function] * (function.name in reached)
    return {loop.lineno: loop for loop in loops}


def while_loops(program: Program) -> list[int]:
    return [node.lineno for node in program.nodes if isinstance(node, ast.While)]


class Tame(ast.NodeTransformer):
    """Makes a pause a mere print, lets no `except` swallow our stopping of the program, and counts
    each pass of the given loops with __step__."""

    def __init__(self, counted: Iterable[int]) -> None:
        self.counted = set(counted)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if is_pause(node):
            setattr(node.value, "func", ast.copy_location(ast.Name("print", ast.Load()), node))
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        if not node.type or getattr(node.type, "id", "") == "BaseException":
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        return self.generic_visit(node)

    def visit_loop(self, node: Loop) -> ast.AST:
        if isinstance(node, ast.FunctionDef) and is_sealed_generator(node):
            node.decorator_list.append(getattr(parse_at("__run_ahead__", node)[0], "value"))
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
        self.harmless = HARMLESS | {function.name for function in program.functions}
        while harmful := self.harmless & {function.name for function in program.functions
                                          if not self.is_harmless(function)}:
            self.harmless -= harmful

    def is_harmless(self, tree: ast.AST) -> bool:
        pauses = {getattr(node, "value") for node in ast.walk(tree) if is_pause(node)}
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
        # Only a docstring may come before `from __future__`.
        is_idle = self.is_harmless(node) and not isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_idle else node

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


def compile_all(program: Program, trees: list[ast.Module]) -> dict[str, CodeType]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return {name: compile(tree, file, "exec", dont_inherit=True)
                for name, tree, file in zip(program.trees, trees, program.files)}


def with_numbered_questions(tree: ast.Module) -> ast.Module:
    """A copy. A question is known by its line, so the later ones on a line say which they are."""
    tree, earlier = copy.deepcopy(tree), Counter[int]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "input":
            if number := earlier[node.lineno]:
                node.keywords.append(ast.keyword("number", ast.Constant(number)))
                ast.fix_missing_locations(node)
            earlier[node.lineno] += 1
    return tree


def watched_version(program: Program, counted: Iterable[int]) -> list[ast.Module]:
    tame = Tame(counted)
    return [tame.visit(with_numbered_questions(tree)) for tree in program.trees.values()]


def quick_version(program: Program) -> list[ast.Module]:
    quieten = Quieten(program)
    tame = Tame(while_loops(program))
    return [tame.visit(quieten.visit(with_numbered_questions(tree)))
            for tree in program.trees.values()]
