"""Logs that are built to be hard."""

import itertools
import random

CARDS = [rank + suit for suit in "CDSH" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]


def deal(cards: list[str]) -> list[str]:
    return ["Shady +?? +?? +?? +??", "Rocky " + " ".join("+" + cards.pop() for _ in range(4)),
            "Danny +?? +?? +?? +??", "Lil " + " ".join("+" + cards.pop() for _ in range(4))]


def pigeonhole(rounds: int, seed: int = 1) -> str:
    """Lil draws two cards a turn. Each fake names the turn's own card and one of a pool that is
    one card short; the true signals name the own card of the turn before."""
    generator = random.Random(seed)
    cards = generator.sample(CARDS, len(CARDS))
    lines = deal(cards)
    firsts, own = cards[:rounds], cards[rounds:2 * rounds]
    for turn in range(rounds):
        signals = [f"* +{card} +{own[turn]}" for card in firsts[:-1]]
        signals.append(f"* +{firsts[turn]} +{own[turn - 1]}")
        generator.shuffle(signals)
        lines += ["Shady -??:Danny", "Rocky", "Danny +??:Shady -??:Shady", "Lil +?? +??", *signals,
                  "Shady +??:Danny"]
    return "\n".join(lines) + "\n"


def many_threads(rounds: int) -> str:
    """Each turn Lil lends Shady any of her cards and gets it back: 4 ** rounds threads."""
    cards = CARDS.copy()
    lines = deal(cards)
    held = [word[1:] for word in lines[-1].split()[1:]]
    for _ in range(rounds):
        lines += ["Lil -??:Shady", *(f"* -{card}:Shady" for card in held),
                  "Shady +??:Lil -??:Lil", "Lil +??:Shady", *(f"* +{card}:Shady" for card in held)]
    return "\n".join(lines) + "\n"


def random_draws(seed: int = 1) -> str:
    """Lil draws the deck, four cards a turn, and each turn has 60 signals of random cards."""
    generator = random.Random(seed)
    lines = ["Shady", "Rocky", "Danny", "Lil"]
    for _ in range(13):
        lines.append("Lil +?? +?? +?? +??")
        lines += ["* +" + " +".join(generator.sample(CARDS, 4)) for _ in range(60)]
    return "\n".join(lines) + "\n"


def many_signals(count: int) -> str:
    """One turn with up to 100,000 different signals, of which about a quarter are fakes."""
    triples = random.Random(1).sample(list(itertools.permutations(CARDS, 3)), count)
    return ("Shady +?? +??\nRocky +2C +3C\nDanny +?? +??\nLil +4C +5C\nLil +?? +?? +??\n"
            + "".join(f"* +{a} +{b} +{c}\n" for a, b, c in triples))
