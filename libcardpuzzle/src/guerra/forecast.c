/* The forward algorithm of a hidden Markov model, whose hidden state is the opponent's habit and
 * the two cards that it kept. If it plays a 4, then either it is not one to play its highest card,
 * or both cards that it kept are 4 or less: every other state loses nearly all its weight.
 *
 * Every order of drawing the same cards is equally likely. So the evidence for two given cards is
 * the sum, over the orders that end with them, of the chance that the habit would have played as it
 * did. That depends on their ranks alone, and card counting comes in only at the end, as the number
 * of unseen pairs of those ranks.
 */
#include "guerra/forecast.h"

#include <string.h>

enum {
    /* Evidence stays below this, so that three of it add up in an int16_t. */
    EVIDENCE_LIMIT = 1 << 13
};

/* Compilers would unroll these loops before they saw that each is a few vector instructions. */
#if defined(__clang__)
#define KEEP_LOOP _Pragma("clang loop unroll(disable)")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define KEEP_LOOP
#endif

/* Any card of a hand may be the one just drawn, with the other two kept from before. */
static inline cpz_guerra_by_habit evidence_for_hand(const cpz_guerra_evidence *evidence, int low,
                                                    int high, int third)
{
    const int16_t *one = evidence->kept[cpz_guerra_pair(low, high)].of;
    const int16_t *two = evidence->kept[cpz_guerra_pair(low, third)].of;
    const int16_t *three = evidence->kept[cpz_guerra_pair(high, third)].of;
    cpz_guerra_by_habit hand;
    KEEP_LOOP
    for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
        hand.of[i] = (int16_t)(one[i] + two[i] + three[i]);
    return hand;
}

static void let_habit_change(int32_t weights[CPZ_GUERRA_HABITS], const cpz_guerra_by_habit *prior)
{
    int32_t sum = 0;
    for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
        sum += weights[i] / CPZ_GUERRA_HABIT_SPAN;
    int32_t changing = sum / CPZ_GUERRA_CERTAIN;
    for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
        weights[i] += changing * prior->of[i] - weights[i] / CPZ_GUERRA_HABIT_SPAN;
}

static void observe(cpz_guerra_evidence *evidence, const cpz_guerra_habits *habits, uint8_t clue)
{
    int played = clue % CPZ_RANKS;
    const cpz_guerra_by_habit *plays = habits->plays[clue / CPZ_RANKS][played];
    int32_t weights[CPZ_GUERRA_PAIRS][CPZ_GUERRA_HABITS];
    int32_t bits_used = 0;
    for (int high = 0, pair = 0; high < CPZ_RANKS; high++) {
        for (int low = 0; low <= high; low++, pair++) {
            cpz_guerra_by_habit hand = evidence_for_hand(evidence, low, high, played);
            for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
                weights[pair][i] = hand.of[i] * plays[pair].of[i];
            let_habit_change(weights[pair], &habits->prior);
            for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
                bits_used |= weights[pair][i];
        }
    }
    int excess_bits = 0;
    while (bits_used >> excess_bits >= EVIDENCE_LIMIT)
        excess_bits++;
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++)
        for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
            evidence->kept[pair].of[i] = (int16_t)(weights[pair][i] >> excess_bits | 1);
    evidence->clues[evidence->turns++] = clue;
}

static void start_afresh(cpz_guerra_evidence *evidence, const cpz_guerra_habits *habits)
{
    evidence->turns = 0;
    for (int pair = 0; pair < CPZ_GUERRA_PAIRS; pair++)
        for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
            evidence->kept[pair].of[i] = habits->prior.of[i];
}

void cpz_guerra_forecaster_prepare(cpz_guerra_forecaster *forecaster)
{
    cpz_guerra_habits_build(&forecaster->habits);
    for (int seat = 0; seat < CPZ_GUERRA_SEATS; seat++)
        start_afresh(&forecaster->recent[seat], &forecaster->habits);
    forecaster->last_used = 0;
}

