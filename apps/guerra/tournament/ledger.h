/* Adds up the games, and decides who is disqualified. It takes them in the schedule's order, so
 * neither depends on which thread finished first, or on an interruption. */
#ifndef TOURNAMENT_LEDGER_H
#define TOURNAMENT_LEDGER_H

#include "tournament/outcome.h"
#include "tournament/ratings.h"

#include <stdatomic.h>

/* A player's forfeits of one kind. */
typedef struct fault_summary {
    uint64_t count;
    uint64_t first_game; /* from 1 */
    const fault *first;
} fault_summary;

typedef struct conduct {
    uint64_t finished_games;
    uint64_t timeouts;
    int failures_in_a_row;
    int failed_starts_in_a_row;
    atomic_bool disqualified;
    fault_summary faults[FAULT_KINDS];
} conduct;

typedef struct ledger {
    uint64_t games;
    cross_table table;
    conduct *conducts;                      /* for each player */
    int first_leg_points[CPZ_GUERRA_SEATS]; /* of the pair in progress, by seat */
} ledger;

/* False if memory runs out. */
bool ledger_init(ledger *book, int player_count);
void ledger_free(ledger *book);

/* Takes the next game, whose players are by seat. False if memory runs out. */
bool ledger_add(ledger *book, const int players[CPZ_GUERRA_SEATS], const outcome *game);

/* If either player is disqualified, replaces `game` with that forfeit and returns true. Safe
 * beside a ledger_add on another thread. */
bool ledger_walkover(const ledger *book, outcome *game, const int players[CPZ_GUERRA_SEATS]);

#endif
