/* Passwords with repeats, against every string of each length. */
#include "password/reference.h"
#include "support/allocator.h"

#include <string.h>

enum {
    MOST_SAMPLES = 5,
    LONGEST = 8,
    MOST_STRINGS = 1 << 16 /* four characters at each place */
};

static cpz_status add(cpz_password_samples *samples, const char *text, size_t length, uint64_t line)
{
    return cpz_password_samples_add_line(samples, &(cpz_line){text, length, line}, NULL);
}

/* The samples are split by single spaces. */
static cpz_password_samples *with_repeats(const char *text, cpz_password_syntax syntax,
                                          size_t length)
{
    cpz_password_samples *samples = NULL;
    assert_ok(cpz_password_samples_create(&samples, syntax, NULL));
    assert_ok(cpz_password_samples_allow_repeats(samples, length));
    for (uint64_t line = 1; *text; line++) {
        size_t size = strcspn(text, " ");
        assert_ok(add(samples, text, size, line));
        text += size + (text[size] == ' ');
    }
    return samples;
}

static bool holds_all(const char *string, const char *text)
{
    for (const char *rest = string; *text; text++) {
        rest = *text == ' ' ? string : strchr(rest, *text);
        if (!rest)
            return false;
        rest += *text != ' ';
    }
    return true;
}

static void try_every_string(answers *found, const char *text, char *string, size_t left)
{
    size_t end = strlen(string);
    if (left == 0 && holds_all(string, text))
        memcpy(found->passwords[found->count++], string, strlen(string) + 1);
    for (const char *character = "1AaBb"; *character && left > 0; character++) {
        string[end] = *character;
        if (strchr(text, *character))
            try_every_string(found, text, string, left - 1);
        string[end] = '\0';
    }
}

static void expect_list(cpz_password_samples *samples, answers *found, cpz_random *random)
{
    qsort(found->passwords, found->count, sizeof *found->passwords, compare_passwords);
    cpz_password_lister *lister = NULL;
    cpz_password_counter *counter = NULL;
    cpz_password_number number;
    password_text password;
    assert_ok(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, NULL));
    assert_ok(cpz_password_counter_create(&counter, samples, NULL));
    assert_ok(cpz_password_counter_count(counter, &number));
    assert_int_equal(number.words[0], found->count);
    assert_int_equal(cpz_password_counter_unrank(counter, password, sizeof password, number),
                     CPZ_END);
    for (size_t place = 0; place < found->count; place++) {
        assert_ok(cpz_password_lister_next(lister, password, sizeof password));
        assert_string_equal(password, found->passwords[place]);
    }
    assert_int_equal(cpz_password_lister_next(lister, password, sizeof password), CPZ_END);
    for (int round = 0; round < 5 && found->count > 0; round++) {
        assert_ok(cpz_password_counter_draw(counter, password, sizeof password, random));
        size_t length = strlen(password);
        assert_ok(cpz_password_samples_check(samples, password, length, NULL));
        assert_int_equal(cpz_password_counter_rank(counter, &number, password, length - 1),
                         CPZ_NO_ANSWER);
        assert_ok(cpz_password_counter_rank(counter, &number, password, length));
        assert_string_equal(password, found->passwords[number.words[0]]);
        assert_ok(cpz_password_lister_seek(lister, password, length));
        for (uint64_t place = number.words[0]; place < found->count && place < number.words[0] + 3;
             place++) {
            assert_ok(cpz_password_lister_next(lister, password, sizeof password));
            assert_string_equal(password, found->passwords[place]);
        }
    }
    cpz_password_counter_destroy(counter);
    cpz_password_lister_destroy(lister);
    cpz_password_samples_destroy(samples);
}

TEST(lists_and_places_agree_with_every_string)
{
    static password_text passwords[MOST_STRINGS];
    cpz_random random;
    cpz_random_seed(&random, 79, 0);
    int solved = 0;
    for (int round = 0; round < 200; round++) {
        char text[MOST_SAMPLES * 6] = "";
        char *end = text;
        for (int sample = 0; sample <= round % MOST_SAMPLES; sample++, *end++ = ' ')
            for (uint32_t left = round % 3 ? 3 : 1 + cpz_random_below(&random, 5); left > 0; left--)
                *end++ = (round % 2 ? "Aa1b" : "AaBb")[cpz_random_below(&random, 4)];
        text[0] = 'a'; /* a leading number may be a count */
        cpz_password_syntax syntax =
            round % 4 < 2 ? CPZ_PASSWORD_ANY_LENGTH : CPZ_PASSWORD_SYMBOLS_ANY_LENGTH;
        for (size_t length = 1, lists = 0; length <= LONGEST && lists < 2; length++) {
            answers found = {passwords, 0};
            try_every_string(&found, text, (password_text){""}, length);
            expect_list(with_repeats(text, syntax, length), &found, &random);
            if (found.count > 0 && lists++ == 0) {
                expect_list(with_repeats(text, syntax, 0), &found, &random);
                solved++;
            }
        }
    }
    assert_in_range(solved, 180, 200);
}

