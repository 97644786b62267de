"""Loads a player that was found in some homework, and holds it against the rule that was meant."""

import random
import sys

from support.programs import ROOT

sys.path.append(str(ROOT / "apps" / "python"))
from cardpuzzle.bot.view import CARDS, RANKS, View  # noqa: E402
from cardpuzzle.watching.examine import examine  # noqa: E402, F401


def rank(card):
    return RANKS.index(card[0])


def split(cards):
    return [cards[place:place + 2] for place in range(0, len(cards), 2)]


def load(findings, script):
    variables = {"__file__": str(script.parent / "bot.py")}
    exec(findings["player"]["bot"], variables)
    return variables["play"]


def moves(play, games, seed=1):
    """Each hand, view and card of its games against a random player, by a referee of our own."""
    luck = random.Random(seed)
    for _ in range(games):
        deal = luck.sample(CARDS, 52)
        decks, hands, piles, shown = [deal[:26], deal[26:]], [[], []], ["", ""], ""
        while decks[0]:
            for hand, deck in zip(hands, decks):
                while len(hand) < 3:
                    hand.append(deck.pop(0))
            position = "".join(hands[0]), View(len(decks[0]), *piles, shown)
            cards = [play(*position), luck.choice(hands[1])]
            yield (*position, cards[0])
            shown += cards[1]
            for hand, card in zip(hands, cards):
                hand.remove(card)
            stakes = [cards]
            while cards[0][0] == cards[1][0] and len(decks[0]) >= 4:
                lots = [[deck.pop(0) for _ in range(4)] for deck in decks]
                stakes.append(["".join(lot) for lot in lots])
                cards = [luck.choice(lot) for lot in lots]
            if cards[0][0] == cards[1][0]:
                break
            winner = int(rank(cards[1]) > rank(cards[0]))
            piles[winner] += "".join(each[winner] + each[1 - winner] for each in stakes)


def wrong_moves(play, meant, games=40):
    return [(hand, view, card) for hand, view, card in moves(play, games)
            if card != meant(hand, view)]
