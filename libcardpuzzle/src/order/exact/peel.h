/* Counts the orders of a poset by peeling (Kangas, Hankala, Niinimäki and Koivisto): take a first
 * item in each way, split what is left into components that no pair joins, and remember the count
 * of each. Components of a and b items can be shuffled in (a + b)! / (a! b!) ways.
 *
 * With a < c, b < c and b < d, taking a leaves {b, c, d}, which has 2 orders. Taking b leaves
 * {a, c} and {d}, which have one each and 3 shuffles. So there are 5.
 *
 * A component has all that come after any of its items, so its firsts, the items that nothing in it
 * must precede, are enough to name it. That keeps a long and narrow poset cheap. */
#ifndef CPZ_ORDER_PEEL_H
#define CPZ_ORDER_PEEL_H

#include "order/big.h"
#include "order/poset.h"
#include "order/set_map.h"

typedef struct cpz_component {
    struct cpz_component *older; /* the one that was counted just before it */
    cpz_big count;               /* of length 0 until it is known */
    uint32_t index;              /* how many were counted before it */
    uint16_t size;
    uint16_t first_count;
    uint16_t firsts[]; /* rising */
} cpz_component;

typedef struct cpz_peeler {
    cpz_poset poset; /* borrowed */
    cpz_budget *budget;
    cpz_scratch scratch;
    cpz_arena arena;
    cpz_set_map components;
    cpz_component *whole;
    cpz_component *newest; /* the last to be counted */
    uint64_t *meets;       /* for each item, those that have some item at or after both */
    uint64_t *members;
    uint16_t *firsts;
    cpz_big product;
    cpz_big sum;
    /* A stack of splits. Each is its components, and then NULL. */
    cpz_component **links;
    size_t link_count;
    size_t link_room;
    /* The components that are being counted, each for the one before it. */
    struct cpz_peel_frame *frames;
    uint32_t depth;
} cpz_peeler;

/* The poset must be connected. `*peeler` is to be destroyed even if this fails. */
CPZ_CHECKED cpz_status cpz_peeler_create(cpz_peeler **peeler, const cpz_poset *poset,
                                         cpz_budget *budget);
void cpz_peeler_destroy(cpz_peeler *peeler);

/* Counts `whole`, and so every component. CPZ_END says that the work takes more than `steps`. After
 * that, or a failure, another call goes on with it. */
CPZ_CHECKED cpz_status cpz_peeler_count(cpz_peeler *peeler, uint64_t steps);

static inline bool cpz_peeler_is_done(const cpz_peeler *peeler)
{
    return peeler && peeler->whole && peeler->whole->count.length > 0;
}

/* Pushes on `links` the split that is left when a component's first, from 0, is taken. */
CPZ_CHECKED cpz_status cpz_peeler_take(cpz_peeler *peeler, const cpz_component *component,
                                       uint32_t first);

/* The orders of a split whose components are counted. It lasts until the next call. */
cpz_big cpz_peeler_ways(cpz_peeler *peeler, cpz_component *const *split);

/* Once it is done: the orders of the items that are not in `placed`, which must have all that come
 * before any of its own. It lasts until the next call. */
CPZ_CHECKED cpz_status cpz_peeler_count_rest(cpz_peeler *peeler, cpz_big *count,
                                             const uint64_t *placed);

#endif
