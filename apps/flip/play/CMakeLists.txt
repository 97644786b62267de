add_library(flip_play STATIC
    board.c dialogue.c game.c picker.c rules.c screen.c thinking.c words.c)
target_include_directories(flip_play PUBLIC ..)
target_link_libraries(flip_play PUBLIC cardpuzzle_play)
