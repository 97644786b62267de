"""Recognises cards in a student's values, and changes them there.

The assignment asks for joined strings, such as '8t5c'. A game may also put gaps between the cards,
spell them otherwise, as in '10-C', or keep a list of them, or of *things* that stand for them, such
as (8, 't') or Card(8, 'Trébol').
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import Any

from .answers import CARD_NAME, RANK_WORDS, SUIT_WORDS, cards_named

Swaps = list[tuple[str, str]]

CARD = re.compile(r"[1-9DJQK][cdpt]")
SPELLING = re.compile(r"(?:1[0-3]|[1-9ADJQK])[-_]?[cdpt♥♦♠♣]", re.I)
GAPS = re.compile(r"[\W_Xx0]*")
SEQUENCES = (list, tuple, deque)
MOST_FIELDS = 4


@lru_cache(None)
def card_spelt(spelling: str) -> str:
    return cards_named(spelling)[0]


@lru_cache(4096)
def cards_in_text(text: str) -> tuple[str, ...]:
    is_only_cards = GAPS.fullmatch(SPELLING.sub("", text))
    return tuple(map(card_spelt, SPELLING.findall(text))) if is_only_cards else ()


@lru_cache(1024)
def card_in_fields(*fields: str | int) -> str:
    texts = [each for each in fields if isinstance(each, str)]
    if not all(texts) or any(len(cards_in_text(each)) > 1 for each in texts):
        return ""
    named = [card for each in texts if CARD_NAME.match(each) for card in cards_named(each)]
    suits = [SUIT_WORDS.get(each[:4].lower(), each) for each in texts]
    suits = [each for each in suits if each in tuple("cdpt")]
    ranks = [RANK_WORDS.get(str(each).lower()) for each in (*texts, *fields) if each not in suits]
    named += [rank + suit for rank in ranks if rank for suit in suits][:1]
    return named[0] if len(set(named)) == 1 else ""


def plain_field(member: Enum) -> Any:
    name = member.name.lower()
    return name if name in RANK_WORDS or name[:4] in SUIT_WORDS else member.value


def card_of(thing: Any) -> str:
    """Empty if it stands for none."""
    if type(thing) is str:
        return card_in_fields(thing) if len(thing) < 24 else ""
    fields = getattr(thing, "__dict__", None) or thing
    fields = fields.values() if isinstance(fields, dict) else fields
    if not isinstance(fields, (list, tuple, type({}.values()))) or len(fields) > MOST_FIELDS:
        return ""
    is_pair = fields is not thing or hasattr(thing, "_fields") or len(fields) > 1 and not any(
        SPELLING.fullmatch(each) for each in fields if type(each) is str)
    fields = [plain_field(each) if isinstance(each, Enum) else each for each in fields]
    return card_in_fields(*fields) if is_pair and {*map(type, fields)} <= {str, int} else ""


def cards_in(value: object) -> tuple[str, ...]:
    """Those of a value that holds nothing else, but for gaps."""
    if type(value) is str:
        return cards_in_text(value)
    if card := card_of(value):
        return (card,)
    if not isinstance(value, SEQUENCES):
        return ()
    cards = []
    for each in value:
        if each is not None and (type(each) is not str or each.strip("-_ ")):
            cards.append(card_of(each))
            if not cards[-1]:
                return ()
    return tuple(cards)


def swapped_text(text: str, swaps: Swaps) -> str:
    """With the two cards of each pair in each other's places, one pair after another."""
    for one, other in swaps:
        if one in text or other in text:
            text = text.replace(one, "\0").replace(other, one).replace("\0", other)
    return text


class Pack:
    """The 52 things of one game."""

    def __init__(self, holders: list[Any]) -> None:
        self.things = {card_of(thing): thing for each in holders if each and type(each) is not str
                       for thing in ([each] if card_of(each) else each)}
        texts = [each for each in [*holders, *self.things.values()] if type(each) is str]
        self.spellings = {card_spelt(each): each for text in texts if cards_in(text)
                          for each in SPELLING.findall(text)}
        self.is_plain = all(card == each for card, each in self.spellings.items())
        self.known = {id(thing): card for card, thing in self.things.items()}

    def names(self, things: Iterable[object]) -> list[str]:
        return [self.known.get(id(each)) or card_of(each) for each in things]

    def spelt(self, card: str) -> str:
        return self.spellings.get(card, card)

    def swapped(self, value: Any, swaps: Swaps) -> Any:
        if type(value) is str:
            return swapped_text(value, swaps) if self.is_plain else SPELLING.sub(
                lambda old: self.spelt(swapped_text(card_spelt(old[0]), swaps)), value)
        if type(value) not in (list, deque) and (card := card_of(value)):
            return self.things.get(swapped_text(card, swaps), value)
        if not isinstance(value, SEQUENCES):
            return value
        things, names = list(value), self.names(value)
        for one, other in swaps:
            for place, card in [(names.index(old), new) for old, new in ((one, other), (other, one))
                                if old in names]:
                things[place], names[place] = self.things.get(card, self.spelt(card)), card
        return tuple(things) if isinstance(value, tuple) else things

    def written_like(self, sample: Any, cards: Iterable[str]) -> Any:
        """The cards, held as the sample holds its own."""
        if not isinstance(sample, str):
            return [self.things.get(card, self.spelt(card)) for card in cards]
        gaps = SPELLING.split(sample)
        text = (gaps[1] if len(gaps) > 2 else gaps[0] + gaps[-1]).join(map(self.spelt, cards))
        return text and gaps[0] + text + gaps[-1]
