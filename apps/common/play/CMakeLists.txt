add_library(cardpuzzle_play STATIC
    archive.c loop.c menu.c opponent.c record.c requests.c store.c table.c)
target_link_libraries(cardpuzzle_play PUBLIC cardpuzzle_bots)
