add_library(flip_commands STATIC analyze.c explanation.c solve.c)
target_include_directories(flip_commands PUBLIC ..)
target_link_libraries(flip_commands PUBLIC cardpuzzle_cli)
