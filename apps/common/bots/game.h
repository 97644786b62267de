/* What the code for bots must know of a game. A *bot* is a player that runs as a process of its
 * own, and talks in lines. Text here is marked with TR_LATER. */
#ifndef BOTS_GAME_H
#define BOTS_GAME_H

#include <cardpuzzle/contest.h>

enum {
    BOT_SEATS = 2,
    BOT_LINE_SIZE = 256 /* holds any command */
};

typedef struct bot bot;

typedef struct bot_game {
    cpz_contest_rules rules;
    const char *greeting; /* the protocol's first line */
    const char *(*built_in)(size_t index);
    const char *built_in_names;
    const char *signature;    /* of a Python bot's function */
    const char *illegal_move; /* takes the reply */
    const char *what_to_return;
    /* A strategy that asks the bot, and gives CPZ_NO_ANSWER if it gets no legal move. */
    cpz_contest_strategy (*strategy_of)(bot *player);
    /* `text` is the game's, from cpz_referee_play. */
    cpz_status (*tell_end)(bot *player, int seat, const cpz_contest_game *game, const char *text);
} bot_game;

#endif
