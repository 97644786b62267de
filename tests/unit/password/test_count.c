#include "password/reference.h"
#include "support/allocator.h"
#include "support/files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define FACTORIAL_52 "80658175170943878571660636856403766975289505440883277824000000000000"

static void expect_place(cpz_password_counter *counter, cpz_password_number place,
                         const char *expected)
{
    password_text password;
    cpz_password_number rank;
    assert_ok_when_retried(cpz_password_counter_unrank(counter, password, sizeof password, place));
    assert_string_equal(password, expected);
    assert_ok_when_retried(cpz_password_counter_rank(counter, &rank, expected, strlen(expected)));
    expect_equal(rank, place);
}

static void check_estimates(const puzzle *input, const answers *found)
{
    size_t words = 1;
    for (size_t i = 1; i < found->count; i++)
        words += !differ_only_in_case(found->passwords[i - 1], found->passwords[i]);
    cpz_password_samples *samples = samples_of(input->text);
    cpz_password_estimate estimate;
    assert_ok(cpz_password_samples_estimate(samples, &estimate, CPZ_PASSWORD_LIST_ALL, NULL));
    assert_true(estimate.exact);
    assert_int_equal(cpz_password_number_to_uint64(estimate.least), found->count);
    assert_ok(cpz_password_samples_estimate(samples, &estimate, CPZ_PASSWORD_LIST_CONTEST, NULL));
    assert_int_equal(estimate.exact, words == found->count);
    assert_in_range(cpz_password_number_to_uint64(estimate.least), estimate.exact ? words : 1,
                    words);

    cpz_options no_room = CPZ_OPTIONS_INIT;
    no_room.max_memory = 1;
    assert_ok(cpz_password_samples_estimate(samples, &estimate, CPZ_PASSWORD_LIST_ALL, &no_room));
    assert_false(estimate.exact);
    assert_in_range(cpz_password_number_to_uint64(estimate.least), 1, found->count);
    cpz_password_samples_destroy(samples);
}

static void check_random_puzzles(void (*make)(puzzle *, cpz_random *), int rounds, size_t most,
                                 size_t probes)
{
    cpz_random random;
    cpz_random_seed(&random, 2, 0);
    for (int round = 0; round < rounds; round++) {
        puzzle input;
        answers found;
        make_solved_puzzle(&input, &found, make, &random, most);
        expect_equal(count_of(samples_of(input.text)), (cpz_password_number){{found.count}});
        check_estimates(&input, &found);

        cpz_password_counter *counter = counter_of(samples_of(input.text));
        for (size_t probe = 0; probe < probes && probe < found.count; probe++) {
            size_t place =
                probe == 0 ? found.count - 1 : cpz_random_below(&random, (uint32_t)found.count);
            expect_place(counter, (cpz_password_number){{place}}, found.passwords[place]);
        }
        password_text password;
        assert_int_equal(cpz_password_counter_unrank(counter, password, sizeof password,
                                                     (cpz_password_number){{found.count}}),
                         CPZ_END);
        cpz_password_counter_destroy(counter);
        free(found.passwords);
    }
}

TEST(small_counts_and_places_agree_with_brute_force)
{
    check_random_puzzles(make_small_puzzle, 2000, 1500, 12);
}

TEST(places_among_many_loose_letters_agree_with_brute_force)
{
    check_random_puzzles(make_twin_puzzle, 2, 200000, 300);
}

/* Too long for brute force, so the lister, which shares no counting, says what comes next. */
TEST(places_in_huge_lists_follow_the_lister)
{
    const char *names[] = {"count-r020-1", "count-r030-1",  "count-r200-2",     "count-fence62",
                           "trap-free52",  "trap-ladder26", "trap-twochains26", "enum-pairs18"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        cpz_password_samples *samples = samples_of_case(names[i]);
        cpz_password_lister *lister = NULL;
        assert_ok(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, NULL));
        cpz_password_counter *counter = counter_of(samples);
        cpz_password_number total;
        cpz_password_slice slice;
        password_text password;
        assert_ok(cpz_password_counter_count(counter, &total));
        assert_ok(cpz_password_shard(&slice, total, 38, 97));
        assert_ok(cpz_password_counter_unrank(counter, password, sizeof password, slice.first));
        assert_ok(cpz_password_lister_seek(lister, password, strlen(password)));
        for (uint64_t step = 0; step <= 20000; step++)
            assert_ok(cpz_password_lister_next(lister, password, sizeof password));
        expect_place(counter, cpz_password_number_add(slice.first, number_of("20000")), password);
        cpz_password_counter_destroy(counter);
        cpz_password_lister_destroy(lister);
    }
}

