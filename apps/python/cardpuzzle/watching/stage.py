"""Runs a student's program in this process, among stand-ins, as often as wanted."""

from __future__ import annotations

import ast
import builtins
import sys
from types import ModuleType
from typing import Any

from .iterators import open_iter, run_ahead
from .rewriting import compile_all
from .source import MAIN, Endless, Program
from .stand_ins import DECORATIONS, Blank, Disk, Luck, module_like, stand_ins

STEPS_BETWEEN_QUESTIONS = 1_000_000


class Stop(BaseException):
    """We have seen enough of this run."""


FAILURES = (Exception, SystemExit, Endless, Stop)


class Stage:
    """Nobody is at its keyboard or screen. Its subclasses put somebody there."""

    def __init__(self, program: Program, trees: list[ast.Module]) -> None:
        self.program, self.codes = program, compile_all(program, trees)
        self.luck = Luck()
        self.steps_left = self.most_steps = STEPS_BETWEEN_QUESTIONS
        self.modules: dict[str, ModuleType] = {}
        self.stand_ins = stand_ins(self.luck, self.ask, self.show)
        self.builtins = self.stand_ins["builtins"] = module_like(
            builtins, input=self.ask, print=self.show, exit=sys.exit, quit=sys.exit,
            display=self.show, get_ipython=Blank(), __import__=self.import_module,
            __step__=self.step, __run_ahead__=run_ahead, iter=open_iter)

    def ask(self, prompt: object = "", number: int = 0) -> str:
        raise Stop

    def show(self, *values: object, **_: object) -> None:
        pass

    def step(self, line: int) -> bool:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise Endless
        return True

    def run(self, seed: int, name: str = MAIN) -> ModuleType:
        """From the start, with `name` as the script's __name__."""
        self.luck.restart(seed)
        self.steps_left = self.most_steps
        setattr(self.builtins, "open", Disk(self.program.folder).open)
        self.modules = {}
        return self.load(MAIN, name)

    def load(self, key: str, name: str) -> ModuleType:
        if key not in self.modules:
            module = self.modules[key] = ModuleType(name)
            file = self.program.folder / self.codes[key].co_filename
            vars(module).update(__builtins__=self.builtins, __file__=str(file))
            exec(self.codes[key], vars(module))
            parent, _, child = key.rpartition(".")
            if parent:
                setattr(self.load(parent, parent), child, module)
        return self.modules[key]

    def import_module(self, name: str, globals: Any = None, locals: Any = None,
                      fromlist: Any = (), level: int = 0) -> object:
        top = name.partition(".")[0]
        if top in self.stand_ins and (name == top or not fromlist):
            return self.stand_ins[top]
        if name in self.codes:
            module = self.load(name, name)
            for child in [f"{name}.{each}" for each in fromlist or ()]:
                if child in self.codes:
                    self.load(child, child)
            return module if fromlist else self.modules[top]
        if top in DECORATIONS:
            names = ["Fore", "Back", "Style", "init", "colored", "cprint", "Beep"]
            blank = Blank()
            setattr(blank, "__all__", names)
            return blank
        return __import__(name, globals, locals, fromlist, level)
