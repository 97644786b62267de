#include "order/anneal.h"
#include "order/bounds.h"
#include "order/order.h"
#include "order/sketch.h"

#include <cardpuzzle/order_estimate.h>

#include <math.h>
#include <string.h>

static cpz_random seeded(uint64_t seed)
{
    cpz_random random;
    cpz_random_seed(&random, seed, 0);
    return random;
}

static double log_of_digits(const char *digits)
{
    return log(strtod(digits, NULL));
}

static double log_count_by_listing(const sketch *drawn)
{
    size_t count = 0;
    free(sketch_list(drawn, &count));
    return log((double)count);
}

/* Grids side by side, each given by its rows and columns, up to one of no rows. It gives the log of
 * their count, by the hook length formula. */
static cpz_order *order_of_grids(double *count, const uint32_t *sides)
{
    cpz_order_builder *builder = NULL;
    assert_ok(cpz_order_builder_create(&builder, NULL));
    uint32_t item = 0;
    for (*count = 0; sides[0] > 0; sides += 2)
        for (uint32_t row = 0; row < sides[0]; row++)
            for (uint32_t column = 0; column < sides[1]; column++, item++) {
                uint32_t above = row > 0 ? item - sides[1] : item;
                assert_ok(cpz_order_builder_add_numbers(builder, above, item, 0, NULL));
                assert_ok(
                    cpz_order_builder_add_numbers(builder, item - (column > 0), item, 0, NULL));
                *count += log(item + 1) - log(row + column + 1);
            }
    cpz_order *order = NULL;
    assert_ok(cpz_order_create(&order, builder));
    cpz_order_builder_destroy(builder);
    return order;
}

/* Two that are slow to count, a small one, and a lone item. */
static const uint32_t several_grids[] = {9, 9, 8, 10, 2, 4, 1, 1, 0};
static const uint32_t one_grid[] = {9, 9, 0};

/* Logarithms, less that of the true count. The estimate's is NAN if there is none. */
typedef struct figures {
    double estimate;
    double low;
    double high;
    bool exact;
} figures;

static figures errors_of(const uint32_t *sides, cpz_options options, uint64_t seed)
{
    double count = 0;
    cpz_order *order = order_of_grids(&count, sides);
    cpz_order_counter *counter = NULL;
    cpz_order_interval found;
    cpz_random random = seeded(seed);
    assert_ok_when_retried(cpz_order_counter_create(&counter, order, &options));
    assert_ok_when_retried(cpz_order_counter_estimate(counter, &found, &random));
    figures logs = {found.estimate ? log_of_digits(found.estimate) - count : (double)NAN,
                    log_of_digits(found.low) - count, log_of_digits(found.high) - count,
                    found.exact};
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
    return logs;
}

TEST(bounds_hold_the_count)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        sketch drawn;
        sketch_at_random(&drawn, 1 + (uint32_t)(seed % 7), seed);
        cpz_order *order = sketch_order(&drawn, NULL);
        cpz_bounds bounds;
        assert_ok(cpz_bounds_find(&bounds, &order->poset, &order->budget));
        double count = log_count_by_listing(&drawn);
        assert_true(bounds.low < count + 1e-9 && count < bounds.high + 1e-9);
        cpz_order_destroy(order);
    }
}

TEST(the_smallest_knot_has_the_bounds_that_the_method_gives)
{
    cpz_order *order = order_of_words("a c b c b d");
    cpz_bounds bounds;
    assert_ok(cpz_bounds_find(&bounds, &order->poset, &order->budget));
    assert_true(fabs(exp(bounds.low) - 4) < 1e-9 && fabs(exp(bounds.high) - 6.4) < 1e-9);
    assert_int_equal(bounds.height, 2);
    cpz_order_destroy(order);
}

TEST(annealing_finds_small_counts_with_no_bias_and_knows_its_error)
{
    enum {
        ROUNDS = 60
    };
    double sum = 0;
    double squares = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        sketch drawn;
        sketch_at_random(&drawn, 8, seed);
        cpz_order *order = sketch_order(&drawn, NULL);
        cpz_poset knot;
        assert_ok(cpz_poset_restrict(&knot, &order->poset, order->poset.sorted, 8, &order->budget));
        cpz_log_estimate found;
        cpz_random random = seeded(seed);
        assert_ok(cpz_anneal(&found, &knot, 4, 50000, &random, &order->budget));
        assert_true(found.variance < 0.02 * 0.02);
        double error = (found.value - log_count_by_listing(&drawn)) / sqrt(found.variance);
        sum += error;
        squares += error * error;
        cpz_poset_clear(&knot, &order->budget);
        cpz_order_destroy(order);
    }
    assert_true(fabs(sum) < 3 * sqrt(ROUNDS));
    assert_true(squares > 0.5 * ROUNDS && squares < 1.7 * ROUNDS);
}