TEST(free_characters_have_a_factorial)
{
    assert_number(count_of(samples_of_case("trap-free52")), FACTORIAL_52);
    cpz_password_counter *counter = counter_of(samples_of_case("trap-free52"));
    expect_place(counter, cpz_password_number_subtract(number_of(FACTORIAL_52), number_of("1")),
                 "0zZyYxXwWvVuUtTsSrRqQpPoOnNmMlLkKjJiIhHgGfFeEdDcCbBaA1");
    cpz_password_counter_destroy(counter);

    puzzle input = {""};
    for (const char *rest = ALPHABET; *rest; rest++)
        add_sample(&input, (char[]){*rest, '\0'});
    assert_number(
        count_of(samples_of(input.text)),
        "31469973260387937525653122354950764088012280797258232192163168247821107200000000000000");
}

/* From its start, this order takes several million steps. */
TEST(an_order_and_its_reverse_are_both_counted_from_the_easier_end)
{
    static double chances[2][CPZ_PASSWORD_MAX_LENGTH][CPZ_PASSWORD_MAX_LENGTH];
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 1000000;
    char *text = read_case("pwrecover/count-r040-2.input", NULL);
    size_t length = strlen(text);
    for (int turn = 0; turn < 2; turn++) {
        cpz_password_samples *samples = samples_of(text);
        cpz_password_counter *counter = NULL;
        cpz_password_number count;
        assert_ok(cpz_password_counter_create(&counter, samples, &options));
        assert_ok(cpz_password_counter_count(counter, &count));
        assert_number(count, "9382574095735315264037556163542984163464891272508395835072000");
        cpz_password_counter_destroy(counter);
        cpz_order *order = order_of(samples);
        find_chances((double *)chances[turn], order,
                     &(cpz_options){.max_steps = 4 * options.max_steps});
        cpz_order_destroy(order);
        for (size_t i = 0; i < length / 2; i++) {
            char swapped = text[i];
            text[i] = text[length - 1 - i];
            text[length - 1 - i] = swapped;
        }
    }
    for (int i = 0; i < CPZ_PASSWORD_MAX_LENGTH; i++)
        for (int place = 0; place < CPZ_PASSWORD_MAX_LENGTH; place++)
            assert_true(fabs(chances[0][i][place] -
                             chances[1][i][CPZ_PASSWORD_MAX_LENGTH - 1 - place]) < 1e-12);
    free(text);
}

/* The benchmark checks those that take a second or so. */
TEST(the_quick_cases_have_their_known_counts)
{
    char *table = read_case("pwrecover/COUNTS.tsv", NULL);
    int checked = 0;
    for (char *row = strtok(table, "\n"); row; row = strtok(NULL, "\n")) {
        char name[32];
        char count[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
        if (sscanf(row, "%31s %*[0-9] %97[0-9]", name, count) != 2 || strstr(name, "layers06") ||
            strstr(name, "layers1") || strstr(name, "r040") || strstr(name, "r060-1") ||
            strstr(name, "hard-"))
            continue;
        assert_number(count_of(samples_of_case(name)), count);
        checked++;
    }
    assert_true(checked >= 20);
    free(table);
}

TEST(where_nothing_fits_the_count_is_zero)
{
    const char *texts[] = {"", "ab\nba"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cpz_password_samples *samples = samples_of(texts[i]);
        cpz_password_estimate estimate;
        assert_ok(cpz_password_samples_estimate(samples, &estimate, CPZ_PASSWORD_LIST_ALL, NULL));
        assert_true(estimate.exact);
        assert_number(estimate.least, "0");
        cpz_password_counter *counter = counter_of(samples);
        cpz_password_number number;
        password_text password;
        assert_ok(cpz_password_counter_count(counter, &number));
        assert_number(number, "0");
        assert_int_equal(cpz_password_counter_rank(counter, &number, "ab", 2), CPZ_NO_ANSWER);
        assert_int_equal(cpz_password_counter_unrank(counter, password, sizeof password, number),
                         CPZ_END);
        assert_int_equal(cpz_password_counter_unrank(counter, password, 0, number),
                         CPZ_BAD_ARGUMENT);
        cpz_password_counter_destroy(counter);
    }
}

static bool cancel(void *calls, uint64_t done, uint64_t total)
{
    *(int *)calls += done > 0 && total == 0;
    return false;
}

static cpz_status count_within(const char *name, const cpz_options *options)
{
    cpz_password_samples *samples = samples_of_case(name);
    cpz_password_counter *counter = NULL;
    cpz_password_number number = {{5}};
    password_text password;
    assert_ok(cpz_password_counter_create(&counter, samples, options));
    /* An early place needs only the end of the password counted. */
    assert_ok(cpz_password_counter_unrank(counter, password, sizeof password, number));
    expect_place(counter, number, password);
    cpz_status status = cpz_password_counter_count(counter, &number);
    assert_number(number, "5");
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
    return status;
}

TEST(limits_and_the_callback_stop_a_hard_count)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 1 << 20;
    assert_int_equal(count_within("count-layers100", &options), CPZ_MEMORY_LIMIT);
    options.max_steps = 3000;
    assert_int_equal(count_within("count-layers100", &options), CPZ_STEP_LIMIT);
    int calls = 0;
    options = (cpz_options){.progress = cancel, .progress_context = &calls};
    assert_int_equal(count_within("count-layers100", &options), CPZ_CANCELLED);
    assert_int_equal(calls, 1);
}

