/* The ways in which the champion supposes that an opponent may play. */
#ifndef CPZ_GUERRA_HABITS_H
#define CPZ_GUERRA_HABITS_H

#include "guerra/cards.h"

enum {
    CPZ_GUERRA_HABITS = 8, /* so that 16 bits for each fill one vector register */
    CPZ_GUERRA_CERTAIN = 1 << 12,

    /* The stages of a game: one for each opening turn, then these. */
    CPZ_GUERRA_MIDGAME = 4,
    CPZ_GUERRA_ENDGAME = 5,
    CPZ_GUERRA_STAGES = 6
};

typedef struct cpz_guerra_by_habit {
    int16_t of[CPZ_GUERRA_HABITS];
} cpz_guerra_by_habit;

/* Chances, out of CPZ_GUERRA_CERTAIN. */
typedef struct cpz_guerra_habits {
    cpz_guerra_by_habit prior;
    /* [stage][strength][pair]: that one card is played from a hand of it and that pair. */
    cpz_guerra_by_habit plays[CPZ_GUERRA_STAGES][CPZ_RANKS][CPZ_GUERRA_PAIRS];
} cpz_guerra_habits;

void cpz_guerra_habits_build(cpz_guerra_habits *habits);

/* `turn` counts from 0. */
static inline int cpz_guerra_stage(int turn, int deck_size)
{
    return deck_size < 3 ? CPZ_GUERRA_ENDGAME : cpz_guerra_least(turn, CPZ_GUERRA_MIDGAME);
}

#endif
