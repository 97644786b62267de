/* Keeps bots running between games, within the system's limits, and lends them to threads.
 *
 * Each deal is played twice, in a first and a second *leg*. A process serves only one of the legs,
 * so none is ever dealt a deck that it has seen. */
#ifndef BOTS_POOL_H
#define BOTS_POOL_H

#include "bots/bot.h"

typedef struct bot_pool bot_pool;

enum {
    NO_PLAYER = -1
};

cli_exit pool_create(bot_pool **pool, const roster *entrants);

/* Ends every bot. */
void pool_destroy(bot_pool *pool);

/* Waits for a running bot for each seat; a built-in player or NO_PLAYER gets NULL. */
cli_exit pool_borrow(bot_pool *pool, bot *bots[BOT_SEATS], const int players[BOT_SEATS], int leg);
void pool_give_back(bot_pool *pool, bot *const bots[BOT_SEATS]);

/* What the pool has seen of a player's bots that were given back. */
typedef struct bot_notes {
    double slowest_move; /* in seconds */
    char last_errors[FAULT_ERRORS_SIZE];
} bot_notes;

const bot_notes *pool_notes(const bot_pool *pool, int player);

#endif
