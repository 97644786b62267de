add_library(guerra_console STATIC board.c card_names.c commands.c dialogue.c game.c moment.c rules.c screen.c)
target_include_directories(guerra_console PUBLIC ..)
target_link_libraries(guerra_console PUBLIC cardpuzzle_play guerra_tournament)
