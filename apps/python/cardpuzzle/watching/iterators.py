"""Iterators that keep their items and their place in sight, as Python's own do not.

A deck that is drawn with next() can then be read and changed, and a player's plan can be rewound.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from .source import Endless

ITEMS = "iterated"  # the attribute that holds them
MOST_ITEMS = 200


class Cursor:
    __module__ = "__main__"  # so that it is watched and saved as the student's own objects are

    def __init__(self, items: Sequence[Any], cycles: bool = False, is_cut: bool = False) -> None:
        self.iterated, self.place, self.cycles, self.is_cut = items, 0, cycles, is_cut

    def __iter__(self) -> Cursor:
        return self

    def __next__(self) -> Any:
        if self.cycles and self.place == len(self.iterated):
            self.place = 0
        if self.place >= len(self.iterated):
            raise Endless if self.is_cut else StopIteration
        self.place += 1
        return self.iterated[self.place - 1]


def open_iter(items: Any, *sentinel: Any) -> Any:
    return Cursor(items) if type(items) in (str, list, tuple) else iter(items, *sentinel)


def open_cycle(items: Iterable[Any]) -> Cursor:
    return Cursor(tuple(items), cycles=True)


def run_ahead(generator: Callable[..., Any]) -> Callable[..., Any]:
    """For a generator that reads its arguments alone. If they cannot change, nor can its items."""
    def start(*given: Any, **named: Any) -> Any:
        if {*map(type, (*given, *named.values()))} <= {str, int}:
            with contextlib.suppress(Exception):
                items = tuple(islice(generator(*given, **named), MOST_ITEMS))
                if {*map(type, items)} <= {str, int, bool}:
                    return Cursor(items, is_cut=len(items) == MOST_ITEMS)
        return generator(*given, **named)
    return start
