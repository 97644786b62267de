/* Hard and long logs within few steps, generated puzzles, and each way of running out. */
#include "support/files.h"
#include "tracker/logs.h"

#include <stdio.h>

static cpz_options with_steps(uint64_t steps)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = steps;
    return options;
}

static char *text_of(const cpz_tracker *tracker)
{
    size_t size = cpz_tracker_format(NULL, 0, tracker) + 1;
    char *text = malloc(size);
    assert_non_null(text);
    cpz_tracker_format(text, size, tracker);
    return text;
}

TEST(every_case_is_solved_in_few_steps)
{
    static const char *const names[] = {"hand_count",      "hard_counting",      "hard_late_fakes",
                                        "hard_pigeonhole", "one_pass_two_cards", "no_route",
                                        "return_and_empty"};
    cpz_options options = with_steps(100000);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[64];
        char answer[2048];
        snprintf(path, sizeof path, "lil/%s.in", names[i]);
        char *log = read_case(path, NULL);
        snprintf(path, sizeof path, "lil/%s.out", names[i]);
        char *expected = read_case(path, NULL);
        assert_ok(cpz_tracker_solve(answer, sizeof answer, NULL, log, strlen(log), &options, NULL));
        assert_string_equal(answer, expected);
        free(log);
        free(expected);
    }
}

/* Returns how many need a combination. */
static size_t assert_short_reasons(cpz_tracker *tracker, size_t most_lines)
{
    size_t combinations = 0;
    for (size_t i = 0; i < cpz_tracker_signal_count(tracker); i++) {
        cpz_tracker_reason reason;
        cpz_status status = cpz_tracker_explain(tracker, &reason, i);
        if (status == CPZ_BAD_ARGUMENT)
            continue;
        assert_ok(status);
        assert_in_range(reason.line_count, 0, most_lines);
        combinations += reason.cause.code == CPZ_ERROR_TRACKER_COMBINATION;
    }
    cpz_tracker_destroy(tracker);
    return combinations;
}

TEST(hard_and_long_logs_have_short_reasons)
{
    char *log = read_case("lil/hard_counting.in", NULL);
    assert_int_equal(assert_short_reasons(tracker_of(log, NULL), 12), 3);
    free(log);
    /* Once the fakes of one turn have eliminated, a chain of plain reasons fells the others. */
    log = read_case("lil/hard_pigeonhole.in", NULL);
    assert_int_equal(assert_short_reasons(tracker_of(log, NULL), 17), 17);
    free(log);
    cpz_tracker *puzzle = NULL;
    assert_ok(cpz_tracker_generate(&puzzle, 1, 300, 2, NULL));
    assert_in_range(assert_short_reasons(puzzle, 70), 1, 10);
}

static void assert_generated(uint64_t seed, int rounds, int fakes)
{
    cpz_tracker *puzzle = NULL;
    assert_ok(cpz_tracker_generate(&puzzle, seed, rounds, fakes, NULL));
    char *text = text_of(puzzle);
    cpz_options options = with_steps(100000 + 500 * (uint64_t)rounds);
    cpz_tracker *read_back = tracker_of(text, &options);
    assert_int_equal(cpz_tracker_hand_count(puzzle), rounds + 1);
    assert_ok(cpz_tracker_check(read_back, NULL));
    cpz_tracker_thread thread;
    assert_ok(cpz_tracker_next(read_back, &thread));
    assert_int_equal(cpz_tracker_next(read_back, &thread), CPZ_END);

    size_t count = cpz_tracker_signal_count(puzzle);
    assert_int_equal(count % (size_t)(fakes + 1), 0);
    for (size_t i = 0; i < count; i++) {
        cpz_tracker_signal signal;
        assert_ok(cpz_tracker_get_signal(read_back, &signal, i));
        assert_int_equal(signal.number, i % (size_t)(fakes + 1) + 1);
    }
    free(text);
    cpz_tracker_destroy(read_back);
    cpz_tracker_destroy(puzzle);
}

