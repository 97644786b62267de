/* The start of an order, which grows and shrinks at its end. An item is ready when it is not placed
 * and all that must come before it are. */
#ifndef CPZ_ORDER_BACKTRACK_H
#define CPZ_ORDER_BACKTRACK_H

#include "order/graph.h"
#include "order/scratch.h"

enum {
    CPZ_BACKTRACK_LEVELS = 4 /* enough for 64^4 items */
};

typedef struct cpz_backtrack {
    const cpz_graph *graph;
    uint32_t length;
    uint32_t *items;
    uint32_t *waits; /* for each item, its arrows from items that are not placed */
    /* The ready items as bits. Each higher level has a bit for each word below that is not 0. */
    int levels;
    uint64_t *ready[CPZ_BACKTRACK_LEVELS];
} cpz_backtrack;

/* Starts with no item placed. False if `scratch` fails. */
CPZ_CHECKED bool cpz_backtrack_init(cpz_backtrack *walk, const cpz_graph *graph,
                                    cpz_scratch *scratch);

/* The lowest ready item that is at least `from`, or CPZ_NO_ITEM. */
uint32_t cpz_backtrack_ready(const cpz_backtrack *walk, uint32_t from);

/* Appends an item that is ready. */
void cpz_backtrack_place(cpz_backtrack *walk, uint32_t item);

/* Removes and returns the last item. */
uint32_t cpz_backtrack_take_back(cpz_backtrack *walk);

/* Goes on to the first whole order that starts so. */
void cpz_backtrack_finish(cpz_backtrack *walk);

#endif
