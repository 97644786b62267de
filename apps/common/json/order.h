/* The answers about the orders of named items, and about passwords, which stand on them. */
#ifndef JSON_ORDER_H
#define JSON_ORDER_H

#include "json/answer.h"

#include <cardpuzzle/order_estimate.h>

enum {
    ANSWER_MOST_TANGLES = 10, /* whose cycles are shown */
    ANSWER_MOST_TABLED = 500, /* items that get a figure for each position and each other item */
    /* The max_steps of an estimate that only goes beside another answer: under a second. */
    ANSWER_QUICK_STEPS = 20000000
};

/* The statistics of an order. The caller sets the first four members, and zeroes the rest. */
typedef struct answer_figures {
    const cpz_order *order;
    bool is_password; /* so names stand side by side, in one string */
    bool wants_at;
    bool wants_before;

    cpz_order_stats stats;
    const char *count; /* the counter's own text; NULL if the figures are from draws */
    uint64_t draws;
    double bits; /* the count's base-2 logarithm, or below 0 if it is not known */
} answer_figures;

/* Works them out exactly or, given `random`, from draws. Clear them even after a failure. */
cpz_status answer_figures_fill(answer_figures *figures, cpz_order_counter *counter,
                               cpz_random *random);
void answer_figures_clear(answer_figures *figures);

json_t *answer_stats(const answer_figures *figures);

/* `estimate`, `low` and `high`; only the last two where they are proven bounds. */
json_t *answer_interval(const cpz_order_interval *interval);

/* The base-10 logarithm of a count, which may be too long for a double. */
double answer_log10(const char *digits);

/* Writes the item that is certain to stand at each position, or UINT32_MAX. */
void answer_find_certain(uint32_t *items, const cpz_order *order);

#endif
