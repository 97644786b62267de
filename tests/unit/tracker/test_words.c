#include "support/allocator.h"

#include <cardpuzzle/tracker.h>

#include <string.h>

#define DEAL "Shady +??\nRocky +QH\nDanny +??\nLil +8H\n"

static cpz_tracker *tracker_of(const char *log)
{
    cpz_tracker *tracker;
    assert_int_equal(cpz_tracker_create(&tracker, NULL), CPZ_OK);
    for (const char *end; (end = strchr(log, '\n')); log = end + 1)
        assert_int_equal(
            cpz_tracker_add_line(tracker, &(cpz_line){log, (size_t)(end - log), 0}, NULL), CPZ_OK);
    assert_int_equal(cpz_tracker_finish(tracker, NULL), CPZ_OK);
    return tracker;
}

static void assert_outcome(const char *log, const char *language, cpz_status status,
                           const char *expected)
{
    char words[CPZ_TRACKER_WORDS_SIZE];
    cpz_tracker *tracker = tracker_of(log);
    assert_int_equal(cpz_tracker_word_outcome(tracker, words, language), status);
    assert_string_equal(words, expected);
    cpz_tracker_destroy(tracker);
}

TEST(an_outcome_names_the_open_turns_or_the_cause)
{
    assert_outcome(DEAL, "en", CPZ_OK, "");
    assert_outcome(DEAL "Lil +??\n* +2C\n* +3C\n", "es", CPZ_AMBIGUOUS,
                   "ambiguo: Lil puede tener más de una mano tras su turno 1 (línea 5)");
    assert_outcome(
        DEAL "Lil +??\n* +2C\n* +3C\nLil +4C\nLil +5C\n", NULL, CPZ_AMBIGUOUS,
        "ambiguous: Lil may have more than one hand after her turns 1-3 (lines 5, 8, 9)");
    assert_outcome(DEAL "Lil +??\n* +QH\n", "en", CPZ_NO_ANSWER,
                   "nothing fits after this turn: no signal of Lil's turn 1 can be true");
}

TEST(a_reason_cites_the_lines_that_its_cause_does_not_name)
{
    static uint64_t lines[2000];
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        lines[i] = 1 + i + i / 3;
    char words[CPZ_TRACKER_WORDS_SIZE];
    cpz_tracker_reason reason = {{.pattern = "on {number0}", .number = {1}}, lines, 1};
    cpz_tracker_reason_format(words, sizeof words, &reason, "en");
    assert_string_equal(words, "on 1");
    reason.line_count = 4;
    cpz_tracker_reason_format(words, sizeof words, &reason, "en");
    assert_string_equal(words, "on 1 (see lines 1-3, 5)");
    reason.cause.code = CPZ_ERROR_TRACKER_COMBINATION;
    reason.line_count = COUNT_OF(lines);
    assert_true(cpz_tracker_reason_format(words, sizeof words, &reason, "en") < sizeof words);
    assert_non_null(strstr(words, ", ... taken together"));
}

TEST(each_verdict_has_its_spanish)
{
    static const char *const starts[] = {"verdadera", "posible", "falsa", "ignorada"};
    for (cpz_tracker_verdict each = CPZ_TRACKER_TRUE; each <= CPZ_TRACKER_IGNORED; each++)
        assert_memory_equal(cpz_translate(cpz_tracker_verdict_text(each), "es"), starts[each],
                            strlen(starts[each]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outcome_names_the_open_turns_or_the_cause),
        cmocka_unit_test(a_reason_cites_the_lines_that_its_cause_does_not_name),
        cmocka_unit_test(each_verdict_has_its_spanish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
