/* What can be said at once of a list's length. */
#include "password/counter.h"
#include "password/samples.h"

enum {
    QUICK_STEPS = 30000
};

/* Peels the set into layers of characters that are ready together: each can come in any order. */
cpz_number cpz_least_count(const cpz_cased_order *order, uint64_t set)
{
    cpz_number least = {{1}};
    while (set) {
        uint64_t layer = cpz_small_order_ready(&order->plain, set, set);
        for (int size = cpz_bit_count(layer); size > 1; size--)
            least = cpz_number_scaled(&least, (uint64_t)size);
        set ^= layer;
    }
    return least;
}

/* With each letter's twins put in one order, no two passwords differ only in case, so the contest's
 * list has a line for each that is left. */
static void settle_loose_letters(cpz_cased_order *order)
{
    while (order->loose) {
        cpz_cased_order tighter = *order;
        int upper = cpz_lowest_bit(order->loose);
        tighter.plain.after[upper] |= cpz_bit(upper + 1);
        cpz_cased_order_init(order, tighter.plain.present, tighter.uppers, tighter.plain.after);
    }
}

cpz_status cpz_count_within(cpz_number *count, const cpz_cased_order *order, cpz_options options,
                            uint64_t steps)
{
    *count = order->has_passwords ? *count : (cpz_number){{0}};
    cpz_budget budget;
    options.max_steps = options.max_steps < steps ? options.max_steps : steps;
    cpz_status status = cpz_budget_init(&budget, &options, CPZ_PASSWORD_DEFAULT_MEMORY, steps);
    if (status != CPZ_OK || !order->has_passwords)
        return status;
    cpz_kernel *kernel = cpz_kernel_create(&order->plain, &budget);
    status = kernel ? cpz_kernel_count_all(kernel, count, CPZ_UNLIMITED) : budget.failure;
    cpz_kernel_destroy(kernel);
    return status;
}

cpz_status cpz_password_samples_estimate(const cpz_password_samples *samples,
                                         cpz_password_estimate *estimate, cpz_password_list list,
                                         const cpz_options *options)
{
    cpz_budget budget;
    cpz_status status = cpz_budget_init(&budget, options, CPZ_PASSWORD_DEFAULT_MEMORY, QUICK_STEPS);
    if (status != CPZ_OK || samples->allows_repeats ||
        (list != CPZ_PASSWORD_LIST_ALL && list != CPZ_PASSWORD_LIST_CONTEST))
        return CPZ_BAD_ARGUMENT;
    cpz_cased_order order;
    cpz_samples_order(samples, &order);
    if (!order.has_passwords) {
        *estimate = (cpz_password_estimate){.exact = true};
        return CPZ_OK;
    }

    bool counts_the_list = list == CPZ_PASSWORD_LIST_ALL || !order.loose;
    if (!counts_the_list)
        settle_loose_letters(&order);
    cpz_number least = cpz_least_count(&order, order.plain.present);
    status = cpz_count_within(&least, &order, budget.options, QUICK_STEPS);
    if (status != CPZ_OK && status != CPZ_STEP_LIMIT && status != CPZ_MEMORY_LIMIT)
        return status;
    *estimate =
        (cpz_password_estimate){cpz_public_number(least), counts_the_list && status == CPZ_OK};
    return CPZ_OK;
}