static bool leads_to(const cpz_guerra_evidence *evidence, const uint8_t *clues, int turns)
{
    return evidence->turns <= turns && memcmp(evidence->clues, clues, (size_t)evidence->turns) == 0;
}

/* Evidence that needs only the later clues, or else a fresh start. */
static cpz_guerra_evidence *recall(cpz_guerra_forecaster *forecaster, const uint8_t *clues,
                                   int turns)
{
    if (!leads_to(&forecaster->recent[forecaster->last_used], clues, turns))
        forecaster->last_used = 1 - forecaster->last_used;
    cpz_guerra_evidence *evidence = &forecaster->recent[forecaster->last_used];
    if (!leads_to(evidence, clues, turns))
        start_afresh(evidence, &forecaster->habits);
    return evidence;
}

static const cpz_guerra_evidence *gather_evidence(cpz_guerra_forecaster *forecaster,
                                                  const cpz_guerra_view *view)
{
    uint8_t clues[CPZ_GUERRA_MAX_TURNS];
    int turns = view->their_plays.count;
    for (int turn = 0; turn < turns; turn++) {
        /* Before a tie the decks were larger than this, which seldom changes the stage. */
        int stage = cpz_guerra_stage(turn, view->deck_size + turns - turn);
        clues[turn] =
            (uint8_t)(stage * CPZ_RANKS + cpz_guerra_strength(view->their_plays.cards[turn]));
    }
    cpz_guerra_evidence *evidence = recall(forecaster, clues, turns);
    while (evidence->turns < turns)
        observe(evidence, &forecaster->habits, clues[evidence->turns]);
    return evidence;
}

static inline int32_t weigh(const cpz_guerra_by_habit *evidence, const cpz_guerra_by_habit *chances)
{
    int32_t weight = 0;
    KEEP_LOOP
    for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
        weight += evidence->of[i] * chances->of[i];
    return weight;
}

/* In how many ways the unseen cards make a hand of these strengths, given in rising order. */
static inline int count_hands(const int unseen[CPZ_RANKS], int low, int middle, int high)
{
    if (low == high)
        return unseen[low] * (unseen[low] - 1) * (unseen[low] - 2) / 6;
    if (low == middle || middle == high)
        return unseen[low] * (unseen[middle] - 1) * unseen[high] / 2;
    return unseen[low] * unseen[middle] * unseen[high];
}

void cpz_guerra_forecast(cpz_guerra_forecaster *forecaster, int64_t weights[CPZ_RANKS],
                         const cpz_guerra_view *view)
{
    const cpz_guerra_evidence *evidence = gather_evidence(forecaster, view);
    int stage = cpz_guerra_stage(view->their_plays.count, view->deck_size);
    cpz_guerra_by_habit(*plays)[CPZ_GUERRA_PAIRS] = forecaster->habits.plays[stage];
    int unseen[CPZ_RANKS];
    for (int strength = 0; strength < CPZ_RANKS; strength++) {
        unseen[strength] = cpz_guerra_count_equal(view->unseen, strength);
        weights[strength] = 0;
    }
    for (int high = 0; high < CPZ_RANKS; high++) {
        for (int middle = 0; middle <= high && unseen[high] > 0; middle++) {
            for (int low = 0; low <= middle && unseen[middle] > 0; low++) {
                int64_t hands = count_hands(unseen, low, middle, high);
                cpz_guerra_by_habit hand = evidence_for_hand(evidence, low, middle, high);
                weights[low] += hands * weigh(&hand, &plays[low][cpz_guerra_pair(middle, high)]);
                weights[middle] += hands * weigh(&hand, &plays[middle][cpz_guerra_pair(low, high)]);
                weights[high] += hands * weigh(&hand, &plays[high][cpz_guerra_pair(low, middle)]);
            }
        }
    }
    for (int strength = 0; strength < CPZ_RANKS; strength++)
        weights[strength] /= CPZ_GUERRA_CERTAIN;
}
