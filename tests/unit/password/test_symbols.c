/* Passwords of symbols, against every permutation sorted by the stated rule. */
#include "password/reference.h"
#include "support/allocator.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_ITEMS = 6,
    MOST_ORDERS = 720,
    WIDTH = CPZ_PASSWORD_NAMES_SIZE
};

typedef struct job {
    const char *names[MOST_ITEMS];
    int count;
    bool before[MOST_ITEMS][MOST_ITEMS];
    size_t order_count;
    char orders[MOST_ORDERS][WIDTH];
} job;

static cpz_password_samples *parse(const char *text, cpz_password_syntax syntax)
{
    cpz_password_samples *samples = NULL;
    assert_ok(cpz_password_samples_parse(&samples, text, strlen(text), syntax, NULL, NULL));
    return samples;
}

static void permute(job *work, unsigned placed, const char *start)
{
    if (placed + 1 == 1U << work->count)
        snprintf(work->orders[work->order_count++], WIDTH, "%s", start);
    for (int item = 0; item < work->count; item++) {
        bool is_ready = !(placed >> item & 1);
        for (int other = 0; other < work->count; other++)
            is_ready = is_ready && (placed >> other & 1 || !work->before[other][item]);
        char longer[WIDTH];
        snprintf(longer, sizeof longer, "%s%s", start, work->names[item]);
        if (is_ready)
            permute(work, placed | 1U << item, longer);
    }
}

static int compare_folded(const void *one, const void *other)
{
    char folded[2][WIDTH];
    for (int side = 0; side < 2; side++) {
        snprintf(folded[side], WIDTH, "%s", (const char *)(side ? other : one));
        for (char *byte = folded[side]; *byte; byte++)
            *byte = (char)(*byte >= 'a' && *byte <= 'z' ? *byte - 'a' + 'A' : *byte);
    }
    int sign = strcmp(folded[0], folded[1]);
    return sign ? sign : strcmp(one, other);
}

static cpz_password_samples *make_job(job *work, cpz_random *random)
{
    const char *pool[] = {"a", "A", "b", "B", "!", "_", "#", "ñ", "Ñ", "€", "z"};
    memset(work, 0, sizeof *work);
    work->count = 1 + (int)cpz_random_below(random, MOST_ITEMS);
    puzzle input = {""};
    char line[WIDTH];
    for (int item = 0; item < work->count; item++) {
        uint32_t left = (uint32_t)(COUNT_OF(pool) - (size_t)item);
        uint32_t chosen = cpz_random_below(random, left);
        const char *name = work->names[item] = pool[chosen];
        pool[chosen] = pool[left - 1];
        add_sample(&input, name);
        for (int earlier = 0; earlier < item; earlier++) {
            work->before[earlier][item] = cpz_random_below(random, 4) == 0;
            snprintf(line, sizeof line, "%s%s", work->names[earlier], name);
            if (work->before[earlier][item])
                add_sample(&input, line);
        }
    }
    permute(work, 0, "");
    qsort(work->orders, work->order_count, WIDTH, compare_folded);
    return parse(input.text, CPZ_PASSWORD_SYMBOLS_ANY_LENGTH);
}

static void check_list(const job *work, const cpz_password_samples *samples, uint64_t memory)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = memory;
    cpz_password_lister *lister = NULL;
    char order[WIDTH];
    assert_ok(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, &options));
    for (size_t start = 0; start < work->order_count; start += 1 + work->order_count / 2) {
        if (start > 0)
            assert_ok(
                cpz_password_lister_seek(lister, work->orders[start], strlen(work->orders[start])));
        for (size_t place = start; place < work->order_count; place++) {
            assert_ok(cpz_password_lister_next(lister, order, sizeof order));
            assert_string_equal(order, work->orders[place]);
        }
        assert_int_equal(cpz_password_lister_next(lister, order, sizeof order), CPZ_END);
    }
    cpz_password_lister_destroy(lister);
}

