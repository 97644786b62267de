/* The judgement of the players that are not perfect: the lead in pips, some way ahead. */
#ifndef CPZ_FLIP_LOOKAHEAD_H
#define CPZ_FLIP_LOOKAHEAD_H

#include <cardpuzzle/flip.h>

typedef struct cpz_flip_sight {
    int turns;        /* flips and trashes, by either player */
    bool sees_change; /* that the last of them gives */
    bool sees_wins;   /* as better than any lead */
} cpz_flip_sight;

/* How good a legal move looks to the player who makes it. */
int cpz_flip_look_ahead(const cpz_flip_position *position, const cpz_flip_move *move,
                        cpz_flip_sight sight);

#endif
