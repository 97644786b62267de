/* Reading a log: its spellings, its mistakes and the turn that waits for signals. */
#include "tracker/logs.h"

#include <stdio.h>

static cpz_status add(cpz_tracker *tracker, const char *text, cpz_error *error)
{
    return cpz_tracker_add_line(tracker, &(cpz_line){text, strlen(text), 0}, error);
}

static void assert_log(const cpz_tracker *tracker, const char *expected)
{
    char text[512];
    assert_int_equal(cpz_tracker_format(text, sizeof text, tracker), strlen(expected));
    assert_string_equal(text, expected);
}

static void assert_answer(const char *log, const char *expected)
{
    char answer[256];
    size_t length;
    assert_ok(cpz_tracker_solve(answer, sizeof answer, &length, log, strlen(log), NULL, NULL));
    assert_string_equal(answer, expected);
    assert_int_equal(length, strlen(expected));
}

static void assert_no_answer(const char *log, cpz_status status, int code, uint64_t line)
{
    char answer[256];
    cpz_error error;
    assert_int_equal(cpz_tracker_solve(answer, sizeof answer, NULL, log, strlen(log), NULL, &error),
                     status);
    assert_int_equal(error.code, code);
    assert_int_equal(error.line, line);
    assert_string_equal(answer, "");
    assert_int_equal(cpz_tracker_solve(NULL, 0, NULL, log, strlen(log), NULL, NULL), status);
}

TEST(every_spelling_is_read)
{
    cpz_tracker *tracker = tracker_of("  lIL\t+th +10♦ +a♠\xef\xb8\x8f +K♣ +q♥ +j♡ \n# note\n\n"
                                      "LIL –tH:DANNY −??:Discard —K♣:rocky\n*-q♥:discard\nshady\n",
                                      NULL);
    assert_log(tracker, "Lil +10H +10D +AS +KC +QH +JH\nLil -10H:Danny -??:discard -KC:Rocky\n"
                        "* -QH:discard\nShady\n");
    cpz_tracker_destroy(tracker);
}

TEST(a_comment_may_end_a_line_and_one_question_mark_hides_a_card)
{
    cpz_tracker *tracker =
        tracker_of("Shady +? -?:Danny # two\nRocky#none\nLil +?\n* +2C#one\n", NULL);
    assert_log(tracker, "Shady +?? -??:Danny\nRocky\nLil +??\n* +2C\n");
    cpz_tracker_destroy(tracker);
}

/* `expected` has the code and line of each. */
static void assert_warnings(const char *log, const char *expected)
{
    cpz_tracker *tracker = tracker_of(log, NULL);
    char found[128] = "";
    cpz_error warning;
    for (size_t i = 0; cpz_tracker_get_warning(tracker, &warning, i) == CPZ_OK; i++)
        snprintf(found + strlen(found), 32, "%s %.5s@%d;",
                 warning.code == CPZ_ERROR_TRACKER_ODD_DEAL ? "deal" : "pass", warning.text[0],
                 (int)warning.line);
    assert_string_equal(found, expected);
    cpz_tracker_destroy(tracker);
}

TEST(a_likely_slip_gets_a_warning)
{
    assert_warnings("", "");
    assert_warnings(DEAL "Rocky -2S:Lil\nShady\n", "");
    assert_warnings(DEAL "Rocky -2S:Lil\nLil\nLil +2S:Rocky\n", "");
    assert_warnings(DEAL "Rocky -2S:Lil\nRocky -3S:Lil\nLil +2S:Rocky\n", "pass Lil@6;");
    assert_warnings(DEAL "Shady -??:Danny\nDanny\nShady -??:Danny\nDanny +??:Shady\n",
                    "pass Danny@5;");
    assert_warnings(DEAL "Rocky -2S:Lil -3S:Lil -4S:Shady\nLil\nShady\n",
                    "pass Lil@5;pass Shady@5;");
    assert_warnings("Shady +??\nRocky +2S\nLil +2C\nShady -??:Lil\nLil\n",
                    "deal Danny@4;pass Lil@4;");
    assert_warnings("Shady +??\nRocky +2S\nDanny +?? +??\nLil +2C\n", "deal Danny@3;");
    assert_warnings("Lil +2C\n", "deal Shady@1;");
    assert_warnings("Lil +2C\nShady +?? +??\ndiscard +KH\n", "");
}

