/* Counts, places, draws and statistics, by every method, against the whole list. */
#include "order/counter.h"
#include "order/sketch.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* The usual ones, and then those that force peeling by turns, the kernel, and algebra or coupling.
 */
static const cpz_thresholds methods[] = {
    {2048, CPZ_SMALL_ITEMS, 0.25}, {1, 0, 1e6}, {1, CPZ_SMALL_ITEMS, 1e6}, {1, 0, 0}};

typedef struct trial {
    uint32_t size;
    cpz_order *order;
    cpz_order_counter *counter;
    uint32_t *orders;
    size_t count;
} trial;

static sketch drawn;

static trial begin(uint32_t size, uint32_t seed, size_t method, const cpz_options *options)
{
    sketch_at_random(&drawn, size, seed);
    trial made = {.size = size, .order = sketch_order(&drawn, options)};
    made.orders = sketch_list(&drawn, &made.count);
    assert_ok_when_retried(cpz_order_counter_create(&made.counter, made.order, options));
    made.counter->thresholds = methods[method];
    return made;
}

static void end(trial *done)
{
    cpz_order_counter_destroy(done->counter);
    cpz_order_destroy(done->order);
    free(done->orders);
}

static const char *decimal(uint64_t number)
{
    static char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    return digits;
}

static void check_count(const trial *known)
{
    const char *count = NULL;
    assert_ok_when_retried(cpz_order_counter_count(known->counter, &count));
    assert_string_equal(count, decimal(known->count));
}

static void check_place(const trial *known, size_t place)
{
    uint32_t items[SKETCH_ITEMS];
    const uint32_t *expected = known->orders + place * known->size;
    const char *found = NULL;
    assert_ok_when_retried(
        cpz_order_counter_unrank(known->counter, items, known->size, decimal(place)));
    assert_memory_equal(items, expected, known->size * sizeof *items);
    assert_ok_when_retried(cpz_order_counter_rank(known->counter, &found, expected, known->size));
    assert_string_equal(found, decimal(place));
}

static void check_stats(const trial *known, bool wants_before)
{
    enum {
        CELLS = 12 * 12
    };
    uint32_t size = known->size;
    double means[SKETCH_ITEMS];
    double deviations[SKETCH_ITEMS];
    double at[CELLS];
    double before[CELLS];
    cpz_order_stats stats = {means, deviations, at, wants_before ? before : NULL};
    assert_ok_when_retried(cpz_order_counter_stats(known->counter, &stats));
    size_t times_at[CELLS] = {0};
    size_t times_before[CELLS] = {0};
    for (const uint32_t *items = known->orders; items < known->orders + known->count * size;
         items += size) {
        for (uint32_t place = 0; place < size; place++) {
            times_at[items[place] * size + place]++;
            for (uint32_t later = place + 1; later < size; later++)
                times_before[items[place] * size + items[later]]++;
        }
    }
    for (uint32_t item = 0; item < size; item++) {
        double mean = 0;
        double square = 0;
        for (uint32_t i = 0; i < size; i++) {
            double chance = (double)times_at[item * size + i] / (double)known->count;
            double ahead = (double)times_before[item * size + i] / (double)known->count;
            assert_true(fabs(at[item * size + i] - chance) <= 1e-12 * chance * (1 - chance));
            assert_true(!wants_before ||
                        fabs(before[item * size + i] - ahead) <= 1e-10 * ahead * (1 - ahead));
            mean += chance * i;
            square += chance * i * i;
        }
        assert_true(fabs(means[item] - mean) < 1e-12);
        assert_true(fabs(deviations[item] * deviations[item] - (square - mean * mean)) < 1e-11);
    }
}

TEST(every_method_agrees_with_the_list)
{
    uint32_t items[SKETCH_ITEMS];
    for (uint32_t seed = 0; seed < 360; seed++) {
        for (size_t method = 0; method < COUNT_OF(methods); method++) {
            trial known = begin(1 + seed / 4 % (seed % 4 == 3 ? 12 : 9), seed, method, NULL);
            /* Places come first, so that early ones need only a tail counted. */
            for (size_t place = 0; place < known.count; place += 1 + place * 2)
                check_place(&known, place);
            assert_int_equal(
                cpz_order_counter_unrank(known.counter, items, known.size, decimal(known.count)),
                CPZ_END);
            check_count(&known);
            for (size_t place = known.count; place > 0; place = place * 2 / 3)
                check_place(&known, place - 1);
            check_stats(&known, false);
            check_stats(&known, true);
            check_place(&known, known.count / 2);
            end(&known);
        }
    }
}

