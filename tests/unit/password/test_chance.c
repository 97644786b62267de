#include "password/reference.h"
#include "support/allocator.h"

#include <math.h>
#include <string.h>

static double chances[CPZ_PASSWORD_MAX_LENGTH * CPZ_PASSWORD_MAX_LENGTH];

static void check_chances(const puzzle *input, const answers *found)
{
    cpz_order *order = order_of(samples_of(input->text));
    size_t length = cpz_order_size(order);
    find_chances(chances, order, NULL);
    for (uint32_t item = 0; item < length; item++) {
        size_t earliest;
        size_t latest;
        cpz_order_range(order, &earliest, &latest, item);
        for (size_t place = 0; place < length; place++) {
            size_t hits = 0;
            for (size_t k = 0; k < found->count; k++)
                hits += found->passwords[k][place] == *cpz_order_name(order, item);
            double slack = hits == 0 || hits == found->count ? 0 : 1e-12;
            assert_true(fabs(chances[item * length + place] -
                             (double)hits / (double)found->count) <= slack);
            assert_int_equal(hits > 0, place >= earliest && place <= latest);
        }
    }
    cpz_order_destroy(order);
}

static void make_wider_puzzle(puzzle *input, cpz_random *random)
{
    make_puzzle(input, random, "0123AaBbCcD", 20, 12 + (int)cpz_random_below(random, 20), 5);
}

TEST(chances_agree_with_brute_force)
{
    cpz_random random;
    cpz_random_seed(&random, 3, 0);
    for (int round = 0; round < 1200; round++) {
        puzzle input;
        answers found;
        make_solved_puzzle(&input, &found, round % 10 ? make_small_puzzle : make_wider_puzzle,
                           &random, 3000);
        check_chances(&input, &found);
        free(found.passwords);
    }
}

/* How many standard deviations a chi-square figure is above its mean (Wilson and Hilferty). */
static double deviations(double chi_square, double freedom)
{
    double variance = 2 / (9 * freedom);
    return (cbrt(chi_square / freedom) - (1 - variance)) / sqrt(variance);
}

static double chi_square_of_draws(const puzzle *input, const answers *found, cpz_random *random)
{
    const size_t expected = 25;
    size_t *hits = calloc(found->count + 1, sizeof *hits);
    assert_non_null(hits);
    cpz_password_counter *counter = counter_of(samples_of(input->text));
    for (size_t draw = 0; draw < expected * found->count; draw++) {
        password_text password;
        assert_ok(cpz_password_counter_draw(counter, password, sizeof password, random));
        password_text *match =
            bsearch(password, found->passwords, found->count, sizeof password, compare_passwords);
        assert_non_null(match);
        hits[match - found->passwords]++;
    }
    double chi_square = 0;
    for (size_t i = 0; i < found->count; i++)
        chi_square += pow((double)hits[i] - (double)expected, 2) / (double)expected;
    cpz_password_counter_destroy(counter);
    free(hits);
    return chi_square;
}

TEST(draws_are_uniform)
{
    cpz_random random;
    cpz_random_seed(&random, 4, 0);
    double pooled = 0;
    double pooled_freedom = 0;
    for (int round = 0; round < 150; round++) {
        puzzle input;
        answers found;
        make_solved_puzzle(&input, &found, round % 5 ? make_small_puzzle : make_wider_puzzle,
                           &random, 600);
        double chi_square = chi_square_of_draws(&input, &found, &random);
        double freedom = (double)found.count - 1;
        assert_true(found.count == 1 || deviations(chi_square, freedom) < 4.5);
        pooled += chi_square;
        pooled_freedom += freedom;
        free(found.passwords);
    }
    assert_true(fabs(deviations(pooled, pooled_freedom)) < 3.5);
}

