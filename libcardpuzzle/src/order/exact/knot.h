/* Counts the orders of one knot, by whichever method suits it.
 *
 * A search (peel.h, or the kernel for few items) is quick where the knot is narrow, but its time
 * cannot be told in advance. That of tree.h or elimination.h can. So the search gets a share of
 * that time first. */
#ifndef CPZ_ORDER_KNOT_H
#define CPZ_ORDER_KNOT_H

#include "order/exact/peel.h"
#include "order/kernel/kernel.h"

/* Tests lower these, so that small posets take the paths of large ones. */
typedef struct cpz_thresholds {
    uint64_t first_steps;  /* of peeling, before anything that costs more to start */
    uint32_t kernel_items; /* the most that go to the kernel */
    double search_share;   /* of the steps of a method whose time is known */
} cpz_thresholds;

#define CPZ_USUAL_THRESHOLDS ((cpz_thresholds){2048, CPZ_SMALL_ITEMS, 0.25})

/* All zero, but for its first three fields, it has counted nothing. */
typedef struct cpz_knot {
    cpz_budget *budget;
    cpz_thresholds thresholds;
    cpz_poset poset;
    cpz_peeler *ends[2]; /* from the start, and from the end */
    cpz_kernel *kernel;
    cpz_big count;  /* of length 0 until it is known */
    uint64_t steps; /* that the count took */
    enum {
        CPZ_BY_PEELING,
        CPZ_BY_KERNEL,
        CPZ_BY_ALGEBRA
    } method;
} cpz_knot;

/* Sets `count`. Here and below, CPZ_END says that the work takes more than `steps`. */
CPZ_CHECKED cpz_status cpz_knot_count(cpz_knot *knot, uint64_t steps);

/* Peels from one end, 0 or 1, until it is done. */
CPZ_CHECKED cpz_status cpz_knot_peel_from(cpz_knot *knot, int end, uint64_t steps);

/* Peels from both ends by turns, until one is done, and gives that end. */
CPZ_CHECKED cpz_status cpz_knot_peel(cpz_knot *knot, int *end, uint64_t steps);

/* Makes `kernel`, if it has none. */
CPZ_CHECKED cpz_status cpz_knot_start_kernel(cpz_knot *knot);

/* Frees all that it has worked out, but for `count`. */
void cpz_knot_forget(cpz_knot *knot);

void cpz_knot_clear(cpz_knot *knot);

#endif
