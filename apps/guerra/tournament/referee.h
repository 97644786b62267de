/* Plays one game between any two players. Each thread has a referee of its own. */
#ifndef TOURNAMENT_REFEREE_H
#define TOURNAMENT_REFEREE_H

#include "tournament/outcome.h"
#include "tournament/pool.h"
#include "tournament/schedule.h"

#include <cardpuzzle/guerra_strategy.h>

/* Starts with `entrants` and `pool`, and the rest zeroed. */
typedef struct referee {
    const roster *entrants;
    bot_pool *pool;
    cpz_guerra_player *built_in[MAX_PLAYERS]; /* each made when it first plays */
    cpz_guerra_strategy strategies[MAX_PLAYERS];
    /* What it has seen of the bots that finished their games. */
    double slowest_move; /* in seconds */
    char last_errors[FAULT_ERRORS_SIZE];
} referee;

/* Returns 0, EINTR if the user interrupted, or the errno value of what the system lacked. Unless
 * `moves` is NULL, it gets the game's text. The caller frees the outcome. */
int referee_play(referee *self, outcome *result, char moves[CPZ_GUERRA_GAME_TEXT_SIZE],
                 const fixture *game);

void referee_free(referee *self);

/* Reports what referee_play returned, and gives the exit status. */
cli_exit referee_report(int cause);

#endif
