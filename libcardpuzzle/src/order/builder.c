/* Gathers pairs, and makes an order of them. */
#include "core/refusal.h"
#include "order/name_table.h"
#include "order/order.h"

#include <string.h>

struct cpz_order_builder {
    cpz_budget budget;
    cpz_name_table names;
    uint32_t numbered; /* how many items are, if none is named */
    cpz_pair *pairs;
    size_t pair_count;
    size_t pair_room;
};

cpz_status cpz_order_builder_create(cpz_order_builder **builder, const cpz_options *options)
{
    *builder = NULL;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_ORDER_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    *builder = cpz_allocate(&budget, 1, sizeof **builder);
    if (!*builder)
        return budget.failure;
    (*builder)->budget = budget;
    return CPZ_OK;
}

void cpz_order_builder_destroy(cpz_order_builder *builder)
{
    if (!builder)
        return;
    cpz_name_table_clear(&builder->names, &builder->budget);
    cpz_release(&builder->budget, builder->pairs, builder->pair_room, sizeof *builder->pairs);
    cpz_release(&builder->budget, builder, 1, sizeof *builder);
}

static cpz_status refuse_item(uint64_t line, cpz_error *error)
{
    return CPZ_REFUSE(error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_ORDER_ITEMS, .line = line,
                      .number = {CPZ_ORDER_MAX_ITEMS},
                      .pattern = CPZ_PATTERN("there are more than {number0} items"));
}

static cpz_status reserve_pair(cpz_order_builder *builder, uint64_t line, cpz_error *error)
{
    if (builder->pair_count == CPZ_ORDER_MAX_PAIRS)
        return CPZ_REFUSE(error, CPZ_INPUT_LIMIT, .code = CPZ_ERROR_ORDER_PAIRS, .line = line,
                          .number = {CPZ_ORDER_MAX_PAIRS},
                          .pattern = CPZ_PATTERN("there are more than {number0} pairs"));
    cpz_pair *pairs = cpz_reserve(&builder->budget, builder->pairs, &builder->pair_room,
                                  builder->pair_count + 1, sizeof *pairs);
    if (!pairs)
        return builder->budget.failure;
    builder->pairs = pairs;
    return CPZ_OK;
}

static void add_pair(cpz_order_builder *builder, uint32_t earlier, uint32_t later, uint64_t line)
{
    if (earlier != later)
        builder->pairs[builder->pair_count++] = cpz_pair_of(earlier, later, line);
}

/* A name must show on a line of names, and must not end or split it. */
static cpz_status check_name(cpz_span name, uint64_t line, cpz_error *error)
{
    bool is_good = name.length > 0;
    for (size_t i = 0; i < name.length; i++)
        is_good &= (unsigned char)name.text[i] >= ' ';
    return is_good ? CPZ_OK
                   : CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_ORDER_NAME, .line = line,
                                .text = {name},
                                .pattern = CPZ_PATTERN("the name '{text0}' is empty, or has a tab "
                                                       "or another control character"));
}

void cpz_order_builder_expect(const cpz_order_builder *builder, const cpz_span *names, size_t count)
{
    cpz_name_table_expect(&builder->names, names, count);
}

cpz_status cpz_order_builder_add_names(cpz_order_builder *builder, const char *earlier,
                                       size_t earlier_length, const char *later,
                                       size_t later_length, uint64_t line, cpz_error *error)
{
    if (builder->numbered > 0)
        return CPZ_BAD_ARGUMENT;
    cpz_name_table *table = &builder->names;
    cpz_span names[] = {{earlier, earlier_length}, {later, later_length}};
    int count = earlier_length == later_length && later_length > 0 &&
                        memcmp(earlier, later, later_length) == 0
                    ? 1
                    : 2;
    cpz_status status =
        cpz_name_table_reserve(table, 2, earlier_length + later_length, &builder->budget);
    if (status == CPZ_OK && count == 2)
        status = reserve_pair(builder, line, error);
    uint32_t hashes[] = {cpz_name_hash(names[0]), cpz_name_hash(names[1])};
    uint32_t items[2];
    uint32_t total = table->count;
    for (int i = 0; i < count && status == CPZ_OK; i++) {
        items[i] = cpz_name_table_find(table, names[i], hashes[i]);
        if (items[i] == CPZ_NO_ITEM)
            status = ++total > CPZ_ORDER_MAX_ITEMS ? refuse_item(line, error)
                                                   : check_name(names[i], line, error);
    }
    if (status != CPZ_OK)
        return status;
    for (int i = 0; i < count; i++)
        if (items[i] == CPZ_NO_ITEM)
            items[i] = cpz_name_table_add(table, names[i], hashes[i]);
    add_pair(builder, items[0], items[count - 1], line);
    return CPZ_OK;
}

cpz_status cpz_order_builder_add_numbers(cpz_order_builder *builder, uint32_t earlier,
                                         uint32_t later, uint64_t line, cpz_error *error)
{
    if (builder->names.count > 0)
        return CPZ_BAD_ARGUMENT;
    uint32_t highest = earlier > later ? earlier : later;
    if (highest >= CPZ_ORDER_MAX_ITEMS)
        return refuse_item(line, error);
    cpz_status status = earlier == later ? CPZ_OK : reserve_pair(builder, line, error);
    if (status != CPZ_OK)
        return status;
    if (highest >= builder->numbered)
        builder->numbered = highest + 1;
    add_pair(builder, earlier, later, line);
    return CPZ_OK;
}

cpz_status cpz_order_create(cpz_order **order, cpz_order_builder *builder)
{
    cpz_budget *budget = &builder->budget;
    cpz_order_recipe recipe = {builder->numbered, NULL, builder->pairs, builder->pair_count, NULL};
    if (builder->names.count == 0)
        return cpz_order_make(order, &recipe, &budget->options);
    *order = NULL;
    recipe.size = builder->names.count;
    cpz_span *names = cpz_allocate(budget, recipe.size, sizeof *names);
    uint32_t *numbers = cpz_allocate(budget, recipe.size, sizeof *numbers);
    recipe.names = names;
    recipe.numbers = numbers;
    cpz_status status = names && numbers
                            ? cpz_name_table_sort(&builder->names, names, numbers, budget)
                            : budget->failure;
    if (status == CPZ_OK)
        status = cpz_order_make(order, &recipe, &budget->options);
    cpz_release(budget, names, recipe.size, sizeof *names);
    cpz_release(budget, numbers, recipe.size, sizeof *numbers);
    return status;
}
