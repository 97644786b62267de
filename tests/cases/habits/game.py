# Made-up homework, written by a model. games.txt changes it in many ways.
import random
def valor(c):
    return "123456789DJQK".index(c[0])
def cartas(m):
    return m[0:2], m[2:4], m[4:6]
def alta(m):
    return max(cartas(m), key=valor)
def baja(m):
    return min(cartas(m), key=valor)
def persona(m):
    print("1)", m[0:2], "2)", m[2:4], "3)", m[4:6])
    return cartas(m)[int(input("Carta: ")) - 1]
def rival():
    return alta(m2) if len(p2) < len(p1) or len(d2) < 10 else baja(m2)
def barajar():
    todas, mazo = "".join(n + p for p in "cdpt" for n in "123456789DJQK"), ""
    while todas:
        i = 2 * random.randrange(len(todas) // 2)
        mazo, todas = mazo + todas[i:i + 2], todas[:i] + todas[i + 2:]
    return mazo
def robar():
    global m1, m2, d1, d2
    while len(m1) < 6 and d1:
        m1, m2, d1, d2 = m1 + d1[:2], m2 + d2[:2], d1[2:], d2[2:]
def elegir():
    global a, b, m1, m2
    a = persona(m1)
    b = rival() if modo == "2" else persona(m2)
    m1, m2 = m1.replace(a, ""), m2.replace(b, "")
def resolver():
    global d1, d2, p1, p2
    x, y, mesa = a, b, a + b
    while x[0] == y[0] and len(d1) >= 8:
        i = 2 * int(input("Empate, elige de 1 a 4: ")) - 2
        j = 2 * random.randint(0, 3)
        x, y = d1[j:j + 2], d2[i:i + 2]
        mesa, d1, d2 = mesa + d1[:8] + d2[:8], d1[8:], d2[8:]
    if valor(x) > valor(y):
        p1 += mesa
    elif valor(x) < valor(y):
        p2 += mesa
    else:
        d1 = d2 = ""
modo = input("1) Dos personas  2) Contra el rival: ")
mazo = barajar()
d1, d2 = mazo[:52], mazo[52:]
m1 = m2 = p1 = p2 = ""
while d1:
    robar()
    elegir()
    resolver()
print("Fin:", len(p1) // 2, "a", len(p2) // 2)
