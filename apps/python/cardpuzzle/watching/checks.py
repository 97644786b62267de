"""The checks of the assignment, but for `finishes`, which comes from playing whole games."""

from __future__ import annotations

import ast
import re

from .findings import Check, fact, unknown
from .iterators import ITEMS
from .robot import Game, Mode, Robot
from .source import Program, called_name
from .values import Path

NAMES = ("file_name", "finishes", "deck_is_string", "shuffles", "no_lists")
MAKE_LISTS = {"list", "sorted", "split", "rsplit", "splitlines", "readlines", "sample", "choices",
              "findall"}


def file_name(name: str) -> Check:
    return {"passed": bool(re.fullmatch(r"tarea_1_.+_guerra\.py", name, re.I)),
            "fact": fact("name", name)}


def no_lists(program: Program) -> Check:
    """A list that a call such as `sorted` gives in passing is left for the teacher to judge."""
    own = {function.name for function in program.functions}
    annotations = {each for node in program.nodes for field in ("annotation", "returns")
                   if (value := getattr(node, field, None)) for each in ast.walk(value)}
    stored = {node.value for node in program.nodes
              if isinstance(node, ast.Assign) and not isinstance(node.targets[0], ast.Tuple)}
    calls = [node for node in program.nodes
             if isinstance(node, ast.Call) and called_name(node) in MAKE_LISTS - own]
    lists = [node.lineno for node in calls if node in stored or called_name(node) == "list"]
    lists += [node.lineno for node in program.nodes if node not in annotations and (
        isinstance(node, ast.List) and isinstance(node.ctx, ast.Load)
        or isinstance(node, ast.ListComp))]
    if not lists and not calls:
        return {"passed": True, "fact": fact("no-lists")}
    line = min(lists or [node.lineno for node in calls])
    return {"passed": False if lists else None,
            "fact": fact("list", program.text_at(line), at=program.place(line))}


def deck_is_string(program: Program, game: Game, drawn_from: Path | None) -> Check:
    """A list that is only shuffled, and then joined, is no deck."""
    decks = {path: deck for path, deck in game.decks.items() if path[-1] != ITEMS}
    decks = {path: deck for path, deck in decks.items() if drawn_from == path} or decks
    if len({isinstance(deck, str) for deck in decks.values()}) != 1:
        return unknown()
    path, deck = next(iter(decks.items()))
    name = str(path[1]) + "".join(f".{key}" if isinstance(key, str) else f"[{key}]"
                                  for key in path[2:])
    lines = [node.lineno for node in program.nodes if isinstance(node, ast.Name)
             and node.id == path[1] and isinstance(node.ctx, ast.Store)]
    place = program.place(min(lines)) if lines else ("", 0)
    if isinstance(deck, str):
        return {"passed": True, "fact": fact("deck-string", name, deck[:12], at=place)}
    return {"passed": False, "fact": fact("deck-other", name, type(deck).__name__, at=place)}


def shuffles(robot: Robot, mode: Mode) -> Check:
    """Where a key that we type changes the deal, it may be the seed, and nothing can be told."""
    def hand(keys: list[str], seed: int) -> str:
        return "".join(robot.play(mode._replace(keys=keys), seed, enough=9).first_hand)

    hands = list(dict.fromkeys(hand(mode.keys, seed) for seed in range(4)))
    retyped = (hand([*mode.keys[:place], key, *mode.keys[place + 1:]], 0)
               for place in range(len(mode.keys)) for key in ("7", "4321"))
    if not all(hands) or len(hands) == 1 and {*retyped} - {"", *hands}:
        return unknown()
    return {"passed": len(hands) > 1,
            "fact": fact("deals-differ" if len(hands) > 1 else "same-deal", *hands[:2])}
