/* Solutions that have been found, and a quick way to make more from them.
 *
 * To show that a signal is possible takes one solution that has it, and a search for one costs as
 * much as the whole log. A *replay* instead takes a known solution, changes the signal, and plays
 * on from there, keeping the old cards where it can. The same carries a solution over to a longer
 * log. Every replay that ends is a true solution; one that gets stuck proves nothing.
 */
#ifndef CPZ_TRACKER_REPLAY_H
#define CPZ_TRACKER_REPLAY_H

#include "tracker/solver/solver.h"

/* A game with every card named. */
typedef struct solution {
    uint32_t turn_count;
    cpz_card_set places[PLACES]; /* after its last turn */
    cpz_card *cards;             /* by move */
    uint32_t *signals;           /* by turn, or NO_INDEX */
    size_t card_room, signal_room;
} solution;

enum {
    MOST_SOLUTIONS = 128
};

/* It starts from all zero. The solution after the last is for drafts. */
typedef struct solution_pool {
    solution solutions[MOST_SOLUTIONS + 1];
    uint32_t count;
} solution_pool;

/* The first `turn_count` turns of a log, and their solver, which is told of each solution. */
typedef struct replay_stage {
    const game_log *log;
    uint32_t turn_count;
    log_solver *solver;
} replay_stage;

/* Keeps the solution that the solver has just found. */
CPZ_CHECKED cpz_status cpz_pool_add(solution_pool *pool, replay_stage stage);

/* Replays each solution on a log that has grown, and keeps those that still show something. */
CPZ_CHECKED cpz_status cpz_pool_carry_over(solution_pool *pool, replay_stage stage);

/* Tries for a solution that has a signal, unless that is settled. */
CPZ_CHECKED cpz_status cpz_pool_try_signal(solution_pool *pool, replay_stage stage,
                                           uint32_t signal);

/* Whether some solution has another signal in that one's turn. */
bool cpz_pool_avoids(const solution_pool *pool, const game_log *log, uint32_t signal);

void cpz_pool_release(solution_pool *pool, cpz_budget *budget);

#endif
