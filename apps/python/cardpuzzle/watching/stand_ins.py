"""The modules through which a game would reach the world, with the world taken out."""

from __future__ import annotations

import datetime
import io
import itertools
import os
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from .iterators import open_cycle
from .numbering import is_numbered_deck, named

DECORATIONS = {"winsound", "colorama", "termcolor", "colored", "colorist", "playsound", "pyfiglet",
               "art", "IPython", "google", "subprocess", "ctypes", "keyboard"}
# Steady luck gives way after these, or a loop that draws until it gets another number never ends.
STEADY_DRAWS = 150


class Luck(random.Random):
    """The game's random numbers and its clock. Steady luck always draws the first choice."""

    heeds_seed = True
    numbering: int | None = None  # by which to name a deck of numbers
    has_met_numbers = False

    def restart(self, seed: int | None) -> None:
        """With no seed, it is steady."""
        self.is_steady, self.draws = seed is None, 0
        self.clock = 1e9 + (seed or 0) * 1009.37 % 1e9  # a date that every system can show
        if seed is not None:
            super().seed(seed)

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is not None and self.heeds_seed:
            self.is_steady = False
            super().seed(a)

    def random(self) -> float:
        self.draws += 1
        if self.is_steady and self.draws > STEADY_DRAWS:
            self.is_steady = False
            super().seed(0)
        return 0.0 if self.is_steady else super().random()

    def _randbelow(self, count: int) -> int:
        return int(self.random() * count)

    def getrandbits(self, k: int) -> int:
        return self._randbelow(1 << k)

    def with_names(self, things: Any) -> Any:
        if not is_numbered_deck(things):
            return things
        self.has_met_numbers = True
        return things if self.numbering is None else named(things, self.numbering)

    def shuffle(self, x: Any, *more: Any) -> None:
        super().shuffle(x, *more)
        if type(x) is list:
            x[:] = self.with_names(x)

    def sample(self, population: Any, k: int, **more: Any) -> Any:
        return self.with_names(super().sample(population, k, **more))

    def time(self) -> float:
        self.draws += 1
        self.clock += 0.250731
        return self.clock


class Blank(str):
    """A colour, a sound or a module of them. Called, it gives back the text to be coloured."""

    def __getattr__(self, name: str) -> Blank:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, text: object = None, *_: object, **__: object) -> str:
        return text if isinstance(text, str) else self


class Disk:
    """Keeps what a game writes in memory, so that no run sees an earlier one's."""

    class File(io.StringIO):
        def close(self) -> None:
            pass

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[object, io.StringIO] = {}

    def open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if "r" in mode and file not in self.files:
            return open(self.folder / file, mode, *more, **named)
        if "r" in mode:
            return io.StringIO(self.files[file].getvalue())
        if "b" in mode:
            return io.BytesIO()
        if "w" in mode or file not in self.files:
            self.files[file] = self.File()
        return self.files[file]


def module_like(real: object, **changed: object) -> ModuleType:
    module = ModuleType(getattr(real, "__name__", ""))
    vars(module).update(getattr(real, "__dict__", {}), **changed)
    return module


def nothing(*_: object, **__: object) -> int:
    return 0


def stand_ins(luck: Luck, ask: Callable[[], str],
              show: Callable[..., object]) -> dict[str, ModuleType]:
    draws = {name: getattr(luck, name) for name in random.__all__ if hasattr(luck, name)}
    clocks = dict.fromkeys(["time", "perf_counter", "monotonic"], luck.time)
    console = module_like(None, write=show, flush=nothing, isatty=nothing, reconfigure=nothing,
                          readline=lambda: ask() + "\n", encoding="utf-8")
    now = staticmethod(lambda zone=None: datetime.datetime.fromtimestamp(luck.time(), zone))
    calendar = type("datetime", (datetime.datetime,), {"now": now, "today": now})
    return {
        "random": module_like(random, **draws, SystemRandom=lambda: luck,
                              Random=lambda seed=None: luck if seed is None
                              else random.Random(seed)),
        "secrets": module_like(None, choice=luck.choice, randbelow=luck.randrange,
                               SystemRandom=lambda: luck),
        "time": module_like(time, **clocks, time_ns=lambda: int(luck.time() * 1e9), sleep=nothing),
        "datetime": module_like(datetime, datetime=calendar),
        "os": module_like(os, system=nothing, _exit=sys.exit, urandom=luck.randbytes,
                          get_terminal_size=lambda *_: os.terminal_size((80, 24))),
        "sys": module_like(sys, stdin=console, stdout=console, stderr=console, argv=[""], path=[],
                           setrecursionlimit=nothing),
        "itertools": module_like(itertools, cycle=open_cycle),
        "getpass": module_like(None, getpass=ask),
        "msvcrt": module_like(None, kbhit=lambda: True, getwch=ask, getch=lambda: ask().encode(),
                              getche=lambda: ask().encode()),
    }
