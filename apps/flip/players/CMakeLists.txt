add_library(flip_players STATIC bot_protocol.c)
target_include_directories(flip_players PUBLIC ..)
target_link_libraries(flip_players PUBLIC cardpuzzle_bots)