TEST(a_count_goes_on_from_where_a_limit_stopped_it)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 500;
    cpz_password_samples *samples = samples_of_case("count-r200-1");
    cpz_password_counter *counter = NULL;
    assert_ok(cpz_password_counter_create(&counter, samples, &options));
    cpz_password_number count;
    int stops = 0;
    while (stops < 100 && cpz_password_counter_count(counter, &count) == CPZ_STEP_LIMIT)
        stops++;
    assert_in_range(stops, 2, 99);
    expect_equal(count, count_of(samples));
    cpz_password_counter_destroy(counter);
}

/* Its counts take over 16 MiB together. The password is the one found with no limit. */
TEST(a_deep_place_is_found_in_about_the_memory_of_a_count)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 4 << 20;
    cpz_password_samples *samples = samples_of_case("count-r030-2");
    cpz_password_counter *counter = NULL;
    assert_ok(cpz_password_counter_create(&counter, samples, &options));
    expect_place(counter,
                 number_of("300000000000000000000000000000000000000000000000000000000000000000"),
                 "JEdYztDwT1hc76xaHgyepk2ArGUOZoSPRuNB05iX3V8sW9FjMKbCQvfLnl4Imq");
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
}

/* Capitals are peers and so are small letters, but no letter's two cases are. */
static void make_puzzle_of_peers(puzzle *input, cpz_random *random)
{
    *input = (puzzle){""};
    for (const char *letter = "AaBbCcDd"; *letter; letter++) {
        char digit = *letter < 'a' ? '0' : '1';
        bool leads = cpz_random_below(random, 4) > 0;
        add_sample(input, leads ? (char[]){*letter, digit, '\0'} : (char[]){digit, *letter, '\0'});
    }
}

TEST(places_among_peers_agree_with_brute_force)
{
    check_random_puzzles(make_puzzle_of_peers, 4, 200000, 200);
}

TEST(a_hard_list_has_a_bound_at_once)
{
    cpz_password_samples *samples = samples_of_case("count-layers100");
    cpz_password_estimate estimate;
    assert_ok(cpz_password_samples_estimate(samples, &estimate, CPZ_PASSWORD_LIST_ALL, NULL));
    assert_false(estimate.exact);
    double layers = tgamma(22) * tgamma(21) * tgamma(22);
    assert_true(fabs(cpz_password_number_to_double(estimate.least) / layers - 1) < 1e-9);
    cpz_password_samples_destroy(samples);
}

static void count_despite_failures(const cpz_options *options)
{
    cpz_password_samples *samples = samples_of_case("enum-pairs18");
    cpz_password_counter *counter = NULL;
    cpz_password_estimate estimate = {0};
    assert_ok_when_retried(
        cpz_password_samples_estimate(samples, &estimate, CPZ_PASSWORD_LIST_ALL, options));
    assert_number(estimate.least, "17772180");
    assert_ok_when_retried(cpz_password_counter_create(&counter, samples, options));
    expect_place(counter, number_of("9999999"), "DidBhEfHagAIGFcbeC");
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
}

/* Long enough for the other end to be weighed. */
static void count_a_fence_despite_failures(const cpz_options *options)
{
    cpz_password_samples *samples = samples_of_case("count-fence62");
    cpz_password_counter *counter = NULL;
    cpz_password_number count;
    assert_ok_when_retried(cpz_password_counter_create(&counter, samples, options));
    assert_ok_when_retried(cpz_password_counter_count(counter, &count));
    assert_number(count,
                  "27757101702071580597366980908371527449233019594800917578033782766889782501");
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(count_despite_failures);
    fail_each_allocation(count_a_fence_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_counts_and_places_agree_with_brute_force),
        cmocka_unit_test(places_among_many_loose_letters_agree_with_brute_force),
        cmocka_unit_test(places_in_huge_lists_follow_the_lister),
        cmocka_unit_test(free_characters_have_a_factorial),
        cmocka_unit_test(an_order_and_its_reverse_are_both_counted_from_the_easier_end),
        cmocka_unit_test(the_quick_cases_have_their_known_counts),
        cmocka_unit_test(where_nothing_fits_the_count_is_zero),
        cmocka_unit_test(limits_and_the_callback_stop_a_hard_count),
        cmocka_unit_test(a_count_goes_on_from_where_a_limit_stopped_it),
        cmocka_unit_test(a_deep_place_is_found_in_about_the_memory_of_a_count),
        cmocka_unit_test(places_among_peers_agree_with_brute_force),
        cmocka_unit_test(a_hard_list_has_a_bound_at_once),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
