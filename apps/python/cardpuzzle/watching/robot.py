"""A robot at the keyboard of a student's game.

A *question* is known by the lines of the calls that lead to its input(). The robot has a *policy*,
which is a key for each question. Asked the same again while no card has moved, it tries its next
guess; guesses come from what the game has just shown, and from the strings in its source. Progress
is the number of cards that have so far been seen in a hand.
"""

from __future__ import annotations

import ast
import copy
import re
import sys
from collections import Counter, deque
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple

from .answers import CARD_NAME, cards_named, typed
from .cards import CARD, cards_in
from .findings import Fact
from .naming import folded
from .rewriting import loops_of, watched_version
from .source import Endless, Program
from .stage import Stage, Stop
from .values import Path, Snapshot, snapshot

Question = tuple[int, ...]
Policy = dict[Question, str]

# These keys are formats: a card of the hand, its long name, its value, or its rank and then suit.
RANK_KEYS = ["{0[0]}", "{1[0]}", "{2[0]}"]
VALUE_KEYS = ["{0:value}", "{1:value}", "{2:value}"]
CARD_KEYS = ["{0}", "{1}", "{2}", *RANK_KEYS, *VALUE_KEYS, "{0:name}", "{1:name}", "{2:name}"]
SUIT_KEY = "{0[1]}"
NAMES = ["Ana", "Beto"]
ASKS_NAME = re.compile(r"nombre|name|llam|nick|alias|apodo")
ASKS_SUIT = re.compile(r"\b(pinta|palo|suit)\b")
LEAVING = re.compile(r"\b(\w)\W+(?:para )?(?:salir|exit|quit|rendir|abandonar|terminar)")
GIVING_UP = re.compile(r"give up|surrender|quit|rend[ie]r|rindes|retir|abandon|salir")
JOINED_HAND = re.compile(r"\b" + f"({CARD.pattern})" * 3 + r"\b")
ALTERNATIVES = re.compile(r"\b(?:\w+, )*\w+,? or? \w+")
COMMAND = re.compile(r"\b([a-z]{3,}) (?:[NnX#](?!\w)|<)")  # as in 'jugar N'
QUESTIONS_WITHOUT_PROGRESS = 60
DEEPEST_QUESTION = 4
FIRST_SEED = 100  # of the games that are watched, and of the one in which the player is kept
MANY = 15  # more cards than these are a deck
STEPS_FOR_A_VALUE = 10  # looked at, which is most of the work of a question


class Mode(NamedTuple):
    """One way to play a game, such as against the computer at its second level."""

    keys: list[str]  # up to the first turn
    policy: Policy  # from then on
    loop: range = range(0)  # the lines of the loop that plays the turns, once it is known
    topped: tuple[Path, ...] = ()  # decks whose first three cards are a hand


@dataclass
class Game:
    """What the robot saw in one run."""

    policy: Policy
    asked: list[tuple[Question, str, list[int]]] = field(default_factory=list)  # key, loops
    seen: dict[str, None] = field(default_factory=dict)
    held: list[frozenset[tuple[str, ...]]] = field(default_factory=list)  # at each progress
    turns: dict[int, set[int]] = field(default_factory=dict)  # each loop's passes with progress
    snapshots: list[Snapshot] = field(default_factory=list)  # before each pass of the mode's loop
    decks: Snapshot = field(default_factory=dict)  # whatever held many cards at the first turn
    first_hand: tuple[str, ...] = ()
    hands_shown: set[frozenset[str]] = field(default_factory=set)  # and named as we name them
    is_over: bool = False
    fault: Fact | None = None


def question_at(frame: FrameType | None, loop: range, number: int) -> Question:
    """`number` tells apart those of one line."""
    lines: list[int] = []
    while frame and len(lines) < DEEPEST_QUESTION:
        if "__step__" in frame.f_builtins and (line := frame.f_lineno) not in lines:
            lines.append(line)
            if line in loop:
                break
        frame = frame.f_back
    return (-number, *lines) if number else tuple(lines)


def expected_words(program: Program) -> list[str]:
    """The short strings that the program compares, looks up or passes on."""
    holders: list[Any] = [node for node in program.nodes if isinstance(node, ast.Compare)]
    holders += [node for node in program.nodes if type(node).__name__ in (
        "MatchValue", "Tuple", "List", "Set", "Dict", "Call", "Assign", "Subscript", "Attribute")]
    words = [each.value.rstrip() for holder in holders for each in ast.iter_child_nodes(holder)
             if isinstance(each, ast.Constant) and isinstance(each.value, str)
             and re.fullmatch(r"[^\s{}]{1,12}( \d?)?", each.value) and not cards_in(each.value)
             and getattr(getattr(holder, "func", None), "id", "") not in ("print", "input")]
    letters = [letter for word in words if len(word) < 5 and word.isalnum() for letter in word]
    return list(dict.fromkeys(words + letters))


