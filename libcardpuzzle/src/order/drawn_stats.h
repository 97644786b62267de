/* Means, deviations and chances, as they are in many uniform draws. */
#ifndef CPZ_ORDER_DRAWN_STATS_H
#define CPZ_ORDER_DRAWN_STATS_H

#include "order/counter.h"

/* Draws for about `steps`, and gives how many times. The counter must have no step limit. */
CPZ_CHECKED cpz_status cpz_drawn_stats(cpz_order_counter *counter, const cpz_order_stats *stats,
                                       uint64_t *draws, uint64_t steps, cpz_random *random);

#endif
