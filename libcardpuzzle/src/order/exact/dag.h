/* A peeler's components as a graph of chances (see peel.h). A uniform order of a component starts
 * with each of its firsts with a known chance, and goes on in the components that are then left. */
#ifndef CPZ_ORDER_DAG_H
#define CPZ_ORDER_DAG_H

#include "order/exact/peel.h"

/* Its moves end where those of the next node start. Node 0 is the whole, and moves lead onwards. */
typedef struct cpz_dag_node {
    double chance; /* that a uniform order comes to it; cpz_dag_positions finds it */
    uint32_t first_move;
    uint32_t size;
} cpz_dag_node;

/* Its links, the nodes that it leaves, end where those of the next move start. */
typedef struct cpz_dag_move {
    double chance;
    uint32_t first_link;
    uint32_t item;
} cpz_dag_move;

/* Starts with its scratch's budget, and the rest zero. */
typedef struct cpz_dag {
    cpz_scratch scratch;
    uint32_t count;
    cpz_dag_node *nodes;
    cpz_dag_move *moves;
    uint32_t *links; /* in each move, the largest node first */
    size_t link_room;
} cpz_dag;

/* The peeler must be done. */
CPZ_CHECKED cpz_status cpz_dag_init(cpz_dag *dag, cpz_peeler *peeler);

/* Adds to `at[i * n + p]` the chance that item i is at position p. `is_backward` says that the
 * peeler's poset was a mirror. */
CPZ_CHECKED cpz_status cpz_dag_positions(cpz_dag *dag, double *at, bool is_backward);

void cpz_dag_clear(cpz_dag *dag);

static inline void cpz_add_scaled(double *restrict sums, const double *restrict terms,
                                  double factor, size_t count)
{
    for (size_t i = 0; i < count; i++)
        sums[i] += terms[i] * factor;
}

#endif
