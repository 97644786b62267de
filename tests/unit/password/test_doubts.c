/* Counts, titles and other lines that only the whole text explains. */
#include "password/reference.h"

#include <string.h>

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best */
typedef struct reading {
    const char *text;
    cpz_password_syntax syntax;
    const char *first; /* the first password, or NULL if the text is refused */
    int code;
    uint64_t line;
} reading;

static void expect_readings(const reading *readings, size_t count)
{
    for (const reading *expected = readings; expected < readings + count; expected++) {
        cpz_password_samples *samples = NULL;
        cpz_error error = {0};
        cpz_status status = cpz_password_samples_parse(
            &samples, expected->text, strlen(expected->text), expected->syntax, NULL, &error);
        if (status != (expected->first ? CPZ_OK : CPZ_BAD_INPUT) || error.code != expected->code)
            fail_msg("%s gives %d, with error %d", expected->text, status, error.code);
        assert_int_equal(error.line, expected->line);
        if (!samples)
            continue;
        cpz_password_lister *lister = NULL;
        password_text first;
        assert_ok(cpz_password_lister_create(&lister, samples, CPZ_PASSWORD_LIST_ALL, NULL));
        assert_ok(cpz_password_lister_next(lister, first, sizeof first));
        assert_string_equal(first, expected->first);
        cpz_password_lister_destroy(lister);
        cpz_password_samples_destroy(samples);
    }
}

TEST(a_leading_count_is_passed_over_only_if_it_can_be_no_sample)
{
    static const reading readings[] = {
        {"4\ncat\ncas\ncts\nats", CPZ_PASSWORD_TRIPLES, "cats", 0, 0},
        {"# two\n\"2\",,\ncat ats", CPZ_PASSWORD_TRIPLES, "cats", 0, 0},
        {"2\n[\"cat\",\n\"ats\"]", CPZ_PASSWORD_TRIPLES, "cats", 0, 0},
        {"2\nc.t\n.ts", CPZ_PASSWORD_SYMBOLS, "c.ts", 0, 0},
        {"90,\n0,z", CPZ_PASSWORD_SYMBOLS, "90,z", 0, 0},
        {"1;,\n;,z", CPZ_PASSWORD_SYMBOLS, "1;,z", 0, 0},
        {"01\n1at", CPZ_PASSWORD_ANY_LENGTH, "01at", 0, 0},
        {"4\n319\n180\n390\n310", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_COUNT, 1},
        {"\n2\nc.t\n.ts", CPZ_PASSWORD_SYMBOLS_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_COUNT, 2},
        {"31\n319\n680", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_COUNT, 1},
        {"1\n1\ncat", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_NOT_THREE, 2},
        /* As a count or as a sample, the answer is the same. */
        {"2\n12\n23", CPZ_PASSWORD_ANY_LENGTH, "123", 0, 0},
    };
    expect_readings(readings, COUNT_OF(readings));

    puzzle input = {"120\n"};
    for (int i = 0; i < 120; i++)
        add_sample(&input, "cat");
    expect_readings(&(reading){input.text, CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_COUNT, 1},
                    1);
    add_sample(&input, "cat");
    expect_readings(&(reading){input.text, CPZ_PASSWORD_TRIPLES, "120cat", 0, 0}, 1);
}

TEST(a_title_is_never_data)
{
    static const reading readings[] = {
        {"Key log\ncat\nats", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"Key log\n319 180 390", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"key log\n319", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"THE SET\nTHE\nSHE", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"\nTop 100\nday one\ncat\nats", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 2},
        {"cat\nday two\nats", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 2},
        {"cat ats\nDay two\ncas cts", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 2},
        {"PIN\n319", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"a,b,c\n3,1,9\n1,8,0", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"Samples\ncat\nats", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"Key log\ncat", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_JOINED, 1},
        {"319\nPIN", CPZ_PASSWORD_TRIPLES, "319PIN", 0, 0},
        {"abc\n123\n456", CPZ_PASSWORD_TRIPLES, "123456abc", 0, 0},
        {"key\neys", CPZ_PASSWORD_TRIPLES, "keys", 0, 0},
        {"cat ats\ncas", CPZ_PASSWORD_TRIPLES, "cats", 0, 0},
        {"cat ats\ncas cts\ncat", CPZ_PASSWORD_TRIPLES, "cats", 0, 0},
        {"Cat ats\nCat\nats", CPZ_PASSWORD_TRIPLES, "Cats", 0, 0},
        {"319 680\n319\n680", CPZ_PASSWORD_TRIPLES, "316809", 0, 0},
    };
    expect_readings(readings, COUNT_OF(readings));
}

TEST(a_line_that_may_mean_something_else_is_refused)
{
    static const reading readings[] = {
        {"abc,def", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_JOINED, 1},
        {"9 1\n9 10", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_JOINED, 2},
        {"a,b;c,d", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_JOINED, 1},
        {"\"a,b\",\"c,d\"", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_JOINED, 1},
        {"a, b, c, d\nde,,", CPZ_PASSWORD_ANY_LENGTH, "abcde", 0, 0},
        {"0 1 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0", CPZ_PASSWORD_ANY_LENGTH, NULL,
         CPZ_ERROR_SAMPLE_MATRIX, 1},
        {"\n0,1,0\n0,0,1\n0,0,0", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_MATRIX, 2},
        {"abc\n#ca", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_COMMENT, 2},
        {"abc\n#a.", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_COMMENT, 2},
        {"abc\n#,c,a", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_COMMENT, 2},
        {"abc #ca", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_COMMENT, 1},
        {"abc\n#cab", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_COMMENT, 2},
        {"c a # t", CPZ_PASSWORD_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_COMMENT, 1},
        {"abc\n#cab\n# ok\n###\n#\n## a b", CPZ_PASSWORD_TRIPLES, "abc", 0, 0},
        {"cats  # seen on Monday", CPZ_PASSWORD_ANY_LENGTH, "cats", 0, 0},
        {"an\xcc\x83o", CPZ_PASSWORD_SYMBOLS_ANY_LENGTH, NULL, CPZ_ERROR_SAMPLE_CHARACTER, 1},
        {"a\x81z", CPZ_PASSWORD_SYMBOLS, NULL, CPZ_ERROR_SAMPLE_CHARACTER, 1},
        {"[[3,1,9],\n[6,\n8]]", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_NOT_THREE, 2},
        {"[3,\n1,\n9,\n6,\n8,\n0\n]", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_NOT_THREE, 1},
        {"[[3,1,9],\n[6,", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_UNCLOSED, 2},
        {"3,1,9\n#DIV/0!,8,0", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_CHARACTER, 2},
        {"[log]\n319", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_CHARACTER, 1},
        {"319 (not one)", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_CHARACTER, 1},
    };
    expect_readings(readings, COUNT_OF(readings));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leading_count_is_passed_over_only_if_it_can_be_no_sample),
        cmocka_unit_test(a_title_is_never_data),
        cmocka_unit_test(a_line_that_may_mean_something_else_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