TEST(symbols_of_different_sizes_make_lines_of_different_widths)
{
    static const char *const list[] = {"aañ", "aña", "aññ", "ñañ"};
    cpz_password_samples *samples = with_repeats("añ", CPZ_PASSWORD_SYMBOLS_ANY_LENGTH, 3);
    cpz_password_lister *lister = NULL;
    password_text password;
    assert_ok(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, NULL));
    for (size_t i = 0; i < COUNT_OF(list); i++) {
        assert_int_equal(cpz_password_lister_next(lister, password, strlen(list[i])),
                         CPZ_BAD_ARGUMENT);
        assert_ok(cpz_password_lister_next(lister, password, strlen(list[i]) + 1));
        assert_string_equal(password, list[i]);
    }
    assert_int_equal(cpz_password_lister_seek(lister, "aaa", 3), CPZ_NO_ANSWER);
    assert_int_equal(cpz_password_lister_next(lister, password, sizeof password), CPZ_END);
    cpz_password_lister_destroy(lister);
    cpz_password_samples_destroy(samples);
}

static cpz_status count(cpz_password_samples *samples_to_free, uint64_t steps)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = steps;
    cpz_password_counter *counter = NULL;
    assert_ok(cpz_password_counter_create(&counter, samples_to_free, &options));
    cpz_status status = cpz_password_counter_count(counter, &(cpz_password_number){{0}});
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples_to_free);
    return status;
}

TEST(limits_are_met_with_a_status)
{
    const cpz_password_syntax any = CPZ_PASSWORD_ANY_LENGTH;
    assert_int_equal(count(with_repeats("cat tac act", any, 0), 50), CPZ_STEP_LIMIT);
    assert_int_equal(
        count(with_repeats("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", any,
                           0),
              0),
        CPZ_INPUT_LIMIT);

    static const char alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    cpz_password_samples *samples = with_repeats("abc", CPZ_PASSWORD_TRIPLES, 0);
    cpz_status status = CPZ_OK;
    for (int i = 0; i < 62 * 62 * 62 && status == CPZ_OK; i++)
        status =
            add(samples, (char[]){alphabet[i / 62 / 62], alphabet[i / 62 % 62], alphabet[i % 62]},
                3, 2);
    assert_int_equal(status, CPZ_INPUT_LIMIT);
    cpz_password_samples_destroy(samples);
}

TEST(other_questions_are_refused_and_a_misfit_is_explained)
{
    cpz_password_samples *samples = with_repeats("aba bab aab", CPZ_PASSWORD_TRIPLES, 0);
    cpz_error error;
    assert_int_equal(cpz_password_samples_check(samples, "abba", 4, &error), CPZ_NO_ANSWER);
    assert_string_equal(error.text[0], "bab");
    assert_int_equal(error.line, 2);

    cpz_password_lister *lister = NULL;
    assert_int_equal(cpz_password_samples_allow_repeats(samples, 0), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_samples_order(samples, &(cpz_order *){NULL}, NULL),
                     CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_CONTEST, NULL),
                     CPZ_BAD_ARGUMENT);
    cpz_password_samples_destroy(samples);
}

static void search_despite_failures(const cpz_options *options)
{
    cpz_password_samples *samples = NULL;
    cpz_password_lister *lister = NULL;
    cpz_password_counter *counter = NULL;
    cpz_password_number number;
    password_text password;
    assert_ok_when_retried(cpz_password_samples_create(&samples, CPZ_PASSWORD_TRIPLES, options));
    assert_ok(cpz_password_samples_allow_repeats(samples, 6));
    assert_ok_when_retried(add(samples, "cat,tac", 7, 1));
    assert_ok_when_retried(cpz_password_counter_create(&counter, samples, options));
    assert_ok_when_retried(cpz_password_counter_count(counter, &number));
    assert_number(number, "62");
    assert_ok_when_retried(
        cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, options));
    assert_ok_when_retried(cpz_password_lister_next(lister, password, sizeof password));
    assert_string_equal(password, "acatac");
    cpz_password_lister_destroy(lister);
    cpz_password_counter_destroy(counter);
    cpz_password_samples_destroy(samples);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(search_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_places_agree_with_every_string),
        cmocka_unit_test(symbols_of_different_sizes_make_lines_of_different_widths),
        cmocka_unit_test(limits_are_met_with_a_status),
        cmocka_unit_test(other_questions_are_refused_and_a_misfit_is_explained),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
