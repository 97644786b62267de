/* Names, limits, and what the pairs settle. */
#include "order/sketch.h"

#include <stdio.h>
#include <string.h>

static cpz_status add(cpz_order_builder *builder, const char *earlier, const char *later,
                      cpz_error *error)
{
    return cpz_order_builder_add_names(builder, earlier, strlen(earlier), later, strlen(later), 7,
                                       error);
}

static void assert_error_says(const cpz_error *error, const char *expected)
{
    char cause[200];
    cpz_error_format(cause, sizeof cause, error);
    assert_string_equal(cause, expected);
}

/* Few letters and long shared starts, so that names tie for eight bytes and more. */
static void write_name(char name[64], cpz_random *random)
{
    static const char *const pieces[] = {"a", "B", "\xC3\xB1", "src/lib/", "9", "10"};
    int length = 0;
    for (uint32_t left = 1 + cpz_random_below(random, 6); left > 0; left--)
        length += snprintf(name + length, 9, "%s", pieces[cpz_random_below(random, 6)]);
}

static void name_items(const cpz_options *options, int count)
{
    cpz_order_builder *builder = NULL;
    cpz_order *order = NULL;
    cpz_random random;
    char name[64];
    assert_ok_when_retried(cpz_order_builder_create(&builder, options));
    cpz_random_seed(&random, 1, 0);
    for (int i = 0; i < count; i++) {
        write_name(name, &random);
        assert_ok_when_retried(add(builder, "root", name, NULL));
    }
    assert_ok_when_retried(cpz_order_create(&order, builder));
    cpz_order_builder_destroy(builder);

    uint32_t size = (uint32_t)cpz_order_size(order);
    for (uint32_t item = 1; item < size; item++)
        assert_true(strcmp(cpz_order_name(order, item - 1), cpz_order_name(order, item)) < 0);
    assert_null(cpz_order_name(order, size));
    uint32_t item = 0;
    cpz_random_seed(&random, 1, 0);
    for (int i = 0; i < count; i++) {
        write_name(name, &random);
        assert_true(cpz_order_find(order, &item, name, strlen(name)));
        assert_string_equal(cpz_order_name(order, item), name);
    }
    assert_false(cpz_order_find(order, &item, "roo", 3));
    assert_false(cpz_order_find(order, &item, NULL, 0));
    cpz_order_destroy(order);
}

static void name_a_few_items(const cpz_options *options)
{
    name_items(options, 100);
}

TEST(items_are_numbered_by_their_names_bytes)
{
    name_items(NULL, 30000);
    fail_each_allocation(name_a_few_items);
}

TEST(numbered_items_are_called_by_their_numbers)
{
    static sketch twelve = {.size = 12};
    cpz_order *order = sketch_order(&twelve, NULL);
    uint32_t item = 0;
    assert_true(cpz_order_find(order, &item, "10", 2));
    assert_int_equal(item, 10);
    assert_false(cpz_order_find(order, &item, "12", 2));
    cpz_order_destroy(order);
}

TEST(a_refused_pair_adds_nothing)
{
    cpz_order_builder *builder = NULL;
    cpz_order *order = NULL;
    cpz_error error;
    assert_ok(cpz_order_builder_create(&builder, NULL));
    assert_ok(add(builder, "mix dough", "bake", NULL));
    assert_int_equal(add(builder, "eat", "", &error), CPZ_BAD_INPUT);
    assert_int_equal(add(builder, "eat", "a\tb", &error), CPZ_BAD_INPUT);
    assert_int_equal(error.code, CPZ_ERROR_ORDER_NAME);
    assert_int_equal(error.line, 7);
    assert_int_equal(cpz_order_builder_add_numbers(builder, 0, 1, 0, NULL), CPZ_BAD_ARGUMENT);
    assert_ok(cpz_order_create(&order, builder));
    char line[40];
    assert_int_equal(cpz_order_format(line, sizeof line, order, (uint32_t[]){1, 0}), 14);
    assert_string_equal(line, "mix dough\tbake");
    assert_int_equal(cpz_order_separator(order), '\t');
    cpz_order_destroy(order);
    cpz_order_builder_destroy(builder);
}

TEST(input_past_a_limit_is_refused)
{
    cpz_order_builder *builder = NULL;
    cpz_error error;
    assert_ok(cpz_order_builder_create(&builder, NULL));
    assert_int_equal(cpz_order_builder_add_numbers(builder, 0, CPZ_ORDER_MAX_ITEMS, 3, &error),
                     CPZ_INPUT_LIMIT);
    assert_error_says(&error, "there are more than 1000000 items");
    int added = 0;
    while (cpz_order_builder_add_numbers(builder, 0, CPZ_ORDER_MAX_ITEMS - 1, 3, &error) == CPZ_OK)
        added++;
    assert_int_equal(added, CPZ_ORDER_MAX_PAIRS);
    assert_int_equal(error.code, CPZ_ERROR_ORDER_PAIRS);
    assert_int_equal(add(builder, "a", "b", NULL), CPZ_BAD_ARGUMENT);
    cpz_order_builder_destroy(builder);

    assert_ok(cpz_order_builder_create(&builder, NULL));
    char name[16];
    for (int item = 1; item < CPZ_ORDER_MAX_ITEMS; item++) {
        snprintf(name, sizeof name, "%d", item);
        assert_ok(add(builder, name, name, NULL));
    }
    assert_int_equal(add(builder, "a", "b", &error), CPZ_INPUT_LIMIT);
    assert_int_equal(error.code, CPZ_ERROR_ORDER_ITEMS);
    assert_ok(add(builder, "b", "1", NULL));
    assert_ok(add(builder, "b", "2", NULL));
    assert_int_equal(add(builder, "a", "a", NULL), CPZ_INPUT_LIMIT);
    cpz_order_builder_destroy(builder);
}

