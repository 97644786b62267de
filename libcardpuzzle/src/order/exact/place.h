/* Places in the list of a poset's orders, from 0. */
#ifndef CPZ_ORDER_PLACE_H
#define CPZ_ORDER_PLACE_H

#include "order/exact/plan.h"

/* `items` must be one of the orders. */
CPZ_CHECKED cpz_status cpz_plan_rank(cpz_plan *plan, cpz_big *place, const uint32_t *items);

/* Returns CPZ_END if the list ends sooner. It spoils `place`. */
CPZ_CHECKED cpz_status cpz_plan_unrank(cpz_plan *plan, uint32_t *items, cpz_big *place);

#endif
