"""Finds, changes, saves and restores the values in a running game.

A *path* leads to a value from the roots, which are the modules' variables and, under "", those of
the function that plays the turns. ("__main__", "players", 1, "hand") is `players[1].hand`.
A path may end in TOP or REST, for the first three cards of a deck or for the others.
"""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from types import BuiltinFunctionType, CellType, FunctionType, MethodType, ModuleType
from typing import Any, Union

from .cards import SEQUENCES, SPELLING, Pack, Swaps, card_of, cards_in, swapped_text
from .table import HAND

Path = tuple[Union[str, int], ...]
Snapshot = dict[Path, Any]
Saved = list[tuple[Any, Any]]

ATOMS = {str, int, float, bool, type(None)}
UNCHANGING = ATOMS | {FunctionType, BuiltinFunctionType, MethodType, ModuleType, type}
INDEXED = (dict, *SEQUENCES)
TOP, REST = "[:3]", "[3:]"
DEEPEST_PATH = 6
WIDEST = 40  # anything with more parts is a table, and holds no hand


def is_students(thing: Any) -> bool:
    return thing.__module__ in ("__main__", "types") or thing.__module__ not in sys.modules


def parts(value: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, SEQUENCES):
        return enumerate(value)
    if isinstance(value, CellType):
        return [("cell_contents", value.cell_contents)] if value != CellType() else []
    if isinstance(value, FunctionType) and is_students(value):
        return [("__closure__", value.__closure__), ("__defaults__", value.__defaults__),
                *vars(value).items()]
    if isinstance(value, type) and is_students(value):
        return [(name, each) for name, each in vars(value).items() if name[0] != "_"
                and not hasattr(each, "__get__") and type(each) is not value]
    if is_students(type(value)):
        names: Any = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
        return [(name, getattr(value, name, None)) for name in names if name[:2] != "__"]
    return []


def snapshot(roots: Mapping[str, Mapping[str, Any]], topped: Iterable[Path]) -> Snapshot:
    """Every number, string and sequence of cards, by its path. The `topped` ones are cut."""
    found: Snapshot = {}

    def add(path: Path, value: Any) -> None:
        if type(value) in ATOMS:
            found[path] = value
        elif (cards := cards_in(value)) or isinstance(value, SEQUENCES) and not value:
            found[path] = card_of(value) or list(cards)
        elif len(path) < DEEPEST_PATH and len(inner := list(parts(value))) <= WIDEST:
            for key, each in inner:
                if type(key) in ATOMS and each is not None:
                    add((*path, key), each)

    for root, variables in roots.items():
        for name, value in variables.items():
            if name[:2] != "__":
                add((root, name), value)
    for path in filter(found.__contains__, topped):
        found.update({(*path, key): part for key, part in cut(found.pop(path)).items()})
    return found


def cut(deck: Any) -> dict[Any, Any]:
    if isinstance(deck, str):
        end = max((card.end() for card in islice(SPELLING.finditer(deck), HAND)), default=0)
        return {TOP: deck[:end], REST: deck[end:]}
    things = list(deck or ())
    return {TOP: things[:HAND], REST: things[HAND:]}


def get(node: Any, path: Path) -> Any:
    """None if there is no such value yet."""
    try:
        for key in path:
            node = cut(node) if key in (TOP, REST) else node
            is_indexed = isinstance(node, INDEXED)
            node = node[key] if is_indexed else getattr(node, str(key))
    except (LookupError, AttributeError, TypeError):
        return None
    return node


def put(roots: Any, path: Path, value: Any) -> None:
    """A list is changed in place, since the game may know it by other names."""
    node, old, key = get(roots, path[:-1]), get(roots, path), path[-1]
    if key in (TOP, REST):
        both = {**cut(node), key: value}
        put(roots, path[:-1], both[TOP] + both[REST])
    elif isinstance(old, (list, deque)) and not card_of(old):
        old.clear()
        old.extend(value)
    elif isinstance(node, tuple):
        items = [value if place == key else each for place, each in enumerate(node)]
        put(roots, path[:-1], getattr(node, "_make", tuple)(items))
    elif isinstance(node, (dict, list)):
        node[key] = value  # type: ignore[index]
    else:
        set_attribute(node, str(key), value)


def set_attribute(owner: object, name: str, value: object) -> None:
    """Also of a frozen dataclass."""
    (setattr if isinstance(owner, type) else object.__setattr__)(owner, name, value)


def reader(roots: Any, path: Path) -> Callable[[], Any]:
    """As `get`, but quick for a plain variable."""
    if len(path) == 2:
        return partial(roots[path[0]].get, path[1])
    return partial(get, roots, path)


def swapper(roots: Any, paths: Iterable[Path], pack: Pack) -> Callable[[Swaps], None]:
    """Swaps cards in all those values. It runs at each move, so strings in variables go first."""
    texts, others = [], []
    for path in paths:
        if pack.is_plain and len(path) == 2 and type(get(roots, path)) is str:
            texts.append((roots[path[0]], path[1]))
        else:
            others.append(path)

    def swap(swaps: Swaps) -> None:
        # Two paths may lead to one value, so these are all read before any is written.
        later = [(path, pack.swapped(get(roots, path), swaps)) for path in others] if others else []
        for variables, name in texts:
            variables[name] = variables[name] and swapped_text(variables[name], swaps)
        for path, value in later:
            if value is not None:
                put(roots, path, value)
    return swap


def save(values: Iterable[Any], skipped: set[type] = UNCHANGING) -> Saved:
    """Each container that can be reached, with a shallow copy of it."""
    saved: Saved = []
    waiting, met = list(values), set()
    for value in waiting:
        if id(value) in met:
            continue
        met.add(id(value))
        if isinstance(value, dict):
            saved.append((value, value.copy()))
            inner: Any = value.values()
        elif isinstance(value, (list, set, deque)):
            saved.append((value, value.copy()))
            inner = value
        elif isinstance(value, tuple):
            inner = value
        elif hasattr(value, "__dict__") and type(value) not in UNCHANGING:
            inner = [vars(value)] if is_students(type(value)) else []
        else:
            attributes = dict(parts(value))
            inner = list(attributes.values())
            attributes.pop("__closure__", None)
            saved.append((value, attributes))
        if not skipped.issuperset(map(type, inner)):
            waiting += [each for each in inner if type(each) not in skipped]
    return saved


def restore(saved: Saved) -> None:
    for container, content in saved:
        if type(container) is dict:
            # Clearing a module's variables each time would slow all its code.
            container.update(content)
            if len(container) > len(content):
                container.clear()
                container.update(content)
        elif isinstance(container, (dict, set)):
            container.clear()
            container.update(content)
        elif isinstance(container, (list, deque)):
            container.clear()
            container.extend(content)
        else:
            for name, value in content.items():
                set_attribute(container, name, value)
