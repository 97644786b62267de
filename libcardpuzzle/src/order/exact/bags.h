/* An order in which to eliminate the items of a graph, and so a tree decomposition of it.
 *
 * To eliminate an item is to remove it and to join all of its neighbours to each other. It and
 * those neighbours are its bag. In the ring a - b - c - d - a, eliminating a has the bag {a, b, d}
 * and joins b to d; then b has {b, c, d}. The bags are small where the graph has few loops. */
#ifndef CPZ_ORDER_BAGS_H
#define CPZ_ORDER_BAGS_H

#include "order/poset.h"

enum {
    CPZ_BAG_ITEMS = 8
};

typedef struct cpz_bag {
    int size;
    uint32_t items[CPZ_BAG_ITEMS]; /* the one that goes, and the others in the order that they do */
} cpz_bag;

/* Writes a bag for each item of the poset, whose covers are the graph. Returns CPZ_END if one would
 * be too large. Each `seed` settles ties in another way. */
CPZ_CHECKED cpz_status cpz_find_bags(cpz_bag *bags, const cpz_poset *poset, uint64_t seed,
                                     cpz_budget *budget);

#endif
