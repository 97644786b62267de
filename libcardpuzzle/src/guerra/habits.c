/* The likelihoods for forecast.c: for each habit, the chance that it plays each card of a hand.
 * From 3, 9 and 12, "always the highest" plays the 12, "the cheapest that reaches 8" the 9, and a
 * careless player each a third of the time. */
#include "guerra/habits.h"

enum {
    LOW,
    MIDDLE,
    HIGH,
    PLACES,
    WHOLE = 1200,
    /* No habit rules a card out, so one surprise does not wreck the estimate. */
    SLIP = CPZ_GUERRA_CERTAIN / 200
};

typedef enum habit_kind {
    STEADY,         /* always the same place in the sorted hand */
    CARELESS,       /* any card */
    THRIFTY,        /* the cheapest card that reaches a rank, or else the lowest */
    ALL_OR_NOTHING, /* the highest if it reaches a rank, or else the lowest */
    SLOW_STARTER    /* the highest, after giving up an opening turn or so */
} habit_kind;

typedef struct habit {
    habit_kind kind;
    int setting; /* the place, or the rank */
    int percent; /* of opponents, before any card is shown */
} habit;

static const habit known_habits[CPZ_GUERRA_HABITS] = {
    {STEADY, HIGH, 38}, {STEADY, MIDDLE, 7}, {STEADY, LOW, 3},        {CARELESS, 0, 14},
    {THRIFTY, 8, 14},   {THRIFTY, 10, 5},    {ALL_OR_NOTHING, 11, 5}, {SLOW_STARTER, 0, 14},
};

static int first_to_reach(const int hand[PLACES], int first_place, int rank)
{
    for (int place = first_place; place < PLACES; place++)
        if (hand[place] + 1 >= rank)
            return place;
    return LOW;
}

/* Shares WHOLE among the places of a sorted hand. */
static void share_out(int shares[PLACES], habit way, int stage, const int hand[PLACES])
{
    static const int given_up[CPZ_GUERRA_STAGES] = {1080, 650, 390, 230};
    if (way.kind == STEADY) {
        shares[way.setting] = WHOLE;
    } else if (way.kind == CARELESS) {
        shares[LOW] = shares[MIDDLE] = shares[HIGH] = WHOLE / PLACES;
    } else if (way.kind == SLOW_STARTER || stage == CPZ_GUERRA_ENDGAME) {
        shares[LOW] = given_up[stage];
        shares[HIGH] = WHOLE - given_up[stage];
    } else {
        /* Blurred by a rank each way, so that it also fits its neighbours. */
        for (int blur = -1; blur <= 1; blur++) {
            int place = first_to_reach(hand, way.kind == THRIFTY ? LOW : HIGH, way.setting + blur);
            shares[place] += blur == 0 ? WHOLE / 2 : WHOLE / 4;
        }
    }
}

static int16_t chance_of_play(habit way, int stage, int played, cpz_guerra_strengths sorted)
{
    const int hand[] = {sorted.low, sorted.middle, sorted.high};
    int shares[PLACES] = {0};
    share_out(shares, way, stage, hand);
    int share = 0, equal_cards = 0;
    for (int place = 0; place < PLACES; place++) {
        share += hand[place] == played ? shares[place] : 0;
        equal_cards += hand[place] == played;
    }
    share /= cpz_guerra_greatest(equal_cards, 1);
    return (int16_t)(SLIP + (CPZ_GUERRA_CERTAIN - PLACES * SLIP) * share / WHOLE);
}

static void build_plays(cpz_guerra_by_habit plays[CPZ_GUERRA_PAIRS], int stage, int played)
{
    for (int high = 0; high < CPZ_RANKS; high++)
        for (int low = 0; low <= high; low++)
            for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
                plays[cpz_guerra_pair(low, high)].of[i] = chance_of_play(
                    known_habits[i], stage, played, cpz_guerra_sort(low, high, played));
}

void cpz_guerra_habits_build(cpz_guerra_habits *habits)
{
    for (int i = 0; i < CPZ_GUERRA_HABITS; i++)
        habits->prior.of[i] = (int16_t)(CPZ_GUERRA_CERTAIN * known_habits[i].percent / 100);
    for (int stage = 0; stage < CPZ_GUERRA_STAGES; stage++)
        for (int played = 0; played < CPZ_RANKS; played++)
            build_plays(habits->plays[stage][played], stage, played);
}
