"""Plays the tournament's games through a student's own game, one turn at a time.

The game is started once, and stopped at its first turn. We know in what order it will draw, and we
can put any card in any place by swapping two cards' names in its variables. Then for each move:

1. Save the variables. Play a turn in which the person plays any card, and see which card leaves
   the computer's hand. That is the move.
2. When the next move is asked for, we know what really happened. Go back, swap the opponent's real
   card into the person's hand and the cards really drawn into the decks, and play the turn again.

So all that the player remembers or counts is kept by the student's own code. Where that code does
not settle a tie by the rules, we *patch* the turn: it is played with no tie, and we put the decks
and scores right ourselves. All else comes from a run in which the game has the tie in its own way.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from itertools import product
from types import CellType, FunctionType
from typing import Any

from ..bot.view import View
from .cards import CARD, SEQUENCES, Pack, Swaps, cards_in
from .layout import Layout, Side, size_of
from .robot import RANK_KEYS, Mode
from .source import Endless, Program
from .stepper import NoCard, Stepper
from .table import DECK, HAND, LOT, Ties, is_disputed
from .values import ATOMS, UNCHANGING, Saved, get, put, reader, restore, save, snapshot, swapper

Lots = list[tuple[list[str], list[str]]]  # each round of a tie: the computer's, and the person's


class Puppet(Stepper):
    def __init__(self, program: Program, mode: Mode, layout: Layout, is_random: bool) -> None:
        super().__init__(program, mode, layout)
        # Luck would turn up other cards in a tie than those that we lay ready.
        self.patches_all = self.is_random = is_random
        self.turns = -1
        self.untied: Saved = []  # the game, had the last turn been patched and no more
        self.ties_misjudged = 0
        self.start = save([*self.roots.values()], ATOMS)
        # Few functions and classes hold values, so only those few are saved at each move.
        self.live = [*self.roots.values(), *(
            owner for owner, content in self.start if content not in ({}, {"__defaults__": None})
            and isinstance(owner, (FunctionType, CellType, type)))]
        self.pack = Pack([get(self.roots, path) for side in layout.sides
                          for path in (side.deck, *side.hand)])
        self.unsaved = UNCHANGING | set(map(type, self.pack.things.values())) - {dict, *SEQUENCES}
        self.my_hand, self.their_hand = map(self.hand_reader, layout.sides)
        self.swap_dealt, self.swap_hidden, self.swap_holders, self.swap_piles = (
            swapper(self.roots, paths, self.pack) for paths in (
                layout.dealt, layout.hidden, layout.holders,
                [tally.path for tally in layout.tallies if tally.sample]))
        self.first = first = snapshot(self.roots, mode.topped)
        # The computer's 26 cards in the order of drawing, and then the person's.
        self.first_deal = [card for side in layout.sides for card in side.order(first)]
        self.deal: list[str] = []
        self.dealt = len(layout.sides[0].held(first))

    def hand_reader(self, side: Side) -> Callable[[], Any]:
        readers = [reader(self.roots, path) for path in side.hand]
        if len(readers) > 1:
            return lambda: self.pack.names(read() for read in readers)
        if self.pack.is_plain and all(type(thing) is str and thing == card
                                      for card, thing in self.pack.things.items()):
            return readers[0]
        if type(readers[0]()) is str:
            return lambda: cards_in(readers[0]())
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
        turns, self.untied = len(view.their_plays) // 2, []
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
        self.may_miscount = any(tally.strays for tally in self.layout.tallies)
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
        # A turn that broke off before the hand was filled looks as if it had played the new card.
        broke_off = self.error and not isinstance(self.error, SystemExit)
        is_doubtful = broke_off and self.layout.sides[0].size < HAND and self.hand[-1] in gone
        return gone[0] if len(gone) == 1 and not is_doubtful else ""

    def insist(self) -> str:
        """The game may have failed in the tie that we made up. Or it ends before the rules say,
        and goes on only if it has more cards, at the bottom of its decks."""
        error = self.error
        self.saved = self.untied or self.saved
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
            if not self.replay(self.reveal([(self.drawn, new_card)])):
                raise NoCard
            if is_disputed(self.choice, self.card) and not self.has_right_deck(view):
                self.undo_tie(new_card, view)
            elif self.may_miscount:
                self.write_scores(view)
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
                tied, is_won = (self.own_tie(pairs, winner, new_card, view)
                                if laid and not self.patches_all else ([], False))
                self.patch(pairs if laid else [], new_card, view)
                if tied:
                    self.graft(tied, keeps_points=is_won and not ties)
                    self.may_miscount |= not is_won  # it may carry the stake over
        self.theirs.remove(self.their_place)
        self.theirs.append(DECK + drawn)
        self.drawn += 1 + laid

    def undo_tie(self, new_card: str, view: View) -> None:
        """The game saw a tie where the rules see none, as if it gives J and Q one value."""
        mine, theirs = self.layout.sides
        if mine.deck == theirs.deck or mine.size == HAND and new_card not in self.my_hand():
            raise NoCard
        for side, start in ((mine, 0), (theirs, DECK)):
            cards = self.deal[start + self.drawn + (side.size == HAND):start + DECK]
            self.write_deck(side, cards[::side.step])
        self.write_scores(view)

    def reveal(self, cards: list[tuple[int, str]]) -> Swaps:
        """As `place`, with the person's card. Where only its rank is typed, a twin must go."""
        swaps = self.place([(self.their_place, self.card), *cards])
        if self.layout.keys[0] not in RANK_KEYS:
            return swaps
        twins = [place for place in self.theirs
                 if place != self.their_place and self.deal[place][0] == self.card[0]]
        needed = {*self.hand, *(self.deal[place] for place in self.theirs), *dict(cards).values()}
        return swaps + self.place(zip(twins, (
            card for card in self.deal if card not in needed and card[0] != self.card[0])))

    def replay(self, swaps: Swaps) -> bool:
        """A game that sorts its hands may have moved the card, so each key is tried."""
        for key in self.layout.keys:
            restore(self.saved)
            self.swap_hidden(swaps)
            self.run_turn(key)
            if self.card not in (self.their_hand() or ""):
                return self.choice not in (self.my_hand() or "")
        return False

    def laid_out(self, pairs: Lots, new_card: str,
                 draws_first: bool) -> list[tuple[int, str]]:
        top = self.drawn + draws_first
        return [(self.drawn if draws_first else top + LOT * len(pairs), new_card),
                *enumerate((card for lot, _ in pairs for card in lot), top),
                *enumerate((card for _, lot in pairs for card in lot), DECK + top)]

    def has_right_scores(self, view: View) -> bool:
        return all(size_of(get(self.roots, tally.path))
                   == tally.size((view.my_pile, view.their_pile), self.wins)
                   for tally in self.layout.tallies)

    def has_right_deck(self, view: View) -> bool:
        side = self.layout.sides[0]
        left = set(cards_in(get(self.roots, side.deck))).intersection(self.deal[:DECK])
        return not side.shrinks or len(left) == view.deck_size + HAND - side.size

    def replay_tie(self, ties: Ties, pairs: Lots, winner: int, new_card: str, view: View) -> bool:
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
        swaps = self.reveal(self.laid_out(pairs, new_card, ties.draws_first))
        is_played = self.replay(swaps + moved) and not self.error
        is_right = is_played and self.has_right_scores(view) and self.has_right_deck(view)
        if is_right:
            self.swap_piles(moved)
        else:
            self.deal = deal
        return is_right

    def own_tie(self, pairs: Lots, winner: int, new_card: str, view: View) -> tuple[Saved, bool]:
        """The game after it has had the tie in its own way, or nothing if it fails, and whether
        the right side won. The laid cards are tried in several orders, for the truest outcome."""
        deal, best, most_merit = self.deal[:], [], (False, -2)
        draws_first = bool(self.layout.ties and self.layout.ties.draws_first)
        swaps = self.reveal(self.laid_out(pairs, new_card, draws_first))
        restore(self.saved)
        before = {tally.path: size_of(get(self.roots, tally.path)) for tally in self.layout.tallies}
        for pair in pairs:
            settled = swaps
            for masks in product(range(LOT), repeat=2):
                moved = settled + [(lot[place], lot[place ^ mask]) for lot, mask in zip(pair, masks)
                                   for place in range(LOT) if place < place ^ mask]
                if most_merit == (True, 2) or not self.replay(moved) or self.error:
                    continue
                lead = sum((size_of(get(self.roots, tally.path)) - before[tally.path])
                           * (tally.gains[winner] - tally.gains[1 - winner])
                           for tally in self.layout.tallies)
                merit = (self.has_right_deck(view),
                         2 if self.has_right_scores(view) else (lead > 0) - (lead < 0))
                if merit > most_merit:
                    best, most_merit, swaps = save(self.live, self.unsaved), merit, moved
        self.deal = deal
        self.ties_misjudged += most_merit[1] < 0
        return best, most_merit > (True, 0)

    def graft(self, tied: Saved, keeps_points: bool) -> None:
        """Goes on from that state, but with the hands, decks and scores as they are now. A game
        may have its own idea of how many points a tie is worth."""
        paths = [path for side in self.layout.sides for path in (side.deck, *side.hand)]
        paths += [tally.path for tally in self.layout.tallies if tally.sample or not keeps_points]
        values = [self.pack.swapped(get(self.roots, path), []) for path in paths]  # copies
        self.untied = save(self.live, self.unsaved)
        restore(tied)
        for path, value in zip(paths, values):
            put(self.roots, path, value)

    def patch(self, pairs: Lots, new_card: str, view: View) -> None:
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
        self.write_scores(view)

    def write_scores(self, view: View) -> None:
        piles = (view.my_pile, view.their_pile)
        for tally in self.layout.tallies:
            put(self.roots, tally.path, tally.size(piles, self.wins) if tally.sample is None else
                self.pack.written_like(tally.sample, CARD.findall(piles[tally.gains[0] == 0])))
