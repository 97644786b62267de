/* Keeps bots running between games, within the system's limits, and lends them to threads.
 *
 * A process serves one leg: only the first games of pairs, or only the second. So none is ever
 * dealt a deck that it has seen. */
#ifndef TOURNAMENT_POOL_H
#define TOURNAMENT_POOL_H

#include "tournament/bot.h"

typedef struct bot_pool bot_pool;

enum {
    NO_PLAYER = -1
};

/* A failure is reported. */
cli_exit pool_create(bot_pool **pool, const roster *entrants, int move_time);

/* Ends every bot. */
void pool_destroy(bot_pool *pool);

/* Waits for a running bot for each seat; a built-in player or NO_PLAYER gets NULL. False, with
 * errno set, if the system could not make a process. */
bool pool_borrow(bot_pool *pool, bot *bots[CPZ_GUERRA_SEATS], const int players[CPZ_GUERRA_SEATS],
                 int leg);
void pool_give_back(bot_pool *pool, bot *const bots[CPZ_GUERRA_SEATS]);

#endif
