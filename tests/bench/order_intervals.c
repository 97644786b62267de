/* Estimates one order with each of many seeds, and with fewer steps than pwrecover takes.
 *
 * Usage: order_intervals STEPS SEEDS < PAIRS, where items are numbers. Each line of output is the
 * low end, the high end and the estimate, if there is one. */
#include <cardpuzzle/order_estimate.h>

#include <stdio.h>
#include <stdlib.h>

static void check(cpz_status status)
{
    if (status != CPZ_OK) {
        fprintf(stderr, "order_intervals: %s\n", cpz_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv)
{
    check(argc == 3 ? CPZ_OK : CPZ_BAD_ARGUMENT);
    cpz_order_builder *builder = NULL;
    check(cpz_order_builder_create(&builder, NULL));
    for (char line[64]; fgets(line, sizeof line, stdin);) {
        char *rest = NULL;
        uint32_t earlier = (uint32_t)strtoul(line, &rest, 10);
        check(cpz_order_builder_add_numbers(builder, earlier, (uint32_t)strtoul(rest, NULL, 10), 0,
                                            NULL));
    }
    cpz_order *order = NULL;
    cpz_order_counter *counter = NULL;
    check(cpz_order_create(&order, builder));
    check(cpz_order_counter_create(&counter, order,
                                   &(cpz_options){.max_steps = strtoull(argv[1], NULL, 10)}));
    for (uint64_t seed = strtoull(argv[2], NULL, 10); seed > 0; seed--) {
        cpz_random random;
        cpz_order_interval found;
        cpz_random_seed(&random, seed, 0);
        check(cpz_order_counter_estimate(counter, &found, &random));
        printf("%s %s %s\n", found.low, found.high, found.estimate ? found.estimate : "");
    }
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
    cpz_order_builder_destroy(builder);
    return EXIT_SUCCESS;
}
