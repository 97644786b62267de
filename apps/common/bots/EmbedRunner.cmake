# Writes OUTPUT, with the file START and the files MODULES as two C strings. runner/start.py says
# how the second is laid out.
function(append_string name hex)
    string(REGEX REPLACE ".." "'\\\\x\\0'," bytes "${hex}")
    file(APPEND ${OUTPUT} "const char ${name}[] = {${bytes}0};\n")
endfunction()

file(WRITE ${OUTPUT} "#include \"bots/launch.h\"\n")
file(READ ${START} hex HEX)
append_string(python_start ${hex})

set(all "")
foreach(module IN LISTS MODULES)
    get_filename_component(name ${module} NAME_WE)
    string(HEX ${name} name)
    file(READ ${module} hex HEX)
    string(APPEND all ${name}0c${hex}0c)
endforeach()
string(LENGTH ${all} length)
math(EXPR length "10000000 + ${length} / 2")
string(HEX ${length} length)
append_string(python_modules ${length}${all})
