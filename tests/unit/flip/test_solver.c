/* The solver's reviews, budgets and failures. */
#include "flip/positions.h"
#include "support/allocator.h"

#include <cardpuzzle/flip_solver.h>

static cpz_flip_solver *solver_with(const cpz_options *options)
{
    cpz_flip_solver *solver = NULL;
    assert_ok_when_retried(cpz_flip_solver_create(&solver, options));
    return solver;
}

static int value_of(const char *text)
{
    cpz_flip_analysis analysis;
    assert_ok(cpz_flip_analyze(&analysis, text, strlen(text), NULL, NULL));
    return analysis.value;
}

TEST(a_review_says_what_a_move_cost)
{
    static const struct {
        const char *position, *move, *best;
        cpz_flip_verdict verdict;
        int value, best_value;
    } cases[] = {
        {"23/1'/6", "t1'", "t1'", CPZ_FLIP_BEST, 5, 5},
        {"23/1'/6", "f3", "t1'", CPZ_FLIP_LOST_POINTS, 2, 5},
        {"12/35/-", "t5", "f1", CPZ_FLIP_LOST_POINTS, -4, -3},
        {"16/56/-", "f6", "f1", CPZ_FLIP_LOST_WIN, -6, 5},
        {"5/3'/25", "t3'", "t3'", CPZ_FLIP_BEST, -3, -3}, /* the second of two equals */
        {"2/6/22224446:4", "c2", "c-", CPZ_FLIP_LOST_WIN, -3, 3},
    };
    cpz_flip_solver *solver = solver_with(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cpz_flip_position position = position_of(cases[i].position);
        cpz_flip_move move = move_of(cases[i].move);
        move.marked |= move.action != CPZ_FLIP_TRASH; /* unused, so ignored */
        cpz_flip_review review;
        assert_ok(cpz_flip_solver_review(solver, &review, &position, &move, NULL));
        assert_int_equal(review.verdict, cases[i].verdict);
        assert_int_equal(review.value, cases[i].value);
        assert_int_equal(review.best_value, cases[i].best_value);
        assert_string_equal(move_text(&review.best), cases[i].best);
    }
    cpz_flip_solver_destroy(solver);
}

