"""Which functions a student may have meant as the computer player, going by their names."""

from __future__ import annotations

import ast
import difflib
import re
import unicodedata

from .outline import Outline, binds

MACHINE = set("computer computador computadora compu comp ordenador pc cpu maquina bot robot ia "
              "ai".split())
PLAYING = set("player jugador juega jugar jugada juego play plays turno turn elegir elige eleccion "
              "escoger escoge seleccionar seleccion decidir decide decision choose choice pick "
              "move movimiento carta card estrategia strategy bonus auto de del la el mi my "
              "the".split())


def words_of(name: str) -> set[str]:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", plain)}


def is_misspelt(name: str) -> bool:
    letters = name.lower().replace("_", "")
    return difflib.SequenceMatcher(None, letters, "computerplayer").ratio() > 0.88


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
             ["play"] if "play" in names and parameters == 2 else [])
    return next(filter(None, kinds), [])
