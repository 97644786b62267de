add_library(guerra_play STATIC board.c commands.c dialogue.c game.c rules.c screen.c words.c)
target_include_directories(guerra_play PUBLIC ..)
target_link_libraries(guerra_play PUBLIC cardpuzzle_play)
