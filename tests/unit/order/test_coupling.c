#include "order/coupling.h"
#include "order/order.h"
#include "order/scale.h"
#include "order/sketch.h"

#include <math.h>
#include <string.h>

typedef struct rig {
    cpz_order *order;
    cpz_budget budget;
    cpz_coupling *coupling;
    cpz_random random;
} rig;

static void set_up(rig *made, cpz_order *order, const cpz_options *options)
{
    made->order = order;
    cpz_random_seed(&made->random, 7, 0);
    assert_ok(cpz_budget_init(&made->budget, options, CPZ_UNLIMITED, CPZ_UNLIMITED));
    assert_ok_when_retried(cpz_coupling_create(&made->coupling, &order->poset, &made->budget));
}

static void tear_down(rig *made)
{
    cpz_coupling_destroy(made->coupling);
    cpz_order_destroy(made->order);
}

/* Pearson's statistic over all the orders, in standard deviations above what chance gives. */
static double unevenness(const sketch *drawn, size_t draws_each)
{
    size_t count = 0;
    uint32_t *orders = sketch_list(drawn, &count);
    double *seen = calloc(count, sizeof *seen);
    assert_non_null(seen);
    rig test;
    set_up(&test, sketch_order(drawn, NULL), NULL);
    for (size_t draw = 0; draw < count * draws_each; draw++) {
        uint32_t items[SKETCH_ITEMS];
        assert_ok(cpz_coupling_draw(test.coupling, items, &test.random));
        size_t place = 0;
        while (memcmp(items, orders + place * drawn->size, drawn->size * sizeof *items) != 0)
            assert_true(++place < count);
        seen[place]++;
    }
    double sum = 0;
    for (size_t place = 0; place < count; place++)
        sum += pow(seen[place] - (double)draws_each, 2) / (double)draws_each;
    tear_down(&test);
    free(seen);
    free(orders);
    return (sum - (double)count + 1) / sqrt(2 * (double)count);
}

TEST(every_order_is_as_likely)
{
    double sum = 0;
    for (uint64_t seed = 0; seed < 36; seed++) {
        sketch drawn;
        sketch_at_random(&drawn, 4 + (uint32_t)(seed % 3), seed);
        double found = unevenness(&drawn, 100);
        assert_true(found < 5);
        sum += found;
    }
    assert_true(fabs(sum) < 3 * sqrt(36));
}

/* Few items have few coordinates to choose from, and so the most to lose by ties and rounding. */
TEST(ties_favour_no_order)
{
    assert_true(unevenness(&(sketch){.size = 3, .pair = {[0][1] = true}}, 200000) < 4);
}

/* In a k by 2 grid, the chance that the second item is the one beside the first is a ratio of
 * ballot numbers: 3 (k - 1) / (4 k - 2). */
TEST(a_tall_order_keeps_its_pairs_and_its_chances)
{
    enum {
        ROWS = 12,
        DRAWS = 3000
    };
    sketch drawn = {.size = 2 * ROWS};
    for (uint32_t item = 0; item < drawn.size; item++) {
        drawn.pair[item][item + 1] = item % 2 == 0;
        drawn.pair[item][item + 2] = item + 2 < drawn.size;
    }
    rig test;
    set_up(&test, sketch_order(&drawn, NULL), NULL);
    double below = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        uint32_t items[2 * ROWS];
        assert_ok(cpz_coupling_draw(test.coupling, items, &test.random));
        assert_ok(cpz_order_check(test.order, items, drawn.size, NULL));
        below += items[1] == 2;
    }
    assert_true(fabs(below / DRAWS - 3.0 * (ROWS - 1) / (4 * ROWS - 2)) < 0.03);
    tear_down(&test);
}

