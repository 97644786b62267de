"""Which functions a student may have meant as the computer player, going by their names."""

from __future__ import annotations

import ast
import difflib
import re
import unicodedata

from .outline import Outline, binds

MACHINE = set("computer computador computadora compu comp ordenador pc cpu maquina bot robot ia "
              "ai automatico automatica inteligencia artificial virtual".split())
CHOOSING = set("elegir elige eleccion escoger escoge seleccionar decidir decide decision choose "
               "choice pick estrategia strategy jugar juega jugada".split())
PLAYING = CHOOSING | set("player jugador juego play plays turno turn seleccion move movimiento "
                         "carta card bonus auto de del la el mi my the".split())


def words_of(name: str) -> set[str]:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", plain)}


def is_misspelt(name: str) -> bool:
    letters = name.lower().replace("_", "")
    return "computerplayer" in letters or difflib.SequenceMatcher(
        None, letters, "computerplayer").ratio() > 0.88


def is_only_a_hint(name: str) -> bool:
    """A name such as `elegir_carta` may be the person's turn, and counts only if it then plays."""
    return bool(words_of(name) & CHOOSING) and words_of(name) <= PLAYING


def players_in(outline: Outline) -> list[str]:
    """Only those of the best kind of name. A helper such as `highest_card` is never one."""
    names = sorted(name for name in binds(outline.tree) | set(outline.definitions)
                   if isinstance(outline.definitions.get(name), ast.FunctionDef)
                   or name in ("play", "computer_player"))
    play = outline.definitions.get("play")
    parameters = len(play.args.args) if isinstance(play, ast.FunctionDef) else 2
    plays = ["play"] if "play" in names and parameters and not outline.asks("play") else []
    alike = [name for name in names
             if words_of(name) & MACHINE and words_of(name) <= MACHINE | PLAYING]
    kinds = (plays if parameters == 2 else [],
             [name for name in names if name == "computer_player"],
             list(filter(is_misspelt, names)),
             plays,
             [name for name in alike if not outline.asks(name)],
             [name for name in names if is_only_a_hint(name) and not outline.asks(name)
              and getattr(outline.definitions[name], "args").args],
             ["play"] if "play" in names and parameters == 2 else [])
    return next(filter(None, kinds), [])
