/* What a cpz_order_counter holds. */
#ifndef CPZ_ORDER_COUNTER_H
#define CPZ_ORDER_COUNTER_H

#include "order/exact/plan.h"
#include "order/order.h"

struct cpz_order_counter {
    cpz_budget budget;
    cpz_scratch scratch;
    const cpz_order *order;
    cpz_thresholds thresholds;
    cpz_plan plan;             /* all zero until it is needed */
    struct cpz_drawer *drawer; /* NULL until the first draw */
    cpz_big numbers[2];        /* for the call at hand */
    char *text;                /* the digits that were last given; room for three counts */
    size_t text_size;
};

#endif
