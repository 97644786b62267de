"""The ways in which a function might expect to be called.

A way is a letter for each parameter: "hmt" is (hand, my pile, their pile). reading.c words them.
"""

from __future__ import annotations

import itertools
import re
from typing import Callable

from .naming import MACHINE, words_of
from .view import CARDS, View

THREE_CARDS = "123"
UNUSED = "_"
# How the hand and the piles are written, the likeliest first.
FORMS: dict[str, Callable[[str], object]] = {
    "h": lambda cards: cards,
    "l": lambda cards: split(cards),
    "s": lambda cards: " ".join(split(cards)),
    "c": lambda cards: ",".join(split(cards)),
}
PILES = {"m": "my_pile", "t": "their_pile", "p": "their_plays"}
# What the rules hide comes in two made-up versions. A function that tells them apart is peeking.
OTHERS: dict[str, Callable[[str, View], object]] = {
    "1": lambda hand, view: hand[0:2],
    "2": lambda hand, view: hand[2:4],
    "3": lambda hand, view: hand[4:6],
    "M": lambda hand, view: len(view.my_pile) // 2,
    "T": lambda hand, view: len(view.their_pile) // 2,
    "n": lambda hand, view: view.deck_size,
    "u": lambda hand, view: len(view.their_plays) // 2 + 1,
    "o": lambda hand, view: view.their_plays[-2:],
    "b": lambda hand, view: view.my_pile + view.their_pile,
    "v": lambda hand, view: view,
    "d": lambda hand, view: "".join(CARDS[:view.deck_size]),
    "D": lambda hand, view: "".join(CARDS[::-1][:view.deck_size]),
    "x": lambda hand, view: CARDS[0],
    "X": lambda hand, view: CARDS[-1],
    "y": lambda hand, view: "".join(CARDS[:3]),
    "Y": lambda hand, view: "".join(CARDS[-3:]),
    UNUSED: lambda hand, view: "",
}

HAND = set("mano hand".split())
CARD = set("carta card".split())
PILE = set("pila pile ganadas ganados ganado ganada won monton pozo botin winnings".split())
COUNT = set("puntos puntaje score points n num numero cant cantidad count size largo total".split())
DECK = set("mazo baraja deck quedan restantes left remaining".split())
MINE = MACHINE | set("mi mis mia mias mio mios my mine propia propias propio own yo".split())
THEIRS = set("rival oponente opponent opp op contrario contrincante enemigo enemy otro otra other "
             "their theirs su sus suya suyas humano human usuario user persona".split())
PLAYER = set("jugador player j".split())


def split(cards: str) -> list[str]:
    return [cards[place:place + 2] for place in range(0, len(cards), 2)]


def filler(letter: str, form: Callable[[str], object]) -> Callable[[str, View], object]:
    if letter in FORMS:
        return lambda hand, view: form(hand)
    if letter in PILES:
        return lambda hand, view: form(getattr(view, PILES[letter]))
    return OTHERS[letter]


def caller(function: Callable[..., object], way: str) -> Callable[[str, View], object]:
    if way == "h":
        return lambda hand, view: function(hand)
    form = next((FORMS[letter] for letter in way if letter in FORMS), FORMS["h"])
    fillers = [filler(letter, form) for letter in way]
    return lambda hand, view: function(*[fill(hand, view) for fill in fillers])


def owner_of(words: set[str], all_words: list[set[str]]) -> str:
    """"m", "t", or nothing. Beside the machine, "the player" is its opponent."""
    if words & THEIRS or words & PLAYER and not words & MINE and MACHINE & set().union(*all_words):
        return "t"
    return "m" if words & MINE else ""


def owners_of_pile(words: set[str], all_words: list[set[str]]) -> str:
    owners = [owner_of(each, all_words) for each in all_words if each & (PILE | COUNT)]
    unmarked = "mt" if owners.count("") > 1 else "t" if "m" in owners else "m"
    return owner_of(words, all_words) or unmarked


def meanings(words: set[str], all_words: list[set[str]]) -> str:
    """What a parameter that is not the hand may hold."""
    owner = owner_of(words, all_words)
    if words & {"view", "vista"}:
        return "v"
    if words & {"nombre", "name"}:
        return UNUSED
    if words & {"turno", "turn", "ronda", "round"}:
        return "u"
    if words & {"ultima", "last", "anterior", "previous"} and owner == "t":
        return "o"
    if words & {"jugadas", "vistas", "usadas", "plays", "played", "seen", "historial"}:
        return "p" if owner == "t" else "b"
    if words & DECK and not words & PILE:
        return "n" if words & COUNT else "ndD"
    if words & (PILE | COUNT):
        owners = owners_of_pile(words, all_words)
        return owners.upper() if words & COUNT else owners + owners.upper()
    if words & (HAND | CARD):
        return "yY" if words & HAND else "xX"
    return {"m": "mM", "t": "tTxX", "": "mtMn"}[owner]


def hand_layouts(names: list[str], used: list[int]) -> list[dict[int, str]]:
    """Where the hand may go, and in what form."""
    words = [words_of(name) for name in names]
    hands = [place for place in used if words[place] & HAND]
    hands = [place for place in hands if owner_of(words[place], words) != "t"] or hands
    triples = [first for first in range(len(names) - 2)
               if not any(each & (PILE | DECK | THEIRS) for each in words[first:first + 3])]
    numbered = [first for first in triples
                if len({re.sub(r"\d", "", name) for name in names[first:first + 3]}) == 1]
    places = hands or ([] if numbered else used or [0])
    layouts = [{place: form} for form in FORMS for place in places]
    return layouts + [dict(enumerate(THREE_CARDS, first))
                      for first in numbered or ([] if hands else triples)]


def ways_to_call(names: list[str], unused: set[str], most: int) -> list[list[str]]:
    """For each layout of the hand, the ways to fill the rest, `most` at most."""
    words = [words_of(name) for name in names]
    rest = [UNUSED if name in unused else meanings(each, words) for name, each in zip(names, words)]
    used = [place for place, name in enumerate(names) if name not in unused]
    choices = ([layout.get(place, letters) for place, letters in enumerate(rest)]
               for layout in hand_layouts(names, used))
    every = [list(map("".join, itertools.islice(itertools.product(*each), most)))
             for each in choices]
    # Two parameters are not meant for the same pile.
    return [[way for way in ways if all(way.count(pile) < 2 for pile in "mtMT")] or ways
            for ways in every]
