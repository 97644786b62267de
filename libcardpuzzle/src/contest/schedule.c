/* Who meets whom, by the circle method, so that games played side by side seldom share a player.
 *
 * An odd number of players sit in a circle, and a last one, if there is one, at its hub. Each in
 * the circle takes a turn to meet the hub, while its neighbours meet each other, then theirs, and
 * so on. Four players give 0-3 1-2, 1-3 0-2, 2-3 0-1. */
#include "contest/schedule.h"

#include "core/draw.h"

enum {
    MOST_PLAYERS = 4096
};

bool cpz_contest_terms_are_valid(const cpz_contest_terms *terms)
{
    bool is_valid = (terms->rules == CPZ_CONTEST_GUERRA || terms->rules == CPZ_CONTEST_FLIP) &&
                    terms->players >= 2 && terms->players <= MOST_PLAYERS && terms->dice >= 0 &&
                    terms->dice <= CPZ_FLIP_DICE && !terms->pairings == !terms->pairing_count;
    for (size_t i = 0; is_valid && i < 2 * terms->pairing_count; i++)
        is_valid = terms->pairings[i] >= 0 && terms->pairings[i] < terms->players &&
                   terms->pairings[i] != terms->pairings[i ^ 1];
    return is_valid;
}

uint64_t cpz_contest_round_size(const cpz_contest_terms *terms)
{
    return terms->pairings ? 2 * (uint64_t)terms->pairing_count
                           : (uint64_t)terms->players * (uint64_t)(terms->players - 1);
}

static void pair_in_circle(int pair[2], int players, int index)
{
    int circle = (players - 1) | 1;
    int turn = index / (players / 2);
    int step = index % (players / 2) + players % 2;
    int one = step == 0 ? circle : (turn + step) % circle;
    int other = (turn + circle - step) % circle;
    pair[0] = one < other ? one : other;
    pair[1] = one < other ? other : one;
}

cpz_contest_game cpz_contest_schedule(const cpz_contest_terms *terms, uint64_t number)
{
    uint64_t round_size = cpz_contest_round_size(terms);
    size_t index = (size_t)(number % round_size / 2);
    int circled[2];
    const int *pair = terms->pairings ? &terms->pairings[2 * index] : circled;
    if (!terms->pairings)
        pair_in_circle(circled, terms->players, (int)index);
    cpz_random random;
    cpz_random_seed(&random, terms->seed, number / (terms->same_deals ? round_size : 2));
    return (cpz_contest_game){.number = number,
                              .seed = cpz_draw(&random),
                              .players = {pair[number % 2], pair[1 - number % 2]}};
}
