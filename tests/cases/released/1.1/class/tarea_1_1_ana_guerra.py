def computer_player(mano: str) -> str:
    valores = "123456789DJQK"
    mejor = mano[0:2]
    for i in range(2, 6, 2):
        if valores.find(mano[i]) > valores.find(mejor[0]):
            mejor = mano[i:i + 2]
    return mejor


nombre = input("Tu nombre: ")
print("Hola,", nombre)
