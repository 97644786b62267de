"""A game to step through. It is a row of radio buttons, each of which shows the step after it, so
it needs no script and the arrow keys work."""

from __future__ import annotations

from .language import tr
from .steps import Step, steps_of
from .templates import Html, fill

SUITS = {"c": "♥", "d": "♦", "p": "♠", "t": "♣"}


def seat_of(step: Step, seat: int, name: str) -> Html:
    cards = [fill("common.card", card=card, rank=card[0].replace("D", "10"), suit=SUITS[card[1]],
                  style=card[1] + " chosen" * (card == step.chosen[seat]))
             for card in step.cards[seat]]
    return fill("common.seat", name=name, pile=step.piles[seat], cards=cards)


def game_of(identity: str, moves: str, names: list[str]) -> Html:
    """`names` are by seat."""
    steps, shown = list(steps_of(moves)), []
    for number, step in enumerate(steps):
        if step.winner is not None:
            result = tr("{0} takes {1} cards.", names[step.winner], step.stake)
        else:
            result = tr("A tie: each lays four cards.") if step is not steps[-1] else tr("A tie.")
        if step is steps[-1]:
            result = tr("{0} The game ends {1} to {2}.", result, *step.piles)
        title = (tr("Turn {0}: the tiebreak", step.turn) if step.is_pick
                 else tr("Turn {0}", step.turn))
        shown.append(fill(
            "common.step", game=identity, number=number, back=number - 1, next=number + 1,
            checked="" if number else "checked", title=title, result=result,
            seats=[seat_of(step, seat, name) for seat, name in enumerate(names)]))
    return fill("common.game", steps=shown) if shown else Html()
