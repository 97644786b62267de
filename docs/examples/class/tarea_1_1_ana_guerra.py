# Ana, Luis y Marta son estudiantes inventados.
import random

VALORES = "123456789DJQK"


def computer_player(mano: str) -> str:
    mejor = mano[0:2]
    for i in range(2, 6, 2):
        if VALORES.find(mano[i]) > VALORES.find(mejor[0]):
            mejor = mano[i:i + 2]
    return mejor


def pedir(pregunta: str, cuantas: int) -> int:
    respuesta = ""
    while len(respuesta) != 1 or respuesta not in "1234"[:cuantas]:
        respuesta = input(pregunta)
    return 2 * (int(respuesta) - 1)


mazo = ""
for palo in "cdpt":
    for valor in VALORES:
        lugar = 2 * random.randint(0, len(mazo) // 2)
        mazo = mazo[:lugar] + valor + palo + mazo[lugar:]

nombre = input("Tu nombre: ")
mi_mano, mi_mazo, mi_pila = mazo[0:4], mazo[4:52], ""
su_mano, su_mazo, su_pila = mazo[52:56], mazo[56:], ""
while mi_mazo != "":
    mi_mano, mi_mazo = mi_mano + mi_mazo[:2], mi_mazo[2:]
    su_mano, su_mazo = su_mano + su_mazo[:2], su_mazo[2:]
    print("Tu mano:", mi_mano)
    i = pedir("Elige una carta (1-3): ", 3)
    mia, suya = mi_mano[i:i + 2], computer_player(su_mano)
    mi_mano, su_mano = mi_mano.replace(mia, ""), su_mano.replace(suya, "")
    print(mia, "contra", suya)
    mesa = mia + suya
    while mia[0] == suya[0] and len(mi_mazo) >= 8:
        i, j = 2 * random.randint(0, 3), pedir("Empate. Elige una de sus cartas (1-4): ", 4)
        mia, suya = mi_mazo[i:i + 2], su_mazo[j:j + 2]
        mesa = mesa + mi_mazo[:8] + su_mazo[:8]
        mi_mazo, su_mazo = mi_mazo[8:], su_mazo[8:]
    if mia[0] == suya[0]:
        break
    if VALORES.find(mia[0]) > VALORES.find(suya[0]):
        mi_pila = mi_pila + mesa
    else:
        su_pila = su_pila + mesa
print(nombre, len(mi_pila) // 2, "- Computador", len(su_pila) // 2)