TEST(a_seed_gives_its_draw_whatever_was_drawn_before)
{
    sketch drawn;
    sketch_at_random(&drawn, 40, 2);
    rig used;
    set_up(&used, sketch_order(&drawn, NULL), NULL);
    for (int draw = 0; draw < 100; draw++) {
        rig fresh;
        set_up(&fresh, sketch_order(&drawn, NULL), NULL);
        fresh.random = used.random;
        uint32_t items[2][40];
        assert_ok(cpz_coupling_draw(used.coupling, items[0], &used.random));
        assert_ok(cpz_coupling_draw(fresh.coupling, items[1], &fresh.random));
        assert_memory_equal(items[0], items[1], sizeof items[0]);
        assert_memory_equal(&used.random, &fresh.random, sizeof used.random);
        tear_down(&fresh);
    }
    tear_down(&used);
}

TEST(a_seed_gives_the_same_draw_on_every_platform)
{
    rig test;
    set_up(&test, order_of_words("a b c b c d e d e f g f g h i h i j a j"), NULL);
    uint32_t items[10];
    char line[32];
    assert_ok(cpz_coupling_draw(test.coupling, items, &test.random));
    cpz_order_format(line, sizeof line, test.order, items);
    assert_string_equal(line, "c a g e i f b d h j");
    tear_down(&test);
}

/* Long multiplication, from the fourth digit back. */
static uint32_t scale_slowly(uint64_t word, uint32_t choices)
{
    uint64_t digits[4];
    for (int i = 0; i < 4; i++, word = cpz_mix_bits(word + 1))
        digits[i] = word >> 32;
    uint64_t carry = 0;
    for (int i = 3; i >= 0; i--)
        carry = (digits[i] * choices + carry) >> 32;
    return (uint32_t)carry;
}

TEST(scaling_carries_as_long_multiplication_does)
{
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    for (int round = 0; round < 100000; round++) {
        uint64_t word = cpz_random_next(&random);
        uint32_t choices = cpz_random_below(&random, UINT32_MAX >> round % 8) + 1;
        assert_int_equal(cpz_scale_exactly(word, choices), scale_slowly(word, choices));
    }
}

/* Taking each of its 2,000 first items just once would be over a hundred million steps. */
TEST(a_wide_order_is_drawn_without_waiting_for_a_count)
{
    enum {
        SIZE = 4000
    };
    cpz_order_builder *builder = NULL;
    cpz_order *order = NULL;
    cpz_order_counter *counter = NULL;
    assert_ok(cpz_order_builder_create(&builder, NULL));
    for (uint32_t item = 0; item + 1 < SIZE; item++)
        assert_ok(
            cpz_order_builder_add_numbers(builder, item + item % 2, item + 1 - item % 2, 0, NULL));
    assert_ok(cpz_order_create(&order, builder));
    assert_ok(cpz_order_counter_create(&counter, order, &(cpz_options){.max_steps = 5000000}));
    uint32_t items[SIZE];
    assert_ok(cpz_order_counter_draw(counter, items, SIZE, &(cpz_random){{1, 2, 3, 4}}));
    assert_ok(cpz_order_check(order, items, SIZE, NULL));
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
    cpz_order_builder_destroy(builder);
}

TEST(a_draw_stops_at_the_step_limit)
{
    rig test;
    set_up(&test, order_of_words("a c b c b d"), &(cpz_options){.max_steps = 3});
    uint32_t items[4];
    assert_int_equal(cpz_coupling_draw(test.coupling, items, &test.random), CPZ_STEP_LIMIT);
    tear_down(&test);
}

static void create_despite_failures(const cpz_options *options)
{
    rig test;
    set_up(&test, order_of_words("a c b c b d"), options);
    tear_down(&test);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(create_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_is_as_likely),
        cmocka_unit_test(ties_favour_no_order),
        cmocka_unit_test(a_tall_order_keeps_its_pairs_and_its_chances),
        cmocka_unit_test(a_seed_gives_its_draw_whatever_was_drawn_before),
        cmocka_unit_test(a_seed_gives_the_same_draw_on_every_platform),
        cmocka_unit_test(scaling_carries_as_long_multiplication_does),
        cmocka_unit_test(a_wide_order_is_drawn_without_waiting_for_a_count),
        cmocka_unit_test(a_draw_stops_at_the_step_limit),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
