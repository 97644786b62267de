/* Random walks of a knot's coordinates, many runs side by side so that they use vector registers.
 *
 * Each item has a coordinate from 0 to 1, above those of the items before it, and inside a box of
 * its own. Its room is what the box and its neighbours leave to it. */
#ifndef CPZ_ORDER_WALK_H
#define CPZ_ORDER_WALK_H

#include "order/poset.h"

#include <cardpuzzle/random.h>

enum {
    CPZ_RUNS = 32,
    CPZ_NUDGES = 4096
};

typedef struct cpz_box {
    float low;
    float high;
} cpz_box;

typedef struct cpz_walker {
    float at[CPZ_RUNS];
    cpz_box core; /* its box is this, with a margin on each side */
    cpz_box box;
    double rooms; /* the sum of its room in the first run, over the sweeps */
} cpz_walker;

typedef struct cpz_walk {
    const cpz_poset *knot;
    cpz_walker *walkers; /* one for each item */
    cpz_random random;
    float nudges[CPZ_NUDGES + CPZ_RUNS]; /* shuffled; a move takes a stretch of them */
} cpz_walk;

/* Seeds the walk from `random`. `height` is the items of the knot's longest chain. */
void cpz_walk_seed(cpz_walk *walk, uint32_t height, cpz_random *random);

/* Widens each box to `margin` and moves its item. Each run's `gains` rises by the logarithms of the
 * factors by which its rooms grew. */
void cpz_walk_sweep(cpz_walk *walk, double gains[CPZ_RUNS], float margin);

#endif
