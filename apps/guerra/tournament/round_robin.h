/* Plays a tournament's remaining games on several threads, and records them in order. */
#ifndef TOURNAMENT_ROUND_ROBIN_H
#define TOURNAMENT_ROUND_ROBIN_H

#include "bots/pool.h"
#include "tournament/results_file.h"

enum {
    MAX_JOBS = 1024
};

/* `results` may be NULL. A failure is reported, but for an interruption. */
cli_exit round_robin_play(tournament *event, bot_pool *pool, results_file *results, int jobs);

/* If the system gives fewer threads than were asked for, the rest do the work. */
void work_on_threads(void *(*work)(void *), void *shared, int jobs);

#endif
