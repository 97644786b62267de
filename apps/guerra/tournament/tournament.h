/* A tournament: its terms, and how it stands. */
#ifndef TOURNAMENT_TOURNAMENT_H
#define TOURNAMENT_TOURNAMENT_H

#include "bots/ledger.h"
#include "bots/roster.h"
#include "tournament/protocol.h"
#include "tournament/schedule.h"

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

static inline void tournament_free(tournament *event)
{
    ledger_free(&event->book);
    schedule_free(&event->plan);
    roster_free(&event->entrants);
}

#endif
