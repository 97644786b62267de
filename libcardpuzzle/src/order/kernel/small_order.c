#include "order/kernel/small_order.h"

static void close_transitively(cpz_small_order *order)
{
    for (uint64_t middles = order->present; middles;) {
        int middle = cpz_take_lowest_bit(&middles);
        for (int first = 0; first < CPZ_SMALL_ITEMS; first++)
            if (order->after[first] & cpz_bit(middle))
                order->after[first] |= order->after[middle];
    }
}

void cpz_small_order_init(cpz_small_order *order, uint64_t present,
                          const uint64_t later[CPZ_SMALL_ITEMS])
{
    *order = (cpz_small_order){.length = cpz_bit_count(present), .present = present};
    for (int index = 0; index < CPZ_SMALL_ITEMS; index++)
        order->after[index] = later[index];
    close_transitively(order);
    for (int index = 0; index < CPZ_SMALL_ITEMS; index++)
        for (uint64_t after = order->after[index]; after;)
            order->before[cpz_take_lowest_bit(&after)] |= cpz_bit(index);
}
