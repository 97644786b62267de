/* An estimate of a knot's count. */
#ifndef CPZ_ORDER_ANNEAL_H
#define CPZ_ORDER_ANNEAL_H

#include "order/poset.h"

#include <cardpuzzle/random.h>

typedef struct cpz_log_estimate {
    double value;    /* of the count's natural logarithm */
    double variance; /* of `value`; infinite if it cannot be trusted */
} cpz_log_estimate;

/* The knot must be numbered in one of its orders, and have `height` items in its longest chain.
 * It works for about `steps`, adds them to the budget's, and reports them out of its max_steps. */
CPZ_CHECKED cpz_status cpz_anneal(cpz_log_estimate *estimate, const cpz_poset *knot,
                                  uint32_t height, uint64_t steps, cpz_random *random,
                                  cpz_budget *budget);

#endif
