#include "password/reference.h"
#include "support/allocator.h"

#include <string.h>

static cpz_status add(cpz_password_samples *samples, const char *text, cpz_error *error)
{
    return cpz_password_samples_add_line(samples, &(cpz_line){text, strlen(text), 7}, error);
}

static void expect_order(const cpz_password_samples *samples, const char *clean_text)
{
    cpz_order *orders[] = {order_of(samples_of(clean_text)), NULL};
    assert_ok(cpz_password_samples_order(samples, &orders[1], NULL));
    char diagrams[2][1000];
    for (int i = 0; i < 2; i++) {
        assert_in_range(cpz_order_dot_format(diagrams[i], sizeof *diagrams, orders[i]), 1,
                        sizeof *diagrams - 1);
        cpz_order_destroy(orders[i]);
    }
    assert_string_equal(diagrams[0], diagrams[1]);
}

TEST(samples_may_be_split_and_quoted)
{
    const char *texts[] = {"319\n680",
                           "3 1 9\n6\t8\t0",
                           "3,1,9\n6; 8; 0;",
                           "\"3\",\"1\",\"9\"\n'680'",
                           "319,680",
                           "3,1 9\n6;8,0",
                           "319; 680, 319",
                           "3 1 9, 6 8 0",
                           "3,1,9;6,8,0",
                           "\"319\",\"680\"",
                           "\"3,1,9\",\"6,8,0\"",
                           "\"319,680\"",
                           "“319”\n«680»",
                           ",,319,,\n,,\n680",
                           "\"# a, b\",\n319\n680",
                           "319\n319\n\n680\r\n",
                           "319 680",
                           "319\t680\t319\n680",
                           "319, 6 8 0",
                           "3,1,9 6,8,0",
                           "sep=;\n3;1;9;;\n6;8;0;;",
                           "319  # seen on Monday\n680,\"# and today\"",
                           "{'3','1','9'},\n{'6','8','0'}",
                           "[\n [\n  3,\n  1,\n  9\n ],\n [\n  \"6\",\n  \"8\",\n  \"0\"\n ]\n]",
                           "[[3 1 9]\n [6 8 0]]",
                           "[3 1 9\n 6 8 0]",
                           "[319, 680]",
                           "[\"319\", \"680\"]",
                           "[[3,1,9],[6,8,0]]",
                           "[\n ('3', '1', '9'),\n ('6', '8', '0')\n]"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cpz_password_samples *samples = NULL;
        assert_ok(cpz_password_samples_parse(&samples, texts[i], strlen(texts[i]),
                                             CPZ_PASSWORD_TRIPLES, NULL, NULL));
        expect_order(samples, "319\n680");
        cpz_password_samples_destroy(samples);
    }
}

TEST(a_refused_line_is_placed_and_adds_nothing)
{
    static const struct {
        const char *line;
        int code;
        size_t column;
        const char *culprit;
    } refusals[] = {
        {"Keylog", CPZ_ERROR_SAMPLE_NOT_THREE, 1, "Keylog"},
        {"Key logs", CPZ_ERROR_SAMPLE_NOT_THREE, 5, "logs"},
        {"319, 3 10", CPZ_ERROR_SAMPLE_NOT_THREE, 6, "3"},
        {"31\t9", CPZ_ERROR_SAMPLE_NOT_THREE, 1, "31"},
        {"[log]", CPZ_ERROR_SAMPLE_CHARACTER, 1, "["},
        {"319,68,180", CPZ_ERROR_SAMPLE_NOT_THREE, 5, "68"},
        {"3,1,9,6,8,0", CPZ_ERROR_SAMPLE_NOT_THREE, 1, "3,1,9,6,8,0"},
        {"31,9", CPZ_ERROR_SAMPLE_NOT_THREE, 1, "31"},
        {"7", CPZ_ERROR_SAMPLE_NOT_THREE, 1, "7"},
        {"319,“año”", CPZ_ERROR_SAMPLE_CHARACTER, 7, "ñ"},
        {"It's", CPZ_ERROR_SAMPLE_CHARACTER, 3, "'"},
        {"-319", CPZ_ERROR_SAMPLE_CHARACTER, 1, "-"},
    };
    cpz_password_samples *samples = NULL;
    assert_ok(cpz_password_samples_create(&samples, CPZ_PASSWORD_TRIPLES, NULL));
    assert_ok(add(samples, "abc", NULL));
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        cpz_error error;
        assert_int_equal(add(samples, refusals[i].line, &error), CPZ_BAD_INPUT);
        assert_int_equal(error.code, refusals[i].code);
        assert_int_equal(error.line, 7);
        assert_int_equal(error.column, refusals[i].column);
        assert_string_equal(error.text[0], refusals[i].culprit);
    }
    expect_order(samples, "abc");
    cpz_password_samples_destroy(samples);
}

