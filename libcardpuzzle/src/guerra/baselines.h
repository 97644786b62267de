/* The simple players that others are measured against. */
#ifndef CPZ_GUERRA_BASELINES_H
#define CPZ_GUERRA_BASELINES_H

#include "guerra/cards.h"

#include <cardpuzzle/guerra.h>

typedef enum cpz_guerra_baseline {
    CPZ_GUERRA_RANDOM,
    CPZ_GUERRA_LOWEST,
    CPZ_GUERRA_MIDDLE,
    CPZ_GUERRA_HIGHEST,
    CPZ_GUERRA_COUNTER,
    CPZ_GUERRA_BASELINES
} cpz_guerra_baseline;

/* `context` is a cpz_guerra_baseline. */
cpz_status cpz_guerra_choose_baseline(void *context, cpz_guerra_move *move,
                                      const cpz_guerra_view *view, cpz_random *random);

/* What cpz_guerra_play gives for two baselines, found without the views that they do not need. */
void cpz_guerra_play_baselines(cpz_guerra_result *result,
                               const cpz_guerra_baseline players[CPZ_GUERRA_SEATS], uint64_t seed);

/* Cards counted by strength, in four bits for each. */
typedef uint64_t cpz_guerra_tally;

static inline cpz_guerra_tally cpz_guerra_tally_of_one(int strength)
{
    return cpz_bit(4 * strength);
}

static inline int cpz_guerra_tally_weaker(cpz_guerra_tally tally, int strength)
{
    tally &= cpz_guerra_tally_of_one(strength) - 1;
    uint64_t by_byte = (tally + (tally >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)(by_byte * UINT64_C(0x0101010101010101) >> 56);
}

static inline int cpz_guerra_counter_strength(cpz_guerra_strengths hand, cpz_guerra_tally unseen)
{
    int half = cpz_guerra_tally_weaker(unseen, CPZ_RANKS) / 2;
    int too_weak = (cpz_guerra_tally_weaker(unseen, hand.low) <= half) +
                   (cpz_guerra_tally_weaker(unseen, hand.middle) <= half) +
                   (cpz_guerra_tally_weaker(unseen, hand.high) <= half);
    return hand.low + (hand.middle - hand.low) * (too_weak == 1) +
           (hand.high - hand.low) * (too_weak == 2);
}

/* The strength that any baseline but `random` plays. Only `counter` reads `unseen`. */
static inline int cpz_guerra_baseline_strength(cpz_guerra_baseline player,
                                               cpz_guerra_strengths hand, cpz_guerra_tally unseen,
                                               int deck_size)
{
    if (player == CPZ_GUERRA_COUNTER && deck_size >= 3)
        return cpz_guerra_counter_strength(hand, unseen);
    return player == CPZ_GUERRA_LOWEST   ? hand.low
           : player == CPZ_GUERRA_MIDDLE ? hand.middle
                                         : hand.high;
}

#endif
