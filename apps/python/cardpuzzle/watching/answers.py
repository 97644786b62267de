"""The ways in which text or a number may name a card of a hand."""

from __future__ import annotations

import re
from typing import Callable, Optional

from ..bot.view import RANKS

Reader = Callable[[object, list[str]], Optional[int]]

RANK_WORDS = {word: rank for rank, words in zip(RANKS, (
    "as ace a uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "10 diez",
    "jota jack 11", "reina queen 12", "rey king kaiser 13"))
    for word in [rank.lower(), *words.split()]}
SUIT_WORDS = {"cora": "c", "hear": "c", "♥": "c", "diam": "d", "♦": "d", "pica": "p", "spad": "p",
              "♠": "p", "treb": "t", "tréb": "t", "club": "t", "♣": "t"}
SUIT_NAMES = {"c": "Corazones", "d": "Diamantes", "p": "Pica", "t": "Trébol"}
CARD_NAME = re.compile(rf"\b({'|'.join(RANK_WORDS)})(?: de | of |[-_ ]?)"
                       rf"({'|'.join(SUIT_WORDS)}|[cdpt]\b)", re.I)


def cards_named(text: str) -> list[str]:
    """Such as 'K de Corazones' or 'kc'."""
    return [RANK_WORDS[rank] + SUIT_WORDS.get(suit, suit)
            for rank, suit in CARD_NAME.findall(text.casefold())]


def typed(key: str, card: str, refusals: int = 0) -> str:
    """A key, with the card put into it if it is a format. A game that refuses D may want 10."""
    if "{" not in key:
        return key
    rank = str(RANKS.index(card[0]) + 1) if refusals % 2 or key[2:] == ":value}" else card[0]
    if key[2:] == ":name}":
        return f"{rank.replace('D', '10')} de {SUIT_NAMES[card[1]]}"
    return {"}": rank + card[1], "[0]}": rank, ":value}": rank, "[1]}": card[1]}.get(key[2:], key)


def by_card(value: object, hand: list[str]) -> int | None:
    return hand.index(value) if isinstance(value, str) and value in hand else None


def by_name(value: object, hand: list[str]) -> int | None:
    named = cards_named(value) if isinstance(value, str) else []
    places = [place for place, card in enumerate(hand) if card in named]
    return places[0] if len(places) == 1 else None


def by_what_is_left(value: object, hand: list[str]) -> int | None:
    text = "".join(map(str, value)) if isinstance(value, list) else value
    if not isinstance(text, str) or len(re.sub(r"[ ,]", "", text)) != 4:
        return None
    gone = [place for place, card in enumerate(hand) if card not in text]
    return gone[0] if len(gone) == 1 else None


def by_rank(value: object, hand: list[str]) -> int | None:
    rank = RANK_WORDS.get(value.lower()) if isinstance(value, str) else None
    return next((place for place, card in enumerate(hand) if card[0] == rank), None)


def by_number(numbers: Callable[[list[str]], list[int]]) -> Reader:
    def read(value: object, hand: list[str]) -> int | None:
        if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,2}\s*", value):
            value = int(value)
        known = numbers(hand)
        if isinstance(value, bool) or not isinstance(value, (int, float)) or value not in known:
            return None
        return known.index(int(value))
    return read


READERS: dict[str, Reader] = {
    "card": by_card,
    "name": by_name,
    "place-from-1": by_number(lambda hand: [1, 2, 3]),
    "place-from-0": by_number(lambda hand: [0, 1, 2]),
    "offset": by_number(lambda hand: [0, 2, 4]),
    "rank": by_rank,
    "value-from-1": by_number(lambda hand: [RANKS.index(card[0]) + 1 for card in hand]),
    "value-from-0": by_number(lambda hand: [RANKS.index(card[0]) for card in hand]),
    "rest": by_what_is_left,
}


def place_chosen(value: object, hand: list[str], reader: str, item: int) -> int | None:
    """`item` is which of several returned values to read, from 1, or 0 for the whole."""
    if item:
        value = value[item - 1] if isinstance(value, (tuple, list)) and len(value) >= item else None
    return READERS[reader](value, hand)
