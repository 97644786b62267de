"""Plays the tournament's games through a student's own game, one turn at a time.

The game is started once, and stopped at its first turn. We know in what order it will draw, and we
can put any card in any place by swapping two cards' names in its variables. Then for each move:

1. Save the variables. Play a turn in which the person plays any card, and see which card leaves
   the computer's hand. That is the move.
2. When the next move is asked for, we know what really happened. Go back, swap the opponent's real
   card into the person's hand and the cards really drawn into the decks, and play the turn again.

So all that the player remembers or counts is kept by the student's own code. Where that code
cannot settle a tie by the rules, we *patch* the turn: it is played with no tie, and we then put the
decks and scores right ourselves.
"""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

from ..bot.view import View
from .cards import CARD, SEQUENCES, Pack, Swaps, card_of, cards_in
from .layout import Layout, Side, size_of
from .rewriting import quick_version
from .robot import Mode, question_at
from .source import Endless, Program
from .stage import FAILURES, Stage, Stop
from .table import DECK, HAND, LOT, Ties
from .turns import give_up_turn
from .values import ATOMS, UNCHANGING, get, put, reader, restore, save, snapshot, swapper

SEED = 100
MOST_QUESTIONS = 30  # in a turn
MOST_PASSES = 30


class NoCard(Exception):
    """The game's turn did not go as it did when it was watched."""


class HandOver(BaseException):
    pass