TEST(a_check_says_what_is_wrong)
{
    cpz_order *order = order_of_words("a b c b");
    cpz_error error;
    assert_ok(cpz_order_check(order, (uint32_t[]){2, 0, 1}, 3, &error));
    assert_int_equal(cpz_order_check(order, (uint32_t[]){0, 1, 2}, 3, &error), CPZ_NO_ANSWER);
    assert_error_says(&error, "'c' must come before 'b'");
    assert_int_equal(error.line, 2);
    assert_int_equal(cpz_order_check(order, (uint32_t[]){0, 0, 2}, 3, &error), CPZ_NO_ANSWER);
    assert_error_says(&error, "the order has 'a' twice");
    assert_int_equal(cpz_order_check(order, (uint32_t[]){0, 1}, 2, &error), CPZ_NO_ANSWER);
    assert_error_says(&error, "the order lacks 'c'");
    assert_int_equal(cpz_order_check(order, (uint32_t[]){0, 3, 1}, 3, &error), CPZ_BAD_ARGUMENT);
    cpz_order_destroy(order);
}

static void check_item(const cpz_order *order, const uint32_t *orders, size_t count, uint32_t item)
{
    uint32_t size = (uint32_t)cpz_order_size(order);
    bool is_ever_before[SKETCH_ITEMS] = {false};
    bool is_ever_next[SKETCH_ITEMS] = {false};
    size_t first = size;
    size_t last = 0;
    for (const uint32_t *items = orders; count-- > 0; items += size) {
        size_t place = 0;
        for (; items[place] != item; place++)
            is_ever_before[items[place]] = true;
        is_ever_next[place + 1 < size ? items[place + 1] : item] = true;
        first = place < first ? place : first;
        last = place > last ? place : last;
    }
    size_t earliest;
    size_t latest;
    cpz_order_range(order, &earliest, &latest, item);
    assert_int_equal(earliest, first);
    assert_int_equal(latest, last);
    const uint32_t *next;
    size_t covers = cpz_order_next(order, &next, item);
    for (uint32_t other = 0; other < size; other++) {
        bool precedes = other != item && !is_ever_before[other];
        assert_int_equal(cpz_order_precedes(order, item, other), precedes);
        if (precedes && is_ever_next[other]) {
            assert_true(covers-- > 0);
            assert_int_equal(*next++, other);
        }
    }
    assert_int_equal(covers, 0);
}

TEST(what_is_settled_is_what_every_order_has)
{
    static sketch drawn;
    for (uint32_t seed = 0; seed < 400; seed++) {
        sketch_at_random(&drawn, 1 + seed / 4 % 8, seed);
        cpz_order *order = sketch_order(&drawn, NULL);
        size_t count;
        uint32_t *orders = sketch_list(&drawn, &count);
        for (uint32_t item = 0; item < drawn.size; item++)
            check_item(order, orders, count, item);
        free(orders);
        cpz_order_destroy(order);
    }
}

TEST(the_diagram_has_the_covers_and_keeps_names_as_text)
{
    char text[200];
    cpz_order *order = order_of_words("a b\" b\" &lt; a &lt; z\\ z\\");
    cpz_order_dot_format(text, sizeof text, order);
    assert_string_equal(text, "digraph password {\n  rankdir=LR;\n  node [shape=box];\n"
                              "  \"a\" -> \"b\\\"\";\n  \"b\\\"\" -> \"&amp;lt;\";\n"
                              "  \"z\\\\\";\n}\n");
    cpz_order_destroy(order);

    order = order_of_words("a b b a");
    const uint32_t *next;
    size_t earliest = 1;
    size_t latest = 1;
    cpz_order_range(order, &earliest, &latest, 0);
    assert_int_equal(earliest + latest, 0);
    assert_int_equal(cpz_order_dot_format(text, sizeof text, order), 0);
    assert_int_equal(cpz_order_next(order, &next, 0), 0);
    assert_false(cpz_order_precedes(order, 0, 1));
    cpz_order_destroy(order);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_are_numbered_by_their_names_bytes),
        cmocka_unit_test(numbered_items_are_called_by_their_numbers),
        cmocka_unit_test(a_refused_pair_adds_nothing),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(a_check_says_what_is_wrong),
        cmocka_unit_test(what_is_settled_is_what_every_order_has),
        cmocka_unit_test(the_diagram_has_the_covers_and_keeps_names_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
