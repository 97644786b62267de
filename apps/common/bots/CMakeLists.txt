# The Python package is compiled in as a zip, so an installed or moved program has no file to find.
cmake_path(SET package NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../python)
file(GLOB_RECURSE members CONFIGURE_DEPENDS RELATIVE ${package} ${package}/*)
list(FILTER members EXCLUDE REGEX "(^|/)(\\.|__pycache__/)")
list(TRANSFORM members PREPEND ${package}/ OUTPUT_VARIABLE member_paths)
set(archive ${CMAKE_CURRENT_BINARY_DIR}/cardpuzzle.zip)
add_custom_command(OUTPUT python_package.c BYPRODUCTS ${archive}
    COMMAND ${CMAKE_COMMAND} -E chdir ${package}
        ${CMAKE_COMMAND} -E tar cf ${archive} --format=zip --mtime=2020-01-01 ${members}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${archive} -DOUTPUT=python_package.c
        -P ${CMAKE_CURRENT_SOURCE_DIR}/EmbedPackage.cmake
    DEPENDS ${member_paths} EmbedPackage.cmake
    VERBATIM)

add_library(cardpuzzle_bots STATIC
    bot.c check.c fault.c pool.c python.c python_package.c referee.c replies.c roster.c
    round_robin.c tournament.c word_list.c)
target_link_libraries(cardpuzzle_bots PUBLIC cardpuzzle_terminal)
