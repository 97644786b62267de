/* The chance that one item comes before another. */
#ifndef CPZ_ORDER_PAIRWISE_H
#define CPZ_ORDER_PAIRWISE_H

#include "order/exact/dag.h"

/* After cpz_dag_positions: gives `before[i * n + j]`, which must be 0, the chance that item i comes
 * before item j, to about 15 decimal places. */
CPZ_CHECKED cpz_status cpz_dag_pairwise(const cpz_dag *dag, double *before, bool is_backward);

#endif
