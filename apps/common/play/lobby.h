/* A game as a program: its common options, its menu and its `stats` command. */
#ifndef CONSOLE_LOBBY_H
#define CONSOLE_LOBBY_H

#include "play/session.h"

/* The rows that a game's option table needs, after its own row for --level. */
/* clang-format off */
#define CONSOLE_LOBBY_OPTIONS                                                                      \
    {"two-players", NULL, TR_LATER("start at once, against a second person at this keyboard"), 0}, \
    {"name", TR_LATER("NAME"), TR_LATER("your name; give it again for the second person"), 0},     \
    {"seed", "N", TR_LATER("repeat the luck of this number"), 0},                                  \
    CONSOLE_MANNER_OPTIONS
/* clang-format on */

/* Runs the game until the person leaves. The session needs only its game and table. `extras` is
 * NULL, or ends with an empty entry. */
cli_exit console_lobby_run(console_session *session, const cli_arguments *arguments,
                           const console_extra *extras);

cli_exit console_lobby_print_stats(console_session *session);

#endif
