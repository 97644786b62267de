import random


def computer_player(c1: str, c2: str, c3: str) -> int:
    return random.randint(1, 3)


print("Juego la carta", computer_player(input(), input(), input()))
