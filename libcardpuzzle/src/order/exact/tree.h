/* Counts the orders of a poset whose covers make a tree, whichever way each of them points. */
#ifndef CPZ_ORDER_TREE_H
#define CPZ_ORDER_TREE_H

#include "order/big.h"
#include "order/poset.h"

/* About how many steps that takes for a connected poset, or CPZ_UNLIMITED if it is no tree. */
uint64_t cpz_tree_steps(const cpz_poset *poset);

CPZ_CHECKED cpz_status cpz_tree_count(cpz_big *count, const cpz_poset *poset, cpz_budget *budget);

#endif