/* Here counts take several words, and the two answers come by different sums. */
static void compare_draws_with_chances(const char *name, uint64_t memory)
{
    enum {
        DRAWS = 1500
    };
    cpz_password_samples *samples = samples_of_case(name);
    cpz_order *order = order_of(samples_of_case(name));
    size_t length = cpz_order_size(order);
    find_chances(chances, order, NULL);
    cpz_password_counter *counter = NULL;
    assert_ok(cpz_password_counter_create(&counter, samples, &(cpz_options){.max_memory = memory}));
    if (memory > 0)
        assert_int_equal(cpz_password_counter_count(counter, &(cpz_password_number){{0}}),
                         CPZ_MEMORY_LIMIT);

    cpz_random random;
    cpz_random_seed(&random, 5, 0);
    double places[128] = {0};
    for (int draw = 0; draw < DRAWS; draw++) {
        password_text password;
        assert_ok(cpz_password_counter_draw(counter, password, sizeof password, &random));
        assert_ok(cpz_password_samples_check(samples, password, strlen(password), NULL));
        for (size_t place = 0; place < length; place++)
            places[(unsigned char)password[place]] += (double)place;
    }
    for (uint32_t item = 0; item < length; item++) {
        double moments[3] = {0};
        for (size_t place = 0; place < length; place++)
            for (int power = 0; power < 3; power++)
                moments[power] += chances[item * length + place] * pow((double)place, power);
        assert_true(fabs(moments[0] - 1) < 1e-12);
        double error = sqrt(fabs(moments[2] - moments[1] * moments[1]) / (double)DRAWS);
        assert_true(fabs(places[(unsigned char)*cpz_order_name(order, item)] / (double)DRAWS -
                         moments[1]) <= 4.5 * error);
    }
    cpz_order_destroy(order);
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
}

TEST(draws_from_huge_lists_fit_and_follow_the_chances)
{
    compare_draws_with_chances("count-r030-1", 0);
    compare_draws_with_chances("count-r200-1", 0);
    compare_draws_with_chances("trap-free52", 0);
}

TEST(draws_need_no_count)
{
    compare_draws_with_chances("count-r040-2", 1 << 20);
}

TEST(a_seed_draws_the_same_on_every_platform)
{
    cpz_password_counter *counter = counter_of(samples_of_case("count-r030-1"));
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    password_text password;
    assert_int_equal(cpz_password_counter_draw(counter, password, 62, &random), CPZ_BAD_ARGUMENT);
    assert_ok(cpz_password_counter_draw(counter, password, sizeof password, &random));
    assert_string_equal(password, "KUirQ90E4MWas6GYtSCzAR7TDfovX83xlmFZgyJp51BnkLebOhNIq2HdjVuwcP");
    cpz_password_counter_destroy(counter);
}

TEST(where_nothing_fits_there_is_no_answer)
{
    cpz_password_counter *counter = counter_of(samples_of("ab\nba"));
    cpz_random random = {{1}};
    password_text password;
    assert_int_equal(cpz_password_counter_draw(counter, password, sizeof password, &random),
                     CPZ_NO_ANSWER);
    cpz_password_counter_destroy(counter);
}

static void draw_despite_failures(const cpz_options *options)
{
    cpz_password_samples *samples = samples_of("0a1\n0b1\n2b\n23\nxy\n");
    cpz_password_counter *counter = NULL;
    assert_ok_when_retried(cpz_password_counter_create(&counter, samples, options));
    cpz_random random = {{1, 2, 3, 4}};
    password_text password;
    assert_ok_when_retried(cpz_password_counter_draw(counter, password, sizeof password, &random));
    assert_ok(cpz_password_samples_check(samples, password, strlen(password), NULL));
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(draw_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_agree_with_brute_force),
        cmocka_unit_test(draws_are_uniform),
        cmocka_unit_test(draws_from_huge_lists_fit_and_follow_the_chances),
        cmocka_unit_test(draws_need_no_count),
        cmocka_unit_test(a_seed_draws_the_same_on_every_platform),
        cmocka_unit_test(where_nothing_fits_there_is_no_answer),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
