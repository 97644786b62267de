/* The hidden state is the opponent's habit and the two cards that it kept.
 *
 * Every order of drawing the same cards is equally likely. So the evidence for two given cards is
 * the sum, over the orders that end with them, of the chance that the habit would have played as it
 * did. That depends on their ranks alone, and card counting comes in only at the end, as the number
 * of unseen pairs of those ranks.
 */
#include "guerra/forecast.h"

enum {
    /* Evidence stays below this, so that three of it add up in 16 bits. */
    EVIDENCE_LIMIT = 1 << 14
};

typedef struct evidence {
    cpz_guerra_by_habit kept[CPZ_GUERRA_PAIRS];
} evidence;

static inline uint16_t scale(uint16_t weight, uint16_t chance)
{
    return (uint16_t)((uint32_t)weight * chance / CPZ_GUERRA_CERTAIN);
}

/* Any card of the hand may be the one just drawn, with the other two kept from before. */
static void observe(evidence *restrict after, const evidence *restrict before,
                    const cpz_guerra_by_habit plays[restrict CPZ_GUERRA_PAIRS], int played)
{
    cpz_guerra_by_habit with_played[CPZ_RANKS];
    for (int strength = 0; strength < CPZ_RANKS; strength++)
        with_played[strength] = before->kept[cpz_guerra_pair(strength, played)];
    for (int high = 0, pair = 0; high < CPZ_RANKS; high++) {
        for (int low = 0; low <= high; low++, pair++) {
            for (int i = 0; i < CPZ_GUERRA_HABITS; i++) {
                int hand =
                    before->kept[pair].of[i] + with_played[low].of[i] + with_played[high].of[i];
                after->kept[pair].of[i] = scale((uint16_t)hand, plays[pair].of[i]);
            }
        }
    }
}

static void let_habits_change(evidence *state, cpz_guerra_by_habit prior)
{
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++) {
        uint16_t *weights = state->kept[pair].of;
        uint16_t changing = 0;
        for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
            changing = (uint16_t)(changing + weights[i] / CPZ_GUERRA_HABIT_SPAN);
        for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
            weights[i] = (uint16_t)(weights[i] - weights[i] / CPZ_GUERRA_HABIT_SPAN +
                                    scale(changing, prior.of[i]));
    }
}

/* Multiplies by the power of two that makes the most of the bits, and leaves no weight at 0. */
static void rescale(evidence *restrict after, const evidence *restrict before)
{
    uint16_t used = 1;
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++)
        for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
            used |= before->kept[pair].of[i];
    uint16_t factor = 1;
    while (used * factor < CPZ_GUERRA_CERTAIN / 2)
        factor = (uint16_t)(factor * 2);
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++)
        for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
            after->kept[pair].of[i] =
                scale((uint16_t)(before->kept[pair].of[i] * factor), EVIDENCE_LIMIT) | 1;
}

static void replay(const cpz_guerra_habits *habits, evidence *state, const cpz_guerra_view *view)
{
    evidence next;
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++)
        next.kept[pair] = habits->prior;
    rescale(state, &next);
    int turns = view->their_plays.count;
    for (int turn = 0; turn < turns; turn++) {
        /* After a tie this starts the endgame a little early, which does no measurable harm. */
        int stage = cpz_guerra_stage(turn, view->deck_size + turns - turn);
        int played = cpz_guerra_strength(view->their_plays.cards[turn]);
        observe(&next, state, habits->plays[stage][played], played);
        let_habits_change(&next, habits->prior);
        rescale(state, &next);
    }
}

/* Adds up the evidence for every two cards, of which there are `counts` of each strength. */
static uint32_t sum_over_pairs(const evidence *state, const int counts[CPZ_RANKS])
{
    uint32_t sums[CPZ_GUERRA_HABITS] = {0};
    for (int high = 0; high < CPZ_RANKS; high++) {
        const cpz_guerra_by_habit *row = &state->kept[cpz_guerra_pair(0, high)];
        for (int low = 0; low <= high; low++) {
            uint16_t ways = (uint16_t)(low < high ? counts[low] * counts[high]
                                                  : counts[low] * (counts[low] - 1) / 2);
            for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
                sums[i] += (uint32_t)ways * row[low].of[i];
        }
    }
    uint32_t sum = 0;
    for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
        sum += sums[i];
    return sum;
}

void cpz_guerra_forecast(const cpz_guerra_habits *habits, uint32_t weights[CPZ_RANKS],
                         const cpz_guerra_view *view)
{
    evidence state, supposed;
    replay(habits, &state, view);
    int stage = cpz_guerra_stage(view->their_plays.count, view->deck_size);
    int counts[CPZ_RANKS];
    for (int strength = 0; strength < CPZ_RANKS; strength++)
        counts[strength] = cpz_guerra_count_equal(view->unseen, strength);

    for (int played = 0; played < CPZ_RANKS; played++) {
        int copies = counts[played];
        weights[played] = 0;
        if (copies == 0)
            continue;
        observe(&supposed, &state, habits->plays[stage][played], played);
        counts[played]--;
        weights[played] = (uint32_t)copies * (1 + sum_over_pairs(&supposed, counts));
        counts[played]++;
    }
}