TEST(with_any_length_a_line_is_one_sample)
{
    cpz_password_samples *samples = samples_of("3, 1, 9, 6, 8, 0");
    expect_order(samples, "319680");
    char line[64] = "";
    memset(line, 'a', 63);
    cpz_error error;
    assert_int_equal(add(samples, line, &error), CPZ_BAD_INPUT);
    assert_int_equal(error.code, CPZ_ERROR_SAMPLE_TOO_LONG);
    assert_int_equal(error.number[0], 63);
    assert_ok(add(samples, line + 1, &error));
    cpz_password_samples_destroy(samples);
}

TEST(memory_does_not_grow_with_the_samples)
{
    static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 1 << 19;
    cpz_password_samples *samples = NULL;
    assert_ok(cpz_password_samples_create(&samples, CPZ_PASSWORD_TRIPLES, &options));
    for (int i = 0; i < 62 * 62 * 62; i++)
        assert_ok(add(
            samples, (char[]){alphabet[i / 62 / 62], alphabet[i / 62 % 62], alphabet[i % 62], '\0'},
            NULL));
    cpz_order *order = order_of(samples);
    assert_int_equal(cpz_order_size(order), 62);
    assert_int_equal(cpz_order_tangles(order), 1);
    cpz_order_destroy(order);
}

/* By Floyd and Warshall, over every pair that a line puts in order. */
static size_t shortest_cycle_slowly(char lines[][4], int count)
{
    size_t steps[10][10];
    size_t shortest = 99;
    for (int i = 0; i < 100; i++)
        steps[i / 10][i % 10] = 99;
    for (int line = 0; line < count; line++)
        for (int i = 0; lines[line][i]; i++)
            for (int j = i + 1; lines[line][j]; j++)
                steps[lines[line][i] - '0'][lines[line][j] - '0'] = 1;
    for (int k = 0; k < 10; k++)
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                if (steps[i][k] + steps[k][j] < steps[i][j])
                    steps[i][j] = steps[i][k] + steps[k][j];
    for (int i = 0; i < 10; i++)
        shortest = steps[i][i] < shortest ? steps[i][i] : shortest;
    return shortest % 99;
}

/* Returns the length of the shortest, or 0. */
static size_t check_cycles(const cpz_password_samples *samples, char lines[][4])
{
    cpz_order *order = NULL;
    assert_ok(cpz_password_samples_order(samples, &order, NULL));
    size_t shortest = 0;
    for (size_t tangle = 0, length = 0; tangle < cpz_order_tangles(order); tangle++) {
        cpz_order_step steps[10];
        assert_ok(cpz_order_cycle(order, steps, COUNT_OF(steps), &length, tangle));
        for (size_t i = 0; i < length; i++) {
            char sample[4];
            cpz_password_samples_witness_format(sample, sizeof sample, samples, steps[i].earlier,
                                                steps[i].later);
            assert_string_equal(sample, lines[steps[i].line - 1]);
            assert_int_equal(steps[i].later, steps[(i + 1) % length].earlier);
            const char *earlier = strstr(sample, cpz_order_name(order, steps[i].earlier));
            assert_true(earlier && strstr(earlier + 1, cpz_order_name(order, steps[i].later)));
        }
        shortest = shortest == 0 || length < shortest ? length : shortest;
    }
    cpz_order_destroy(order);
    return shortest;
}

TEST(a_cycle_is_true_and_shortest)
{
    cpz_random random;
    cpz_random_seed(&random, 7, 0);
    size_t longest = 0;
    for (int round = 0; round < 3000; round++) {
        char lines[12][4] = {""};
        puzzle input = {""};
        int count = 1 + round % 12;
        for (int line = 0; line < count; line++) {
            uint32_t digit = cpz_random_below(&random, 10);
            for (int i = 0; i < 2 + line % 2;
                 i++, digit += 1 + cpz_random_below(&random, 3 + (uint32_t)round % 5))
                lines[line][i] = (char)('0' + digit % 10);
            add_sample(&input, lines[line]);
        }
        cpz_password_samples *samples = samples_of(input.text);
        size_t length = check_cycles(samples, lines);
        assert_int_equal(length, shortest_cycle_slowly(lines, count));
        longest = length > longest ? length : longest;
        cpz_password_samples_destroy(samples);
    }
    assert_true(longest >= 5);
}

