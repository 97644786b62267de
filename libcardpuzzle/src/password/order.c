#include "password/order.h"

static void close_transitively(cpz_small_order *order)
{
    for (uint64_t middles = order->present; middles;) {
        int middle = cpz_take_lowest_bit(&middles);
        for (int first = 0; first < CPZ_CHARACTERS; first++)
            if (order->after[first] & cpz_bit(middle))
                order->after[first] |= order->after[middle];
    }
}

void cpz_small_order_init(cpz_small_order *order, uint64_t present, uint64_t uppers,
                          const uint64_t later[CPZ_CHARACTERS])
{
    *order = (cpz_small_order){.length = cpz_bit_count(present),
                               .has_passwords = present != 0,
                               .present = present,
                               .uppers = uppers};
    for (int index = 0; index < CPZ_CHARACTERS; index++)
        order->after[index] = later[index];
    close_transitively(order);

    for (int index = 0; index < CPZ_CHARACTERS; index++) {
        if (order->after[index] & cpz_bit(index))
            order->has_passwords = false;
        for (uint64_t after = order->after[index]; after;)
            order->before[cpz_take_lowest_bit(&after)] |= cpz_bit(index);
    }
    while (uppers) {
        int upper = cpz_take_lowest_bit(&uppers);
        uint64_t twins = cpz_symbol_of(order, upper);
        if ((present & twins) == twins && !((order->before[upper] | order->after[upper]) & twins))
            order->loose |= twins;
    }
}

void cpz_small_order_reverse(cpz_small_order *reversed, const cpz_small_order *order)
{
    cpz_small_order_init(reversed, order->present, 0, order->before);
}

bool cpz_small_order_admits(const cpz_small_order *order, const char *password)
{
    uint64_t remaining = order->present;
    for (size_t place = 0; password[place]; place++) {
        int index = cpz_character_index((unsigned char)password[place]);
        if (index < 0 || !cpz_small_order_ready(order, remaining & cpz_bit(index), remaining))
            return false;
        remaining ^= cpz_bit(index);
    }
    return order->has_passwords && remaining == 0;
}
