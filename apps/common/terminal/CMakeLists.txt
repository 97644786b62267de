add_library(cardpuzzle_terminal STATIC
    canvas.c choices.c console.c dialogue.c keys.c prompts.c screen.c screen_prompts.c state.c
    text.c window.c)
target_link_libraries(cardpuzzle_terminal PUBLIC cardpuzzle_cli)
if(WIN32)
    target_sources(cardpuzzle_terminal PRIVATE terminal_win32.c)
else()
    cardpuzzle_use_optional(cardpuzzle_terminal NCURSES
        WITH terminal_ncurses.c WITHOUT terminal_missing.c)
endif()