TEST(intervals_hold_a_count_of_several_parts)
{
    int held = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        figures found = errors_of(several_grids, (cpz_options){.max_steps = 1000000}, seed);
        assert_false(found.exact);
        assert_true(found.low < found.estimate && found.estimate < found.high);
        assert_true(found.high - found.low < 0.3);
        held += found.low <= 0 && found.high >= 0;
    }
    assert_in_range(held, 18, 20);
}

TEST(too_few_steps_give_proven_bounds_and_no_estimate)
{
    figures found = errors_of(several_grids, (cpz_options){.max_steps = 1}, 1);
    assert_true(isnan((float)found.estimate) && !found.exact);
    assert_true(found.low > -100 && found.low < 0);
    assert_true(found.high > 0 && found.high < 100);
}

/* An item between two crowds moves by a hair at each sweep. */
TEST(runs_that_remember_their_start_are_not_trusted)
{
    sketch drawn = {.size = SKETCH_ITEMS};
    for (uint32_t item = 0; item < SKETCH_ITEMS; item++) {
        drawn.pair[item][50] = item < 50;
        drawn.pair[50][item] = item > 50;
    }
    cpz_order *order = sketch_order(&drawn, NULL);
    cpz_log_estimate found;
    cpz_random random = seeded(1);
    assert_ok(cpz_anneal(&found, &order->poset, 3, 200000, &random, &order->budget));
    assert_true(found.variance == HUGE_VAL && order->budget.steps_used > 0);
    assert_ok(cpz_anneal(&found, &order->poset, 3, 2000000, &random, &order->budget));
    assert_true(fabs(found.value - cpz_log_factorial(50) - cpz_log_factorial(49)) < 0.05);
    cpz_order_destroy(order);
}

TEST(a_quick_count_is_exact)
{
    const char *cases[][2] = {{"a c b c b d", "5"}, {"a b b a", "0"}, {"", "0"}, {"a a", "1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_order *order = order_of_words(cases[i][0]);
        cpz_order_counter *counter = NULL;
        cpz_order_interval found;
        cpz_random random = seeded(1);
        assert_ok(cpz_order_counter_create(&counter, order, &(cpz_options){.max_steps = 1}));
        assert_ok(cpz_order_counter_estimate(counter, &found, &random));
        assert_true(found.exact);
        assert_string_equal(found.estimate, cases[i][1]);
        assert_string_equal(found.low, cases[i][1]);
        assert_string_equal(found.high, cases[i][1]);
        cpz_order_counter_destroy(counter);
        cpz_order_destroy(order);
    }
}

enum {
    FEW = 7
};

typedef struct stats_room {
    double means[FEW];
    double deviations[FEW];
    double at[FEW * FEW];
    double before[FEW * FEW];
} stats_room;

static uint64_t draw_stats(stats_room *room, const sketch *drawn, cpz_options options)
{
    cpz_order *order = sketch_order(drawn, NULL);
    cpz_order_counter *counter = NULL;
    cpz_random random = seeded(3);
    cpz_order_stats stats = {room->means, room->deviations, room->at, room->before};
    uint64_t draws = 0;
    assert_ok_when_retried(cpz_order_counter_create(&counter, order, &options));
    assert_ok_when_retried(cpz_order_counter_estimate_stats(counter, &stats, &draws, &random));
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
    return draws;
}

/* Within five standard errors, and so the same where the chance is 0 or 1. */
static void assert_chance(double found, size_t times, size_t count, uint64_t draws)
{
    double chance = (double)times / (double)count;
    assert_true(fabs(found - chance) <= 5 * sqrt(chance * (1 - chance) / (double)draws));
}

TEST(stats_from_draws_are_near_those_of_the_list)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        sketch drawn;
        sketch_at_random(&drawn, FEW, seed);
        stats_room found;
        uint64_t draws = draw_stats(&found, &drawn, (cpz_options){.max_steps = 100000});
        assert_in_range(draws, 1000, 100000);
        size_t count = 0;
        uint32_t *orders = sketch_list(&drawn, &count);
        size_t at[FEW * FEW] = {0};
        size_t before[FEW * FEW] = {0};
        for (const uint32_t *items = orders; items < orders + count * FEW; items += FEW)
            for (uint32_t place = 0; place < FEW; place++) {
                at[items[place] * FEW + place]++;
                for (uint32_t later = place + 1; later < FEW; later++)
                    before[items[place] * FEW + items[later]]++;
            }
        for (uint32_t item = 0; item < FEW; item++) {
            double mean = 0;
            double square = 0;
            for (uint32_t i = 0, cell = item * FEW; i < FEW; i++, cell++) {
                assert_chance(found.at[cell], at[cell], count, draws);
                assert_chance(found.before[cell], before[cell], count, draws);
                mean += (double)(i * at[cell]) / (double)count;
                square += (double)(i * i * at[cell]) / (double)count;
            }
            double deviation = sqrt(square - mean * mean);
            assert_true(fabs(found.means[item] - mean) <= 5 * deviation / sqrt((double)draws));
            assert_true(fabs(found.deviations[item] - deviation) <= 0.1 * deviation);
        }
        free(orders);
    }
}

