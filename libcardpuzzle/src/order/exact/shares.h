/* Counts the orders that start in a given way, as that start grows by an item at a time.
 *
 * The orders that go on with an item are a share of those that are left, and the share is a product
 * down the parts (plan.h) that hold the item. In series, all of a part's orders go on in one child.
 * In parallel, each child has its share of the items that are left. In a knot, the shuffles with
 * and without the child's next link must be counted.
 *
 * With a < b and c, there are 3 orders, and {a, b} has 2 of the 3 items. So 2 start with a. */
#ifndef CPZ_ORDER_SHARES_H
#define CPZ_ORDER_SHARES_H

#include "order/backtrack.h"
#include "order/exact/plan.h"

typedef struct cpz_shares {
    cpz_plan *plan;
    cpz_scratch scratch;
    cpz_backtrack start;
    cpz_big orders; /* that start so */
    struct cpz_part_state *states;
    uint32_t *leaves; /* each item's part */
    bool is_surveyed;
    cpz_arena arena; /* what is known of the start as it is now */
    cpz_big walked;
    cpz_big weight;
    cpz_big term;
    uint32_t *rest;
} cpz_shares;

/* Counts the plan, and starts with no item. It is to be cleared even if this fails. */
CPZ_CHECKED cpz_status cpz_shares_init(cpz_shares *shares, cpz_plan *plan);

/* The orders that go on with an item that is lower than `bound`, which is a ready one. */
CPZ_CHECKED cpz_status cpz_shares_below(cpz_shares *shares, cpz_big *count, uint32_t bound);

/* Appends an item that is ready. */
CPZ_CHECKED cpz_status cpz_shares_place(cpz_shares *shares, uint32_t item);

void cpz_shares_clear(cpz_shares *shares);

#endif
