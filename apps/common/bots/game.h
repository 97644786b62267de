/* What the code for bots must know of a game. A *bot* is a player that runs as a process of its
 * own, and talks in lines. Text here is marked with TR_LATER. */
#ifndef BOTS_GAME_H
#define BOTS_GAME_H

#include <stddef.h>

enum {
    BOT_SEATS = 2,
    BOT_LINE_SIZE = 256 /* holds any command */
};

typedef struct bot_game {
    const char *greeting; /* the protocol's first line */
    const char *(*built_in)(size_t index);
    const char *built_in_names;
    const char *signature;    /* of a Python bot's function */
    const char *illegal_move; /* takes the reply */
    const char *what_to_return;
} bot_game;

#endif
