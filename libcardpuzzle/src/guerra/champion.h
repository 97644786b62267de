/* The strongest built-in player. It uses integers only, so it plays alike on every platform. */
#ifndef CPZ_GUERRA_CHAMPION_H
#define CPZ_GUERRA_CHAMPION_H

#include "guerra/forecast.h"
#include "guerra/outlook.h"

enum {
    CPZ_GUERRA_RANK_STEPS = 64,
    CPZ_GUERRA_SCORE_STEPS = CPZ_GUERRA_RANK_STEPS * CPZ_GUERRA_RANK_STEPS
};

typedef struct cpz_guerra_champion {
    cpz_guerra_forecaster forecaster;
    cpz_guerra_outlook outlook;
} cpz_guerra_champion;

void cpz_guerra_champion_prepare(cpz_guerra_champion *champion);

/* The game's score to expect from each card of the hand, given the forecast of the other's card. It
 * is out of CPZ_GUERRA_WON, times CPZ_GUERRA_SCORE_STEPS and the sum of the forecast. */
void cpz_guerra_weigh_cards(const cpz_guerra_outlook *outlook, int64_t scores[CPZ_GUERRA_HAND_SIZE],
                            const cpz_guerra_view *view, const int64_t forecast[CPZ_RANKS]);

/* The first place with the highest of those scores. */
static inline int cpz_guerra_best_place(const int64_t scores[CPZ_GUERRA_HAND_SIZE])
{
    int best = scores[1] > scores[0];
    return scores[2] > scores[best] ? 2 : best;
}

/* How often `guarded` plays each card of those scores, as whole numbers in proportion. */
void cpz_guerra_guard(uint32_t odds[CPZ_GUERRA_HAND_SIZE],
                      const int64_t scores[CPZ_GUERRA_HAND_SIZE],
                      const int64_t forecast[CPZ_RANKS]);

/* For both, `context` is a prepared champion. */
cpz_status cpz_guerra_choose_guarded(void *context, cpz_guerra_move *move,
                                     const cpz_guerra_view *view, cpz_random *random);
cpz_status cpz_guerra_choose_champion(void *context, cpz_guerra_move *move,
                                      const cpz_guerra_view *view, cpz_random *random);

#endif
