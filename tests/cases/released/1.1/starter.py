"""A Flip bot to start from. Try it with: flip check starter.py"""


def play(position: str, moves: list[str]) -> str:
    """Turns up a 1 or a 2. Failing that, the last move trashes the most or takes the most."""
    for move in moves:
        if move in ("f1", "f2"):
            return move
    return moves[-1]