def offered_in(text: str, words: list[str]) -> list[str]:
    """The keys that some text seems to offer, such as s and n in '¿Otra? (s/n)'."""
    text, offered = CARD_NAME.sub(" ", text), []
    for token in re.finditer(r"\w+", text):
        word, after, before = token[0], text[token.end():][:2], text[:token.start()][-1:]
        is_marked = "/" in (before, after[:1]) or len(word) == 1 and (
            after[:1] in tuple(")]") or before in tuple("([")
            or word in "0123456789ABCD" and after in (". ", ".-", ": ", " -"))
        offered += [each for each in words if folded(each) == folded(word) != ""]
        offered += [word] * (is_marked or word in tuple("01234"))
    # Of 'novato o experto', the source may hold one alone, and leave the other to an `else`.
    for choice in ALTERNATIVES.findall(text):
        named = re.split(r",? or? |, ", choice)
        offered += named * any(folded(each) in map(folded, words) for each in named)
    offered += [f"{word} {number}" for word in COMMAND.findall(text) if word in words
                for number in "123"]
    return list(dict.fromkeys(offered))


class Robot(Stage):
    def __init__(self, program: Program) -> None:
        self.loops = loops_of(program)
        super().__init__(program, watched_version(program, self.loops))
        self.words = expected_words(program)
        self.shown: deque[str] = deque(maxlen=40)
        self.texts: dict[Question, str] = {}
        self.offers: dict[Question, list[str]] = {}
        self.guesses: dict[Question, list[str]] = {}
        self.work = self.longest_wait = 0  # in steps, of all runs

    def play(self, mode: Mode, seed: int, enough: int = 99, passes: int = 0) -> Game:
        """Stops at `enough` progress. With `passes`, it takes that many snapshots at most, and the
        game's luck is steady from the first that has a deck."""
        self.mode, self.enough, self.most_passes = mode, enough, passes
        self.game = game = Game(dict(mode.policy))
        self.turn_line = mode.loop.start
        self.passes: Counter[int] = Counter()
        self.tried: dict[Question, list[str]] = {}
        self.done: dict[Question, list[str]] = {}
        self.cards: list[tuple[str, ...]] = []
        self.named: list[str] = []
        self.typed, self.has_typed_rank, self.idle = "1c", False, 0
        self.shown.clear()
        self.luck.heeds_seed = not passes
        try:
            self.run(seed)
            game.is_over = True
        except SystemExit:
            game.is_over = True
        except Stop:
            pass
        except (Exception, Endless) as error:
            game.fault = self.program.fault(error)
        self.work += self.most_steps - self.steps_left
        if self.steps_left < 0:  # the same loop will be met again, and need not take so long
            self.most_steps = min(self.most_steps, 10_000 + 10 * self.longest_wait)
        return game

    def show(self, *values: object, sep: object = " ", end: object = "\n", **_: object) -> None:
        self.shown.append(str(sep or "").join(map(str, values)) + str(end or ""))

    def step(self, line: int) -> bool:
        self.passes[line] += 1
        if line == self.turn_line and self.most_passes:
            self.game.snapshots.append(values := self.look([sys._getframe(1)]))
            # The loop's first passes may be those that shuffle.
            if self.luck.heeds_seed or any(len(cards_in(each)) > MANY for each in values.values()):
                self.luck.restart(None)
                self.luck.heeds_seed = True
            if len(self.game.snapshots) == self.most_passes:
                raise Stop
        return super().step(line)

    def look(self, frames: list[FrameType]) -> Snapshot:
        roots = {"." * depth: frame.f_locals for depth, frame in enumerate(frames)
                 if frame.f_code.co_name != "<module>"}
        roots.update({name: vars(each) for name, each in self.modules.items()})
        return snapshot(roots, self.mode.topped)

    def ask(self, prompt: object = "", number: int = 0) -> str:
        frames, frame = [], sys._getframe(1)
        while frame.f_back:
            frames += [frame] * ("__step__" in frame.f_builtins)
            frame = frame.f_back
        lines = [frame.f_lineno for frame in reversed(frames)]
        loops = [start for line in lines for start, loop in sorted(self.loops.items())
                 if start <= line <= (loop.end_lineno or 0)]
        game, question = self.game, question_at(frames[0], self.mode.loop, number)
        text = re.sub(r"\x1b\[[\d;]*\w", "", "".join(self.shown)[-1500:] + f"\n{prompt}")
        self.shown.clear()
        self.longest_wait = max(self.longest_wait, self.most_steps - self.steps_left)
        self.work += self.most_steps - self.steps_left
        self.steps_left = self.most_steps
        if self.passes[self.turn_line] and self.turn_line not in loops:
            game.is_over = True
            raise Stop
        self.note_progress(frames[:DEEPEST_QUESTION + 2], loops)
        if len(game.asked) < len(self.mode.keys) and self.turn_line not in loops:
            key = self.mode.keys[len(game.asked)]
        else:
            named = cards_named(JOINED_HAND.sub(r"\1 \2 \3", text))
            if named and self.named and set(named).isdisjoint(self.named):
                self.tried = {}  # it is another person's turn
            self.named = named or self.named
            game.hands_shown.update(frozenset(each) for each in self.cards
                                    if len(each) == 3 and set(each) <= set(named[-6:]))
            key = self.choose(question, text)
            if not game.first_hand and (len(set(named)) >= 3 or 3 in map(len, self.cards)):
                game.first_hand = tuple(self.hand()[:3])
            if key in CARD_KEYS:
                self.typed = self.hand()[int(key[1])]
            self.has_typed_rank, key = key in RANK_KEYS + VALUE_KEYS, typed(key, self.typed)
        game.asked.append((question, key, loops))
        return key

    def note_progress(self, frames: list[FrameType], loops: list[int]) -> None:
        game, values = self.game, self.look(frames)
        self.work += STEPS_FOR_A_VALUE * (10 + len(values))
        held = {path: value for path, value in values.items() if cards_in(value)}
        cards, progress = list(map(cards_in, held.values())), len(game.seen)
        game.seen.update((card, None) for each in cards if len(each) <= 3 for card in each)
        # A hand that only turns round has not moved, and a lone card may be what we have typed.
        kind = frozenset if game.first_hand else tuple
        if any(len(each) > 1 for each in {*map(kind, cards)} ^ {*map(kind, self.cards)}) or (
                game.first_hand and set([*game.seen][progress:]) - {self.typed}):
            # Before the game, a key that moves cards is a step of the menu, not to be taken again.
            if game.asked and not game.first_hand:
                self.done.setdefault(game.asked[-1][0], []).append(game.asked[-1][1])
            self.tried = {} if game.first_hand else copy.deepcopy(self.done)
        self.cards, self.idle = cards, self.idle + 1
        if len(game.seen) > progress:
            self.idle = 0
            game.held.append(frozenset(each for each in cards if len(each) > 1))
            if progress < 6:
                game.decks = {path: held[path] for path, each in zip(held, cards)
                              if len(each) > MANY}
            for loop in loops:
                game.turns.setdefault(loop, set()).add(self.passes[loop])
        if self.idle > QUESTIONS_WITHOUT_PROGRESS or len(game.seen) >= self.enough:
            raise Stop

    def hand(self) -> list[str]:
        """The three cards that the game most likely asks about."""
        hands = [each for each in self.cards if len(each) == 3]
        hands.sort(key=lambda hand: -sum(card in self.named for card in hand))
        return [*(hands[0] if hands else self.named[-3:]), "1c", "1c", "1c"]

    def choose(self, question: Question, text: str) -> str:
        if question not in self.guesses:
            self.learn(question, text)
        policy, tried = self.game.policy, self.tried.setdefault(question, [])
        if self.has_typed_rank and SUIT_KEY in self.guesses[question]:
            policy[question], tried[:] = SUIT_KEY, []
        usual = policy.get(question, self.guesses[question][0])
        keys = [usual, dict(zip(RANK_KEYS, VALUE_KEYS)).get(usual, usual), *self.guesses[question]]
        policy[question] = next((key for key in keys if key not in tried), keys[0])
        tried.append(policy[question])
        return policy[question]

    def learn(self, question: Question, text: str) -> None:
        lines = text.strip().split("\n")
        offered = list(dict.fromkeys(offered_in(lines[-1], self.words)
                                     + offered_in("\n".join(lines[-12:]), self.words)))
        words = [key for key in offered if not key.isdecimal()]
        digits = sorted((key for key in offered if key.isdecimal()), key=lambda key: int(key) or 99)
        likely = (words if len(words) > 1 else []) + ["1"] * bool(digits) + digits + words
        if ASKS_NAME.search(folded(lines[-1])):
            likely = NAMES + likely
        if GIVING_UP.search(folded(lines[-1])):
            likely = [key for key in words if folded(key) in ("n", "no")] + likely
        if ASKS_SUIT.search(folded(lines[-1])):
            likely = [SUIT_KEY, *likely]
        rest = ["1", "2", "3", "0", *CARD_KEYS, *NAMES, "", "s", "n", "10", *self.words[:40],
                *"abc"]
        self.texts[question], self.offers[question] = text, offered
        leaving = LEAVING.findall(folded(text))
        self.guesses[question] = sorted(dict.fromkeys(likely + rest),
                                        key=lambda key: folded(key) in leaving)
