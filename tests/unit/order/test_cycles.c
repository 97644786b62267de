/* Tangles, their shortest cycles, and merging them. */
#include "order/sketch.h"

enum {
    FAR = 1000
};

static uint32_t distance[SKETCH_ITEMS][SKETCH_ITEMS];

/* Floyd and Warshall's method. An item's distance to itself is that of its shortest cycle. */
static void measure(const sketch *drawn)
{
    for (uint32_t a = 0; a < drawn->size; a++)
        for (uint32_t b = 0; b < drawn->size; b++)
            distance[a][b] = drawn->pair[a][b] ? 1 : FAR;
    for (uint32_t via = 0; via < drawn->size; via++)
        for (uint32_t a = 0; a < drawn->size; a++)
            for (uint32_t b = 0; b < drawn->size; b++)
                if (distance[a][via] + distance[via][b] < distance[a][b])
                    distance[a][b] = distance[a][via] + distance[via][b];
}

static bool are_tangled(uint32_t a, uint32_t b)
{
    return distance[a][b] < FAR && distance[b][a] < FAR;
}

static void check_cycle(const sketch *drawn, const cpz_order *order, size_t tangle, uint32_t lowest)
{
    uint32_t shortest = FAR;
    for (uint32_t item = 0; item < drawn->size; item++)
        if (are_tangled(lowest, item) && distance[item][item] < shortest)
            shortest = distance[item][item];
    cpz_order_step steps[SKETCH_ITEMS];
    size_t length = 0;
    assert_ok_when_retried(cpz_order_cycle(order, steps, SKETCH_ITEMS, &length, tangle));
    assert_int_equal(length, shortest);
    for (size_t i = 0; i < length; i++) {
        assert_true(are_tangled(lowest, steps[i].earlier) && steps[i].earlier >= steps[0].earlier);
        assert_true(drawn->pair[steps[i].earlier][steps[i].later]);
        assert_int_equal(steps[i].later, steps[(i + 1) % length].earlier);
        assert_int_equal(steps[i].line, steps[i].earlier * drawn->size + steps[i].later + 1);
    }
}

static void check_tangles(uint32_t size, uint32_t seed, const cpz_options *options)
{
    static sketch drawn;
    cpz_random random;
    cpz_random_seed(&random, seed, 0);
    drawn = (sketch){.size = size};
    for (uint32_t left = size + seed % size; left > 0; left--) {
        uint32_t a = cpz_random_below(&random, size);
        uint32_t b = (a + 1 + cpz_random_below(&random, seed % 2 ? size - 1 : 3)) % size;
        drawn.pair[a][b] = true;
    }
    measure(&drawn);
    cpz_order *order = sketch_order(&drawn, options);
    size_t tangles = 0;
    for (uint32_t item = 0; item < size; item++) {
        uint32_t lowest = 0;
        while (lowest < item && !are_tangled(lowest, item))
            lowest++;
        if (lowest == item && are_tangled(item, item))
            check_cycle(&drawn, order, tangles++, item);
    }
    assert_int_equal(cpz_order_tangles(order), tangles);
    assert_int_equal(cpz_order_cycle(order, NULL, 0, &tangles, tangles), CPZ_BAD_ARGUMENT);

    cpz_order *merged = NULL;
    uint32_t items[SKETCH_ITEMS];
    assert_ok_when_retried(cpz_order_merge_cycles(order, &merged, items, NULL));
    for (uint32_t a = 0; a < size; a++) {
        for (uint32_t b = 0; b < size; b++) {
            assert_int_equal(items[a] == items[b], a == b || are_tangled(a, b));
            assert_int_equal(cpz_order_precedes(merged, items[a], items[b]),
                             distance[a][b] < FAR && !are_tangled(a, b));
        }
    }
    cpz_order_destroy(merged);
    cpz_order_destroy(order);
}

static void check_one_graph(const cpz_options *options)
{
    check_tangles(12, 11, options);
}

TEST(each_tangle_has_a_shortest_cycle_and_merges)
{
    for (uint32_t seed = 0; seed < 1500; seed++)
        check_tangles(4 + seed % 37, seed, NULL);
    fail_each_allocation(check_one_graph);
}

TEST(a_merged_item_is_named_by_its_members)
{
    cpz_order *order = order_of_words("c a a c a! a! c b b d d b a! b");
    cpz_order *merged = NULL;
    uint32_t items[5];
    char line[40];
    assert_ok(cpz_order_merge_cycles(order, &merged, items, NULL));
    cpz_order_format(line, sizeof line, merged, (uint32_t[]){0, 1, 2});
    assert_string_equal(line, "a! a+c b+d");
    assert_memory_equal(items, ((uint32_t[]){1, 0, 2, 1, 2}), sizeof items);
    cpz_order_destroy(merged);
    cpz_order_destroy(order);

    cpz_error error;
    order = order_of_words("a b b a a+b c");
    assert_int_equal(cpz_order_merge_cycles(order, &merged, NULL, &error), CPZ_BAD_INPUT);
    assert_int_equal(error.code, CPZ_ERROR_ORDER_MERGED);
    assert_null(merged);
    cpz_order_destroy(order);
}

/* A search from every item would take the square of this many steps, and recursion the stack. */
TEST(a_long_ring_takes_few_steps)
{
    enum {
        SIZE = 300000
    };
    cpz_options options = {.max_steps = UINT64_C(20) * SIZE};
    cpz_order_builder *builder = NULL;
    cpz_order *order = NULL;
    assert_ok(cpz_order_builder_create(&builder, &options));
    for (uint32_t item = 0; item < SIZE; item++)
        for (uint32_t stride = 1; stride <= 3; stride++)
            assert_ok(
                cpz_order_builder_add_numbers(builder, item, (item + stride) % SIZE, 0, NULL));
    assert_ok(cpz_order_create(&order, builder));
    cpz_order_step first;
    size_t length = 0;
    assert_ok(cpz_order_cycle(order, &first, 1, &length, 0));
    assert_int_equal(length, SIZE / 3);
    assert_int_equal(first.later, first.earlier + 3);
    cpz_order_destroy(order);
    cpz_order_builder_destroy(builder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tangle_has_a_shortest_cycle_and_merges),
        cmocka_unit_test(a_merged_item_is_named_by_its_members),
        cmocka_unit_test(a_long_ring_takes_few_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