static cpz_status solve_status(const char *log)
{
    char hands[128];
    return cpz_tracker_solve(hands, sizeof hands, NULL, log, strlen(log), NULL, NULL);
}

TEST(only_a_slip_that_leaves_lil_short_is_refused)
{
    assert_int_equal(solve_status(DEAL "Rocky -2S:Lil\nLil\n"), CPZ_BAD_INPUT);
    assert_int_equal(solve_status("Lil +2C\nShady +?? +??\nRocky +2S +3S\nDanny +?? +??\n"),
                     CPZ_BAD_INPUT);
    assert_int_equal(solve_status("Shady +??\nRocky +2S\nDanny +??\nShady\nLil +2C\n"),
                     CPZ_BAD_INPUT);
    assert_ok(solve_status(DEAL "Rocky -2S:Lil\nShady\n"));
    assert_ok(solve_status(DEAL "Rocky -2S:Shady\nShady\nLil\n"));
    assert_ok(solve_status("Shady +?? +??\nRocky +2S\nDanny +??\nLil +2C\n"));
    assert_ok(solve_status("Lil +2C\nLil +3C\n"));
}

TEST(a_mistake_is_placed_and_changes_nothing)
{
    static const struct {
        const char *line, *word;
        int code;
        size_t column;
    } mistakes[] = {
        {" Bob +2H", "Bob", CPZ_ERROR_TRACKER_UNKNOWN_PLAYER, 2},
        {"Danny +2♥ -2H:Sha", "Sha", CPZ_ERROR_TRACKER_UNKNOWN_PLAYER, 15},
        {"* +2H:Bob", "Bob", CPZ_ERROR_TRACKER_UNKNOWN_PLAYER, 7},
        {"Danny 2H", "2H", CPZ_ERROR_TRACKER_NOT_A_MOVE, 7},
        {"Danny +", "+", CPZ_ERROR_TRACKER_NOT_A_MOVE, 7},
        {"Danny -2H:", "-2H:", CPZ_ERROR_TRACKER_NOT_A_MOVE, 7},
        {"Danny +1H", "1H", CPZ_ERROR_TRACKER_NOT_A_CARD, 8},
        {"Danny +11H", "11H", CPZ_ERROR_TRACKER_NOT_A_CARD, 8},
        {"Danny +10", "10", CPZ_ERROR_TRACKER_NOT_A_CARD, 8},
        {"Danny +2HH", "2HH", CPZ_ERROR_TRACKER_NOT_A_CARD, 8},
        {"Danny +?H", "?H", CPZ_ERROR_TRACKER_NOT_A_CARD, 8},
        {"Danny -2H", "-2H", CPZ_ERROR_TRACKER_WRONG_PARTNER, 7},
        {"Danny -2H:Danny", "-2H:Danny", CPZ_ERROR_TRACKER_WRONG_PARTNER, 7},
        {"Danny +2H:discard", "+2H:discard", CPZ_ERROR_TRACKER_WRONG_PARTNER, 7},
        {"discard +2H:Lil", "+2H:Lil", CPZ_ERROR_TRACKER_WRONG_PARTNER, 9},
    };
    cpz_tracker *tracker = tracker_of(DEAL, NULL);
    add_lines(tracker, "Lil +??\n* +KH\n");
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        cpz_error error;
        assert_int_equal(add(tracker, mistakes[i].line, &error), CPZ_BAD_INPUT);
        assert_int_equal(error.code, mistakes[i].code);
        assert_int_equal(error.line, 7);
        assert_int_equal(error.column, mistakes[i].column);
        assert_string_equal(error.text[0], mistakes[i].word);
    }
    assert_log(tracker, DEAL "Lil +??\n* +KH\n");
    assert_int_equal(cpz_tracker_waiting_line(tracker), 5);
    cpz_tracker_destroy(tracker);
}

