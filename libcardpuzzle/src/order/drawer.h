/* Exactly uniform orders of a poset, whether or not they can be counted. */
#ifndef CPZ_ORDER_DRAWER_H
#define CPZ_ORDER_DRAWER_H

#include "order/exact/knot.h"

typedef struct cpz_drawer cpz_drawer;

/* It borrows the poset, which must have an item, and the budget. */
CPZ_CHECKED cpz_status cpz_drawer_create(cpz_drawer **drawer, const cpz_poset *poset,
                                         cpz_thresholds thresholds, cpz_budget *budget);

/* Accepts NULL. */
void cpz_drawer_destroy(cpz_drawer *drawer);

CPZ_CHECKED cpz_status cpz_drawer_draw(cpz_drawer *drawer, uint32_t *items, cpz_random *random);

#endif
