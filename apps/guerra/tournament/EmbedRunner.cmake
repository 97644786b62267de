# Turns the file INPUT into the C string python_runner, in the file OUTPUT.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE ".." "0x\\0," bytes "${bytes}")
file(WRITE ${OUTPUT}
    "#include \"tournament/launch.h\"\n\nconst char python_runner[] = {${bytes}0};\n")
