/* Exact figures about a uniform order. */
#ifndef CPZ_ORDER_STATS_H
#define CPZ_ORDER_STATS_H

#include "order/exact/plan.h"

#include <cardpuzzle/order.h>

CPZ_CHECKED cpz_status cpz_plan_stats(cpz_plan *plan, const cpz_order_stats *stats);

#endif