TEST(lists_and_places_agree_with_every_permutation)
{
    static job work;
    cpz_random random;
    cpz_random_seed(&random, 16, 0);
    for (int round = 0; round < 600; round++) {
        cpz_password_samples *samples = make_job(&work, &random);
        check_list(&work, samples, 0);
        check_list(&work, samples, 175000); /* no room for blocks */

        cpz_password_counter *counter = NULL;
        cpz_password_number number;
        char order[WIDTH];
        uint32_t place = cpz_random_below(&random, (uint32_t)work.order_count);
        size_t length = strlen(work.orders[place]);
        assert_ok(cpz_password_counter_create(&counter, samples, NULL));
        assert_ok(cpz_password_counter_count(counter, &number));
        assert_int_equal(number.words[0], work.order_count);
        assert_ok(cpz_password_counter_rank(counter, &number, work.orders[place], length));
        assert_int_equal(number.words[0], place);
        assert_int_equal(cpz_password_counter_unrank(counter, order, length, number),
                         CPZ_BAD_ARGUMENT);
        assert_ok(cpz_password_counter_unrank(counter, order, length + 1, number));
        assert_string_equal(order, work.orders[place]);
        assert_ok(cpz_password_counter_draw(counter, order, length + 1, &random));
        assert_ok(cpz_password_samples_check(samples, order, length, NULL));
        cpz_password_counter_destroy(counter);
        cpz_password_samples_destroy(samples);
    }
}

TEST(the_widest_symbols_fill_a_password)
{
    char line[CPZ_PASSWORD_NAMES_SIZE] = "";
    for (size_t i = 0; i < CPZ_PASSWORD_MAX_LENGTH; i++)
        snprintf(line + 4 * i, 5, "\xF0\x9F\x98%c", (char)(0xBF - i));
    static job work = {.order_count = 1};
    memcpy(work.orders[0], line, sizeof line);
    cpz_password_samples *samples = parse(line, CPZ_PASSWORD_SYMBOLS_ANY_LENGTH);
    check_list(&work, samples, 0);
    cpz_password_samples_destroy(samples);
}

TEST(a_refused_line_of_symbols_changes_nothing)
{
    const struct {
        cpz_password_syntax syntax;
        const char *line;
        cpz_status status;
        int code;
        size_t column;
    } refusals[] = {
        {CPZ_PASSWORD_SYMBOLS_ANY_LENGTH, ALPHABET, CPZ_INPUT_LIMIT, CPZ_ERROR_SAMPLE_LIMIT, 62},
        {CPZ_PASSWORD_SYMBOLS, "xy\x7f", CPZ_BAD_INPUT, CPZ_ERROR_SAMPLE_CHARACTER, 3},
        {CPZ_PASSWORD_SYMBOLS, " ñ x", CPZ_BAD_INPUT, CPZ_ERROR_SAMPLE_CHARACTER, 3},
        {CPZ_PASSWORD_SYMBOLS, "\"ab\"", CPZ_BAD_INPUT, CPZ_ERROR_SAMPLE_NOT_THREE, 1},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const char *only = "c.t";
        cpz_password_samples *samples = parse(only, refusals[i].syntax);
        cpz_line line = {refusals[i].line, strlen(refusals[i].line), 2};
        cpz_error error;
        assert_int_equal(cpz_password_samples_add_line(samples, &line, &error), refusals[i].status);
        assert_int_equal(error.code, refusals[i].code);
        assert_int_equal(error.column, refusals[i].column);
        assert_ok(cpz_password_samples_finish(samples, NULL));
        assert_ok(cpz_password_samples_check(samples, only, 3, NULL));
        cpz_password_samples_destroy(samples);
    }
}

TEST(explanations_have_the_symbols)
{
    cpz_password_samples *samples = parse("ñ\"\\", CPZ_PASSWORD_SYMBOLS);
    cpz_error error;
    assert_int_equal(cpz_password_samples_check(samples, "\"ñ\\", 4, &error), CPZ_NO_ANSWER);
    assert_string_equal(error.text[0], "ñ\"\\");
    cpz_order *order = order_of(samples);
    char diagram[200];
    cpz_order_dot_format(diagram, sizeof diagram, order);
    assert_non_null(strstr(diagram, "\n  \"\\\"\" -> \"\\\\\";\n  \"ñ\" -> \"\\\"\";\n}"));
    cpz_order_destroy(order);
}

static void list_despite_failures(const cpz_options *options)
{
    cpz_password_samples *samples = NULL;
    cpz_password_lister *lister = NULL;
    char password[8];
    assert_ok_when_retried(cpz_password_samples_create(&samples, CPZ_PASSWORD_SYMBOLS, options));
    assert_ok_when_retried(cpz_password_samples_add_line(samples, &(cpz_line){"9.4", 3, 1}, NULL));
    assert_ok_when_retried(
        cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, options));
    assert_ok_when_retried(cpz_password_lister_next(lister, password, sizeof password));
    assert_string_equal(password, "9.4");
    cpz_password_lister_destroy(lister);
    cpz_password_samples_destroy(samples);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(list_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_places_agree_with_every_permutation),
        cmocka_unit_test(the_widest_symbols_fill_a_password),
        cmocka_unit_test(a_refused_line_of_symbols_changes_nothing),
        cmocka_unit_test(explanations_have_the_symbols),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