TEST(a_misfit_is_explained)
{
    static const struct {
        const char *password;
        int code;
        uint64_t line;
        const char *cause;
    } misfits[] = {
        {"abñ", CPZ_ERROR_PASSWORD_UNKNOWN, 0, "the password has 'ñ', which is in no sample"},
        {"Abcde", CPZ_ERROR_PASSWORD_UNKNOWN, 0, "the password has 'A', which is in no sample"},
        {"abcdea", CPZ_ERROR_PASSWORD_REPEATS, 0, "the password has 'a' twice"},
        {"ace", CPZ_ERROR_PASSWORD_LACKS, 0, "the password lacks 'bd'"},
        {"abced", CPZ_ERROR_PASSWORD_BREAKS, 3,
         "the password breaks the sample bde, which says d < e"},
        {"edacb", CPZ_ERROR_PASSWORD_BREAKS, 1,
         "the password breaks the sample abc, which says b < c"},
    };
    cpz_password_samples *samples = samples_of("abc\n\nbde\nbde");
    cpz_error error;
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        const char *password = misfits[i].password;
        char cause[100];
        assert_int_equal(cpz_password_samples_check(samples, password, strlen(password), &error),
                         CPZ_NO_ANSWER);
        cpz_error_format(cause, sizeof cause, &error);
        assert_string_equal(cause, misfits[i].cause);
        assert_int_equal(error.code, misfits[i].code);
        assert_int_equal(error.line, misfits[i].line);
    }
    assert_ok(cpz_password_samples_check(samples, "abdce", 5, NULL));
    cpz_password_samples_destroy(samples);

    samples = samples_of("# none");
    assert_int_equal(cpz_password_samples_check(samples, "", 0, &error), CPZ_NO_ANSWER);
    assert_int_equal(error.code, CPZ_ERROR_PASSWORD_NO_SAMPLES);
    cpz_password_samples_destroy(samples);
}

TEST(the_diagram_has_only_arrows_that_no_others_imply)
{
    cpz_password_samples *samples = samples_of("1ab\n1Ab\n1b\nz");
    assert_true(cpz_password_samples_case_is_open(samples));
    cpz_order *order = order_of(samples);
    char diagram[200];
    cpz_order_dot_format(diagram, sizeof diagram, order);
    assert_string_equal(diagram, "digraph password {\n  rankdir=LR;\n  node [shape=circle];\n"
                                 "  \"1\" -> \"A\";\n  \"1\" -> \"a\";\n  \"A\" -> \"b\";\n"
                                 "  \"a\" -> \"b\";\n  \"z\";\n}\n");
    cpz_order_destroy(order);
}

TEST(wrong_arguments_are_refused)
{
    const cpz_options broken = half_an_allocator();
    cpz_password_samples *samples = samples_of("abc");
    cpz_password_lister *lister = NULL;
    cpz_password_counter *counter = NULL;
    cpz_password_estimate estimate;
    assert_int_equal(cpz_password_samples_create(&(cpz_password_samples *){NULL}, 99, NULL),
                     CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_lister_create(&lister, samples, 2, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_lister_create(&lister, samples, 0, &broken), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_counter_create(&counter, samples, &broken), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_samples_estimate(samples, &estimate, 2, NULL), CPZ_BAD_ARGUMENT);
    cpz_password_samples_destroy(samples);
}

static void read_despite_failures(const cpz_options *options)
{
    static const char secret[] = "abcdefghijklmnopqrstuvwxyz";
    cpz_password_samples *samples = NULL;
    assert_ok_when_retried(
        cpz_password_samples_parse(&samples, "abc", 3, CPZ_PASSWORD_TRIPLES, options, NULL));
    for (const char *rest = secret; rest[2]; rest++)
        assert_ok_when_retried(
            cpz_password_samples_add_line(samples, &(cpz_line){rest, 3, 1}, NULL));
    expect_order(samples, secret);
    cpz_password_samples_destroy(samples);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(read_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_may_be_split_and_quoted),
        cmocka_unit_test(a_refused_line_is_placed_and_adds_nothing),
        cmocka_unit_test(with_any_length_a_line_is_one_sample),
        cmocka_unit_test(memory_does_not_grow_with_the_samples),
        cmocka_unit_test(a_cycle_is_true_and_shortest),
        cmocka_unit_test(a_misfit_is_explained),
        cmocka_unit_test(the_diagram_has_only_arrows_that_no_others_imply),
        cmocka_unit_test(wrong_arguments_are_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
