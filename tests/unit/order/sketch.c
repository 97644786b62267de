#include "order/sketch.h"

#include <string.h>

/* The new item copies an old one's pairs, and so is its twin; half of the time it follows it. */
static void add_twin(sketch *drawn, uint32_t old, uint32_t new, cpz_random *random)
{
    for (uint32_t other = 0; other < drawn->size; other++) {
        drawn->pair[new][other] = drawn->pair[old][other];
        drawn->pair[other][new] = drawn->pair[other][old];
    }
    drawn->pair[old][new] = cpz_random_below(random, 2);
}

void sketch_at_random(sketch *drawn, uint32_t size, uint64_t seed)
{
    cpz_random random;
    cpz_random_seed(&random, seed, size);
    memset(drawn, 0, sizeof *drawn);
    drawn->size = size;
    uint32_t items[SKETCH_ITEMS] = {0};
    for (uint32_t i = 0; i < size; i++) {
        uint32_t other = cpz_random_below(&random, i + 1);
        items[i] = items[other];
        items[other] = i;
    }
    for (uint32_t i = 1; i < size; i++) {
        uint32_t old = items[cpz_random_below(&random, i)];
        if (seed % 4 == 0) {
            bool is_later = cpz_random_below(&random, 2);
            drawn->pair[is_later ? old : items[i]][is_later ? items[i] : old] = true;
        } else if (seed % 4 == 1 && i > size / 2) {
            add_twin(drawn, old, items[i], &random);
        } else {
            for (uint32_t j = 0; j < i; j++)
                drawn->pair[items[j]][items[i]] =
                    cpz_random_below(&random, 100) < (seed % 4 == 2 ? 25U : 45U);
        }
    }
}

cpz_order *sketch_order(const sketch *drawn, const cpz_options *options)
{
    cpz_order_builder *builder = NULL;
    cpz_order *order = NULL;
    assert_ok_when_retried(cpz_order_builder_create(&builder, options));
    for (uint32_t a = 0; a < drawn->size; a++)
        for (uint32_t b = 0; b < drawn->size; b++)
            if (a == b || drawn->pair[a][b])
                assert_ok_when_retried(
                    cpz_order_builder_add_numbers(builder, a, b, a * drawn->size + b + 1, NULL));
    assert_ok_when_retried(cpz_order_create(&order, builder));
    cpz_order_builder_destroy(builder);
    return order;
}

cpz_order *order_of_words(const char *words)
{
    cpz_order_builder *builder = NULL;
    cpz_order *order = NULL;
    assert_ok(cpz_order_builder_create(&builder, NULL));
    for (uint64_t line = 1; *words; line++) {
        size_t length = strcspn(words, " ");
        const char *later = words + length + 1;
        size_t later_length = strcspn(later, " ");
        assert_ok(
            cpz_order_builder_add_names(builder, words, length, later, later_length, line, NULL));
        words = later + later_length + (later[later_length] != '\0');
    }
    assert_ok(cpz_order_create(&order, builder));
    cpz_order_builder_destroy(builder);
    return order;
}

typedef struct listing {
    const sketch *drawn;
    uint32_t items[SKETCH_ITEMS];
    bool placed[SKETCH_ITEMS];
    uint32_t *orders; /* NULL to count them */
    size_t count;
    size_t most;
} listing;

static void extend(listing *list, uint32_t length)
{
    uint32_t size = list->drawn->size;
    if (length == size && list->orders)
        memcpy(list->orders + list->count * size, list->items, size * sizeof *list->items);
    list->count += length == size;
    for (uint32_t item = 0; item < size && list->count < list->most; item++) {
        bool is_ready = !list->placed[item];
        for (uint32_t other = 0; other < size && is_ready; other++)
            is_ready = list->placed[other] || !list->drawn->pair[other][item];
        if (!is_ready)
            continue;
        list->items[length] = item;
        list->placed[item] = true;
        extend(list, length + 1);
        list->placed[item] = false;
    }
}

uint32_t *sketch_list_some(const sketch *drawn, size_t *count, size_t most)
{
    listing list = {.drawn = drawn, .most = most};
    extend(&list, 0);
    list.orders = calloc(list.count * drawn->size + 1, sizeof *list.orders);
    assert_non_null(list.orders);
    list.count = 0;
    extend(&list, 0);
    *count = list.count;
    return list.orders;
}

uint32_t *sketch_list(const sketch *drawn, size_t *count)
{
    return sketch_list_some(drawn, count, SIZE_MAX);
}
