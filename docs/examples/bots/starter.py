"""A Guerra bot to start from. Try it with: guerra check starter.py"""

RANKS = "123456789DJQK"


def play(hand: str, view: object) -> str:
    """Plays the highest card. `hand` is three cards joined, such as '8t5c1p'."""
    cards = [hand[i:i + 2] for i in range(0, len(hand), 2)]
    return max(cards, key=lambda card: RANKS.index(card[0]))
