/* Any text is refused, or gives samples whose list, count and explanations agree. */
#include "target.h"

#include <cardpuzzle/password_count.h>

#include <string.h>

enum {
    LINES_CHECKED = 3
};

static void check_place(cpz_password_counter *counter, const char *password, uint64_t place)
{
    cpz_password_number rank;
    char again[CPZ_PASSWORD_NAMES_SIZE];
    cpz_status status = cpz_password_counter_rank(counter, &rank, password, strlen(password));
    REQUIRE(status == CPZ_STEP_LIMIT || (status == CPZ_OK && rank.words[0] == place));
    status =
        cpz_password_counter_unrank(counter, again, sizeof again, (cpz_password_number){{place}});
    REQUIRE(status == CPZ_STEP_LIMIT || (status == CPZ_OK && strcmp(again, password) == 0));
}

static void check_samples(const cpz_password_samples *samples, bool repeats)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 2000;
    cpz_password_lister *lister = NULL;
    cpz_password_counter *counter = NULL;
    REQUIRE(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, &options) ==
            CPZ_OK);
    REQUIRE(cpz_password_counter_create(&counter, samples, &options) == CPZ_OK);

    cpz_order *order = NULL;
    REQUIRE((cpz_password_samples_order(samples, &order, NULL) == CPZ_OK) != repeats);
    bool has_cycle = order && cpz_order_tangles(order) > 0;
    cpz_order_destroy(order);
    char password[CPZ_PASSWORD_NAMES_SIZE];
    for (uint64_t place = 0; place < LINES_CHECKED; place++) {
        if (cpz_password_lister_next(lister, password, sizeof password) != CPZ_OK)
            break;
        REQUIRE(!has_cycle);
        REQUIRE(cpz_password_samples_check(samples, password, strlen(password), NULL) == CPZ_OK);
        check_place(counter, password, place);
    }
    cpz_random random = {{1, 2, 3, 4}};
    if (cpz_password_counter_draw(counter, password, sizeof password, &random) == CPZ_OK)
        REQUIRE(cpz_password_samples_check(samples, password, strlen(password), NULL) == CPZ_OK);
    cpz_password_counter_destroy(counter);
    cpz_password_lister_destroy(lister);
}

/* The lines come raw, and those after a refused one count too. */
static void check_repeats(const char *text, size_t size, cpz_password_syntax syntax)
{
    cpz_password_samples *samples = NULL;
    REQUIRE(cpz_password_samples_create(&samples, syntax, NULL) == CPZ_OK);
    REQUIRE(cpz_password_samples_allow_repeats(samples, size % 2 ? size % 9 : 0) == CPZ_OK);
    for (size_t start = 0, end = 0; end < size; end++) {
        if (text[end] != '\n')
            continue;
        cpz_line line = {text + start, end - start, start + 1};
        cpz_status status = cpz_password_samples_add_line(samples, &line, NULL);
        REQUIRE(status == CPZ_OK || status == CPZ_BAD_INPUT || status == CPZ_INPUT_LIMIT);
        start = end + 1;
    }
    check_samples(samples, true);
    cpz_password_samples_destroy(samples);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    cpz_error error = {0};
    for (cpz_password_syntax syntax = 0; syntax <= CPZ_PASSWORD_SYMBOLS_ANY_LENGTH; syntax++) {
        check_repeats(text, size, syntax);
        cpz_password_samples *samples = NULL;
        if (cpz_password_samples_parse(&samples, text, size, syntax, NULL, &error) != CPZ_OK) {
            REQUIRE(error.line > 0 && cpz_error_format(NULL, 0, &error) > 0);
            continue;
        }
        check_samples(samples, false);
        if (cpz_password_samples_check(samples, text, size, &error) != CPZ_OK)
            REQUIRE(cpz_error_format(NULL, 0, &error) > 0);
        cpz_password_samples_destroy(samples);
    }

    cpz_password_number number;
    if (cpz_password_number_parse(&number, text, size, &error) == CPZ_OK) {
        char digits[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
        size_t length = cpz_password_number_format(digits, sizeof digits, number);
        REQUIRE(length <= size);
        REQUIRE(size >= sizeof digits - 1 || memcmp(digits, text + size - length, length) == 0);
    }
    return 0;
}
