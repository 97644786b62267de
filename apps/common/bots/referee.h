/* Gives the library's referee its strategies: built-in players, and bots from the pool. */
#ifndef BOTS_REFEREE_H
#define BOTS_REFEREE_H

#include "bots/pool.h"

typedef struct played_game {
    cpz_contest_game game;
    const fault *faults[BOT_SEATS]; /* of each seat that forfeited, or NULL */
} played_game;

/* Makes the seat forfeit, unless `cause` is NULL. The game does not copy the fault. */
void played_game_set_fault(played_game *played, int seat, const fault *cause);
void played_game_free(played_game *played);

/* Each thread has its own. It starts with its first three members, and the rest zeroed. */
typedef struct referee {
    const cpz_contest_terms *terms;
    const roster *entrants;
    bot_pool *pool;
    cpz_referee *judge;
    bool has_strategy[MAX_PLAYERS];
    cpz_contest_strategy strategies[MAX_PLAYERS]; /* of the built-in players */
} referee;

/* Plays a scheduled game, which the caller frees. `text` is NULL, or as for cpz_referee_play. It
 * fails without a word after an interrupt. */
cli_exit referee_play(referee *self, played_game *played, char *text);

void referee_free(referee *self);

#endif
