#include "password/reference.h"
#include "support/allocator.h"

/* With so few steps, the call must take more to get any estimate. */
static cpz_options hurried(const cpz_options *options)
{
    cpz_options fewer = options ? *options : (cpz_options)CPZ_OPTIONS_INIT;
    fewer.max_steps = 1;
    return fewer;
}

TEST(intervals_hold_the_exact_count_and_estimates_have_no_bias)
{
    const char *cases[][2] = {
        {"count-r040-2", "9382574095735315264037556163542984163464891272508395835072000"},
        {"count-r040-1", "5118447454255368393568236819484179180388156733280532564044480"},
        {"hard-boolean6", "141377911697227887117195970316200795630205476957716480"},
        {"hard-pools55", "48711674361736391745571204523244620699682676317520043792000"}};
    cpz_random random;
    cpz_random_seed(&random, 5, 0);
    cpz_options options = hurried(NULL);
    int held = 0;
    double ratios = 0;
    for (size_t round = 0; round < 20; round++) {
        cpz_password_samples *samples = samples_of_case(cases[round % COUNT_OF(cases)][0]);
        cpz_password_interval found;
        assert_ok(cpz_password_samples_approximate(samples, &found, &random, &options));
        cpz_password_samples_destroy(samples);

        double exact = strtod(cases[round % COUNT_OF(cases)][1], NULL);
        double low = cpz_password_number_to_double(found.low) / exact;
        double high = cpz_password_number_to_double(found.high) / exact;
        assert_true(low > 0.85 && high < 1.15 && high - low > 0.003);
        held += low <= 1 && high >= 1;
        ratios += cpz_password_number_to_double(found.estimate) / exact;
    }
    assert_in_range(held, 18, 20);
    assert_true(ratios > 20 * 0.995 && ratios < 20 * 1.005);
}

TEST(a_quick_count_is_exact)
{
    const char *texts[][2] = {{"abc\ndef\nghi\njkl", "369600"}, {"ab\nba", "0"}, {"", "0"}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cpz_password_samples *samples = samples_of(texts[i][0]);
        cpz_password_interval found;
        assert_ok(
            cpz_password_samples_approximate(samples, &found, &(cpz_random){{1, 2, 3, 4}}, NULL));
        assert_number(found.estimate, texts[i][1]);
        assert_number(found.low, texts[i][1]);
        assert_number(found.high, texts[i][1]);
        cpz_password_samples_destroy(samples);
    }
}

static void approximate_despite_failures(const cpz_options *options)
{
    cpz_password_samples *samples = samples_of("abc\ndef\nghi\njkl");
    cpz_options fewer = hurried(options);
    cpz_password_interval found;
    cpz_random random = {{1, 2, 3, 4}};
    assert_ok_when_retried(cpz_password_samples_approximate(samples, &found, &random, &fewer));
    assert_number(found.estimate, "369600");
    cpz_password_samples_destroy(samples);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(approximate_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_hold_the_exact_count_and_estimates_have_no_bias),
        cmocka_unit_test(a_quick_count_is_exact),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