static bool cancel(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    (void)total;
    return done < 100000;
}

TEST(both_calls_can_be_cancelled_and_leave_the_step_limit_as_it_was)
{
    cpz_order *order = order_of_grids(&(double){0}, one_grid);
    cpz_order_counter *counter = NULL;
    cpz_random random = seeded(1);
    cpz_order_interval found;
    uint64_t draws = 0;
    assert_ok(cpz_order_counter_create(&counter, order,
                                       &(cpz_options){.max_steps = 500000, .progress = cancel}));
    assert_int_equal(cpz_order_counter_estimate(counter, &found, &random), CPZ_CANCELLED);
    assert_int_equal(
        cpz_order_counter_estimate_stats(counter, &(cpz_order_stats){0}, &draws, &random),
        CPZ_CANCELLED);
    cpz_order_counter_destroy(counter);

    const char *count = NULL;
    assert_ok(cpz_order_counter_create(&counter, order, &(cpz_options){.max_steps = 1}));
    assert_ok(cpz_order_counter_estimate(counter, &found, &random));
    assert_ok(cpz_order_counter_estimate_stats(counter, &(cpz_order_stats){0}, &draws, &random));
    assert_int_equal(draws, 30);
    assert_int_equal(cpz_order_counter_count(counter, &count), CPZ_STEP_LIMIT);
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
}

TEST(a_cycle_has_no_stats)
{
    cpz_order *order = order_of_words("a b b a");
    cpz_order_counter *counter = NULL;
    cpz_random random = seeded(1);
    uint64_t draws = 0;
    assert_ok(cpz_order_counter_create(&counter, order, NULL));
    assert_int_equal(
        cpz_order_counter_estimate_stats(counter, &(cpz_order_stats){0}, &draws, &random),
        CPZ_NO_ANSWER);
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
}

static void estimate_despite_failures(const cpz_options *options)
{
    cpz_options few = *options;
    few.max_steps = 200000;
    figures found = errors_of(one_grid, few, 1);
    assert_true(!found.exact && fabs(found.estimate) < 0.3);
}

static void draw_stats_despite_failures(const cpz_options *options)
{
    sketch drawn;
    sketch_at_random(&drawn, FEW, 2);
    cpz_options few = *options;
    few.max_steps = 1;
    assert_int_equal(draw_stats(&(stats_room){{0}, {0}, {0}, {0}}, &drawn, few), 30);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(estimate_despite_failures);
    fail_each_allocation(draw_stats_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_hold_the_count),
        cmocka_unit_test(the_smallest_knot_has_the_bounds_that_the_method_gives),
        cmocka_unit_test(annealing_finds_small_counts_with_no_bias_and_knows_its_error),
        cmocka_unit_test(intervals_hold_a_count_of_several_parts),
        cmocka_unit_test(too_few_steps_give_proven_bounds_and_no_estimate),
        cmocka_unit_test(runs_that_remember_their_start_are_not_trusted),
        cmocka_unit_test(a_quick_count_is_exact),
        cmocka_unit_test(stats_from_draws_are_near_those_of_the_list),
        cmocka_unit_test(both_calls_can_be_cancelled_and_leave_the_step_limit_as_it_was),
        cmocka_unit_test(a_cycle_has_no_stats),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
