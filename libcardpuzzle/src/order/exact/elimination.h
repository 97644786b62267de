/* Counts the orders of a poset whose covers have few loops: one of low treewidth. */
#ifndef CPZ_ORDER_ELIMINATION_H
#define CPZ_ORDER_ELIMINATION_H

#include "order/big.h"
#include "order/poset.h"

/* About how many steps that takes for a connected poset, or CPZ_UNLIMITED if it is out of reach or
 * needs more than the budget's memory. */
CPZ_CHECKED cpz_status cpz_elimination_steps(uint64_t *steps, const cpz_poset *poset,
                                             cpz_budget *budget);

/* It must be within reach. */
CPZ_CHECKED cpz_status cpz_elimination_count(cpz_big *count, const cpz_poset *poset,
                                             cpz_budget *budget);

#endif
