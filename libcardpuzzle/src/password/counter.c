#include "password/counter.h"

#include "password/samples.h"

#include <string.h>

cpz_status cpz_counter_create(cpz_password_counter **counter, const cpz_order *order,
                              const cpz_options *options)
{
    cpz_budget budget;
    cpz_status status =
        cpz_budget_init(&budget, options, CPZ_PASSWORD_DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_password_counter *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->budget = budget;
    made->order = *order;
    for (int index = 0; index < CPZ_CHARACTERS; index++) {
        made->related[index] = order->before[index] | order->after[index];
        if (order->after[index] && !order->before[index])
            made->openers |= cpz_bit(index);
    }
    for (int n = 0; n <= order->length; n++) {
        made->binomials[n][0] = 1;
        for (int k = 1; k <= n; k++)
            made->binomials[n][k] = made->binomials[n - 1][k - 1] + made->binomials[n - 1][k];
    }
    *counter = made;
    return CPZ_OK;
}

cpz_status cpz_password_counter_create(cpz_password_counter **counter,
                                       const cpz_password_samples *samples,
                                       const cpz_options *options)
{
    cpz_order order;
    cpz_samples_order(samples, &order);
    return cpz_counter_create(counter, &order, options);
}

void cpz_password_counter_destroy(cpz_password_counter *counter)
{
    if (!counter)
        return;
    cpz_set_table_clear(&counter->tallies, &counter->budget);
    cpz_arena_clear(&counter->arena, &counter->budget);
    cpz_release(&counter->budget, counter, 1, sizeof *counter);
}

void cpz_counter_split(const cpz_password_counter *counter, cpz_split *split, uint64_t set)
{
    split->singles = 0;
    split->count = 0;
    while (set) {
        uint64_t part = cpz_bit(cpz_lowest_bit(set));
        for (uint64_t unvisited = part; unvisited && part != set;) {
            uint64_t reached = counter->related[cpz_take_lowest_bit(&unvisited)] & set & ~part;
            part |= reached;
            unvisited |= reached;
        }
        set ^= part;
        if (part & (part - 1))
            split->parts[split->count++] = part;
        else
            split->singles |= part;
    }
}

cpz_tally cpz_counter_part_tally(const cpz_password_counter *counter, uint64_t part)
{
    return (cpz_tally){cpz_set_table_find(&counter->tallies, part),
                       cpz_bit_count(part & counter->openers), cpz_bit_count(part)};
}

static cpz_tally join(const cpz_password_counter *counter, cpz_number *terms, cpz_tally one,
                      cpz_tally other)
{
    cpz_tally joined = {terms, one.openers + other.openers, one.size + other.size};
    memset(terms, 0, (size_t)(joined.openers + 1) * sizeof *terms);
    for (int i = 0; i <= one.openers; i++)
        for (int j = 0; j <= other.openers; j++)
            cpz_counter_add_shuffles(counter, &terms[i + j], one, i, other, j);
    return joined;
}

/* Each single can go into any gap of the order so far. */
static cpz_tally add_singles(cpz_number *terms, cpz_tally tally, int singles)
{
    for (int j = 0; j <= tally.openers; j++) {
        cpz_number term = tally.terms[j];
        uint64_t ways = 1;
        for (int added = 1; added <= singles; added++) {
            ways *= (uint64_t)(tally.size - j + added);
            if (added == singles || ways > UINT64_MAX / CPZ_CHARACTERS) {
                term = cpz_number_scaled(&term, ways);
                ways = 1;
            }
        }
        terms[j] = term;
    }
    return (cpz_tally){terms, tally.openers, tally.size + singles};
}

cpz_tally cpz_counter_split_tally(cpz_password_counter *counter, const cpz_split *split)
{
    static const cpz_number one = {{1}};
    cpz_tally tally = {&one, 0, 0};
    for (int i = 0; i < split->count; i++) {
        cpz_tally part = cpz_counter_part_tally(counter, split->parts[i]);
        tally = i == 0 ? part : join(counter, counter->scratch[i % 2], tally, part);
    }
    if (!split->singles)
        return tally;
    return add_singles(counter->scratch[0], tally, cpz_bit_count(split->singles));
}

static cpz_status tally_set(cpz_password_counter *counter, cpz_tally *tally, uint64_t set);

/* An order starts either with a character whose openers are all set aside, or with an opener,
 * which is like having set aside one more and saying which. */
static cpz_status work_out_part(cpz_password_counter *counter, uint64_t part)
{
    int openers = cpz_bit_count(part & counter->openers);
    cpz_number *terms =
        cpz_arena_take(&counter->arena, &counter->budget, (size_t)(openers + 1) * sizeof *terms);
    if (!terms)
        return counter->budget.failure;
    for (uint64_t firsts = cpz_counter_firsts(counter, part); firsts;) {
        int first = cpz_take_lowest_bit(&firsts);
        cpz_tally rest;
        cpz_status status =
            tally_set(counter, &rest, part & ~cpz_bit(first) & ~counter->order.before[first]);
        if (status != CPZ_OK)
            return status;
        for (int j = 0; j <= rest.openers; j++)
            cpz_number_add_scaled(&terms[j + openers - rest.openers], &rest.terms[j], 1);
    }
    for (int j = openers; j > 0; j--)
        cpz_number_add_scaled(&terms[j - 1], &terms[j], (uint64_t)j);

    cpz_set_entry *entry = cpz_set_table_enter(&counter->tallies, &counter->budget, part);
    if (!entry)
        return counter->budget.failure;
    entry->record = terms;
    return CPZ_OK;
}

static cpz_status tally_set(cpz_password_counter *counter, cpz_tally *tally, uint64_t set)
{
    cpz_split split;
    cpz_counter_split(counter, &split, set);
    cpz_status status = cpz_budget_spend(&counter->budget, 1);
    for (int i = 0; i < split.count && status == CPZ_OK; i++)
        if (!cpz_set_table_find(&counter->tallies, split.parts[i]))
            status = work_out_part(counter, split.parts[i]);
    if (status == CPZ_OK)
        *tally = cpz_counter_split_tally(counter, &split);
    return status;
}

cpz_status cpz_counter_count_set(cpz_password_counter *counter, cpz_number *count, uint64_t set)
{
    cpz_tally tally;
    cpz_status status = tally_set(counter, &tally, set);
    if (status == CPZ_OK)
        *count = tally.terms[0];
    return status;
}

cpz_status cpz_password_counter_count(cpz_password_counter *counter, cpz_password_number *count)
{
    if (!counter->order.has_passwords) {
        *count = (cpz_number){{0}};
        return CPZ_OK;
    }
    cpz_budget_restart(&counter->budget);
    return cpz_counter_count_set(counter, count, counter->order.present);
}
