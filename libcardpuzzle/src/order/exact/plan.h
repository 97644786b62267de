/* A poset cut up for exact answers: its parts (split.h), and a counter for each knot.
 *
 * An order of a part is an order of each child, and a way to shuffle them. So each child may as
 * well be a chain, whose k-th link stands for whichever of its items comes k-th. A part's links are
 * numbered as the places of its run. Chains in series have one shuffle, those in parallel a
 * multinomial, and a knot's are counted as a poset of links. The count is the product over all
 * parts: with a < c and b < c, that is 1 for the series and 2 for {a, b}. */
#ifndef CPZ_ORDER_PLAN_H
#define CPZ_ORDER_PLAN_H

#include "order/exact/knot.h"
#include "order/split.h"

typedef struct cpz_plan {
    const cpz_poset *poset;
    cpz_thresholds thresholds;
    cpz_scratch scratch;
    cpz_part_tree tree;
    cpz_knot **knots; /* by part; NULL for one that is no knot */
    cpz_big count;    /* of length 0 until it is known */
} cpz_plan;

/* It borrows the poset, which must have an item. A failed call leaves the plan all zero. */
CPZ_CHECKED cpz_status cpz_plan_init(cpz_plan *plan, const cpz_poset *poset,
                                     cpz_thresholds thresholds, cpz_budget *budget);

/* Sets `count`, or returns CPZ_END if that takes more than about `steps`. */
CPZ_CHECKED cpz_status cpz_plan_count(cpz_plan *plan, uint64_t steps);

/* Frees what the knots have worked out, but for their counts, if it takes much of the memory. */
void cpz_plan_make_room(cpz_plan *plan);

/* Accepts a plan that is all zero, and leaves one. */
void cpz_plan_clear(cpz_plan *plan);

/* The natural logarithm of a poset's count, or CPZ_END if that takes more than about `steps`. */
CPZ_CHECKED cpz_status cpz_exact_log_count(double *natural_log, const cpz_poset *poset,
                                           uint64_t steps, cpz_budget *budget);

#endif
