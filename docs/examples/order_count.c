/* Prints how many orders fit some pairs, and one of them at random. */
#include <cardpuzzle/order_text.h>

#include <stdio.h>

int main(void)
{
    const char pairs[] = "mix -> bake -> eat\nheat -> bake\nwash\n";
    cpz_order *order = NULL;
    cpz_order_counter *counter = NULL;
    const char *count = NULL;
    uint32_t items[CPZ_ORDER_MAX_COUNTED];
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    cpz_status status =
        cpz_order_parse(&order, pairs, sizeof pairs - 1, CPZ_ORDER_ANY_SYNTAX, NULL, NULL);
    if (status == CPZ_OK)
        status = cpz_order_counter_create(&counter, order, NULL);
    if (status == CPZ_OK)
        status = cpz_order_counter_draw(counter, items, CPZ_ORDER_MAX_COUNTED, &random);
    if (status == CPZ_OK)
        status = cpz_order_counter_count(counter, &count);
    puts(status == CPZ_OK ? count : cpz_status_text(status));
    for (size_t i = 0; status == CPZ_OK && i < cpz_order_size(order); i++)
        puts(cpz_order_name(order, items[i]));
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
    return status != CPZ_OK;
}
