/* Makes each tangle one item: the condensation of the graph. */
#include "core/refusal.h"
#include "order/name_table.h"
#include "order/order.h"
#include "order/scratch.h"

#include <string.h>

typedef struct merging {
    const cpz_order *order;
    cpz_scratch scratch;
    uint32_t size;
    uint32_t *group_of; /* each item's new one, numbered at first by their lowest members */
    cpz_span *names;
    uint32_t *numbers; /* each group's place by name, if the items are named */
} merging;

static void group_items(merging *work, uint32_t *group_of_tangle)
{
    for (uint32_t item = 0, tangles = 0; item < work->order->size; item++) {
        uint32_t tangle = work->order->tangles ? work->order->tangle_of[item] : CPZ_NO_ITEM;
        if (tangle == tangles)
            group_of_tangle[tangles++] = work->size++;
        work->group_of[item] = tangle == CPZ_NO_ITEM ? work->size++ : group_of_tangle[tangle];
    }
}

static void join_names(merging *work, char *text)
{
    const cpz_order *order = work->order;
    for (uint32_t item = 0; item < order->size; item++)
        work->names[work->group_of[item]].length += cpz_order_span(order, item).length + 1;
    for (size_t group = 0, start = 0; group < work->size; group++) {
        size_t size = work->names[group].length;
        work->names[group] = (cpz_span){text + start, 0};
        start += size;
    }
    for (uint32_t item = 0; item < order->size; item++) {
        cpz_span *joined = &work->names[work->group_of[item]];
        char *start = text + (joined->text - text);
        cpz_span name = cpz_order_span(order, item);
        if (joined->length > 0)
            start[joined->length++] = '+';
        memcpy(start + joined->length, name.text, name.length);
        joined->length += name.length;
    }
}

/* The names then point into `table`. */
static cpz_status sort_names(merging *work, cpz_name_table *table, cpz_error *error)
{
    cpz_budget *budget = work->scratch.budget;
    cpz_status status = cpz_name_table_reserve(table, work->size, work->order->text_size, budget);
    for (uint32_t group = 0; group < work->size && status == CPZ_OK; group++) {
        cpz_span name = work->names[group];
        uint32_t hash = cpz_name_hash(name);
        if (cpz_name_table_find(table, name, hash) != CPZ_NO_ITEM)
            return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_ORDER_MERGED, .text = {name},
                              .pattern = CPZ_PATTERN("a merged cycle would be called '{text0}', "
                                                     "like another item; rename one of them"));
        cpz_name_table_add(table, name, hash);
    }
    return status == CPZ_OK ? cpz_name_table_sort(table, work->names, work->numbers, budget)
                            : status;
}

static size_t copy_pairs(const merging *work, cpz_pair *pairs)
{
    const cpz_graph *graph = &work->order->pairs;
    size_t count = 0;
    for (uint32_t item = 0; item < graph->size; item++)
        CPZ_EACH_ARROW (arrow, graph, item)
            if (work->group_of[item] != work->group_of[graph->targets[arrow]])
                pairs[count++] =
                    (cpz_pair){work->group_of[item], work->group_of[graph->targets[arrow]],
                               graph->lines[arrow]};
    return count;
}

cpz_status cpz_order_merge_cycles(const cpz_order *order, cpz_order **merged,
                                  uint32_t *merged_items, cpz_error *error)
{
    *merged = NULL;
    cpz_budget budget = order->budget;
    merging work = {.order = order, .scratch.budget = &budget};
    cpz_scratch *scratch = &work.scratch;
    uint32_t *group_of_tangle;
    char *text;
    cpz_pair *pairs;
    if (!CPZ_TAKE(scratch, work.group_of, order->size) ||
        !CPZ_TAKE(scratch, work.names, order->size) ||
        !CPZ_TAKE(scratch, group_of_tangle, order->tangles) ||
        !CPZ_TAKE(scratch, text, order->text_size) || !CPZ_TAKE(scratch, pairs, order->pairs.room))
        return cpz_scratch_clear(scratch);
    group_items(&work, group_of_tangle);
    join_names(&work, text);
    cpz_name_table table = {0};
    if (order->is_named && CPZ_TAKE(scratch, work.numbers, work.size))
        scratch->status = sort_names(&work, &table, error);
    if (scratch->status == CPZ_OK) {
        cpz_order_recipe recipe = {work.size, work.names, pairs, copy_pairs(&work, pairs),
                                   work.numbers};
        scratch->status = cpz_order_make(merged, &recipe, &budget.options);
    }
    for (uint32_t item = 0; item < order->size && merged_items && *merged; item++)
        merged_items[item] = work.numbers ? work.numbers[work.group_of[item]] : work.group_of[item];
    cpz_name_table_clear(&table, &budget);
    return cpz_scratch_clear(scratch);
}
