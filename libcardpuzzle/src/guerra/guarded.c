/* The champion, made hard to read. An opponent who knows that a player always plays its best card
 * can work out its hand from its plays. This one draws among cards of nearly equal score, with a
 * hash of its view as the dice: the same view gives the same card, but the other seat cannot see
 * the hand that goes into the hash. */
#include "guerra/champion.h"

enum {
    /* A card's odds fall in a straight line, from the best card's to none at this loss of expected
     * score: 1.2% of CPZ_GUERRA_WON. A wider one is harder to read, and weaker. */
    TOLERANCE = 400,
    BEST_ODDS = 256
};

void cpz_guerra_guard(uint32_t odds[CPZ_GUERRA_HAND_SIZE],
                      const int64_t scores[CPZ_GUERRA_HAND_SIZE], const int64_t forecast[CPZ_RANKS])
{
    int64_t unit = 1;
    for (int theirs = 0; theirs < CPZ_RANKS; theirs++)
        unit += forecast[theirs] * CPZ_GUERRA_SCORE_STEPS;
    int best = cpz_guerra_best_place(scores);
    for (int place = 0; place < CPZ_GUERRA_HAND_SIZE; place++) {
        int64_t loss = (scores[best] - scores[place]) / unit;
        odds[place] = loss < TOLERANCE ? (uint32_t)(BEST_ODDS * (TOLERANCE - loss) / TOLERANCE) : 0;
    }
}

cpz_status cpz_guerra_choose_guarded(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random)
{
    (void)random;
    cpz_guerra_champion *champion = context;
    int64_t forecast[CPZ_RANKS];
    int64_t scores[CPZ_GUERRA_HAND_SIZE];
    uint32_t odds[CPZ_GUERRA_HAND_SIZE];
    cpz_guerra_forecast(&champion->forecaster, forecast, view);
    cpz_guerra_weigh_cards(&champion->outlook, scores, view, forecast);
    cpz_guerra_guard(odds, scores, forecast);

    const cpz_card *hand = view->hand.cards;
    cpz_random hashed;
    cpz_random_seed(&hashed, view->unseen, (uint64_t)(hand[0] << 16 | hand[1] << 8 | hand[2]));
    uint32_t drawn = cpz_random_below(&hashed, odds[0] + odds[1] + odds[2]);
    move->card = hand[(drawn >= odds[0]) + (drawn >= odds[0] + odds[1])];
    return CPZ_OK;
}
