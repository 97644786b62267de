#include "password/reference.h"

TEST(intervals_hold_the_exact_count_and_estimates_have_no_bias)
{
    const char *cases[][2] = {
        {"count-r040-2", "9382574095735315264037556163542984163464891272508395835072000"},
        {"count-r040-1", "5118447454255368393568236819484179180388156733280532564044480"},
        {"hard-boolean6", "141377911697227887117195970316200795630205476957716480"},
        {"hard-pools55", "48711674361736391745571204523244620699682676317520043792000"}};
    cpz_random random;
    cpz_random_seed(&random, 5, 0);
    int held = 0;
    double ratios = 0;
    for (size_t round = 0; round < 20; round++) {
        cpz_order *order = order_of(samples_of_case(cases[round % COUNT_OF(cases)][0]));
        cpz_order_counter *counter = NULL;
        cpz_order_interval found;
        assert_ok(cpz_order_counter_create(&counter, order, &(cpz_options){.max_steps = 1000000}));
        assert_ok(cpz_order_counter_estimate(counter, &found, &random));
        assert_non_null(found.estimate);

        double exact = strtod(cases[round % COUNT_OF(cases)][1], NULL);
        double low = strtod(found.low, NULL) / exact;
        double high = strtod(found.high, NULL) / exact;
        assert_true(low > 0.85 && high < 1.15 && high - low > 0.003);
        held += low <= 1 && high >= 1;
        ratios += strtod(found.estimate, NULL) / exact;
        cpz_order_counter_destroy(counter);
        cpz_order_destroy(order);
    }
    assert_in_range(held, 18, 20);
    assert_true(ratios > 20 * 0.995 && ratios < 20 * 1.005);
}

TEST(a_quick_count_is_exact)
{
    const char *texts[][2] = {{"abc\ndef\nghi\njkl", "369600"}, {"ab\nba", "0"}, {"", "0"}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cpz_order *order = order_of(samples_of(texts[i][0]));
        cpz_order_counter *counter = NULL;
        cpz_order_interval found;
        assert_ok(cpz_order_counter_create(&counter, order, NULL));
        assert_ok(cpz_order_counter_estimate(counter, &found, &(cpz_random){{1, 2, 3, 4}}));
        assert_true(found.exact);
        assert_string_equal(found.estimate, texts[i][1]);
        cpz_order_counter_destroy(counter);
        cpz_order_destroy(order);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_hold_the_exact_count_and_estimates_have_no_bias),
        cmocka_unit_test(a_quick_count_is_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
