add_library(cardpuzzle_console STATIC
    archive.c canvas.c charset.c console.c dialogue.c lobby.c match.c prompts.c record.c screen.c
    screen_prompts.c session.c store.c text.c)
target_link_libraries(cardpuzzle_console PUBLIC cardpuzzle_cli)
cardpuzzle_use_optional(cardpuzzle_console NCURSES
    WITH terminal_ncurses.c WITHOUT terminal_missing.c)
