/* Four players who draw, pass and discard at random, as Rocky would write it down. */
#ifndef CPZ_TRACKER_SIMULATION_H
#define CPZ_TRACKER_SIMULATION_H

#include "tracker/moves.h"

#include <cardpuzzle/random.h>

enum {
    MAX_SIMULATED_MOVES = 8 /* in a turn or a signal */
};

typedef struct move_run {
    uint8_t count;
    card_move moves[MAX_SIMULATED_MOVES];
} move_run;

typedef struct simulation {
    cpz_random *random;
    cpz_card_set places[PLACES];
    uint32_t turns_played, turn_count; /* the deal included */
} simulation;

typedef struct simulated_turn {
    int actor;
    move_run seen;   /* with ?? for what Rocky cannot see */
    move_run hidden; /* the ?? moves, with their cards */
} simulated_turn;

simulation cpz_simulation_start(cpz_random *random, uint32_t rounds);
simulated_turn cpz_simulate_turn(simulation *game);

/* One of a set that is not empty. */
cpz_card cpz_pick_card(cpz_random *random, cpz_card_set cards);

#endif
