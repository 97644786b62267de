/* The arrays of one piece of work, which are checked once and freed together. */
#ifndef CPZ_ORDER_SCRATCH_H
#define CPZ_ORDER_SCRATCH_H

#include "core/budget.h"

/* Starts with its budget, and the rest zero. */
typedef struct cpz_scratch {
    cpz_budget *budget;
    cpz_status status; /* of the work: the first failure, to allocate or otherwise */
    struct cpz_scratch_block *newest;
} cpz_scratch;

/* `count` zeroed items, or NULL with the reason in `status`. After one failure, all fail. */
void *cpz_scratch_take(cpz_scratch *scratch, size_t count, size_t item_size);

/* Points `array` at `count` new items, and says whether it could. */
#define CPZ_TAKE(scratch, array, count)                                                            \
    (((array) = cpz_scratch_take(scratch, count, sizeof *(array))) != NULL)

/* Frees the arrays, and returns `status`. */
cpz_status cpz_scratch_clear(cpz_scratch *scratch);

#endif
