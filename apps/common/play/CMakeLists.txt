add_library(cardpuzzle_play STATIC archive.c lobby.c match.c record.c session.c store.c)
target_link_libraries(cardpuzzle_play PUBLIC cardpuzzle_terminal)
