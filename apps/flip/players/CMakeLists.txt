add_library(flip_players STATIC bot_protocol.c check_command.c duel_command.c)
target_include_directories(flip_players PUBLIC ..)
target_link_libraries(flip_players PUBLIC cardpuzzle_bots)
