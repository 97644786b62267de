/* The public counter: checks each question, and puts numbers into and out of decimal. */
#include "order/counter.h"

#include "order/drawer.h"
#include "order/exact/place.h"
#include "order/exact/stats.h"

cpz_status cpz_order_counter_create(cpz_order_counter **counter, const cpz_order *order,
                                    const cpz_options *options)
{
    *counter = NULL;
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_ORDER_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    if (order->size > CPZ_ORDER_MAX_COUNTED)
        return CPZ_INPUT_LIMIT;
    cpz_order_counter *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    *made = (cpz_order_counter){.budget = budget,
                                .scratch.budget = &made->budget,
                                .order = order,
                                .thresholds = CPZ_USUAL_THRESHOLDS,
                                .text_size = 2 * cpz_big_room(order->size) * CPZ_BIG_WORD_DIGITS};
    if (cpz_big_take(&made->numbers[0], order->size, &made->scratch) &&
        cpz_big_take(&made->numbers[1], order->size, &made->scratch) &&
        CPZ_TAKE(&made->scratch, made->text, made->text_size)) {
        *counter = made;
        return CPZ_OK;
    }
    status = made->scratch.status;
    cpz_order_counter_destroy(made);
    return status;
}

void cpz_order_counter_destroy(cpz_order_counter *counter)
{
    if (!counter)
        return;
    cpz_drawer_destroy(counter->drawer);
    cpz_plan_clear(&counter->plan);
    cpz_scratch_clear(&counter->scratch);
    cpz_release(&counter->budget, counter, 1, sizeof *counter);
}

/* Starts a call that needs the plan. CPZ_NO_ANSWER if the list is empty. */
static cpz_status begin(cpz_order_counter *counter)
{
    cpz_budget_restart(&counter->budget);
    if (!cpz_order_has_orders(counter->order))
        return CPZ_NO_ANSWER;
    return counter->plan.poset ? CPZ_OK
                               : cpz_plan_init(&counter->plan, &counter->order->poset,
                                               counter->thresholds, &counter->budget);
}

static cpz_status count_all(cpz_order_counter *counter, cpz_big *count)
{
    cpz_big_set(count, 0);
    cpz_status status = begin(counter);
    if (status == CPZ_OK)
        status = cpz_plan_count(&counter->plan, CPZ_UNLIMITED);
    if (status == CPZ_OK)
        cpz_big_copy(count, counter->plan.count);
    return status == CPZ_NO_ANSWER ? CPZ_OK : status;
}

static const char *spell(cpz_order_counter *counter, cpz_big *number)
{
    return cpz_big_spell(counter->text + counter->text_size, number);
}

cpz_status cpz_order_counter_count(cpz_order_counter *counter, const char **count)
{
    cpz_status status = count_all(counter, &counter->numbers[0]);
    if (status == CPZ_OK)
        *count = spell(counter, &counter->numbers[0]);
    return status;
}

cpz_status cpz_order_counter_rank(cpz_order_counter *counter, const char **place,
                                  const uint32_t *items, size_t count)
{
    cpz_status status = cpz_order_check(counter->order, items, count, NULL);
    if (status == CPZ_OK)
        status = begin(counter);
    if (status == CPZ_OK)
        status = cpz_plan_rank(&counter->plan, &counter->numbers[0], items);
    if (status == CPZ_OK)
        *place = spell(counter, &counter->numbers[0]);
    return status;
}

cpz_status cpz_order_counter_unrank(cpz_order_counter *counter, uint32_t *items, size_t capacity,
                                    const char *place)
{
    uint32_t size = counter->order->size;
    if (capacity < size || !cpz_big_parse(&counter->numbers[0], place, size))
        return CPZ_BAD_ARGUMENT;
    cpz_status status = begin(counter);
    if (status == CPZ_OK)
        status = cpz_plan_unrank(&counter->plan, items, &counter->numbers[0]);
    return status == CPZ_NO_ANSWER ? CPZ_END : status;
}

cpz_status cpz_order_counter_shard(cpz_order_counter *counter, const char **place, uint64_t *length,
                                   uint64_t part, uint64_t parts, const char *skip)
{
    cpz_big *first = &counter->numbers[0];
    cpz_big *count = &counter->numbers[1];
    if (part < 1 || part > parts || !cpz_big_parse(first, skip ? skip : "0", counter->order->size))
        return CPZ_BAD_ARGUMENT;
    cpz_status status = count_all(counter, count);
    if (status != CPZ_OK)
        return status;
    uint64_t longer_parts = cpz_big_divide(count, parts);
    uint64_t one = 1;
    cpz_big unit = {&one, 1};
    /* Each part before this one has `count`, and some have one more. So may this one. */
    cpz_big_add_scaled(count, unit, part <= longer_parts);
    bool is_past_end = !cpz_big_deduct(count, *first);
    *length = is_past_end || count->length == 0 ? 0
              : count->length > 1               ? UINT64_MAX
                                                : count->words[0];
    if (!is_past_end)
        cpz_big_add_scaled(count, *first, 1);
    cpz_big_add_scaled(first, *count, part - 1);
    cpz_big_add_scaled(first, unit, part <= longer_parts ? 0 : longer_parts);
    *place = spell(counter, first);
    return CPZ_OK;
}

cpz_status cpz_order_counter_draw(cpz_order_counter *counter, uint32_t *items, size_t capacity,
                                  cpz_random *random)
{
    if (capacity < counter->order->size)
        return CPZ_BAD_ARGUMENT;
    if (!cpz_order_has_orders(counter->order))
        return CPZ_NO_ANSWER;
    cpz_budget_restart(&counter->budget);
    cpz_status status = counter->drawer
                            ? CPZ_OK
                            : cpz_drawer_create(&counter->drawer, &counter->order->poset,
                                                counter->thresholds, &counter->budget);
    return status == CPZ_OK ? cpz_drawer_draw(counter->drawer, items, random) : status;
}

cpz_status cpz_order_counter_stats(cpz_order_counter *counter, const cpz_order_stats *stats)
{
    cpz_status status = begin(counter);
    return status == CPZ_OK ? cpz_plan_stats(&counter->plan, stats) : status;
}