/* Pearson's statistic has the mean k - 1 and the variance 2 (k - 1), for k orders. */
static void check_draws(const trial *known, uint32_t seed)
{
    enum {
        EACH = 30
    };
    size_t *times = calloc(known->count, sizeof *times);
    assert_non_null(times);
    cpz_random random;
    cpz_random_seed(&random, seed, 0);
    uint32_t items[SKETCH_ITEMS];
    for (size_t left = EACH * known->count; left > 0; left--) {
        assert_ok_when_retried(cpz_order_counter_draw(known->counter, items, known->size, &random));
        size_t place = 0;
        while (memcmp(items, known->orders + place * known->size, known->size * sizeof *items) != 0)
            assert_true(++place < known->count);
        times[place]++;
    }
    double statistic = 0;
    for (size_t place = 0; place < known->count; place++)
        statistic += pow((double)times[place] - EACH, 2) / EACH;
    assert_true(statistic < (double)known->count + 5 * sqrt(2 * (double)known->count) + 5);
    free(times);
}

TEST(draws_are_uniform)
{
    for (uint32_t seed = 0; seed < 100; seed++) {
        for (size_t method = 0; method < COUNT_OF(methods); method++) {
            trial known = begin(5 + seed / 4 % 4, seed, method, NULL);
            if (known.count < 400)
                check_draws(&known, seed);
            end(&known);
        }
    }
}

TEST(shards_share_out_the_list)
{
    trial known = begin(6, 2, 0, NULL);
    for (uint64_t parts = 1; parts < known.count + 3; parts++) {
        uint64_t next = 0;
        for (uint64_t part = 1; part <= parts; part++) {
            const char *place = NULL;
            uint64_t length = 0;
            uint64_t expected = known.count / parts + (part <= known.count % parts);
            assert_ok(cpz_order_counter_shard(known.counter, &place, &length, part, parts, NULL));
            assert_string_equal(place, decimal(next));
            assert_int_equal(length, expected);
            assert_ok(cpz_order_counter_shard(known.counter, &place, &length, part, parts, "02"));
            assert_string_equal(place, decimal(next + 2));
            assert_int_equal(length, expected > 2 ? expected - 2 : 0);
            next += expected;
        }
    }
    end(&known);
}

static size_t method_at_hand;
static uint32_t seed_at_hand;

static void ask_everything(const cpz_options *options)
{
    trial known = begin(7, seed_at_hand, method_at_hand, options);
    check_place(&known, known.count / 3);
    check_count(&known);
    check_stats(&known, method_at_hand != 2);
    uint32_t items[SKETCH_ITEMS];
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    assert_ok_when_retried(cpz_order_counter_draw(known.counter, items, known.size, &random));
    assert_ok_when_retried(cpz_order_check(known.order, items, known.size, NULL));
    end(&known);
}

TEST(any_allocation_may_fail)
{
    for (seed_at_hand = 4; seed_at_hand < 8; seed_at_hand++)
        for (method_at_hand = 0; method_at_hand < COUNT_OF(methods); method_at_hand++)
            fail_each_allocation(ask_everything);
}

TEST(an_empty_list_and_wrong_arguments)
{
    cpz_order *order = order_of_words("a b b a");
    cpz_order_counter *counter = NULL;
    const char *text = NULL;
    uint32_t items[] = {0, 1};
    uint64_t length = 1;
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    assert_ok(cpz_order_counter_create(&counter, order, NULL));
    assert_ok(cpz_order_counter_count(counter, &text));
    assert_string_equal(text, "0");
    assert_ok(cpz_order_counter_shard(counter, &text, &length, 1, 2, NULL));
    assert_int_equal(length, 0);
    assert_int_equal(cpz_order_counter_rank(counter, &text, items, 2), CPZ_NO_ANSWER);
    assert_int_equal(cpz_order_counter_unrank(counter, items, 2, "0"), CPZ_END);
    assert_int_equal(cpz_order_counter_draw(counter, items, 2, &random), CPZ_NO_ANSWER);
    assert_int_equal(cpz_order_counter_stats(counter, &(cpz_order_stats){0}), CPZ_NO_ANSWER);

    assert_int_equal(cpz_order_counter_unrank(counter, items, 1, "0"), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_order_counter_unrank(counter, items, 2, "-1"), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_order_counter_unrank(counter, items, 2, ""), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_order_counter_draw(counter, items, 1, &random), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_order_counter_shard(counter, &text, &length, 3, 2, NULL),
                     CPZ_BAD_ARGUMENT);
    cpz_order_counter_destroy(counter);
    cpz_order_destroy(order);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_agrees_with_the_list),
        cmocka_unit_test(draws_are_uniform),
        cmocka_unit_test(shards_share_out_the_list),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(an_empty_list_and_wrong_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
