# Luis no terminó su juego: solo entregó el jugador.
def computer_player(mano: str) -> str:
    cartas = [mano[0:2], mano[2:4], mano[4:6]]
    return min(cartas, key=lambda carta: "123456789DJQK".find(carta[0]))
