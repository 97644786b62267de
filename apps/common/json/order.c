#include "json/order.h"

#include <cardpuzzle/password.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIGITS_OF_A_DOUBLE = 17
};

double answer_log10(const char *digits)
{
    double leading = 0;
    for (int i = 0; i < DIGITS_OF_A_DOUBLE && *digits; i++)
        leading = leading * 10 + (*digits++ - '0');
    return log10(leading) + (double)strlen(digits);
}

cpz_status answer_figures_fill(answer_figures *figures, cpz_order_counter *counter,
                               cpz_random *random)
{
    size_t size = cpz_order_size(figures->order);
    size_t at_size = figures->wants_at ? size * size : 0;
    double *block =
        calloc(2 * size + at_size + (figures->wants_before ? size * size : 0) + 1, sizeof *block);
    if (!block)
        return CPZ_NO_MEMORY;
    figures->stats = (cpz_order_stats){block, block + size, at_size ? block + 2 * size : NULL,
                                       figures->wants_before ? block + 2 * size + at_size : NULL};
    figures->bits = -1;
    if (random)
        return cpz_order_counter_estimate_stats(counter, &figures->stats, &figures->draws, random);
    cpz_status status = cpz_order_counter_stats(counter, &figures->stats);
    if (status == CPZ_OK)
        status = cpz_order_counter_count(counter, &figures->count);
    if (status == CPZ_OK)
        figures->bits = strlen(figures->count) <= DIGITS_OF_A_DOUBLE
                            ? log2(strtod(figures->count, NULL))
                            : answer_log10(figures->count) * log2(10);
    return status;
}

void answer_figures_clear(answer_figures *figures)
{
    free(figures->stats.means);
}

void answer_find_certain(uint32_t *items, const cpz_order *order)
{
    size_t size = cpz_order_size(order);
    for (size_t place = 0; place < size; place++)
        items[place] = UINT32_MAX;
    for (uint32_t item = 0; item < size; item++) {
        size_t earliest;
        size_t latest;
        cpz_order_range(order, &earliest, &latest, item);
        if (earliest == latest)
            items[earliest] = item;
    }
}

/* An array of names, with null for UINT32_MAX; for a password, one string, with `?`. */
static json_t *names_of(const answer_figures *figures, const uint32_t *items, size_t count)
{
    json_t *names = figures->is_password ? NULL : json_array();
    char text[CPZ_PASSWORD_MAX_LENGTH * sizeof(uint32_t)];
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = cpz_order_name(figures->order, items[i]);
        if (!figures->is_password)
            names = answer_with(names, NULL, json_pack("s?", name));
        else
            for (name = name ? name : "?"; *name; name++)
                text[length++] = *name;
    }
    return figures->is_password ? json_stringn(text, length) : names;
}

static json_t *row_of(const double *table, size_t size, uint32_t item)
{
    json_t *row = json_array();
    for (size_t i = 0; i < size; i++)
        row = answer_with(row, NULL, json_real(table[item * size + i]));
    return row;
}

static json_t *item_of(const answer_figures *figures, uint32_t item, uint32_t *scratch)
{
    const cpz_order *order = figures->order;
    const cpz_order_stats *stats = &figures->stats;
    size_t size = cpz_order_size(order);
    size_t earliest;
    size_t latest;
    cpz_order_range(order, &earliest, &latest, item);
    json_t *answer = json_pack("{ss sI sI}", "character", cpz_order_name(order, item), "earliest",
                               (json_int_t)earliest + 1, "latest", (json_int_t)latest + 1);
    if (stats->before) {
        size_t count = 0;
        for (uint32_t later = 0; later < size; later++)
            if (cpz_order_precedes(order, item, later))
                scratch[count++] = later;
        answer = answer_with(answer, "precedes", names_of(figures, scratch, count));
    }
    if (stats->at)
        answer = answer_with(answer, "probabilities", row_of(stats->at, size, item));
    answer = answer_with(answer, "mean", json_real(stats->means[item] + 1));
    answer = answer_with(answer, "deviation", json_real(stats->deviations[item]));
    return stats->before ? answer_with(answer, "before", row_of(stats->before, size, item))
                         : answer;
}

json_t *answer_stats(const answer_figures *figures)
{
    size_t size = cpz_order_size(figures->order);
    uint32_t *scratch = calloc(size, sizeof *scratch);
    if (!scratch)
        return NULL;
    json_t *answer = figures->count ? json_pack("{ss}", "count", figures->count)
                                    : json_pack("{sI}", "draws", (json_int_t)figures->draws);
    if (figures->bits >= 0)
        answer = answer_with(answer, "bits", json_real(figures->bits));
    answer = answer_with(answer, "length", json_integer((json_int_t)size));
    answer_find_certain(scratch, figures->order);
    answer = answer_with(answer, "certain", names_of(figures, scratch, size));
    json_t *items = json_array();
    for (uint32_t item = 0; item < size; item++)
        items = answer_with(items, NULL, item_of(figures, item, scratch));
    free(scratch);
    return answer_with(answer, "characters", items);
}

json_t *answer_interval(const cpz_order_interval *interval)
{
    return json_pack("{ss* ss ss}", "estimate", interval->estimate, "low", interval->low, "high",
                     interval->high);
}
