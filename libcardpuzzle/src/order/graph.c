#include "order/graph.h"

#include "core/bits.h"

enum {
    BATCH = 64 /* pairs whose memory is fetched together, since a million items fit no cache */
};

cpz_status cpz_graph_allocate(cpz_graph *graph, uint32_t size, uint32_t room, bool with_lines,
                              cpz_budget *budget)
{
    *graph = (cpz_graph){.size = size, .room = room};
    graph->starts = cpz_allocate(budget, (size_t)size + 2, sizeof *graph->starts);
    graph->targets = cpz_allocate(budget, room, sizeof *graph->targets);
    if (with_lines)
        graph->lines = cpz_allocate(budget, room, sizeof *graph->lines);
    return graph->starts && graph->targets && (graph->lines || !with_lines) ? CPZ_OK
                                                                            : budget->failure;
}

/* A counting sort: item i's arrows are counted in `starts[i + 2]`. This makes `starts[i + 1]` the
 * place of its next arrow, and so, once all are placed, the start of the next item's. */
static void sum_counts(cpz_graph *graph)
{
    for (uint32_t item = 0; item < graph->size; item++)
        graph->starts[item + 2] += graph->starts[item + 1];
}

static void place_arrow(cpz_graph *graph, cpz_pair pair)
{
    uint32_t arrow = graph->starts[pair.earlier + 1]++;
    graph->targets[arrow] = pair.later;
    if (graph->lines)
        graph->lines[arrow] = pair.line;
}

static uint32_t renumbered(const uint32_t *numbers, uint32_t item)
{
    return numbers ? numbers[item] : item;
}

cpz_status cpz_graph_of_pairs(cpz_graph *graph, uint32_t size, const cpz_pair *pairs, size_t count,
                              const uint32_t *numbers, cpz_budget *budget)
{
    cpz_status status = cpz_graph_allocate(graph, size, (uint32_t)count, true, budget);
    if (status != CPZ_OK)
        return status;
    for (size_t i = 0; i < count; i++)
        graph->starts[renumbered(numbers, pairs[i].earlier) + 2]++;
    sum_counts(graph);
    for (size_t first = 0; first < count; first += BATCH) {
        cpz_pair batch[BATCH];
        size_t length = count - first < BATCH ? count - first : BATCH;
        for (size_t i = 0; i < length; i++) {
            cpz_pair pair = pairs[first + i];
            batch[i] = (cpz_pair){renumbered(numbers, pair.earlier),
                                  renumbered(numbers, pair.later), pair.line};
        }
        for (size_t i = 0; i < length; i++) {
            CPZ_PREFETCH(graph->targets + graph->starts[batch[i].earlier + 1]);
            CPZ_PREFETCH(graph->lines + graph->starts[batch[i].earlier + 1]);
        }
        for (size_t i = 0; i < length; i++)
            place_arrow(graph, batch[i]);
    }
    return CPZ_OK;
}

cpz_status cpz_graph_reverse(cpz_graph *reversed, const cpz_graph *graph, cpz_budget *budget)
{
    uint32_t count = graph->starts[graph->size];
    cpz_status status = cpz_graph_allocate(reversed, graph->size, count, graph->lines, budget);
    if (status != CPZ_OK)
        return status;
    for (uint32_t arrow = 0; arrow < count; arrow++)
        reversed->starts[graph->targets[arrow] + 2]++;
    sum_counts(reversed);
    for (uint32_t item = 0; item < graph->size; item++)
        CPZ_EACH_ARROW (arrow, graph, item)
            place_arrow(reversed, (cpz_pair){graph->targets[arrow], item,
                                             graph->lines ? graph->lines[arrow] : 0});
    return CPZ_OK;
}

/* Kahn's method: an item is written once no arrow from an unwritten one points at it. */
cpz_status cpz_graph_sort(const cpz_graph *graph, uint32_t *sorted, cpz_budget *budget)
{
    uint32_t *waits = cpz_allocate(budget, graph->size, sizeof *waits);
    if (!waits)
        return budget->failure;
    for (uint32_t arrow = 0; arrow < graph->starts[graph->size]; arrow++)
        waits[graph->targets[arrow]]++;
    uint32_t written = 0;
    for (uint32_t item = 0; item < graph->size; item++)
        if (waits[item] == 0)
            sorted[written++] = item;
    for (uint32_t done = 0; done < written; done++)
        CPZ_EACH_ARROW (arrow, graph, sorted[done])
            if (--waits[graph->targets[arrow]] == 0)
                sorted[written++] = graph->targets[arrow];
    cpz_release(budget, waits, graph->size, sizeof *waits);
    return written == graph->size ? CPZ_OK : CPZ_NO_ANSWER;
}

void cpz_graph_clear(cpz_graph *graph, cpz_budget *budget)
{
    cpz_release(budget, graph->starts, (size_t)graph->size + 2, sizeof *graph->starts);
    cpz_release(budget, graph->targets, graph->room, sizeof *graph->targets);
    cpz_release(budget, graph->lines, graph->room, sizeof *graph->lines);
    *graph = (cpz_graph){0};
}
