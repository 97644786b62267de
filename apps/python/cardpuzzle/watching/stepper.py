"""Starts a student's game, stops it at its first turn, and then runs a turn whenever told to."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any

from .answers import typed
from .layout import Layout
from .rewriting import quick_version
from .robot import FIRST_SEED, Mode, question_at
from .source import Program
from .stage import FAILURES, Stage, Stop
from .turns import give_up_turn
from .values import get

MOST_QUESTIONS = 30  # in a turn
MOST_PASSES = 30


class NoCard(Exception):
    """The game's turn did not go as it did when it was watched."""


class HandOver(BaseException):
    pass


class Stepper(Stage):
    def __init__(self, program: Program, mode: Mode, layout: Layout) -> None:
        trees = quick_version(program)
        for tree in trees:
            give_up_turn(tree, mode.loop.start)
        super().__init__(program, trees)
        self.mode, self.layout, self.luck.numbering = mode, layout, layout.numbering
        self.locals: dict[str, Any] = {}
        self.seed: int | None = None  # of the luck in a turn
        keys = set(mode.policy.values())
        self.only_key = keys.pop() if len(keys) == 1 else None
        self.start_game()

    def start_game(self) -> None:
        self.first_keys, self.cards_typed = self.mode.keys[::-1], 0
        self.questions_left, self.key, self.card = MOST_QUESTIONS, self.layout.keys[0], "1c"
        setattr(self.builtins, "__hand_over__", self.hand_over)
        self.luck.heeds_seed = False
        try:
            self.run(FIRST_SEED)
            raise NoCard
        except HandOver as stop:
            self.body: Callable[[dict[str, Any]], object] = stop.args[0]
            self.locals.update(stop.args[1])
        self.luck.heeds_seed = True
        self.roots = {"": self.locals, **{name: vars(each) for name, each in self.modules.items()}}
        gate = self.layout.gate
        if gate and not gate.is_open(get(self.roots, gate.path)):
            self.run_turn(self.key)

    @staticmethod
    def hand_over(body: object, names: list[str], variables: dict[str, Any]) -> None:
        raise HandOver(body, {name: variables.get(name) for name in names})

    def ask(self, prompt: object = "", number: int = 0) -> str:
        if self.first_keys:
            return self.first_keys.pop()
        self.questions_left -= 1
        if self.questions_left < 0:
            raise Stop
        key = self.key
        if key != self.only_key:
            question = question_at(sys._getframe(1), self.mode.loop, number)
            key = key if question == self.layout.question else self.mode.policy.get(question, "1")
        if key != self.key or "{" not in key:
            return typed(key, self.card)
        self.cards_typed += 1
        return typed(key, self.card, self.cards_typed - 1)

    def run_turn(self, key: str) -> None:
        self.key, self.questions_left, self.steps_left = key, MOST_QUESTIONS, self.most_steps
        self.error: BaseException | None = None
        self.cards_typed = 0
        gate = self.layout.gate
        try:
            for _ in range(MOST_PASSES):
                self.luck.restart(self.seed)
                try:
                    self.body(self.locals)
                except HandOver as stop:  # the turn's function has called itself
                    self.locals.update(stop.args[1])
                if not gate or gate.is_open(get(self.roots, gate.path)):
                    break
        except FAILURES as error:
            self.error = error