class Puppet(Stage):
    def __init__(self, program: Program, mode: Mode, layout: Layout, is_random: bool) -> None:
        trees = quick_version(program)
        for tree in trees:
            give_up_turn(tree, mode.loop.start)
        super().__init__(program, trees)
        self.mode, self.layout = mode, layout
        # Luck would turn up other cards in a tie than those that we lay ready.
        self.patches_all = self.is_random = is_random
        self.locals: dict[str, Any] = {}
        self.seed: int | None = None
        self.turns = -1
        keys = set(mode.policy.values())
        self.only_key = keys.pop() if len(keys) == 1 else None
        self.start_game()
        self.start = save([*self.roots.values()], ATOMS)
        # Few functions and classes hold values, so only those few are saved at each move.
        self.live = [*self.roots.values(), *(
            variables[name] for variables in self.roots.values() for name in variables
            if type(variables[name]) in UNCHANGING - ATOMS and name[:2] != "__"
            and any(content and content != {"__defaults__": None}
                    for _, content in save([variables[name]], ATOMS)))]
        holders = [get(self.roots, path) for side in layout.sides for path in (side.deck, *side.hand)]
        self.pack = Pack(thing for each in holders if not isinstance(each, (str, type(None)))
                         for thing in ([each] if card_of(each) else each))
        self.unsaved = UNCHANGING | set(map(type, self.pack.things.values())) - {dict, *SEQUENCES}
        self.my_hand, self.their_hand = map(self.hand_reader, layout.sides)
        self.swap_dealt, self.swap_hidden, self.swap_holders, self.swap_piles = (
            swapper(self.roots, paths, self.pack) for paths in (
                layout.dealt, layout.hidden, layout.holders,
                [tally.path for tally in layout.tallies if tally.sample]))
        self.first = first = snapshot(self.roots)
        # The computer's 26 cards in the order of drawing, and then the person's.
        self.first_deal = [card for side in layout.sides for card in side.order(first)]
        self.deal: list[str] = []
        self.dealt = len(layout.sides[0].held(first))

    def start_game(self) -> None:
        self.first_keys = self.mode.keys[::-1]
        self.questions_left, self.key, self.card = MOST_QUESTIONS, self.layout.keys[0], "1c"
        setattr(self.builtins, "__hand_over__", self.hand_over)
        self.luck.heeds_seed = False
        try:
            self.run(SEED)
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

    def ask(self, prompt: object = "") -> str:
        if self.first_keys:
            return self.first_keys.pop()
        self.questions_left -= 1
        if self.questions_left < 0:
            raise Stop
        key = self.key
        if key != self.only_key:
            question = question_at(sys._getframe(1), self.mode.loop)
            key = key if question == self.layout.question else self.mode.policy.get(question, "1")
        return key.format(self.card, self.card, self.card) if "{" in key else key

    def run_turn(self, key: str) -> None:
        self.key, self.questions_left, self.steps_left = key, MOST_QUESTIONS, self.most_steps
        self.error: BaseException | None = None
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

    def hand_reader(self, side: Side) -> Callable[[], Any]:
        readers = [reader(self.roots, path) for path in side.hand]
        if len(readers) > 1:
            return lambda: self.pack.names(read() for read in readers)
        if all(type(thing) is str and thing == card for card, thing in self.pack.things.items()):
            return readers[0]
        return lambda: self.pack.names(readers[0]() or ())

    def place(self, cards: Iterable[tuple[int, str]]) -> Swaps:
        """Notes that each card is to be at that place of the deal."""
        deal, swaps = self.deal, []
        for place, card in cards:
            if deal[place] != card:
                swaps.append((deal[place], card))
                deal[deal.index(card)] = deal[place]
                deal[place] = card
        return swaps

    def play(self, hand: str, view: View) -> str:
        turns = len(view.their_plays) // 2
        if turns and turns == self.turns + 1:
            self.catch_up(hand[4:], view)
        else:
            self.begin(hand)
        self.hand, self.view, self.turns = (hand[:2], hand[2:4], hand[4:]), view, turns
        if self.is_random:
            self.seed = random.getrandbits(30)
        self.saved = save(self.live, self.unsaved)
        self.choice = self.try_turn(self.layout.keys[0]) or self.insist()
        return self.choice

    def begin(self, hand: str) -> None:
        restore(self.start)
        self.deal, self.drawn, self.wins = self.first_deal[:], HAND, [0, 0]
        self.theirs = [DECK, DECK + 1, DECK + 2]  # the places of the person's hand
        cards = CARD.findall(hand)
        cards[:self.dealt] = self.layout.arranged(cards[:self.dealt])
        self.swap_dealt(self.place(enumerate(cards)))

    def try_turn(self, key: str) -> str:
        """The card that the computer plays, if it plays one. Notes the place of the person's."""
        self.card = self.deal[self.theirs[0]]
        self.run_turn(key)
        mine, theirs = self.my_hand() or "", self.their_hand() or ""
        gone = [card for card in self.hand if card not in mine]
        for self.their_place in self.theirs:
            if self.deal[self.their_place] not in theirs:
                break
        return gone[0] if len(gone) == 1 else ""

    def insist(self) -> str:
        """The game may have failed in the tie that we made up. Or it ends before the rules say,
        and goes on only if it has more cards, at the bottom of its decks."""
        error = self.error
        for spare in range(LOT + 1 if self.drawn > DECK - LOT else 1):
            restore(self.saved)
            self.avoid_ties(self.drawn)
            for side in self.layout.sides if spare else ():
                cards, extra = cards_in(get(self.roots, side.deck)), (self.view.their_plays[:2],)
                self.write_deck(side, cards + extra if side.step > 0 else extra + cards)
            self.saved = save(self.live, self.unsaved)
            if card := self.try_turn(self.layout.keys[0]):
                return card
            error = error if spare else self.error
        raise error if isinstance(error, (Exception, Endless)) else NoCard

    def avoid_ties(self, first_free: int) -> None:
        """Gives the person no card of a rank that the computer holds."""
        ranks, deal = {card[0] for card in self.hand}, self.deal
        played = [deal[place] for place in (*range(self.drawn), *range(DECK, DECK + self.drawn))
                  if place not in self.theirs]
        others = (card for card in deal[first_free:DECK] + deal[DECK + first_free:] + played
                  if card[0] not in ranks)
        tying = [place for place in self.theirs if deal[place][0] in ranks]
        self.swap_hidden(self.place(zip(tying, others)))

    def write_deck(self, side: Side, cards: Iterable[str]) -> None:
        if side.shrinks:
            put(self.roots, side.deck, self.pack.written_like(self.first[side.deck], cards))

    def catch_up(self, new_card: str, view: View) -> None:
        winner = int(len(view.my_pile) == len(self.view.my_pile))
        gained = (view.their_pile[len(self.view.their_pile):] if winner
                  else view.my_pile[len(self.view.my_pile):])
        self.wins[winner] += 1
        self.card = view.their_plays[-2:]
        if len(gained) == 4 and not self.patches_all:
            if not self.replay(self.place(((self.their_place, self.card), (self.drawn, new_card)))):
                raise NoCard
            drawn, laid = self.drawn, 0
        else:
            cards = CARD.findall(gained)[2:]
            lots = [cards[start:start + LOT] for start in range(0, len(cards), LOT)]
            pairs = list(zip(lots[winner::2], lots[1 - winner::2]))
            ties, laid = None if self.patches_all else self.layout.ties, LOT * len(pairs)
            if ties and self.replay_tie(ties, pairs, winner, new_card, view):
                drawn = self.drawn + laid * (not ties.draws_first)
            else:
                drawn, laid = self.drawn, laid * self.layout.sides[0].shrinks
                self.patch(pairs if laid else [], new_card, view)
        self.theirs.remove(self.their_place)
        self.theirs.append(DECK + drawn)
        self.drawn += 1 + laid

    def replay(self, swaps: Swaps) -> bool:
        """A game that sorts its hands may have moved the card, so each key is tried."""
        for key in self.layout.keys:
            restore(self.saved)
            self.swap_hidden(swaps)
            self.run_turn(key)
            if self.card not in (self.their_hand() or ""):
                return self.choice not in (self.my_hand() or "")
        return False

    def laid_out(self, pairs: list[tuple[list[str], list[str]]], new_card: str,
                 draws_first: bool) -> list[tuple[int, str]]:
        top = self.drawn + draws_first
        return [(self.drawn if draws_first else top + LOT * len(pairs), new_card),
                *enumerate((card for lot, _ in pairs for card in lot), top),
                *enumerate((card for _, lot in pairs for card in lot), DECK + top)]

    def replay_tie(self, ties: Ties, pairs: list[tuple[list[str], list[str]]], winner: int,
                   new_card: str, view: View) -> bool:
        """No player is told which cards were turned up. So two that give the same outcome go
        where the game will pick, and go back to their own places afterwards."""
        moved: Swaps = []
        for pair in pairs:
            picked = (pair[0][ties.picks[0]], pair[1][ties.picks[1]])
            outcome = winner if pair is pairs[-1] else None
            moved += zip(picked, next((cards for cards in (picked, *product(*pair))
                                       if ties.winner(*cards) == outcome), picked))
        moved = [(one, other) for one, other in moved if one != other]
        deal = self.deal[:]
        places = [(self.their_place, self.card), *self.laid_out(pairs, new_card, ties.draws_first)]
        is_right = self.replay(self.place(places) + moved) and not self.error and all(
            size_of(get(self.roots, tally.path)) == tally.size((view.my_pile, view.their_pile),
                                                               self.wins)
            for tally in self.layout.tallies) and not any(
            side.shrinks and set(lot).intersection(cards_in(get(self.roots, side.deck)))
            for side, lot in zip(self.layout.sides, pairs[-1]))
        if is_right:
            self.swap_piles(moved)
        else:
            self.deal = deal
        return is_right

    def patch(self, pairs: list[tuple[list[str], list[str]]], new_card: str, view: View) -> None:
        restore(self.saved)
        self.swap_hidden(self.place(self.laid_out(pairs, new_card, True)))
        self.avoid_ties(self.drawn + 1 + LOT * len(pairs))
        if self.try_turn(self.layout.keys[0]) != self.choice:
            raise NoCard
        self.swap_holders(self.place([(self.their_place, view.their_plays[-2:])]))
        laid = {card for pair in pairs for lot in pair for card in lot}
        for side in self.layout.sides if laid else ():
            cards = cards_in(get(self.roots, side.deck))
            self.write_deck(side, [card for card in cards if card not in laid])
        piles = (view.my_pile, view.their_pile)
        for tally in self.layout.tallies:
            put(self.roots, tally.path, tally.size(piles, self.wins) if tally.sample is None else
                self.pack.written_like(tally.sample, CARD.findall(piles[tally.gains[0] == 0])))
