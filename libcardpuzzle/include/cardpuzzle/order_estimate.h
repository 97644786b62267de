/** @file
 * Estimates, for orders that are too hard to count.
 *
 * These calls meet no step limit: the counter's cpz_options.max_steps is the work to aim for. The
 * default takes about 2 seconds for 60 items and 7 for 500, and 25 at most. A quarter of the steps
 * makes the error twice as large.
 */
#ifndef CPZ_ORDER_ESTIMATE_H
#define CPZ_ORDER_ESTIMATE_H

#include <cardpuzzle/order.h>

CPZ_BEGIN_DECLARATIONS

/** The number of orders, roughly. Its texts are decimal, and last until the counter's next call. */
typedef struct cpz_order_interval {
    /** Rounded to four digits, or NULL if the work gave no estimate that can be trusted. */
    const char *estimate;
    const char *low;  /**< The count is from here... */
    const char *high; /**< ...to here: at least 95 times in 100, or always if no estimate. */
    bool exact;       /**< Whether all three are the count itself, since that was quick. */
} cpz_order_interval;

/** Estimates the number of orders, however hard they are to count. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_estimate(cpz_order_counter *counter,
                                                          cpz_order_interval *interval,
                                                          cpz_random *random);

/** As cpz_order_counter_stats, but the figures are those of some exactly uniform orders. It gives
 * how many it drew: from 30 to 100,000, as the steps allow. A chance then has a standard error of
 * at most 0.5 over the square root of `draws`. */
CPZ_API CPZ_CHECKED cpz_status cpz_order_counter_estimate_stats(cpz_order_counter *counter,
                                                                const cpz_order_stats *stats,
                                                                uint64_t *draws,
                                                                cpz_random *random);

CPZ_END_DECLARATIONS

#endif
