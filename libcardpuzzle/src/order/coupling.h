/* Exactly uniform orders of a poset, with no count. */
#ifndef CPZ_ORDER_COUPLING_H
#define CPZ_ORDER_COUPLING_H

#include "order/poset.h"

#include <cardpuzzle/random.h>

typedef struct cpz_coupling cpz_coupling;

/* It borrows `knot` and `budget`. */
CPZ_CHECKED cpz_status cpz_coupling_create(cpz_coupling **coupling, const cpz_poset *knot,
                                           cpz_budget *budget);

/* Accepts NULL. */
void cpz_coupling_destroy(cpz_coupling *coupling);

/* The result depends only on `random` and the knot. The steps that it spends grow as the items
 * times the square of the longest chain. */
CPZ_CHECKED cpz_status cpz_coupling_draw(cpz_coupling *coupling, uint32_t *items,
                                         cpz_random *random);

#endif
