#include "tournament/schedule.h"

#include <stdlib.h>

static void add_pairing(schedule *plan, int one, int other)
{
    int *players = plan->pairings[plan->pairing_count++];
    players[0] = one < other ? one : other;
    players[1] = one < other ? other : one;
}

/* By the circle method, so that pairings played side by side seldom need the same bot. */
bool schedule_init(schedule *plan, int player_count, uint64_t seed)
{
    size_t count = (size_t)(player_count * (player_count - 1) / 2);
    *plan = (schedule){.seed = seed, .pairings = calloc(count, sizeof *plan->pairings)};
    if (!plan->pairings)
        return false;
    /* An odd number of players sit in the circle; the hub, if there is one, comes after them. */
    int circle = (player_count - 1) | 1;
    for (int turn = 0; turn < circle; turn++) {
        if (circle < player_count)
            add_pairing(plan, turn, circle);
        for (int step = 1; step <= circle / 2; step++)
            add_pairing(plan, (turn + step) % circle, (turn + circle - step) % circle);
    }
    return true;
}

void schedule_free(schedule *plan)
{
    free(plan->pairings);
    *plan = (schedule){0};
}

fixture schedule_fixture(const schedule *plan, uint64_t game)
{
    const int *players = plan->pairings[game / 2 % (uint64_t)plan->pairing_count];
    uint64_t round = game / 2 / (uint64_t)plan->pairing_count;
    return fixture_of(plan->seed, plan->same_deals ? 2 * round + game % 2 : game, players[0],
                      players[1]);
}
