/* The judgement of the players that are not perfect: the lead in pips, some way ahead. */
#ifndef CPZ_FLIP_LOOKAHEAD_H
#define CPZ_FLIP_LOOKAHEAD_H

#include <cardpuzzle/flip.h>

typedef struct cpz_flip_sight {
    int turns;        /* a flip, or a trash with its change; change that is owed ends the first */
    bool sees_wins;   /* as better than any lead */
    bool flips_first; /* raises a die of its own, while it can, sooner than trash */
} cpz_flip_sight;

/* Scores the legal moves for the mover: the best ones exactly, and the rest as less. */
void cpz_flip_look_ahead(int *scores, const cpz_flip_position *position, const cpz_flip_move *moves,
                         size_t count, cpz_flip_sight sight);

#endif
