def computer_player(mano: str) -> None:
    print("Juego", mano[0:2])


computer_player(input("Mano: "))
