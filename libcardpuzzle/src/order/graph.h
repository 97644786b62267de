/* Arrows between numbered items, kept as one list for each item (compressed sparse rows). */
#ifndef CPZ_ORDER_GRAPH_H
#define CPZ_ORDER_GRAPH_H

#include "core/budget.h"

#define CPZ_NO_ITEM UINT32_MAX

/* Item i points at `targets[starts[i]]` up to, and without, `targets[starts[i + 1]]`. */
typedef struct cpz_graph {
    uint32_t size;
    uint32_t room; /* of `targets` and `lines` */
    uint32_t *starts;
    uint32_t *targets;
    uint32_t *lines; /* where each arrow was read, or NULL */
} cpz_graph;

typedef struct cpz_pair {
    uint32_t earlier;
    uint32_t later;
    uint32_t line;
} cpz_pair;

/* A line whose number is too long to keep becomes 0, which stands for none. */
static inline cpz_pair cpz_pair_of(uint32_t earlier, uint32_t later, uint64_t line)
{
    return (cpz_pair){earlier, later, line <= UINT32_MAX ? (uint32_t)line : 0};
}

static inline uint32_t cpz_graph_degree(const cpz_graph *graph, uint32_t item)
{
    return graph->starts[item + 1] - graph->starts[item];
}

/* Runs a statement with `arrow` at each index of `targets` that belongs to `item`. */
#define CPZ_EACH_ARROW(arrow, graph, item)                                                         \
    for (uint32_t arrow = (graph)->starts[item], arrow##_end = (graph)->starts[(item) + 1];        \
         (arrow) < arrow##_end; (arrow)++)

/* Like the other calls that make a graph, it leaves one to clear even if it fails. */
CPZ_CHECKED cpz_status cpz_graph_allocate(cpz_graph *graph, uint32_t size, uint32_t room,
                                          bool with_lines, cpz_budget *budget);

/* Each item's arrows keep the order of `pairs`. Unless `numbers` is NULL, it renumbers the items.
 */
CPZ_CHECKED cpz_status cpz_graph_of_pairs(cpz_graph *graph, uint32_t size, const cpz_pair *pairs,
                                          size_t count, const uint32_t *numbers,
                                          cpz_budget *budget);

/* Turns every arrow round. Each item's new arrows are sorted by their targets. */
CPZ_CHECKED cpz_status cpz_graph_reverse(cpz_graph *reversed, const cpz_graph *graph,
                                         cpz_budget *budget);

/* Writes the items so that every arrow points forward. CPZ_NO_ANSWER if there is a cycle. */
CPZ_CHECKED cpz_status cpz_graph_sort(const cpz_graph *graph, uint32_t *sorted, cpz_budget *budget);

/* Accepts a graph that is all zero. */
void cpz_graph_clear(cpz_graph *graph, cpz_budget *budget);

#endif
