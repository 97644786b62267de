/* The public estimates. A count is a product over the parts of split.h, so only the knots that are
 * slow to count are estimated, and their errors add up. */
#include <cardpuzzle/order_estimate.h>

#include "core/writer.h"
#include "order/anneal.h"
#include "order/bounds.h"
#include "order/counter.h"
#include "order/drawn_stats.h"

#include <math.h>

/* Standard errors to each side. Student's t gives 2.04 for 95%; the rest allows for skew. */
#define REACH 2.3
/* More than the rounding of any sum of logarithms here. */
#define ROUNDING 1e-7

enum {
    BASE_STEPS = 35000000,
    ITEM_STEPS = 330000,
    MOST_STEPS = 600000000,
    EXACT_SHARE = 16,        /* exact counts are tried with one part in so many of the steps... */
    LEAST_EXACT_STEPS = 2000 /* ...and these for each knot */
};

/* All in natural logarithms. */
typedef struct product {
    cpz_log_estimate estimate;
    double low; /* these two are proven */
    double high;
    uint32_t slow_items; /* in knots that were not counted */
} product;

typedef struct estimating {
    const cpz_poset *poset;
    cpz_budget *budget;
    cpz_random *random;
    uint64_t steps;
    cpz_part_tree tree;
    bool *is_slow; /* by part */
    product count;
} estimating;

static void multiply_exactly(product *count, double factor)
{
    count->estimate.value += factor;
    count->low += factor;
    count->high += factor;
}

static cpz_status try_count(estimating *work, const cpz_poset *knot, uint32_t part)
{
    double count = 0;
    uint64_t steps = work->steps / EXACT_SHARE / work->poset->size * knot->size;
    cpz_status status = cpz_exact_log_count(&count, knot, steps + LEAST_EXACT_STEPS, work->budget);
    multiply_exactly(&work->count, count);
    if (status != CPZ_END && status != CPZ_MEMORY_LIMIT)
        return status;
    work->is_slow[part] = true;
    work->count.slow_items += knot->size;
    return CPZ_OK;
}

static cpz_status estimate_knot(estimating *work, const cpz_poset *knot)
{
    product *count = &work->count;
    cpz_bounds bounds;
    cpz_status status = cpz_bounds_find(&bounds, knot, work->budget);
    if (status != CPZ_OK)
        return status;
    count->low += bounds.low;
    count->high += bounds.high;
    if (count->estimate.variance == HUGE_VAL)
        return CPZ_OK;
    cpz_log_estimate found;
    status = cpz_anneal(&found, knot, bounds.height, work->steps / count->slow_items * knot->size,
                        work->random, work->budget);
    count->estimate.value += found.value;
    count->estimate.variance += found.variance;
    return status;
}

/* Tries to count each knot, or estimates each of those that were slow. */
static cpz_status visit_knots(estimating *work, bool slow_ones)
{
    cpz_status status = CPZ_OK;
    for (uint32_t index = 0; index < work->tree.count && status == CPZ_OK; index++) {
        const cpz_part *part = &work->tree.parts[index];
        if (part->kind != CPZ_PART_KNOT || work->is_slow[index] != slow_ones)
            continue;
        cpz_poset knot;
        status = cpz_poset_restrict(&knot, work->poset, work->tree.items + part->first, part->size,
                                    work->budget);
        if (status == CPZ_OK)
            status = slow_ones ? estimate_knot(work, &knot) : try_count(work, &knot, index);
        cpz_poset_clear(&knot, work->budget);
    }
    return status;
}

static void multiply_by_shuffles(product *count, const cpz_part_tree *tree)
{
    for (const cpz_part *part = tree->parts; part < tree->parts + tree->count; part++) {
        if (part->kind != CPZ_PART_PARALLEL)
            continue;
        multiply_exactly(count, cpz_log_factorial(part->size));
        for (uint32_t i = 0; i < part->children; i++)
            multiply_exactly(count, -cpz_log_factorial(tree->parts[part->first_child + i].size));
    }
}

static cpz_status estimate_parts(estimating *work)
{
    cpz_scratch scratch = {.budget = work->budget};
    scratch.status = cpz_part_tree_init(&work->tree, work->poset, work->budget);
    if (CPZ_TAKE(&scratch, work->is_slow, work->tree.count))
        scratch.status = visit_knots(work, false);
    if (scratch.status == CPZ_OK && work->count.slow_items > 0) {
        multiply_by_shuffles(&work->count, &work->tree);
        scratch.status = visit_knots(work, true);
    }
    cpz_part_tree_clear(&work->tree, work->budget);
    return cpz_scratch_clear(&scratch);
}

/* Writes a number to four digits in one third of the counter's text. */
static const char *spell(cpz_order_counter *counter, size_t third, double natural_log,
                         double (*round_off)(double))
{
    size_t room = counter->text_size / 3;
    cpz_writer writer = cpz_writer_on(counter->text + third * room, room);
    int zeros = (int)fmax(natural_log / log(10) - 3, 0);
    cpz_write_digits(&writer, (uint64_t)fmax(round_off(exp(natural_log - zeros * log(10))), 1));
    for (; zeros > 0; zeros--)
        cpz_write_char(&writer, '0');
    cpz_writer_finish(&writer);
    return writer.buffer;
}

static cpz_order_interval spell_interval(cpz_order_counter *counter, product count)
{
    double reach = REACH * sqrt(count.estimate.variance);
    double value = fmin(fmax(count.estimate.value, count.low), count.high);
    return (cpz_order_interval){
        .estimate = reach == HUGE_VAL ? NULL : spell(counter, 0, value, round),
        .low = spell(counter, 1, fmax(value - reach, count.low) - ROUNDING, floor),
        .high = spell(counter, 2, fmin(value + reach, count.high) + ROUNDING, ceil)};
}

/* Returns the steps to aim for, and takes away the limit until the caller puts it back. */
static uint64_t lift_limit(cpz_order_counter *counter)
{
    uint64_t limit = counter->budget.options.max_steps;
    uint64_t usual = BASE_STEPS + (uint64_t)ITEM_STEPS * counter->order->size;
    counter->budget.options.max_steps = CPZ_UNLIMITED;
    cpz_budget_restart(&counter->budget);
    return limit != CPZ_UNLIMITED ? limit : usual < MOST_STEPS ? usual : MOST_STEPS;
}

cpz_status cpz_order_counter_estimate(cpz_order_counter *counter, cpz_order_interval *interval,
                                      cpz_random *random)
{
    uint64_t limit = counter->budget.options.max_steps;
    estimating work = {.poset = &counter->order->poset,
                       .budget = &counter->budget,
                       .random = random,
                       .steps = lift_limit(counter)};
    cpz_status status = cpz_order_has_orders(counter->order) ? estimate_parts(&work) : CPZ_OK;
    const char *count = NULL;
    if (status == CPZ_OK && work.count.slow_items == 0)
        status = cpz_order_counter_count(counter, &count);
    if (status == CPZ_OK)
        *interval = count ? (cpz_order_interval){count, count, count, true}
                          : spell_interval(counter, work.count);
    counter->budget.options.max_steps = limit;
    return status;
}

cpz_status cpz_order_counter_estimate_stats(cpz_order_counter *counter,
                                            const cpz_order_stats *stats, uint64_t *draws,
                                            cpz_random *random)
{
    uint64_t limit = counter->budget.options.max_steps;
    cpz_status status = cpz_drawn_stats(counter, stats, draws, lift_limit(counter), random);
    counter->budget.options.max_steps = limit;
    return status;
}
