/* Plays one game between any two players. Each thread has a referee of its own. */
#ifndef TOURNAMENT_REFEREE_H
#define TOURNAMENT_REFEREE_H

#include "bots/fixture.h"
#include "tournament/protocol.h"

#include <cardpuzzle/guerra_strategy.h>

/* Starts with `entrants` and `pool`, and the rest zeroed. */
typedef struct referee {
    const roster *entrants;
    bot_pool *pool;
    cpz_guerra_player *built_in[MAX_PLAYERS]; /* each made when it first plays */
    cpz_guerra_strategy strategies[MAX_PLAYERS];
} referee;

/* It fails without a word after an interrupt. Unless `moves` is NULL, it gets the game's text. The
 * caller frees the outcome. */
cli_exit referee_play(referee *self, outcome *result, char moves[CPZ_GUERRA_GAME_TEXT_SIZE],
                      const fixture *game);

void referee_free(referee *self);

#endif
