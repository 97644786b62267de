/* A game as a program: its common options, its menu and its `stats` command. */
#ifndef PLAY_MENU_H
#define PLAY_MENU_H

#include "play/table.h"

/* The rows that a game's option table needs, after its own row for --level. */
/* clang-format off */
#define PLAY_MENU_OPTIONS                                                                          \
    {"two-players", NULL, TR_LATER("start at once, against a second person at this keyboard"), 0}, \
    {"name", TR_LATER("NAME"), TR_LATER("your name; give it again for the second person"), 0},     \
    {"seed", "N", TR_LATER("repeat the luck of this number"), 0},                                  \
    CONSOLE_MANNER_OPTIONS
/* clang-format on */

/* An entry of the menu that only one game has. */
typedef struct play_extra {
    const char *label;
    console_reply (*run)(play_table *table, const char *name);
} play_extra;

/* Runs the game until the person leaves. The table needs its game, and may have terms and an
 * opening. `extras` ends with an empty entry. */
cli_exit play_run(play_table *table, const cli_arguments *arguments, const play_extra *extras);

cli_exit play_print_stats(const play_game *game);

#endif