TEST(a_generated_puzzle_has_one_thread_and_distinct_signals)
{
    for (uint64_t seed = 0; seed < 60; seed++)
        assert_generated(seed, 1 + (int)seed % 12, (int)seed % 5);
    assert_generated(1, 3, CPZ_TRACKER_MAX_FAKES);
    assert_generated(1, 1000, 2);
    cpz_tracker *puzzle = NULL;
    assert_int_equal(cpz_tracker_generate(&puzzle, 1, 0, 2, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_tracker_generate(&puzzle, 1, 5, CPZ_TRACKER_MAX_FAKES + 1, NULL),
                     CPZ_BAD_ARGUMENT);
}

TEST(a_seed_always_makes_the_same_puzzle)
{
    cpz_tracker *puzzle = NULL;
    assert_ok(cpz_tracker_generate(&puzzle, 1, 5, 2, NULL));
    char *text = text_of(puzzle);
    char *expected = read_case("stored/lil-seed-1.log", NULL);
    assert_string_equal(text, expected);
    free(text);
    free(expected);
    cpz_tracker_destroy(puzzle);
}

#define LOAN                                                                                       \
    "Lil -??:Shady\n* -2C:Shady\n* -3C:Shady\n* -4C:Shady\n* -5C:Shady\nShady +??:Lil -??:Lil\n"   \
    "Lil +??:Shady\n* +2C:Shady\n* +3C:Shady\n* +4C:Shady\n* +5C:Shady\n"

TEST(countless_threads_are_not_listed)
{
    cpz_options options = with_steps(100000);
    cpz_tracker *tracker = tracker_of(DEAL, &options);
    for (int loans = 0; loans < 100; loans++)
        add_lines(tracker, LOAN);
    assert_ok(cpz_tracker_finish(tracker, NULL));
    assert_int_equal(cpz_tracker_check(tracker, NULL), CPZ_AMBIGUOUS);
    for (size_t i = 1; i <= 200; i++) {
        cpz_tracker_hand hand;
        assert_ok(cpz_tracker_get_hand(tracker, &hand, i));
        assert_true(hand.open && hand.turn == i);
        assert_cards(&hand.known, i % 2 ? "?? ?? ??" : "3C 4C 5C 2C");
    }
    cpz_tracker_thread thread;
    for (size_t i = 0; i < 6; i++) {
        if (i == 4)
            cpz_tracker_rewind(tracker);
        assert_ok(cpz_tracker_next(tracker, &thread));
        assert_true(thread.choices[197] == 1 && thread.choices[199] == i % 4 + 1);
    }
    cpz_tracker_destroy(tracker);
}

static bool cancel_once(void *context, uint64_t done, uint64_t total)
{
    return (*(int *)context)++ > 0 && done > total;
}

TEST(a_limit_or_a_cancel_gives_no_guess)
{
    cpz_tracker *puzzle = NULL;
    cpz_options options = with_steps(100);
    assert_int_equal(cpz_tracker_generate(&puzzle, 1, 300, 1, &options), CPZ_STEP_LIMIT);
    assert_ok(cpz_tracker_generate(&puzzle, 1, 300, 1, NULL));
    char *log = text_of(puzzle);
    cpz_tracker_destroy(puzzle);
    assert_int_equal(cpz_tracker_solve(NULL, 0, NULL, log, strlen(log), &options, NULL),
                     CPZ_STEP_LIMIT);
    options = with_steps(0);
    options.max_memory = 400000;
    assert_int_equal(cpz_tracker_solve(NULL, 0, NULL, log, strlen(log), &options, NULL),
                     CPZ_MEMORY_LIMIT);

    int calls = 0;
    options.max_memory = 0;
    options.progress = cancel_once;
    options.progress_context = &calls;
    cpz_tracker *tracker = tracker_of(log, &options);
    assert_int_equal(cpz_tracker_check(tracker, NULL), CPZ_CANCELLED);
    assert_ok(cpz_tracker_check(tracker, NULL));
    cpz_tracker_destroy(tracker);
    free(log);
}

/* Fakes of each sort: a plain one, a wrong shape, and two that need a combination. */
#define VARIED_LOG                                                                                 \
    DEAL LOAN "Lil +?? +?? -??:Danny -??:Danny\n* +KH +QH -KH:Danny -QH:Danny\n"                   \
              "* +KH +QH -QH:Danny -KH:Danny\n* +KH +JH -KH:Danny -JH:Danny\n* +2S\n"              \
              "* +2S +JH -2S:Danny -JH:Danny\nDanny +??:Lil +??:Lil -??:Shady\n"                   \
              "Shady +??:Danny -KH:discard -QH:discard\n"

static void explain_fakes(cpz_tracker *tracker, size_t expected)
{
    size_t fakes = 0;
    for (size_t i = 0; i < cpz_tracker_signal_count(tracker); i++) {
        cpz_tracker_signal signal;
        cpz_tracker_reason reason;
        assert_ok_when_retried(cpz_tracker_get_signal(tracker, &signal, i));
        if (signal.verdict != CPZ_TRACKER_FAKE)
            continue;
        assert_ok_when_retried(cpz_tracker_explain(tracker, &reason, i));
        fakes += reason.line_count > 0;
    }
    assert_int_equal(fakes, expected);
}

static void ask_everything(const cpz_options *options)
{
    cpz_tracker *tracker = tracker_of(VARIED_LOG, options);
    cpz_tracker_hand hand;
    cpz_tracker_thread thread;
    assert_ok_when_retried(cpz_tracker_get_hand(tracker, &hand, 3));
    assert_cards(&hand.known, "3C 4C 5C 2C");
    assert_true(hand.open);
    for (size_t number = 1; number <= 4; number++) {
        assert_ok_when_retried(cpz_tracker_next(tracker, &thread));
        assert_true(thread.choices[0] == number && thread.choices[2] == 3);
    }
    explain_fakes(tracker, 4);
    cpz_tracker_destroy(tracker);
}

static void meet_a_contradiction(const cpz_options *options)
{
    cpz_tracker *tracker = tracker_of(DEAL "Lil +??\n* +KH\n* +QH\nRocky +KH +QH\n", options);
    cpz_error error;
    cpz_status status = cpz_tracker_check(tracker, &error);
    assert_int_equal(status == CPZ_NO_MEMORY ? cpz_tracker_check(tracker, &error) : status,
                     CPZ_NO_ANSWER);
    assert_int_equal(error.line, 8);
    explain_fakes(tracker, 2);
    cpz_tracker_destroy(tracker);
}

/* Asked at every line, and long enough to have its reasons deduced. */
static void follow_a_long_game(const cpz_options *options)
{
    cpz_tracker *tracker = tracker_of(DEAL, options);
    for (int i = 0; i < 80; i++)
        add_lines(tracker, "Shady\n");
    const char *text = &VARIED_LOG[strlen(DEAL)];
    for (size_t length; *text; text += length + 1) {
        cpz_tracker_hand hand;
        length = strcspn(text, "\n");
        assert_ok_when_retried(cpz_tracker_add_line(tracker, &(cpz_line){text, length, 0}, NULL));
        assert_ok_when_retried(
            cpz_tracker_get_hand(tracker, &hand, cpz_tracker_hand_count(tracker) - 1));
    }
    explain_fakes(tracker, 4);
    cpz_tracker_destroy(tracker);
}

static void solve_in_one_call(const cpz_options *options)
{
    char *log = read_case("lil/hard_counting.in", NULL);
    char answer[1024];
    size_t length;
    assert_ok_when_retried(
        cpz_tracker_solve(answer, sizeof answer, &length, log, strlen(log), options, NULL));
    assert_int_equal(length, 845);
    free(log);
}

static void generate(const cpz_options *options)
{
    cpz_tracker *puzzle = NULL;
    assert_ok_when_retried(cpz_tracker_generate(&puzzle, 3, 2, 1, options));
    assert_ok_when_retried(cpz_tracker_check(puzzle, NULL));
    cpz_tracker_destroy(puzzle);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(ask_everything);
    fail_each_allocation(meet_a_contradiction);
    fail_each_allocation(solve_in_one_call);
    fail_each_allocation(follow_a_long_game);
    fail_each_allocation(generate);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_is_solved_in_few_steps),
        cmocka_unit_test(hard_and_long_logs_have_short_reasons),
        cmocka_unit_test(a_generated_puzzle_has_one_thread_and_distinct_signals),
        cmocka_unit_test(a_seed_always_makes_the_same_puzzle),
        cmocka_unit_test(countless_threads_are_not_listed),
        cmocka_unit_test(a_limit_or_a_cancel_gives_no_guess),
        cmocka_unit_test(each_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
