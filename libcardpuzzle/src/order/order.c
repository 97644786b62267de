/* An order's making, and its names. */
#include "order/order.h"

#include "core/refusal.h"
#include "core/writer.h"
#include "order/tangles.h"

#include <string.h>

/* Writes a name as a `_format` call does. */
static size_t format_name(char *buffer, size_t size, const cpz_order_recipe *recipe, uint32_t item)
{
    if (recipe->names) {
        if (size > 0)
            memcpy(buffer, recipe->names[item].text, recipe->names[item].length);
        return recipe->names[item].length;
    }
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_number(&writer, item);
    return cpz_writer_finish(&writer);
}

static cpz_status copy_names(cpz_order *order, const cpz_order_recipe *recipe)
{
    for (uint32_t item = 0; item < order->size; item++)
        order->text_size += format_name(NULL, 0, recipe, item) + 1;
    order->text = cpz_allocate(&order->budget, order->text_size, 1);
    order->name_starts = cpz_allocate(&order->budget, order->size + 1, sizeof(uint32_t));
    if (!order->text || !order->name_starts)
        return order->budget.failure;
    for (uint32_t item = 0, start = 0; item < order->size; item++) {
        char *name = order->text + start;
        start += (uint32_t)format_name(name, order->text_size - start, recipe, item) + 1;
        order->name_starts[item + 1] = start;
    }
    order->separator = memchr(order->text, ' ', order->text_size) ? '\t' : ' ';
    return CPZ_OK;
}

/* Finds either what the pairs imply, or their tangles. */
static cpz_status study_pairs(cpz_order *order)
{
    cpz_budget *budget = &order->budget;
    cpz_status status;
    if (order->size <= CPZ_ORDER_MAX_COUNTED) {
        status = cpz_poset_init(&order->poset, &order->pairs, budget);
    } else {
        uint32_t *sorted = cpz_allocate(budget, order->size, sizeof *sorted);
        status = sorted ? cpz_graph_sort(&order->pairs, sorted, budget) : budget->failure;
        cpz_release(budget, sorted, order->size, sizeof *sorted);
    }
    if (status != CPZ_NO_ANSWER)
        return status;
    cpz_poset_clear(&order->poset, budget);
    order->tangle_of = cpz_allocate(budget, order->size, sizeof *order->tangle_of);
    return order->tangle_of
               ? cpz_find_tangles(&order->pairs, order->tangle_of, &order->tangles, budget)
               : budget->failure;
}

cpz_status cpz_order_make(cpz_order **order, const cpz_order_recipe *recipe,
                          const cpz_options *options)
{
    *order = NULL;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_ORDER_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_order *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    *made = (cpz_order){.budget = budget, .size = recipe->size, .is_named = recipe->numbers};
    status = copy_names(made, recipe);
    if (status == CPZ_OK)
        status = cpz_graph_of_pairs(&made->pairs, made->size, recipe->pairs, recipe->pair_count,
                                    recipe->numbers, &made->budget);
    if (status == CPZ_OK)
        status = study_pairs(made);
    if (status == CPZ_OK)
        *order = made;
    else
        cpz_order_destroy(made);
    return status;
}

void cpz_order_destroy(cpz_order *order)
{
    if (!order)
        return;
    cpz_budget *budget = &order->budget;
    cpz_release(budget, order->text, order->text_size, 1);
    cpz_release(budget, order->name_starts, order->size + 1, sizeof *order->name_starts);
    cpz_release(budget, order->tangle_of, order->size, sizeof *order->tangle_of);
    cpz_graph_clear(&order->pairs, budget);
    cpz_poset_clear(&order->poset, budget);
    cpz_release(budget, order, 1, sizeof *order);
}

size_t cpz_order_size(const cpz_order *order)
{
    return order->size;
}

size_t cpz_order_tangles(const cpz_order *order)
{
    return order->tangles;
}

const char *cpz_order_name(const cpz_order *order, uint32_t item)
{
    return item < order->size ? order->text + order->name_starts[item] : NULL;
}

static int compare_names(cpz_span one, cpz_span other)
{
    int sign = memcmp(one.text, other.text, one.length < other.length ? one.length : other.length);
    return sign ? sign : (one.length > other.length) - (one.length < other.length);
}

bool cpz_order_find(const cpz_order *order, uint32_t *item, const char *name, size_t length)
{
    for (uint32_t low = 0, high = length > 0 ? order->size : 0; low < high;) {
        uint32_t tried = order->is_named ? low + (high - low) / 2 : low;
        int sign = compare_names(cpz_order_span(order, tried), (cpz_span){name, length});
        if (sign == 0) {
            *item = tried;
            return true;
        }
        if (sign < 0 || !order->is_named)
            low = tried + 1;
        else
            high = tried;
    }
    return false;
}

char cpz_order_separator(const cpz_order *order)
{
    return order->separator;
}

size_t cpz_order_format(char *buffer, size_t size, const cpz_order *order, const uint32_t *items)
{
    cpz_writer writer = cpz_writer_on(buffer, size);
    for (uint32_t place = 0; place < order->size && items[place] < order->size; place++) {
        if (place > 0)
            cpz_write_char(&writer, order->separator);
        cpz_write_string(&writer, cpz_order_name(order, items[place]));
    }
    return cpz_writer_finish(&writer);
}

/* `places` is all zero, and is given each item's, from 1. */
static cpz_status check_places(const cpz_order *order, uint32_t *places, const uint32_t *items,
                               size_t count, cpz_error *error)
{
    for (size_t place = 0; place < count; place++) {
        if (items[place] >= order->size)
            return CPZ_BAD_ARGUMENT;
        if (places[items[place]])
            return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_ORDER_REPEATS,
                              .text = {cpz_order_span(order, items[place])},
                              .pattern = CPZ_PATTERN("the order has '{text0}' twice"));
        places[items[place]] = (uint32_t)place + 1;
    }
    for (uint32_t item = 0; item < order->size; item++)
        if (!places[item])
            return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_ORDER_LACKS,
                              .text = {cpz_order_span(order, item)},
                              .pattern = CPZ_PATTERN("the order lacks '{text0}'"));
    const cpz_graph *pairs = &order->pairs;
    for (size_t place = 0; place < count; place++)
        CPZ_EACH_ARROW (arrow, pairs, items[place])
            if (places[pairs->targets[arrow]] <= place + 1)
                return CPZ_REFUSE(error, CPZ_NO_ANSWER, .code = CPZ_ERROR_ORDER_BREAKS,
                                  .line = pairs->lines[arrow],
                                  .text = {cpz_order_span(order, items[place]),
                                           cpz_order_span(order, pairs->targets[arrow])},
                                  .pattern = CPZ_PATTERN("'{text0}' must come before '{text1}'"));
    return CPZ_OK;
}

cpz_status cpz_order_check(const cpz_order *order, const uint32_t *items, size_t count,
                           cpz_error *error)
{
    cpz_budget budget = order->budget;
    uint32_t *places = cpz_allocate(&budget, order->size, sizeof *places);
    if (!places)
        return budget.failure;
    cpz_status status = check_places(order, places, items, count, error);
    cpz_release(&budget, places, order->size, sizeof *places);
    return status;
}
