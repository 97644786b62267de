/* What the opponent will play next, by Bayes' rule from what it has played. */
#ifndef CPZ_GUERRA_FORECAST_H
#define CPZ_GUERRA_FORECAST_H

#include "guerra/habits.h"

#include <cardpuzzle/guerra.h>

enum {
    /* After one turn in this many, an opponent is taken to draw its habit afresh. */
    CPZ_GUERRA_HABIT_SPAN = 64
};

/* For each pair that the opponent may have kept, how well each habit explains its plays. */
typedef struct cpz_guerra_evidence {
    int turns;
    uint8_t clues[CPZ_GUERRA_MAX_TURNS]; /* the stage and strength of each play */
    cpz_guerra_by_habit kept[CPZ_GUERRA_PAIRS];
} cpz_guerra_evidence;

typedef struct cpz_guerra_forecaster {
    cpz_guerra_habits habits;
    /* The latest evidence, one for each seat that it may hold. It saves going over the same plays
     * again, and never changes a forecast. */
    cpz_guerra_evidence recent[CPZ_GUERRA_SEATS];
    int last_used;
} cpz_guerra_forecaster;

void cpz_guerra_forecaster_prepare(cpz_guerra_forecaster *forecaster);

/* Gives each strength a weight in proportion to its chance. Their sum is below 2 to the 32nd. */
void cpz_guerra_forecast(cpz_guerra_forecaster *forecaster, int64_t weights[CPZ_RANKS],
                         const cpz_guerra_view *view);

#endif