TEST(wrong_questions_are_refused)
{
    cpz_flip_solver *solver = solver_with(NULL);
    const cpz_flip_position empty = {0}, position = position_of("1/2/-");
    const cpz_flip_move illegal = move_of("f2");
    const cpz_options broken = half_an_allocator();
    cpz_flip_analysis analysis;
    cpz_flip_review review;
    cpz_flip_chance chance;
    cpz_error error;
    assert_int_equal(cpz_flip_solver_analyze(solver, &analysis, &empty), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_solver_review(solver, &review, &position, &illegal, &error),
                     CPZ_ILLEGAL_MOVE);
    assert_int_equal(error.code, CPZ_ERROR_FLIP_NO_SUCH_DIE);
    assert_int_equal(cpz_flip_analyze(&analysis, "1/7/-", 5, NULL, &error), CPZ_BAD_INPUT);
    assert_int_equal(error.code, CPZ_ERROR_FLIP_NOT_A_DIE);
    assert_int_equal(cpz_flip_solve(&chance, 0, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_solve(&chance, 6, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_solve(&chance, 1, &broken), CPZ_BAD_ARGUMENT);
    cpz_flip_solver_destroy(solver);
    assert_int_equal(cpz_flip_solver_create(&solver, &broken), CPZ_BAD_ARGUMENT);
}

static void assert_resumes(const cpz_options *options, const char *text, cpz_status interruption)
{
    cpz_flip_solver *solver = solver_with(options);
    const cpz_flip_position position = position_of(text);
    cpz_flip_analysis analysis = {.value = 99};
    int calls = 1;
    for (cpz_status status; (status = cpz_flip_solver_analyze(solver, &analysis, &position));
         calls++) {
        assert_int_equal(status, interruption);
        assert_int_equal(analysis.value, 99);
        assert_true(calls < 10000);
    }
    assert_true(calls > 2);
    assert_int_equal(analysis.value, value_of(text));
    cpz_flip_solver_destroy(solver);
}

typedef struct watcher {
    uint64_t done, total, patience;
} watcher;

static bool watch(void *context, uint64_t done, uint64_t total)
{
    watcher *seen = context;
    *seen = (watcher){done, total, seen->patience};
    return done < seen->patience;
}

TEST(interrupted_work_is_taken_up_again)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 1;
    assert_resumes(&options, "123/456/-", CPZ_STEP_LIMIT);
    options.max_steps = 0;
    options.progress = watch;
    options.progress_context = &(watcher){0};
    assert_resumes(&options, "1234/3456/-", CPZ_CANCELLED);
}

TEST(solving_reports_its_progress_and_keeps_its_budget)
{
    watcher seen = {.patience = UINT64_MAX};
    cpz_options options = CPZ_OPTIONS_INIT;
    options.progress = watch;
    options.progress_context = &seen;
    cpz_flip_chance chance;
    assert_ok(cpz_flip_solve(&chance, 3, &options));
    assert_true(seen.total > 0 && seen.done == seen.total);
    seen.patience = 2;
    assert_int_equal(cpz_flip_solve(&chance, 2, &options), CPZ_CANCELLED);
    assert_int_equal(seen.done, 2);
    options.max_steps = 1;
    assert_int_equal(cpz_flip_solve(&chance, 2, &options), CPZ_STEP_LIMIT);
    assert_int_equal(chance.numerator, 4103);
}

TEST(earlier_games_make_room_for_the_largest)
{
    static const char *const openings[] = {"12334/24566/-", "11234/23556/-", "12334/24566/-"};
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 8 << 20;
    cpz_flip_solver *solver = solver_with(&options);
    cpz_flip_analysis analyses[COUNT_OF(openings)];
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        const cpz_flip_position position = position_of(openings[i]);
        assert_ok(cpz_flip_solver_analyze(solver, &analyses[i], &position));
    }
    assert_memory_equal(analyses[0].values, analyses[2].values, sizeof analyses->values);
    cpz_flip_solver_destroy(solver);
}

TEST(a_game_past_the_memory_limit_leaves_the_solver_good)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 1 << 20;
    cpz_flip_solver *solver = solver_with(&options);
    const cpz_flip_position large = position_of("12334/24566/-"), small = position_of("12/35/-");
    cpz_flip_analysis analysis;
    assert_int_equal(cpz_flip_solver_analyze(solver, &analysis, &large), CPZ_MEMORY_LIMIT);
    assert_ok(cpz_flip_solver_analyze(solver, &analysis, &small));
    assert_int_equal(analysis.value, -3);
    cpz_flip_solver_destroy(solver);
}

static void use_a_solver(const cpz_options *options)
{
    cpz_flip_solver *solver = solver_with(options);
    const cpz_flip_position position = position_of("16/56/-"), next = position_of("12/35/-");
    const cpz_flip_move move = move_of("t5");
    cpz_flip_analysis analysis;
    cpz_flip_review review;
    assert_ok_when_retried(cpz_flip_solver_analyze(solver, &analysis, &position));
    assert_int_equal(analysis.value, 5);
    assert_ok_when_retried(cpz_flip_solver_review(solver, &review, &next, &move, NULL));
    assert_int_equal(review.value, -4);
    cpz_flip_solver_destroy(solver);
}

static void use_the_single_calls(const cpz_options *options)
{
    cpz_flip_analysis analysis;
    cpz_flip_chance chance;
    assert_ok_when_retried(cpz_flip_analyze(&analysis, "4/36/6", 6, options, NULL));
    assert_int_equal(analysis.value, -3);
    assert_ok_when_retried(cpz_flip_solve(&chance, 2, options));
    assert_int_equal(chance.numerator, 338);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(use_a_solver);
    fail_each_allocation(use_the_single_calls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_says_what_a_move_cost),
        cmocka_unit_test(wrong_questions_are_refused),
        cmocka_unit_test(interrupted_work_is_taken_up_again),
        cmocka_unit_test(solving_reports_its_progress_and_keeps_its_budget),
        cmocka_unit_test(earlier_games_make_room_for_the_largest),
        cmocka_unit_test(a_game_past_the_memory_limit_leaves_the_solver_good),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
