# Writes the bytes of INPUT to OUTPUT, as a C array.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE ".." "0x\\0," bytes "${hex}")
file(WRITE ${OUTPUT} "#include \"bots/python.h\"
const unsigned char python_package[] = {${bytes}};
const size_t python_package_size = sizeof python_package;
")
