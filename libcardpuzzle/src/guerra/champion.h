/* The strongest built-in player. It uses integers only, so it plays alike on every platform. */
#ifndef CPZ_GUERRA_CHAMPION_H
#define CPZ_GUERRA_CHAMPION_H

#include "guerra/forecast.h"
#include "guerra/outlook.h"

typedef struct cpz_guerra_champion {
    cpz_guerra_forecaster forecaster;
    cpz_guerra_outlook outlook;
} cpz_guerra_champion;

void cpz_guerra_champion_prepare(cpz_guerra_champion *champion);

/* `context` is a prepared champion. */
cpz_status cpz_guerra_choose_champion(void *context, cpz_guerra_move *move,
                                      const cpz_guerra_view *view, cpz_random *random);

#endif
