/* The estimate of order_estimate.h, in the passwords' own numbers. */
#include <cardpuzzle/order_estimate.h>
#include <cardpuzzle/password_count.h>

#include <string.h>

enum {
    MORE_STEPS = 1000000
};

static cpz_status parse(cpz_password_number *number, const char *digits)
{
    return cpz_password_number_parse(number, digits, strlen(digits), NULL);
}

/* CPZ_END if the steps are too few for an estimate. */
static cpz_status estimate(const cpz_order *order, cpz_password_interval *interval,
                           cpz_random *random, const cpz_options *options)
{
    cpz_order_counter *counter = NULL;
    cpz_order_interval found;
    cpz_status status = cpz_order_counter_create(&counter, order, options);
    if (status == CPZ_OK)
        status = cpz_order_counter_estimate(counter, &found, random);
    if (status == CPZ_OK)
        status = found.estimate ? parse(&interval->estimate, found.estimate) : CPZ_END;
    if (status == CPZ_OK)
        status = parse(&interval->low, found.low);
    if (status == CPZ_OK)
        status = parse(&interval->high, found.high);
    cpz_order_counter_destroy(counter);
    return status;
}

cpz_status cpz_password_samples_approximate(const cpz_password_samples *samples,
                                            cpz_password_interval *interval, cpz_random *random,
                                            const cpz_options *options)
{
    cpz_options raised = options ? *options : (cpz_options)CPZ_OPTIONS_INIT;
    cpz_order *order = NULL;
    cpz_status status = cpz_password_samples_order(samples, &order, options);
    if (status == CPZ_OK)
        status = estimate(order, interval, random, &raised);
    /* This interval cannot hold mere bounds, and so few items never need much more work. */
    while (status == CPZ_END) {
        raised.max_steps = 2 * raised.max_steps + MORE_STEPS;
        status = estimate(order, interval, random, &raised);
    }
    cpz_order_destroy(order);
    return status;
}
