"""Tries a function on its own, where there is no game to watch it in.

Nothing can confirm such a player, so it is taken only where no doubt is left: it reads nothing but
its hand and constants, and the ways of calling it that work all give the same cards.
"""

from __future__ import annotations

import ast
import difflib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ..bot.view import View
from .answers import READERS, place_chosen
from .findings import Refusal, fact
from .rewriting import (HARMLESS, KEYBOARD, Quieten, Tame, calls_in, compile_all, in_scope)
from .robot import folded
from .source import MAIN, Program, called_name
from .stage import STEPS_BETWEEN_QUESTIONS, Stage

MACHINE = set("computer computador computadora compu comp ordenador pc cpu maquina bot robot ia "
              "ai automatico automatica inteligencia artificial virtual".split())
CHOOSING = set("elegir elige eleccion escoger escoge seleccionar decidir decide decision choose "
               "choice pick estrategia strategy jugar juega jugada".split())
PLAYING = CHOOSING | set("player jugador juego play plays turno turn seleccion move movimiento "
                         "carta card bonus auto de del la el mi my the".split())
FORMS: dict[str, Callable[[list[str]], list[object]]] = {
    "joined": lambda cards: ["".join(cards)],
    "three": list,
    "list": lambda cards: [cards],
    "spaces": lambda cards: [" ".join(cards)],
    "commas": lambda cards: [",".join(cards)],
}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Call(NamedTuple):
    """How a function is called, and how its answer is read."""

    name: str
    parameters: tuple[str, ...]  # for each: hand, view, or empty if it is not used
    form: str
    reader: str = "card"
    item: int = 0


def words_of(name: str) -> set[str]:
    return set(folded(re.sub(r"([a-z])([A-Z])|[\W\d_]", r"\1 \2", name)).split())


def functions_of(program: Program) -> dict[str, ast.FunctionDef]:
    """As in Python, the last of a name counts."""
    return {node.name: node for tree in reversed(program.trees.values())
            for node in in_scope(tree.body) if isinstance(node, ast.FunctionDef)}


def named_as_players(program: Program) -> list[ast.FunctionDef]:
    """Only those with the best kind of name. A helper such as `highest_card` is never one."""
    def likeness(name: str) -> float:
        return difflib.SequenceMatcher(None, name.lower(), "computer_player").ratio()

    quieten = Quieten(program)
    functions = [function for function in functions_of(program).values() if not any(
        isinstance(node, ast.Call) and called_name(node) in KEYBOARD
        and not quieten.is_harmless(ast.Expr(node)) for node in ast.walk(function))
        or not calls_in(quieten.visit(ast.parse(ast.unparse(function)))) & KEYBOARD]
    kinds: list[Callable[[ast.FunctionDef], object]] = [
        lambda each: each.name == "play" and len(each.args.args) == 2,
        lambda each: each.name == "computer_player",
        lambda each: likeness(each.name) > 0.85 or "computer_player" in each.name,
        lambda each: each.name == "play" and each.args.args,
        lambda each: words_of(each.name) & MACHINE and words_of(each.name) <= MACHINE | PLAYING,
        lambda each: words_of(each.name) & CHOOSING and words_of(each.name) <= PLAYING
        and each.args.args]
    return next(filter(None, (list(filter(kind, functions)) for kind in kinds)), [])


