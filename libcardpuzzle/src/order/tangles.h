/* Tangles: the strongly connected components that hold a cycle. */
#ifndef CPZ_ORDER_TANGLES_H
#define CPZ_ORDER_TANGLES_H

#include "order/graph.h"

/* Numbers the tangles from 0 by their lowest items. Writes each item's, or CPZ_NO_ITEM. */
CPZ_CHECKED cpz_status cpz_find_tangles(const cpz_graph *graph, uint32_t *tangle_of,
                                        uint32_t *count, cpz_budget *budget);

#endif
