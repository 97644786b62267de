/* Plays one game between any two players. */
#ifndef PLAYERS_REFEREE_H
#define PLAYERS_REFEREE_H

#include "bots/fixture.h"
#include "players/bot_protocol.h"

#include <cardpuzzle/flip_strategy.h>

/* Starts with `entrants` and `pool`, and the rest zeroed. */
typedef struct referee {
    const roster *entrants;
    bot_pool *pool;
    cpz_flip_player *built_in[MAX_PLAYERS]; /* each made when it first plays */
    cpz_random rolls;
    cpz_random choices[CPZ_FLIP_SEATS]; /* by the player's seat in the first leg */
} referee;

/* Uses the seed as cpz_flip_duel does, so that both give the same games. */
void referee_seed(referee *self, uint64_t seed);

cli_exit referee_roll(referee *self, cpz_flip_match *match, int dice);

/* Plays a rolled match's first game, and leaves its score in `match`. It fails without a word after
 * an interrupt. The caller frees the outcome. */
cli_exit referee_play(referee *self, outcome *result, cpz_flip_match *match, const fixture *game);

void referee_free(referee *self);

#endif
