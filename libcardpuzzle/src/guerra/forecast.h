/* What the opponent will play next, by Bayes' rule from what it has played. */
#ifndef CPZ_GUERRA_FORECAST_H
#define CPZ_GUERRA_FORECAST_H

#include "guerra/habits.h"

#include <cardpuzzle/guerra.h>

enum {
    /* After one turn in this many, an opponent is taken to draw its habit afresh. */
    CPZ_GUERRA_HABIT_SPAN = 64
};

/* Gives each strength a weight in proportion to its chance. */
void cpz_guerra_forecast(const cpz_guerra_habits *habits, uint32_t weights[CPZ_RANKS],
                         const cpz_guerra_view *view);

#endif
