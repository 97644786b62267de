# Made-up homework, written by a model. The test says what a card is, where the next line stands.
THINGS
import random
mazo = todas()
random.shuffle(mazo)
mazos, manos, pilas = [mazo[:26], mazo[26:]], [[], []], [[], []]
while mazos[0]:
    for mano, mazo in zip(manos, mazos):
        while len(mano) < 3:
            mano.append(mazo.pop(0))
    for carta in manos[0]:
        print(valor(carta), "de", ("Corazones", "Diamantes", "Pica", "Trébol")[pinta(carta)])
    a = manos[0].pop(int(input("Carta: ")) - 1)
    b = max(manos[1], key=lambda carta: (valor(carta), pinta(carta)))
    manos[1].remove(b)
    mesa = [a, b]
    while valor(a) == valor(b) and len(mazos[0]) >= 4:
        a, b = random.choice(mazos[0][:4]), random.choice(mazos[1][:4])
        mesa += mazos[0][:4] + mazos[1][:4]
        mazos = [mazos[0][4:], mazos[1][4:]]
    if valor(a) == valor(b):
        break
    pilas[valor(a) < valor(b)] += mesa
