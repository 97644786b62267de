add_library(flip_console STATIC
    board.c dialogue.c exhibit.c game.c lessons.c more.c picker.c position.c puzzles.c rules.c
    screen.c typed_move.c)
target_include_directories(flip_console PUBLIC ..)
target_link_libraries(flip_console PUBLIC cardpuzzle_play flip_players)
