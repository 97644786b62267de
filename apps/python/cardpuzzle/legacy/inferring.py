"""Makes a play(hand, view) out of a file that was not written for the tournament."""

from __future__ import annotations

import ast
import builtins
import contextlib
import os
import random
import sys
import time
from typing import Any, Iterator

from . import calls, guards, loading, probing, pruning
from .answers import place_chosen
from .loading import NoPlayer
from .naming import is_only_a_hint, players_in
from .outline import Outline
from .view import View


def refuse_question(_: object = "") -> str:
    """The same question in a loop would be endless, and it is the better cause to give."""
    error = EOFError("there is no keyboard")
    guards.allow(min(guards.passes_left, 1000), error)
    raise error


@contextlib.contextmanager
def rehearsal() -> Iterator[None]:
    """No printing and no waiting, and the same luck for each reading."""
    sleep, seed, ask = time.sleep, random.seed, input
    is_on = True
    # A file may keep these, by `from time import sleep`.
    setattr(time, "sleep", lambda seconds: None if is_on else sleep(seconds))
    setattr(random, "seed", lambda *given, **named: None if is_on else seed(*given, **named))
    setattr(builtins, "input", refuse_question)
    try:
        with open(os.devnull, "w", encoding="utf-8") as sink, contextlib.redirect_stdout(sink):
            yield
    finally:
        is_on = False
        setattr(builtins, "input", ask)


class Candidate:
    """A function that may be the player."""

    def __init__(self, path: str, outline: Outline, name: str) -> None:
        self.path, self.name = path, name
        self.definition = outline.definitions.get(name)
        self.owner = next((each.name for each in outline.definitions.values()
                           if isinstance(each, ast.ClassDef) and self.definition in each.body), "")
        self.part = pruning.Part(path, {self.owner or name})

    def load(self) -> probing.Player:
        module = loading.new_module(self.path)
        self.part.run(module)
        found: Any = vars(module).get(self.owner or self.name)
        if not callable(found):
            raise next(iter(self.part.errors), NoPlayer("no-player"))
        function: probing.Player = getattr(found(), self.name) if self.owner else found
        return function

    def unused_parameters(self) -> set[str]:
        nodes = list(ast.walk(self.definition)) if self.definition else []
        return ({node.arg for node in nodes if isinstance(node, ast.arg)}
                - {node.id for node in nodes if isinstance(node, ast.Name)})

    def probe(self) -> None:
        try:
            # The made-up positions are no game, and would confuse a memory.
            first = self.load()
            player = self.load if self.part.remembers else lambda: first
            self.reading = probing.read(self.name, player, self.unused_parameters())
        except NameError as error:
            raise next(iter(self.part.errors), error) from None

    def show_definition(self) -> None:
        if self.definition:
            line = self.definition.lineno
            text = loading.SOURCES[self.path].split("\n")[line - 1].strip()
            os.write(2, f'File "{self.path}", line {line}\n  {text}\n'.encode(errors="replace"))

    def begin(self) -> None:
        self.call = calls.caller(self.load(), self.reading.way)
        self.returns_card = (self.reading.reader, self.reading.item) == ("card", 0)

    def play(self, hand: str, view: View) -> object:
        # The homework plays one game each time that it is run, so its globals start afresh.
        if self.part.remembers and not view.their_plays:
            self.begin()
        answer = self.call(hand, view)
        if self.returns_card:
            return answer
        cards = [hand[0:2], hand[2:4], hand[4:6]]
        place = place_chosen(answer, cards, self.reading.reader, self.reading.item)
        return answer if place is None else cards[place]


def choose(candidates: list[Candidate]) -> Candidate:
    working, failures = [], []
    for candidate in candidates:
        try:
            candidate.probe()
            working.append(candidate)
        except (Exception, SystemExit) as error:
            failures.append(error)
    if not working and is_only_a_hint(candidates[0].name):
        raise NoPlayer("no-player")
    if not working:
        if isinstance(failures[0], NoPlayer):
            candidates[0].show_definition()
        raise failures[0]
    for other in working[1:]:
        if other.reading.places != working[0].reading.places:
            raise NoPlayer(f"two-players {working[0].name} {other.name}")
    return working[0]


def infer(path: str) -> tuple[probing.Player, str]:
    """The player, and its reading in the words that reading.c takes."""
    outline = Outline(pruning.Quieten().visit(loading.parse(path)))
    candidates = [Candidate(path, outline, name) for name in players_in(outline)]
    if not candidates:
        raise NoPlayer("no-player")
    # Python's own text for a console on Windows may lack a suit's symbol.
    getattr(sys.stderr, "reconfigure")(encoding="utf-8", errors="backslashreplace")
    loading.enter_folder_of(path, pruning.run_helper)
    with rehearsal():
        chosen = choose(candidates)
        chosen.begin()
    way, reader, item, _ = chosen.reading
    return chosen.play, f"{way} {reader} {item} {chosen.name}"
