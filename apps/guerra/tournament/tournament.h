/* A tournament: its terms, and how it stands. */
#ifndef TOURNAMENT_TOURNAMENT_H
#define TOURNAMENT_TOURNAMENT_H

#include "tournament/ledger.h"
#include "tournament/roster.h"
#include "tournament/schedule.h"

enum {
    MAX_GAMES = 1000000000 /* for each pairing */
};

typedef struct tournament {
    roster entrants;
    schedule plan;
    uint64_t games_per_pairing; /* even */
    int move_time;              /* in milliseconds */
    ledger book;
} tournament;

static inline uint64_t tournament_games(const tournament *event)
{
    return event->games_per_pairing * (uint64_t)event->plan.pairing_count;
}

#endif
