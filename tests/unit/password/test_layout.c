/* Counts, titles and other lines that only the whole text explains. */
#include "password/reference.h"

#include <string.h>

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best */
typedef struct reading {
    const char *text;
    cpz_password_syntax syntax;
    const char *characters; /* that are read; NULL if the text is refused */
    int code;               /* of the refusal or the only warning */
    uint64_t line;
} reading;

static void expect_readings(const reading *readings, size_t count)
{
    for (const reading *expected = readings; expected < readings + count; expected++) {
        cpz_password_samples *samples = NULL;
        cpz_error error = {0};
        assert_int_equal(cpz_password_samples_parse(&samples, expected->text,
                                                    strlen(expected->text), expected->syntax, NULL,
                                                    &error),
                         expected->characters ? CPZ_OK : CPZ_BAD_INPUT);
        if (samples) {
            cpz_password_outline outline = {0};
            if (cpz_password_samples_outline(samples, &outline) != CPZ_OK)
                strcpy(outline.characters, "cycle");
            assert_string_equal(outline.characters, expected->characters);
            assert_int_equal(cpz_password_samples_get_warning(samples, &error, 1), CPZ_END);
            assert_int_equal(cpz_password_samples_get_warning(samples, &error, 0),
                             expected->code ? CPZ_OK : CPZ_END);
        }
        assert_int_equal(error.code, expected->code);
        assert_int_equal(error.line, expected->line);
        cpz_password_samples_destroy(samples);
    }
}

TEST(a_leading_count_is_never_silently_a_sample)
{
    static const reading readings[] = {
        {"2\ncat\nats", CPZ_PASSWORD_TRIPLES, "acst", CPZ_ERROR_SAMPLE_COUNT, 1},
        {"# two\n\"2\",,\ncat ats", CPZ_PASSWORD_TRIPLES, "acst", CPZ_ERROR_SAMPLE_COUNT, 2},
        {"2\n319\n680", CPZ_PASSWORD_TRIPLES, "013689", CPZ_ERROR_SAMPLE_COUNT, 1},
        {"2\nc.t\n.ts", CPZ_PASSWORD_SYMBOLS, "0123", CPZ_ERROR_SAMPLE_COUNT, 1},
        {"2\ncat\nats", CPZ_PASSWORD_ANY_LENGTH, "2acst", CPZ_ERROR_SAMPLE_COUNT, 1},
        {"31\n319\n680", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_COUNT, 1},
        {"1\n1\ncat", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_NOT_THREE, 2},
        {"319\n680", CPZ_PASSWORD_TRIPLES, "013689", 0, 0},
        {"01\ncat", CPZ_PASSWORD_ANY_LENGTH, "01act", 0, 0},
    };
    expect_readings(readings, COUNT_OF(readings));

    puzzle input = {"120\n"};
    for (int i = 0; i < 120; i++)
        add_sample(&input, "cat");
    expect_readings(
        &(reading){input.text, CPZ_PASSWORD_TRIPLES, "012act", CPZ_ERROR_SAMPLE_COUNT, 1}, 1);
}

TEST(a_title_is_never_silently_data)
{
    static const reading readings[] = {
        {"Key log\ncat\nats", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"key log\n319", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"THE SET\nTHE\nSHE", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 1},
        {"\nTop 100\nday one\ncat\nats", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 2},
        {"cat\nDay two\nats", CPZ_PASSWORD_TRIPLES, NULL, CPZ_ERROR_SAMPLE_TITLE, 2},
        {"Key log\ncat ats", CPZ_PASSWORD_TRIPLES, "acegKlosty", CPZ_ERROR_SAMPLE_TITLE, 1},
        {"cat\nday two\nats", CPZ_PASSWORD_TRIPLES, "acdostwy", CPZ_ERROR_SAMPLE_TITLE, 2},
        {"cat ats\ncas", CPZ_PASSWORD_TRIPLES, "acst", 0, 0},
        {"cat ats\ncas cts\ncat", CPZ_PASSWORD_TRIPLES, "acst", 0, 0},
        {"319 680\n319\n680", CPZ_PASSWORD_TRIPLES, "013689", 0, 0},
    };
    expect_readings(readings, COUNT_OF(readings));
}

TEST(a_line_that_may_mean_something_else_has_a_warning)
{
    static const reading readings[] = {
        {"abc,def", CPZ_PASSWORD_ANY_LENGTH, "abcdef", CPZ_ERROR_SAMPLE_JOINED, 1},
        {"9 1\n9 23", CPZ_PASSWORD_ANY_LENGTH, "1239", CPZ_ERROR_SAMPLE_JOINED, 2},
        {"a,b;c,d", CPZ_PASSWORD_ANY_LENGTH, "abcd", CPZ_ERROR_SAMPLE_JOINED, 1},
        {"a, b, c, d\nde", CPZ_PASSWORD_ANY_LENGTH, "abcde", 0, 0},
        {"0 1 0 0\n0 0 1 0\n0 0 0 0\n0 0 0 0", CPZ_PASSWORD_ANY_LENGTH, "cycle",
         CPZ_ERROR_SAMPLE_MATRIX, 0},
        {"0,1,0\n0,0,1\n0,0,0", CPZ_PASSWORD_TRIPLES, "cycle", CPZ_ERROR_SAMPLE_MATRIX, 0},
        {"010\n001\n002", CPZ_PASSWORD_TRIPLES, "cycle", 0, 0},
        {"a b\na,b\nb,c", CPZ_PASSWORD_PAIRS, "0123", CPZ_ERROR_SAMPLE_NAME, 2},
        {"abc\n#ca", CPZ_PASSWORD_TRIPLES, "abc", CPZ_ERROR_SAMPLE_COMMENT, 2},
        {"abc\n#,c,a", CPZ_PASSWORD_TRIPLES, "abc", CPZ_ERROR_SAMPLE_COMMENT, 2},
        {"abc\n#cab", CPZ_PASSWORD_ANY_LENGTH, "abc", CPZ_ERROR_SAMPLE_COMMENT, 2},
        {"abc\n#cab\n# ok\n###\n#", CPZ_PASSWORD_TRIPLES, "abc", 0, 0},
    };
    expect_readings(readings, COUNT_OF(readings));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leading_count_is_never_silently_a_sample),
        cmocka_unit_test(a_title_is_never_silently_data),
        cmocka_unit_test(a_line_that_may_mean_something_else_has_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
