/* A game as a program: its common options and its menu. */
#ifndef PLAY_MENU_H
#define PLAY_MENU_H

#include "play/table.h"

/* The rows that a game's option table needs, after its own row for --level. */
/* clang-format off */
#define PLAY_MENU_OPTIONS                                                                          \
    {"opponent", TR_LATER("PLAYER"),                                                               \
     TR_LATER("start at once, against a built-in player, a .py file or cmd:COMMAND"), 0},          \
    UNCONFINED_OPTION,                                                                             \
    {"two-players", NULL, TR_LATER("start at once, against a second person at this keyboard"), 0}, \
    {"name", TR_LATER("NAME"), TR_LATER("your name; give it again for the second person"), 0},     \
    {"seed", "N", TR_LATER("repeat the luck of this number"), 0},                                  \
    CONSOLE_MANNER_OPTIONS
/* clang-format on */

/* An entry of the menu that only one game has. */
typedef struct play_extra {
    char key;
    const char *label;
    console_phrase (*value)(const play_table *table); /* shown after the label, or NULL */
    console_reply (*run)(play_table *table, const char *name);
} play_extra;

/* The key of an extra that comes first in the menu until the person has played. */
#define PLAY_NEWCOMER_KEY 'g'

/* Runs the game until the person leaves. The table needs its game, and may have terms and an
 * opening. `extras` ends with an empty entry. */
cli_exit play_run(play_table *table, const cli_arguments *arguments, const play_extra *extras);

#endif
