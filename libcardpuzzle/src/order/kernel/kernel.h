/* The kernel counts, draws and weighs the orders of up to 62 items. It cuts the order into pieces,
 * and tally.h counts each.
 *
 * A module is a set of items that every other item has the same relation to. Its own
 * order is free of the rest, so it becomes a piece by itself, and a chain of as many items
 * stands for it in its parent. Fifty items between the same two then cost 50 steps, not 2^50.
 */
#ifndef CPZ_ORDER_KERNEL_H
#define CPZ_ORDER_KERNEL_H

#include "order/kernel/tally.h"
#include "order/poset.h"

enum {
    CPZ_MAX_MODULES = CPZ_SMALL_ITEMS
};

typedef struct cpz_module {
    cpz_piece piece;
    int parent;
    uint8_t chain[CPZ_SMALL_ITEMS]; /* its items, in the order that the parent has them */
} cpz_module;

/* An order as its modules. The first is the whole order. Each was cut from its parent as the
 * earlier ones left it, so they are put back from the last. */
typedef struct cpz_cut {
    int module_count;
    cpz_module modules[CPZ_MAX_MODULES];
} cpz_cut;

typedef struct cpz_kernel {
    cpz_tally_space space;
    cpz_small_order order;
    cpz_cut forward;
    /* A count of the whole order may be far quicker from its other end. */
    cpz_cut *backward; /* NULL until a count takes long */
    cpz_cut *easier;   /* the one that has counted the whole order, or was doing so */
} cpz_kernel;

/* NULL as cpz_allocate gives it. The order must have an item, and no cycle. */
CPZ_CHECKED cpz_kernel *cpz_kernel_create(const cpz_small_order *order, cpz_budget *budget);
CPZ_CHECKED cpz_kernel *cpz_kernel_of_poset(const cpz_poset *poset, cpz_budget *budget);
void cpz_kernel_destroy(cpz_kernel *kernel);

/* Frees all that the kernel has worked out. */
void cpz_kernel_forget(cpz_kernel *kernel);

/* Counts the whole order from its easier end. Here and below, CPZ_END says that the work has taken
 * `steps`, and a later call can go on with it. */
CPZ_CHECKED cpz_status cpz_kernel_count_all(cpz_kernel *kernel, cpz_number *count, uint64_t steps);

/* Counts from the start. With each item, `set` must have all that come after it. */
CPZ_CHECKED cpz_status cpz_kernel_count_set(cpz_kernel *kernel, cpz_number *count, uint64_t set,
                                            uint64_t steps);

/* A guess, which is the same every time, at the work of counting from the start. */
double cpz_kernel_effort(const cpz_kernel *kernel);

/* Writes an exactly uniform order, once the whole has been counted from the start. */
void cpz_kernel_draw(cpz_kernel *kernel, uint8_t items[CPZ_SMALL_ITEMS], cpz_random *random);

/* Once cpz_kernel_count_all has ended: `at[i * length + p]` is given the chance that the order's
 * i-th lowest item is at position p. */
CPZ_CHECKED cpz_status cpz_kernel_chances(cpz_kernel *kernel, double *at);

#endif
