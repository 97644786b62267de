/* Small random orders, and slow answers about them that are plainly right. */
#ifndef TESTS_ORDER_SKETCH_H
#define TESTS_ORDER_SKETCH_H

#include "support/allocator.h"

#include <cardpuzzle/order.h>

enum {
    SKETCH_ITEMS = 100
};

typedef struct sketch {
    uint32_t size;
    bool pair[SKETCH_ITEMS][SKETCH_ITEMS];
} sketch;

/* With no cycle. Seeds take turns at sparse, dense, trees, and orders with many modules. */
void sketch_at_random(sketch *drawn, uint32_t size, uint64_t seed);

/* Numbered items. The pair of a and b is on line `a * size + b + 1`. */
cpz_order *sketch_order(const sketch *drawn, const cpz_options *options);

/* Named items, from words that are read two at a time; pair i is on line i + 1. */
cpz_order *order_of_words(const char *words);

/* Every order, in the list's order, one after another. The caller frees them. */
uint32_t *sketch_list(const sketch *drawn, size_t *count);

/* The first `most` of them. */
uint32_t *sketch_list_some(const sketch *drawn, size_t *count, size_t most);

#endif
