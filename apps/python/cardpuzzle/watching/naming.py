"""Which functions a student may have meant as the computer player, going by their names."""

from __future__ import annotations

import ast
import difflib
import re
import unicodedata
from collections.abc import Callable

from .rewriting import KEYBOARD, is_pause
from .source import Program, called_name

MACHINE = set("computer computador computadora compu comp ordenador pc cpu maquina bot robot ia "
              "ai automatico automatica inteligencia artificial virtual".split())
CHOOSING = set("elegir elige eleccion escoger escoge seleccionar decidir decide decision choose "
               "choice pick estrategia strategy jugar juega jugada".split())
PLAYING = CHOOSING | set("player jugador juego play plays turno turn seleccion move movimiento "
                         "carta card bonus auto de del la el mi my the".split())


def folded(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()


def words_of(name: str) -> set[str]:
    return set(folded(re.sub(r"([a-z])([A-Z])|[\W\d_]", r"\1 \2", name)).split())


def names_a_machine(program: Program) -> bool:
    return any(words_of(getattr(node, field, "") or "") & MACHINE
               for node in program.nodes for field in ("id", "name", "attr", "arg"))


def is_only_a_hint(name: str) -> bool:
    """A name such as `elegir_carta` may be the person's turn, and counts only if it then plays."""
    return bool(words_of(name) & CHOOSING) and words_of(name) <= PLAYING


def asks(function: ast.FunctionDef) -> bool:
    pauses = {getattr(node, "value") for node in ast.walk(function) if is_pause(node)}
    return any(called_name(node) in KEYBOARD for node in ast.walk(function)
               if isinstance(node, ast.Call) and node not in pauses)


def named_as_players(program: Program) -> list[ast.FunctionDef]:
    """Only those with the best kind of name. A helper such as `highest_card` is never one."""
    def is_misspelt(name: str) -> bool:
        letters = name.lower().replace("_", "")
        return "computerplayer" in letters or difflib.SequenceMatcher(
            None, letters, "computerplayer").ratio() > 0.88

    # As in Python, the last of a name counts.
    last = {node.name: node for node in sorted(program.functions, key=lambda each: each.lineno)}
    functions = [function for function in last.values() if not asks(function)]
    kinds: list[Callable[[str, int], object]] = [
        lambda name, parameters: name == "play" and parameters == 2,
        lambda name, parameters: name == "computer_player",
        lambda name, parameters: is_misspelt(name),
        lambda name, parameters: name == "play" and parameters,
        lambda name, parameters: words_of(name) & MACHINE and words_of(name) <= MACHINE | PLAYING,
        lambda name, parameters: is_only_a_hint(name) and parameters]
    return next(filter(None, ([each for each in functions if kind(each.name, len(each.args.args))]
                              for kind in kinds)), [])
