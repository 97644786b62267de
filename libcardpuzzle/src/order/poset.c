#include "order/poset.h"

/* From the last item back. An arrow is a cover unless another of the item's arrows leads to its
 * target, so `kept` is given the graph's arrows that are, the first of each. */
static void close_forward(cpz_poset *poset, const cpz_graph *graph, cpz_graph *kept)
{
    for (uint32_t place = poset->size; place-- > 0;) {
        uint32_t item = poset->sorted[place];
        uint64_t *after = poset->after + item * poset->words;
        CPZ_EACH_ARROW (arrow, graph, item)
            if (!cpz_set_has(after, graph->targets[arrow]))
                cpz_set_add_all(after, cpz_poset_after(poset, graph->targets[arrow]), poset->words);
        /* Until the covers are noted, `before` holds what is not one. */
        cpz_set_add_all(poset->before + item * poset->words, after, poset->words);
        CPZ_EACH_ARROW (arrow, graph, item)
            cpz_set_add(after, graph->targets[arrow]);
    }
    uint32_t count = 0;
    for (uint32_t item = 0; item < poset->size; item++) {
        uint64_t *passed = poset->before + item * poset->words;
        CPZ_EACH_ARROW (arrow, graph, item) {
            if (cpz_set_has(passed, graph->targets[arrow]))
                continue;
            cpz_set_add(passed, graph->targets[arrow]);
            if (graph->lines)
                kept->lines[count] = graph->lines[arrow];
            kept->targets[count++] = graph->targets[arrow];
        }
        kept->starts[item + 1] = count;
    }
}

static void close_backward(cpz_poset *poset)
{
    for (uint32_t place = 0; place < poset->size; place++) {
        uint32_t item = poset->sorted[place];
        uint64_t *before = poset->before + item * poset->words;
        for (size_t word = 0; word < poset->words; word++)
            before[word] = 0;
        CPZ_EACH_ARROW (arrow, &poset->previous, item) {
            cpz_set_add_all(before, cpz_poset_before(poset, poset->previous.targets[arrow]),
                            poset->words);
            cpz_set_add(before, poset->previous.targets[arrow]);
        }
    }
}

cpz_status cpz_poset_init(cpz_poset *poset, const cpz_graph *graph, cpz_budget *budget)
{
    uint32_t size = graph->size;
    *poset = (cpz_poset){.size = size, .words = (size + 63) / 64};
    poset->sorted = cpz_allocate(budget, size, sizeof *poset->sorted);
    poset->after = cpz_allocate(budget, size * poset->words, sizeof *poset->after);
    poset->before = cpz_allocate(budget, size * poset->words, sizeof *poset->before);
    if (!poset->sorted || !poset->after || !poset->before)
        return budget->failure;
    cpz_graph covers = {0};
    cpz_status status = cpz_graph_sort(graph, poset->sorted, budget);
    if (status == CPZ_OK)
        status = cpz_graph_allocate(&covers, size, graph->starts[size], graph->lines, budget);
    if (status == CPZ_OK) {
        close_forward(poset, graph, &covers);
        status = cpz_graph_reverse(&poset->previous, &covers, budget);
    }
    cpz_graph_clear(&covers, budget);
    if (status == CPZ_OK)
        status = cpz_graph_reverse(&poset->next, &poset->previous, budget);
    /* Again, so that `sorted` depends on the order alone, and not on how its pairs were given. */
    if (status == CPZ_OK)
        status = cpz_graph_sort(&poset->next, poset->sorted, budget);
    if (status == CPZ_OK)
        close_backward(poset);
    return status;
}

cpz_status cpz_poset_restrict(cpz_poset *part, const cpz_poset *poset, const uint32_t *items,
                              uint32_t count, cpz_budget *budget)
{
    *part = (cpz_poset){0};
    uint32_t *numbers = cpz_allocate(budget, poset->size, sizeof *numbers); /* from 1 */
    if (!numbers)
        return budget->failure;
    uint32_t room = 0;
    for (uint32_t i = 0; i < count; i++) {
        numbers[items[i]] = i + 1;
        room += cpz_graph_degree(&poset->next, items[i]);
    }
    cpz_graph graph;
    cpz_status status = cpz_graph_allocate(&graph, count, room, false, budget);
    for (uint32_t i = 0, arrows = 0; i < count && status == CPZ_OK; i++) {
        CPZ_EACH_ARROW (arrow, &poset->next, items[i])
            if (numbers[poset->next.targets[arrow]])
                graph.targets[arrows++] = numbers[poset->next.targets[arrow]] - 1;
        graph.starts[i + 1] = arrows;
    }
    if (status == CPZ_OK)
        status = cpz_poset_init(part, &graph, budget);
    cpz_graph_clear(&graph, budget);
    cpz_release(budget, numbers, poset->size, sizeof *numbers);
    return status;
}

void cpz_poset_clear(cpz_poset *poset, cpz_budget *budget)
{
    cpz_release(budget, poset->sorted, poset->size, sizeof *poset->sorted);
    cpz_release(budget, poset->after, poset->size * poset->words, sizeof *poset->after);
    cpz_release(budget, poset->before, poset->size * poset->words, sizeof *poset->before);
    cpz_graph_clear(&poset->next, budget);
    cpz_graph_clear(&poset->previous, budget);
    *poset = (cpz_poset){0};
}