TEST(a_log_with_no_answer_says_where_and_why)
{
    assert_no_answer("", CPZ_BAD_INPUT, CPZ_ERROR_TRACKER_NO_DEAL, 0);
    assert_no_answer("Shady +??\nLil +2C", CPZ_BAD_INPUT, CPZ_ERROR_TRACKER_NO_DEAL, 2);
    assert_no_answer(DEAL "Lil +??", CPZ_BAD_INPUT, CPZ_ERROR_TRACKER_NO_SIGNAL, 5);
    assert_no_answer(DEAL "Lil +??\nShady", CPZ_BAD_INPUT, CPZ_ERROR_TRACKER_NO_SIGNAL, 5);
    assert_no_answer(DEAL "Shady\n* +2H", CPZ_BAD_INPUT, CPZ_ERROR_TRACKER_STRAY_SIGNAL, 6);
    assert_no_answer("* +2H", CPZ_BAD_INPUT, CPZ_ERROR_TRACKER_STRAY_SIGNAL, 1);
    assert_no_answer(DEAL "Shady +??:Danny", CPZ_NO_ANSWER, CPZ_ERROR_TRACKER_NOT_PASSED, 5);
    assert_no_answer("Lil\nLil -2C:Danny", CPZ_NO_ANSWER, CPZ_ERROR_TRACKER_EMPTY_HAND, 2);
    assert_no_answer(DEAL "Rocky +2C\nShady +??:Danny", CPZ_NO_ANSWER,
                     CPZ_ERROR_TRACKER_SEEN_EARLIER, 5);
    assert_no_answer(DEAL "Lil +??\n* +2S", CPZ_NO_ANSWER, CPZ_ERROR_TRACKER_NO_SIGNAL_FITS, 5);
    assert_no_answer(DEAL "Lil +??\n* +KH\n* +QH", CPZ_AMBIGUOUS, CPZ_ERROR_TRACKER_OPEN_TURN, 5);
#define TWELVE_DRAWS "Shady +?? +?? +?? +?? +?? +?? +?? +?? +?? +?? +?? +??\n"
    assert_answer(DEAL TWELVE_DRAWS TWELVE_DRAWS TWELVE_DRAWS, "2C 3C 4C 5C\n");
    assert_no_answer(DEAL TWELVE_DRAWS TWELVE_DRAWS TWELVE_DRAWS "Danny +??", CPZ_NO_ANSWER,
                     CPZ_ERROR_TRACKER_EMPTY_DECK, 8);
}

TEST(the_answer_follows_the_kind_of_log)
{
    assert_answer(DEAL "Lil +??\n* +KH\n* +kh\n", "2C 3C 4C 5C\n2C 3C 4C 5C KH\n");
    assert_answer(DEAL "Lil -2C:discard\n* anything\n", "2C 3C 4C 5C\n3C 4C 5C\n");
    assert_answer("Lil +2C\ndiscard +KH\nLil +??\n* +KH\n* +QH\n", "2C QH\n");
    assert_answer("discard +KH\nLil +??\n* +KH\n* +QH\n", "QH\n");
    /* With ??, a position's first line of Lil's is a turn, and so is printed. */
    assert_answer("Lil +??\n* +2C\ndiscard +KH\nLil +QH\n", "2C\n2C QH\n");
    assert_no_answer(DEAL "Lil +?? +??\n* +KH +QH\n* +QH +KH", CPZ_AMBIGUOUS,
                     CPZ_ERROR_TRACKER_OPEN_TURN, 5);
    char answer[12];
    size_t length;
    assert_int_equal(
        cpz_tracker_solve(answer, sizeof answer, &length, DEAL, strlen(DEAL), NULL, NULL),
        CPZ_BAD_ARGUMENT);
    assert_int_equal(length, 12);
}

static void assert_holding(cpz_tracker *tracker, cpz_card_set sure, cpz_card_set possible)
{
    cpz_card_set found[2];
    assert_ok(cpz_tracker_holding(tracker, &found[0], &found[1]));
    assert_true(found[0] == sure && found[1] == possible);
}

