/* Pairs, symbols and numbered items, against every permutation sorted by the stated rule. */
#include "password/reference.h"
#include "support/allocator.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_ITEMS = 6,
    MOST_ORDERS = 720,
    WIDTH = 400
};

typedef struct job {
    cpz_password_syntax syntax;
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
        snprintf(longer, sizeof longer, "%s%s%s", start,
                 placed && work->syntax == CPZ_PASSWORD_PAIRS ? " " : "", work->names[item]);
        if (is_ready)
            permute(work, placed | 1U << item, longer);
    }
}

/* A space sorts before every byte of a name, so this compares item by item. */
static int compare_bytes(const void *one, const void *other)
{
    return strcmp(one, other);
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

static cpz_password_samples *make_job(job *work, cpz_random *random, cpz_password_syntax syntax)
{
    const char *words[] = {
        "a",
        "B",
        "A",
        "10",
        "9",
        "ab",
        "#",
        "año",
        "می\u200cروم",
        "sixteen-bytes-xx",
        "a-name-that-is-longer-than-any-line-of-a-plain-list-can-be-and-then-some"};
    const char *symbols[] = {"a", "A", "b", "B", "!", "_", "#", "ñ", "Ñ", "€", "z"};
    bool has_words = syntax == CPZ_PASSWORD_PAIRS;
    const char **pool = has_words ? words : symbols;
    const char *gap = has_words ? " " : "";
    memset(work, 0, sizeof *work);
    work->syntax = syntax;
    work->count = 1 + (int)cpz_random_below(random, MOST_ITEMS);
    puzzle input = {""};
    char line[WIDTH];
    for (int item = 0; item < work->count; item++) {
        uint32_t left = (uint32_t)(COUNT_OF(words) - (size_t)item);
        uint32_t chosen = cpz_random_below(random, left);
        const char *name = work->names[item] = pool[chosen];
        pool[chosen] = pool[left - 1];
        snprintf(line, sizeof line, "%s\n%s", name, has_words ? name : "");
        add_sample(&input, line);
        for (int earlier = 0; earlier < item; earlier++) {
            work->before[earlier][item] = cpz_random_below(random, 4) == 0;
            snprintf(line, sizeof line, "%s%s%s", work->names[earlier], gap, name);
            if (work->before[earlier][item])
                add_sample(&input, line);
        }
    }
    permute(work, 0, "");
    qsort(work->orders, work->order_count, WIDTH, has_words ? compare_bytes : compare_folded);
    return parse(input.text, syntax);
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
        cpz_password_samples *samples = make_job(
            &work, &random, round % 2 ? CPZ_PASSWORD_PAIRS : CPZ_PASSWORD_SYMBOLS_ANY_LENGTH);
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

TEST(numbered_items_sort_by_number_and_span_many_blocks)
{
    cpz_password_samples *samples = NULL;
    assert_ok(cpz_password_samples_create(&samples, CPZ_PASSWORD_NUMBERED, NULL));
    /* A chain from 61 down to 0, but for 7 to 13, which follow it in any order. */
    for (size_t item = 61; item > 0; item--) {
        size_t next = item == 14 ? 6 : item - 1;
        assert_ok(cpz_password_samples_add_pair(samples, item > 6 && item < 14 ? 0 : item,
                                                item > 6 && item < 14 ? item : next));
    }
    assert_int_equal(cpz_password_samples_add_pair(samples, 0, 62), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_samples_add_line(samples, &(cpz_line){"1 2", 3, 1}, NULL),
                     CPZ_BAD_ARGUMENT);
    cpz_password_lister *lister = NULL;
    assert_ok(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, NULL));
    uint8_t items[62];
    uint8_t previous[62] = {0};
    size_t count = 0;
    assert_int_equal(cpz_password_lister_next_items(lister, items, 61), CPZ_BAD_ARGUMENT);
    for (; cpz_password_lister_next_items(lister, items, 62) == CPZ_OK; count++) {
        assert_true(memcmp(previous, items, sizeof items) < 0);
        memcpy(previous, items, sizeof items);
        uint64_t last_seven = 0;
        for (int place = 0; place < 62; place++)
            if (place < 55)
                assert_int_equal(items[place], place < 48 ? 61 - place : 54 - place);
            else
                last_seven |= UINT64_C(1) << items[place];
        assert_int_equal(last_seven, 0x3F80);
    }
    assert_int_equal(count, 5040);
    cpz_password_lister_destroy(lister);
    cpz_password_samples_destroy(samples);
}

TEST(a_refused_line_of_names_changes_nothing)
{
    static char long_name[CPZ_PASSWORD_NAMES_SIZE];
    char many[400] = "";
    memset(long_name, 'x', sizeof long_name - 1);
    for (int item = 0; item < 61; item++)
        snprintf(many + strlen(many), 8, "n%d ", item);
    const struct {
        cpz_password_syntax syntax;
        const char *line;
        cpz_status status;
        int code;
        size_t column;
    } refusals[] = {
        {CPZ_PASSWORD_PAIRS, many, CPZ_INPUT_LIMIT, CPZ_ERROR_SAMPLE_LIMIT, 231},
        {CPZ_PASSWORD_PAIRS, long_name, CPZ_INPUT_LIMIT, CPZ_ERROR_SAMPLE_LIMIT, 1},
        {CPZ_PASSWORD_PAIRS, "x y\x7f", CPZ_BAD_INPUT, CPZ_ERROR_SAMPLE_CHARACTER, 4},
        {CPZ_PASSWORD_SYMBOLS, " ñ x", CPZ_BAD_INPUT, CPZ_ERROR_SAMPLE_CHARACTER, 3},
        {CPZ_PASSWORD_SYMBOLS, "\"ab\"", CPZ_BAD_INPUT, CPZ_ERROR_SAMPLE_NOT_THREE, 1},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const char *only = refusals[i].syntax == CPZ_PASSWORD_PAIRS ? "b a" : "c.t";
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

TEST(explanations_have_the_names)
{
    cpz_password_samples *samples = NULL;
    cpz_error error;
    assert_int_equal(
        cpz_password_samples_parse(&samples, "a b\nlast\n\n", 10, CPZ_PASSWORD_PAIRS, NULL, &error),
        CPZ_BAD_INPUT);
    assert_int_equal(error.code, CPZ_ERROR_SAMPLE_UNPAIRED);
    assert_int_equal(error.line, 2);
    assert_string_equal(error.text[0], "last");

    samples = parse("mix\nb\"k\\ &lt; &lt;", CPZ_PASSWORD_PAIRS);
    assert_int_equal(cpz_password_samples_check(samples, "b\"k\\ &lt;  mix", 14, &error),
                     CPZ_NO_ANSWER);
    assert_string_equal(error.text[0], "mix b\"k\\");
    char diagram[200];
    cpz_password_samples_dot_format(diagram, sizeof diagram, samples);
    assert_non_null(strstr(diagram, "\n  \"&amp;lt;\";\n  \"mix\" -> \"b\\\"k\\\\\";\n}"));
    cpz_password_samples_destroy(samples);

    samples = parse("up down\n\ndown up\nbeside beside", CPZ_PASSWORD_PAIRS);
    cpz_password_step steps[2];
    assert_int_equal(cpz_password_samples_cycle(samples, steps, 2), 2);
    assert_string_equal(cpz_password_samples_name(samples, steps[0].earlier), "down");
    assert_int_equal(steps[0].line, 3);
    assert_null(cpz_password_samples_name(samples, 'z'));
    assert_int_equal(cpz_password_samples_dot_format(NULL, 0, samples), 0);
    cpz_password_samples_destroy(samples);
}

static void list_despite_failures(const cpz_options *options)
{
    for (cpz_password_syntax syntax = CPZ_PASSWORD_PAIRS; syntax <= CPZ_PASSWORD_NUMBERED;
         syntax++) {
        cpz_password_samples *samples = NULL;
        cpz_password_lister *lister = NULL;
        char order[8];
        uint8_t items[2];
        assert_ok_when_retried(cpz_password_samples_create(&samples, syntax, options));
        assert_ok_when_retried(
            syntax == CPZ_PASSWORD_PAIRS
                ? cpz_password_samples_add_line(samples, &(cpz_line){"9 4", 3, 1}, NULL)
                : cpz_password_samples_add_pair(samples, 9, 4));
        assert_ok_when_retried(
            cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, options));
        if (syntax == CPZ_PASSWORD_PAIRS) {
            assert_ok_when_retried(cpz_password_lister_next(lister, order, sizeof order));
            assert_string_equal(order, "9 4");
        } else {
            assert_ok_when_retried(cpz_password_lister_next_items(lister, items, 2));
            assert_memory_equal(items, "\x09\x04", 2);
        }
        cpz_password_lister_destroy(lister);
        cpz_password_samples_destroy(samples);
    }
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(list_despite_failures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_places_agree_with_every_permutation),
        cmocka_unit_test(numbered_items_sort_by_number_and_span_many_blocks),
        cmocka_unit_test(a_refused_line_of_names_changes_nothing),
        cmocka_unit_test(explanations_have_the_names),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
