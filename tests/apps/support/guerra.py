"""Guerra's rules again, slow and plain, to say what a game must show."""

import random
from collections import namedtuple

RANKS = "123456789DJQK"
SUITS = {"en": ("of", "Hearts Diamonds Spades Clubs"),
         "es": ("de", "Corazones Diamantes Pica Trébol")}

Turn = namedtuple("Turn", "hands choices shown picked piles")


def rank(card):
    return RANKS.index(card[0])


def long_name(card, language="en"):
    word, suits = SUITS[language]
    return f"{card[0].replace('D', '10')} {word} {suits.split()['cdpt'.index(card[1])]}"


def deal(seed):
    cards = [face + suit for suit in "cdpt" for face in RANKS]
    random.Random(seed).shuffle(cards)
    return cards


def play(cards, seed):
    """The turns of two people who choose at random. `picked` has, for each tiebreak, the number
    that each seat picks and the card that each then fights with."""
    chooser, turns = random.Random(seed), []
    decks, hands, piles = [cards[:26], cards[26:]], [[], []], [[], []]
    while decks[0]:
        for hand, deck in zip(hands, decks):
            while len(hand) < 3:
                hand.append(deck.pop(0))
        held, choices = [hand[:] for hand in hands], [chooser.randrange(3) for _ in hands]
        fighters = shown = [hand.pop(choice) for hand, choice in zip(hands, choices)]
        stakes, picked = [[[card] for card in shown]], []
        while rank(fighters[0]) == rank(fighters[1]) and len(decks[0]) >= 4:
            stakes.append([[deck.pop(0) for _ in range(4)] for deck in decks])
            picks = [chooser.randrange(4) for _ in decks]
            fighters = [stakes[-1][seat][picks[1 - seat]] for seat in (0, 1)]
            picked.append(([pick + 1 for pick in picks], fighters))
        if rank(fighters[0]) == rank(fighters[1]):
            decks = [[], []]
        else:
            winner = int(rank(fighters[1]) > rank(fighters[0]))
            piles[winner] += [card for lots in stakes for card in lots[winner] + lots[1 - winner]]
        turns.append(Turn(held, [choice + 1 for choice in choices], shown, picked,
                          [pile[:] for pile in piles]))
    return turns


def answers(turns):
    """What the two people type in the dialogue."""
    lines = []
    for turn in turns:
        lines += ["", turn.choices[0], "", turn.choices[1]]
        lines += [pick for picks, _ in turn.picked for pick in picks] + [""]
    return "".join(f"{line}\n" for line in lines)
