#include "order/drawn_stats.h"

#include <math.h>

enum {
    LEAST_DRAWS = 30,
    MOST_DRAWS = 100000,
    PAIRS_A_STEP = 128
};

/* Over the draws so far. */
typedef struct totals {
    size_t size;
    uint32_t *items; /* the last draw */
    int32_t *places; /* of each item in it; signed, which more processors compare in vectors */
    double *sums;
    double *squares;
    uint32_t *at; /* these two are as in cpz_order_stats, and NULL if it does not ask for them */
    uint32_t *before;
} totals;

/* Returns the steps that it took. */
static uint64_t add_draw(const totals *seen)
{
    size_t size = seen->size;
    for (size_t place = 0; place < size; place++) {
        uint32_t item = seen->items[place];
        seen->places[item] = (int32_t)place;
        seen->sums[item] += (double)place;
        seen->squares[item] += (double)(place * place);
        if (seen->at)
            seen->at[item * size + place]++;
    }
    for (size_t item = 0; item < size && seen->before; item++) {
        int32_t place = seen->places[item];
        for (size_t other = 0; other < size; other++)
            seen->before[item * size + other] += place < seen->places[other];
    }
    return size + (seen->before ? size * size / PAIRS_A_STEP : 0);
}

static void divide(double *chances, const uint32_t *times, size_t size, double draws)
{
    for (size_t i = 0; i < size * size && times; i++)
        chances[i] = times[i] / draws;
}

static void fill(const cpz_order_stats *stats, const totals *seen, double draws)
{
    for (size_t item = 0; item < seen->size; item++) {
        double mean = seen->sums[item] / draws;
        if (stats->means)
            stats->means[item] = mean;
        if (stats->deviations)
            stats->deviations[item] =
                sqrt(fmax(seen->squares[item] - mean * seen->sums[item], 0) / (draws - 1));
    }
    divide(stats->at, seen->at, seen->size, draws);
    divide(stats->before, seen->before, seen->size, draws);
}

cpz_status cpz_drawn_stats(cpz_order_counter *counter, const cpz_order_stats *stats,
                           uint64_t *draws, uint64_t steps, cpz_random *random)
{
    size_t size = counter->order->size;
    cpz_scratch scratch = {.budget = &counter->budget};
    totals seen = {.size = size};
    if (!CPZ_TAKE(&scratch, seen.items, size) || !CPZ_TAKE(&scratch, seen.places, size) ||
        !CPZ_TAKE(&scratch, seen.sums, size) || !CPZ_TAKE(&scratch, seen.squares, size) ||
        (stats->at && !CPZ_TAKE(&scratch, seen.at, size * size)) ||
        (stats->before && !CPZ_TAKE(&scratch, seen.before, size * size)))
        return cpz_scratch_clear(&scratch);
    /* The first draw may count before it draws, or not, as earlier calls left the counter. Its
     * steps are left out, so that they do not change the figures. */
    uint64_t drawn = 0;
    for (uint64_t used = 0; drawn < LEAST_DRAWS || (drawn < MOST_DRAWS && used < steps); drawn++) {
        scratch.status = cpz_order_counter_draw(counter, seen.items, size, random);
        if (scratch.status != CPZ_OK)
            return cpz_scratch_clear(&scratch);
        used += add_draw(&seen) + (drawn > 0 ? counter->budget.steps_used : 0);
        scratch.status = cpz_budget_report(&counter->budget, used, 0);
        if (scratch.status != CPZ_OK)
            return cpz_scratch_clear(&scratch);
    }
    fill(stats, &seen, (double)drawn);
    *draws = drawn;
    return cpz_scratch_clear(&scratch);
}