def changed_name(node: ast.AST) -> str:
    """The variable that a node assigns to, or changes in place."""
    if isinstance(node, ast.Call) and called_name(node) not in HARMLESS:
        node = getattr(node.func, "value", node)
    elif isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return ""
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def outer_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that lies within, but for what concerns a function's own variables."""
    inner = [each for child in ast.iter_child_nodes(node) for each in outer_nodes(child)]
    own: set[str] = set()
    if isinstance(node, (ast.FunctionDef, ast.Lambda)) or hasattr(node, "generators"):
        own = {each.arg if isinstance(each, ast.arg) else each.id for each in inner
               if isinstance(each, ast.arg)
               or isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
        own -= {name for each in inner if isinstance(each, ast.Global) for name in each.names}
        inner = [each for each in inner if not isinstance(each, ast.arg)]
    yield node
    yield from (each for each in inner
                if (getattr(each, "id", "") or changed_name(each)) not in own)


def names_read(node: ast.AST) -> set[str]:
    return {getattr(each, "id", "") or getattr(each, "attr", "") for each in outer_nodes(node)}


class Definitions(Stage):
    """A program with nothing left but its definitions and constants."""

    def __init__(self, program: Program) -> None:
        imported = {alias.asname or alias.name for alias in program.nodes
                    if isinstance(alias, ast.alias)}
        changes = Counter(name for tree in program.trees.values() for node in outer_nodes(tree)
                          if (name := changed_name(node)) and name not in imported)
        self.variables = set(changes)
        self.kept: dict[str, ast.stmt] = {}
        quieten = Quieten(program)
        tame = Tame(node.lineno for node in program.nodes if isinstance(node, ast.While))

        def keep(tree: ast.Module) -> None:
            statements = [node for node in in_scope(tame.visit(quieten.visit(tree)).body)
                          if isinstance(node, ast.stmt)]
            tree.body = []
            for statement in statements:
                names = {changed_name(node) for node in outer_nodes(statement)} - {""} \
                    if isinstance(statement, (ast.Assign, ast.AnnAssign)) else set()
                if isinstance(statement, DEFINITIONS) or names and all(
                        changes[name] == 1 for name in names) and quieten.is_harmless(
                        statement) and not names_read(statement) & (self.variables - names):
                    self.variables -= names
                    self.kept.update(dict.fromkeys(names or [getattr(statement, "name", "")],
                                                   statement))
                    tree.body.append(statement)

        super().__init__(program, compile_all(program, keep))

    def variable_read_by(self, name: str) -> str:
        reached = [name]
        for each in reached:
            if each in self.kept:
                reached += sorted(names_read(self.kept[each]).difference(reached, [""]))
        return next((each for each in reached if each in self.variables), "")

    def function(self, name: str) -> Any:
        self.run(0, "player")
        modules = [self.modules[MAIN], *(self.load(each, each) for each in self.codes)]
        return next(vars(module)[name] for module in modules if name in vars(module))

    def caller(self, call: Call) -> Callable[[str, View], object]:
        function = self.function(call.name)

        def answer(hand: str, view: View) -> object:
            self.steps_left = STEPS_BETWEEN_QUESTIONS
            given = iter(FORMS[call.form]([hand[:2], hand[2:4], hand[4:]]))
            return function(*[next(given) if each == "hand" else view if each else ""
                              for each in call.parameters])
        return answer

    def player(self, call: Call) -> Callable[[str, View], object]:
        answer = self.caller(call)

        def play(hand: str, view: View) -> object:
            value, cards = answer(hand, view), [hand[:2], hand[2:4], hand[4:]]
            place = place_chosen(value, cards, call.reader, call.item)
            return value if place is None else cards[place]
        return play


def calls_to_try(stage: Definitions, function: ast.FunctionDef) -> list[Call]:
    """Raises Refusal if it needs more than its hand."""
    name = function.name
    names = [each.arg for each in function.args.args]
    required = names[:max(len(names) - len(function.args.defaults), 1)]
    read = {node.id for node in ast.walk(stage.kept[name]) if isinstance(node, ast.Name)}
    used = [each for each in required if each in read] or required[:1]
    calls = [node for node in stage.program.nodes if isinstance(node, ast.Call)
             and called_name(node) == name and not function.lineno <= node.lineno <= (
                 function.end_lineno or 0)]
    is_bot = name == "play" and len(names) == 2 and not calls
    needs = stage.variable_read_by(name) or (
        "" if is_bot or len(used) in (1, 3) else used[-1] if used else "-")
    for call in calls:
        for parameter, value in [*zip(names, call.args),
                                 *((each.arg or "", each.value) for each in call.keywords)]:
            is_changed = calls_in(value) or isinstance(value, ast.BinOp) or any(
                isinstance(each, ast.Slice) and (each.step or len(used) == 1)
                for each in ast.walk(value))
            if parameter in read and (parameter not in used or is_changed):
                needs = needs or parameter
    if needs:
        raise Refusal(fact("needs-more", name, needs, at=stage.program.place(function.lineno)))
    parameters = ("hand", "view") if is_bot else tuple("hand" * (each in used) for each in required)
    return [Call(name, parameters, form) for form in FORMS
            if (form == "three") == (parameters.count("hand") == 3)]


def readings_of(call: Call) -> Iterator[Call]:
    return (call._replace(reader=reader, item=item) for reader in READERS for item in range(5))
