/* A partial order of up to 62 items, so that a set of them is one word. */
#ifndef CPZ_ORDER_SMALL_ORDER_H
#define CPZ_ORDER_SMALL_ORDER_H

#include "core/bits.h"

enum {
    CPZ_SMALL_ITEMS = 62
};

typedef struct cpz_small_order {
    int length;
    uint64_t present;
    uint64_t before[CPZ_SMALL_ITEMS];
    uint64_t after[CPZ_SMALL_ITEMS];
} cpz_small_order;

/* Those of `candidates` that no member of `remaining` must come before. */
static inline uint64_t cpz_small_order_ready(const cpz_small_order *order, uint64_t candidates,
                                             uint64_t remaining)
{
    uint64_t ready = 0;
    while (candidates) {
        int index = cpz_take_lowest_bit(&candidates);
        ready |= (uint64_t) !(order->before[index] & remaining) << index;
    }
    return ready;
}

/* `later[i]` has items that must come after i; the order adds all that follows from that. */
void cpz_small_order_init(cpz_small_order *order, uint64_t present,
                          const uint64_t later[CPZ_SMALL_ITEMS]);

#endif
