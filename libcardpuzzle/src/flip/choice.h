/* How every built-in player settles a tie. */
#ifndef CPZ_FLIP_CHOICE_H
#define CPZ_FLIP_CHOICE_H

#include "core/draw.h"

#include <cardpuzzle/flip.h>

/* The index of one of the greatest of `count` scores, each as likely. */
static inline size_t cpz_flip_draw_best(const int *scores, size_t count, cpz_random *random)
{
    size_t best[CPZ_FLIP_MAX_MOVES] = {0};
    uint32_t ties = 1;
    for (size_t i = 1; i < count; i++) {
        if (scores[i] > scores[best[0]])
            ties = 0;
        if (scores[i] >= scores[best[0]])
            best[ties++] = i;
    }
    return best[cpz_draw_below(random, ties)];
}

#endif