TEST(a_turn_is_judged_once_it_is_complete_and_can_be_taken_back)
{
    const cpz_card_set ace = 1, two = 2, three = 4;
    cpz_tracker *tracker = tracker_of("", NULL);
    cpz_tracker_drop_turn(tracker);
    assert_ok(cpz_tracker_check(tracker, NULL));
    assert_holding(tracker, 0, 0);
    add_lines(tracker, "Lil +AH\nLil +??\n* +2H\n* +3H\n");
    assert_holding(tracker, ace, ace);
    assert_int_equal(cpz_tracker_signal_count(tracker), 0);
    assert_ok(cpz_tracker_end_turn(tracker, NULL));
    assert_int_equal(cpz_tracker_waiting_line(tracker), 0);
    assert_holding(tracker, ace, ace | two | three);
    assert_int_equal(add(tracker, "* +4H", NULL), CPZ_BAD_INPUT);

    add_lines(tracker, "Rocky +2H +3H\n");
    cpz_tracker_hand hand;
    cpz_tracker_signal signal;
    assert_int_equal(cpz_tracker_get_hand(tracker, &hand, 0), CPZ_NO_ANSWER);
    assert_int_equal(cpz_tracker_holding(tracker, &hand.sure, &hand.possible), CPZ_NO_ANSWER);
    cpz_tracker_drop_turn(tracker);
    add_lines(tracker, "Lil +??\n* +5H\n");
    cpz_tracker_drop_turn(tracker);
    add_lines(tracker, "Rocky +2H\n");
    assert_holding(tracker, ace | three, ace | three);
    assert_log(tracker, "Lil +AH\nLil +??\n* +2H\n* +3H\nRocky +2H\n");
    assert_int_equal(cpz_tracker_get_hand(tracker, &hand, 2), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_tracker_get_signal(tracker, &signal, 2), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_tracker_add_line(tracker, &(cpz_line){"Lil", 3, 1}, NULL),
                     CPZ_BAD_ARGUMENT);
    cpz_tracker_destroy(tracker);
}

TEST(lines_are_classified)
{
    static const char *const lines[] = {[CPZ_TRACKER_BLANK_LINE] = " \t",
                                        [CPZ_TRACKER_TURN_LINE] = "Lil +2H",
                                        [CPZ_TRACKER_SIGNAL_LINE] = " * oops",
                                        [CPZ_TRACKER_OTHER_LINE] = "Lil +2H oops"};
    for (size_t kind = 0; kind < COUNT_OF(lines); kind++)
        assert_int_equal(cpz_tracker_classify(&(cpz_line){lines[kind], strlen(lines[kind]), 1}),
                         kind);
    assert_int_equal(cpz_tracker_classify(&(cpz_line){"# Lil", 5, 1}), CPZ_TRACKER_OTHER_LINE);
}

TEST(input_past_a_limit_is_refused)
{
    static char text[CPZ_TRACKER_MAX_LINE_LENGTH + 1] = "Shady";
    memset(text + 5, ' ', sizeof text - 5);
    const size_t moves = 10000;
    for (size_t i = 0; i < moves; i++)
        memcpy(text + 6 + 4 * i, (char[]){'+', '?', '?'}, 3);
    cpz_tracker *tracker = tracker_of("", NULL);
    cpz_error error;
    assert_int_equal(cpz_tracker_add_line(tracker, &(cpz_line){text, sizeof text, 0}, &error),
                     CPZ_INPUT_LIMIT);
    assert_wording(&error, "the line has more than 65536 bytes");
    for (size_t i = 0; i < CPZ_TRACKER_MAX_MOVES / moves; i++)
        assert_ok(cpz_tracker_add_line(tracker, &(cpz_line){text, 5 + 4 * moves, 0}, NULL));
    assert_int_equal(add(tracker, "Lil +2H", &error), CPZ_INPUT_LIMIT);
    assert_wording(&error, "the log has more than 1000000 moves");
    assert_ok(cpz_tracker_add_line(tracker, &(cpz_line){"", 0, CPZ_TRACKER_MAX_LINES}, NULL));
    assert_int_equal(add(tracker, "", &error), CPZ_INPUT_LIMIT);
    assert_wording(&error, "the log has more than 1000000 lines");
    cpz_tracker_destroy(tracker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_is_read),
        cmocka_unit_test(a_comment_may_end_a_line_and_one_question_mark_hides_a_card),
        cmocka_unit_test(a_likely_slip_gets_a_warning),
        cmocka_unit_test(only_a_slip_that_leaves_lil_short_is_refused),
        cmocka_unit_test(a_mistake_is_placed_and_changes_nothing),
        cmocka_unit_test(a_log_with_no_answer_says_where_and_why),
        cmocka_unit_test(the_answer_follows_the_kind_of_log),
        cmocka_unit_test(a_turn_is_judged_once_it_is_complete_and_can_be_taken_back),
        cmocka_unit_test(lines_are_classified),
        cmocka_unit_test(input_past_a_limit_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
