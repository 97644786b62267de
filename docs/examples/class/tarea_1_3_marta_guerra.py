import random


def computer_player(mano: str) -> str:
    i = 2 * random.randint(0, 2)
    return mano[i:i + 2]
