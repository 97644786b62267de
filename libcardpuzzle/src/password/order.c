#include "password/order.h"

void cpz_cased_order_init(cpz_cased_order *order, uint64_t present, uint64_t uppers,
                          const uint64_t later[CPZ_CHARACTERS])
{
    *order = (cpz_cased_order){.has_passwords = present != 0, .uppers = uppers};
    cpz_small_order_init(&order->plain, present, later);
    for (int index = 0; index < CPZ_CHARACTERS; index++)
        if (order->plain.after[index] & cpz_bit(index))
            order->has_passwords = false;
    while (uppers) {
        int upper = cpz_take_lowest_bit(&uppers);
        uint64_t twins = cpz_symbol_of(order, upper);
        if ((present & twins) == twins &&
            !((order->plain.before[upper] | order->plain.after[upper]) & twins))
            order->loose |= twins;
    }
}

bool cpz_cased_order_admits(const cpz_cased_order *order, const char *password)
{
    uint64_t remaining = order->plain.present;
    for (size_t place = 0; password[place]; place++) {
        int index = cpz_character_index((unsigned char)password[place]);
        if (index < 0 ||
            !cpz_small_order_ready(&order->plain, remaining & cpz_bit(index), remaining))
            return false;
        remaining ^= cpz_bit(index);
    }
    return order->has_passwords && remaining == 0;
}
