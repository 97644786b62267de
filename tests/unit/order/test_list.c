/* The list, against plain backtracking. */
#include "order/sketch.h"

#include <string.h>

/* Takes orders as lines, now and then as an array, and once from another place. */
static void check_list(const sketch *drawn, size_t most, const cpz_options *options)
{
    uint32_t size = drawn->size;
    cpz_order *order = sketch_order(drawn, options);
    size_t count;
    uint32_t *orders = sketch_list_some(drawn, &count, most);
    cpz_order_lister *lister = NULL;
    assert_ok_when_retried(cpz_order_lister_create(&lister, order, options));
    uint32_t items[SKETCH_ITEMS];
    char expected[4 * SKETCH_ITEMS];
    cpz_order_lines lines;
    for (size_t place = 0, turn = size; place < count; turn++) {
        if (turn == size + 3) {
            place /= 2;
            assert_ok_when_retried(cpz_order_lister_seek(lister, orders + place * size, size));
        }
        if (turn % 5 == 0) {
            assert_ok(cpz_order_lister_next(lister, items, size));
            assert_memory_equal(items, orders + place++ * size, size * sizeof *items);
            continue;
        }
        assert_ok(cpz_order_lister_next_lines(lister, &lines));
        assert_true(count == most || place + lines.count <= count);
        for (size_t i = 0; i < lines.count && place < count; i++, place++) {
            size_t length =
                cpz_order_format(expected, sizeof expected, order, orders + place * size);
            expected[length] = '\n';
            assert_int_equal(lines.width, length + 1);
            assert_true(memcmp(lines.text + i * lines.width, expected, lines.width) == 0);
        }
    }
    if (count < most) {
        assert_int_equal(cpz_order_lister_next_lines(lister, &lines), CPZ_END);
        assert_int_equal(cpz_order_lister_next(lister, items, size), CPZ_END);
    }
    cpz_order_lister_destroy(lister);
    cpz_order_destroy(order);
    free(orders);
}

TEST(whole_lists_of_few_items)
{
    static sketch drawn;
    for (uint32_t seed = 0; seed < 200; seed++) {
        sketch_at_random(&drawn, 1 + seed / 4 % 10, seed);
        check_list(&drawn, SIZE_MAX, NULL);
    }
}

TEST(the_start_of_long_lists)
{
    static sketch drawn;
    const uint32_t sizes[] = {15, 30, 63, 64, 65, 100};
    for (uint32_t seed = 0; seed < 4 * COUNT_OF(sizes); seed++) {
        sketch_at_random(&drawn, sizes[seed / 4], seed);
        check_list(&drawn, 200000 / drawn.size * (seed < 8 ? 5 : 2), NULL);
    }
}

static void list_one(const cpz_options *options)
{
    static sketch drawn;
    sketch_at_random(&drawn, 7, 2);
    check_list(&drawn, SIZE_MAX, options);
}

TEST(any_allocation_may_fail)
{
    fail_each_allocation(list_one);
}

/* Item i comes after i + 2, so two chains run downwards, and the first order is not sorted. */
TEST(many_items_need_no_recursion)
{
    enum {
        SIZE = 400000
    };
    cpz_order_builder *builder = NULL;
    cpz_order *order = NULL;
    cpz_order_lister *lister = NULL;
    assert_ok(cpz_order_builder_create(&builder, NULL));
    for (uint32_t item = 0; item + 2 < SIZE; item++)
        assert_ok(cpz_order_builder_add_numbers(builder, item + 2, item, 0, NULL));
    assert_ok(cpz_order_create(&order, builder));
    assert_ok(cpz_order_lister_create(&lister, order, NULL));
    static uint32_t items[SIZE];
    assert_int_equal(cpz_order_lister_next(lister, items, SIZE - 1), CPZ_BAD_ARGUMENT);
    assert_ok(cpz_order_lister_next(lister, items, SIZE));
    for (uint32_t i = 0; i < SIZE / 2; i++)
        assert_true(items[i] == SIZE - 2 - 2 * i && items[SIZE / 2 + i] == SIZE - 1 - 2 * i);
    assert_ok(cpz_order_lister_next(lister, items, SIZE));
    assert_true(items[SIZE / 2 - 1] == SIZE - 1 && items[SIZE / 2] == 0);
    cpz_order_lister_destroy(lister);
    cpz_order_destroy(order);
    cpz_order_builder_destroy(builder);
}

TEST(a_cycle_or_no_items_give_an_empty_list)
{
    const char *const inputs[] = {"", "a b b a"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        cpz_order *order = order_of_words(inputs[i]);
        cpz_order_lister *lister = NULL;
        cpz_order_lines lines;
        uint32_t items[] = {0, 1};
        assert_ok(cpz_order_lister_create(&lister, order, NULL));
        assert_int_equal(cpz_order_lister_next_lines(lister, &lines), CPZ_END);
        assert_int_equal(cpz_order_lister_next(lister, items, 2), CPZ_END);
        assert_int_equal(cpz_order_lister_seek(lister, items, 2 * i), CPZ_NO_ANSWER);
        cpz_order_lister_destroy(lister);
        cpz_order_destroy(order);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_lists_of_few_items),
        cmocka_unit_test(the_start_of_long_lists),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(many_items_need_no_recursion),
        cmocka_unit_test(a_cycle_or_no_items_give_an_empty_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
