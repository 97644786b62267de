/* What is sure of a poset's count, in time linear in its covers. */
#ifndef CPZ_ORDER_BOUNDS_H
#define CPZ_ORDER_BOUNDS_H

#include "order/poset.h"

typedef struct cpz_bounds {
    double low; /* both are natural logarithms */
    double high;
    uint32_t height; /* the items of a longest chain */
} cpz_bounds;

/* Not lgamma, which sets a global. */
double cpz_log_factorial(uint32_t number);

CPZ_CHECKED cpz_status cpz_bounds_find(cpz_bounds *bounds, const cpz_poset *poset,
                                       cpz_budget *budget);

#endif
