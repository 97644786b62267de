add_library(cardpuzzle_play STATIC
    loop.c menu.c opponent.c record.c requests.c saved.c store.c table.c transfer.c)
target_link_libraries(cardpuzzle_play PUBLIC cardpuzzle_bots cardpuzzle_migration)
