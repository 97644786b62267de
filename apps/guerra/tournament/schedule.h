/* Who meets whom, in what order and on which deal. Play goes in rounds, and in a round each pairing
 * plays one pair: a deal, played twice with the seats swapped. Results files rely on all of it. */
#ifndef TOURNAMENT_SCHEDULE_H
#define TOURNAMENT_SCHEDULE_H

#include "bots/fixture.h"

typedef struct schedule {
    uint64_t seed;
    bool same_deals; /* for every pairing, as in a class; the caller may set it */
    int pairing_count;
    int (*pairings)[2]; /* in the order of a round */
} schedule;

/* For two players or more. False if memory runs out. */
bool schedule_init(schedule *plan, int player_count, uint64_t seed);
void schedule_free(schedule *plan);

/* Games count from 0 here, and from 1 wherever a user sees them. */
fixture schedule_fixture(const schedule *plan, uint64_t game);

#endif
