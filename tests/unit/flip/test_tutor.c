#include "flip/naive.h"
#include "flip/positions.h"
#include "support/allocator.h"

#include <cardpuzzle/flip_tutor.h>

#include <stdio.h>

static cpz_flip_solver *new_solver(void)
{
    cpz_flip_solver *solver;
    assert_ok(cpz_flip_solver_create(&solver, NULL));
    return solver;
}

static int naive_value_of(cpz_flip_position position, const cpz_flip_move *move)
{
    assert_ok(cpz_flip_position_apply(&position, move, NULL));
    return naive_value(&position) * (move->action == CPZ_FLIP_CHANGE ? 1 : -1);
}

/* The line is legal, keeps the first move's value at every step, and goes to the end. */
static void check_line(const cpz_flip_reason *reason, cpz_flip_position position, int seat)
{
    int value = naive_value_of(position, &reason->steps[0].move);
    assert_int_equal(reason->review.value, value);
    assert_int_equal(reason->review.best_value, naive_value(&position));
    for (size_t i = 0, mover = (size_t)seat; i <= reason->count; i++) {
        const cpz_flip_step *step = &reason->steps[i];
        assert_int_equal(step->seat, mover);
        assert_memory_equal(&step->position, &position, sizeof position);
        assert_memory_equal(&step->hands[!mover], &position.other, sizeof position.other);
        if (i > 0)
            assert_int_equal(naive_value(&position), step->seat == seat ? value : -value);
        if (i < reason->count)
            assert_ok(cpz_flip_position_apply(&position, &step->move, NULL));
        mover ^= step->move.action != CPZ_FLIP_CHANGE;
    }
    assert_true(cpz_flip_position_is_over(&position));
}

/* With names of ten letters, in three lines of 76 columns. */
static void check_length(const cpz_flip_reason *reason)
{
    static const char *const names[] = {"Alessandra", "Maximilian"};
    assert_in_range(cpz_flip_reason_format(NULL, 0, reason, names, "en"), 20, 3 * 76);
    assert_in_range(cpz_flip_reason_format(NULL, 0, reason, names, "es"), 20, 3 * 76);
}

/* Returns how many of the moves win. */
static int check_every_reason(cpz_flip_solver *solver, const cpz_flip_position *position, int seat)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    cpz_flip_reason reason;
    int wins = 0;
    for (size_t i = cpz_flip_position_moves(position, moves); i-- > 0;) {
        assert_ok(cpz_flip_solver_explain(solver, &reason, position, seat, &moves[i], NULL));
        check_line(&reason, *position, seat);
        check_length(&reason);
        wins += reason.review.value > 0;
    }
    assert_ok(cpz_flip_solver_explain(solver, &reason, position, seat, NULL, NULL));
    assert_int_equal(reason.review.value, naive_value(position));
    check_line(&reason, *position, seat);
    return wins;
}

TEST(every_line_is_best_play_by_the_naive_search)
{
    cpz_flip_solver *solver = new_solver();
    cpz_random random;
    cpz_random_seed(&random, 15, 0);
    for (int round = 0; round < 1500; round++) {
        int in_hands = 2 + round % 5;
        int in_centre = (int)cpz_random_below(&random, (uint32_t)(7 - in_hands));
        cpz_flip_position position = random_position(&random, in_hands, in_centre);
        if (!cpz_flip_position_is_over(&position))
            check_every_reason(solver, &position, round % 2);
    }
    cpz_flip_solver_destroy(solver);
}

static const char *words_for(const char *position_given, const char *move_given,
                             const char *language)
{
    static char words[512];
    cpz_flip_solver *solver = new_solver();
    cpz_flip_position position = position_of(position_given);
    cpz_flip_move move = move_of(move_given);
    cpz_flip_reason reason;
    assert_ok(cpz_flip_solver_explain(solver, &reason, &position, 1, &move, NULL));
    cpz_flip_reason_format(words, sizeof words, &reason, (const char *[]){"Luis", "Ana"}, language);
    cpz_flip_solver_destroy(solver);
    return words;
}

TEST(reasons_are_worded_in_both_languages)
{
    assert_string_equal(
        words_for("5/6/-", "f5", NULL),
        "Luis trashes Ana's 2, and the centre has no change. Ana has no dice left.");
    assert_string_equal(
        words_for("5/6/-", "f5", "es"),
        "Luis descarta un 2. Ana no tiene cambio que tomar. Ana se queda sin dados.");
    assert_string_equal(words_for("4/34/4444566", "t3", "en"),
                        "The centre has no change for the 3. Luis trashes a 4. Ana takes 3 as "
                        "change. Ana trashes Luis's 4, and the centre has no change. Luis has no "
                        "dice left.");
    assert_string_equal(
        words_for("16/56/-", "f1", "en"),
        "Luis trashes Ana's 6, and the centre has no change. Even with best play, Luis "
        "runs out of dice 3 turns later.");
    assert_string_equal(words_for("1/2/14444556", "t2", "en"),
                        "Luis takes 1 as change. Luis flips a 1 to a 6. Even with best play, Ana "
                        "runs out of dice 10 turns later.");
    assert_string_equal(
        words_for("3/11/2444556", "f3", "en"),
        "Luis trashes a marked 4. Ana has no dice left: taking change would only lose "
        "by more.");
}

TEST(a_reason_needs_a_legal_move_in_a_game_in_play)
{
    cpz_flip_solver *solver = new_solver();
    cpz_flip_position over = position_of("-/1/2"), position = position_of("1/2/-");
    cpz_flip_move move = move_of("t5");
    cpz_flip_reason reason;
    assert_int_equal(cpz_flip_solver_explain(solver, &reason, &over, 0, NULL, NULL),
                     CPZ_ILLEGAL_MOVE);
    assert_int_equal(cpz_flip_solver_explain(solver, &reason, &position, 0, &move, NULL),
                     CPZ_ILLEGAL_MOVE);
    assert_int_equal(cpz_flip_solver_explain(solver, &reason, &position, 2, NULL, NULL),
                     CPZ_BAD_ARGUMENT);
    position.trashed = 9;
    assert_int_equal(cpz_flip_solver_explain(solver, &reason, &position, 0, NULL, NULL),
                     CPZ_BAD_ARGUMENT);
    cpz_flip_solver_destroy(solver);
}

TEST(the_first_game_is_won_by_a_flip_a_trash_and_change)
{
    cpz_flip_solver *solver = new_solver();
    cpz_flip_position position = position_of(CPZ_FLIP_FIRST_GAME);
    cpz_flip_reason reason;
    bool met[CPZ_FLIP_CHANGE + 1] = {false};
    assert_true(naive_value(&position) > 0);
    assert_ok(cpz_flip_solver_explain(solver, &reason, &position, 0, NULL, NULL));
    for (size_t i = 0; i < reason.count; i++) {
        const cpz_flip_move *move = &reason.steps[i].move;
        if (reason.steps[i].seat == 0 && (move->face || cpz_flip_dice_count(&move->change)))
            met[move->action] = true;
    }
    assert_true(met[CPZ_FLIP_FLIP] && met[CPZ_FLIP_TRASH] && met[CPZ_FLIP_CHANGE]);
    cpz_flip_solver_destroy(solver);
}

static cpz_flip_player *player_of(const char *kind, int number)
{
    char name[32];
    cpz_flip_player *player;
    snprintf(name, sizeof name, "%s%d", kind, number);
    assert_ok(cpz_flip_player_create(&player, name, NULL));
    return player;
}

static void check_level(int level, const cpz_flip_position *puzzle, bool finds_the_win)
{
    cpz_flip_player *player = player_of("level", level);
    cpz_flip_strategy strategy = cpz_flip_player_strategy(player);
    cpz_flip_view view = {.position = *puzzle, .target = 1};
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    for (int attempt = 0; attempt < 8; attempt++) {
        cpz_flip_move move;
        assert_ok(cpz_flip_strategy_move(&strategy, &move, &view, &random));
        assert_int_equal(naive_value_of(*puzzle, &move) > 0, finds_the_win);
    }
    cpz_flip_player_destroy(player);
}

TEST(a_puzzle_has_one_win_which_the_levels_find_from_its_grade_up)
{
    cpz_flip_solver *solver = new_solver();
    for (int grade = 1; grade <= CPZ_FLIP_GRADES; grade++) {
        cpz_flip_position puzzle, last = {0};
        int repeats = 0;
        for (uint64_t seed = 0; seed < 30; seed++) {
            cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
            assert_ok(cpz_flip_solver_puzzle(solver, &puzzle, grade, 3, seed));
            assert_true(cpz_flip_position_moves(&puzzle, moves) >= 3);
            assert_int_equal(check_every_reason(solver, &puzzle, 0), 1);
            for (int level = grade > 1 ? grade - 1 : 1; level <= CPZ_FLIP_GRADES; level++)
                check_level(level, &puzzle, level >= grade);
            repeats += memcmp(&puzzle, &last, sizeof puzzle) == 0;
            last = puzzle;
        }
        assert_true(repeats <= 2);
    }
    static const int wrong[][2] = {{0, 3}, {6, 3}, {1, 2}, {1, 6}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(
            cpz_flip_solver_puzzle(solver, &(cpz_flip_position){0}, wrong[i][0], wrong[i][1], 1),
            CPZ_BAD_ARGUMENT);
    cpz_flip_solver_destroy(solver);
}

/* The same puzzle and line come, however often the work is stopped with `retried`. */
static int find_and_explain(const cpz_options *options, cpz_status retried)
{
    cpz_flip_solver *plain = new_solver(), *solver;
    cpz_flip_position expected, puzzle, other = position_of("124/356/-");
    cpz_flip_reason reason;
    cpz_status status;
    int retries = 0;
    assert_ok(cpz_flip_solver_puzzle(plain, &expected, 3, 3, 1));
    assert_ok_when_retried(cpz_flip_solver_create(&solver, options));
    while ((status = cpz_flip_solver_puzzle(solver, &puzzle, 3, 3, 1)) == retried)
        retries++;
    assert_ok(status);
    assert_memory_equal(&puzzle, &expected, sizeof puzzle);
    while ((status = cpz_flip_solver_explain(solver, &reason, &other, 0, NULL, NULL)) == retried)
        retries++;
    assert_ok(status);
    check_line(&reason, other, 0);
    cpz_flip_solver_destroy(solver);
    cpz_flip_solver_destroy(plain);
    return retries;
}

TEST(work_in_slices_comes_to_the_same)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 50;
    assert_true(find_and_explain(&options, CPZ_STEP_LIMIT) > 2);
}

static void work_short_of_memory(const cpz_options *options)
{
    cpz_flip_player *player;
    assert_ok_when_retried(cpz_flip_player_create(&player, "skill16", options));
    cpz_flip_player_destroy(player);
    assert_true(find_and_explain(options, CPZ_NO_MEMORY) <= 1);
}

TEST(any_allocation_may_fail)
{
    fail_each_allocation(work_short_of_memory);
}

static cpz_rating_pairs duel(const char *kind, int number, int skill)
{
    cpz_flip_player *players[] = {player_of(kind, number), player_of("skill", skill)};
    cpz_flip_strategy seats[] = {cpz_flip_player_strategy(players[0]),
                                 cpz_flip_player_strategy(players[1])};
    cpz_rating_pairs result;
    assert_ok(cpz_flip_duel(&result, seats, 1, 3, 1000, NULL, NULL));
    cpz_flip_player_destroy(players[0]);
    cpz_flip_player_destroy(players[1]);
    return result;
}

TEST(the_skills_rise_from_level_1_to_level_5)
{
    cpz_rating_pairs as_level = duel("level", 1, 5), as_skill = duel("skill", 1, 5);
    assert_memory_equal(&as_level, &as_skill, sizeof as_level);
    assert_int_equal(duel("level", 5, CPZ_FLIP_SKILLS).count[4], 0);
    for (int skill = 4; skill <= CPZ_FLIP_SKILLS; skill++) {
        cpz_rating_pairs pairs = duel("skill", skill, skill - 3);
        assert_true(cpz_rating_score(&pairs) > 0.5);
    }
}

TEST(the_rung_settles_where_a_person_wins_half)
{
    for (int true_rung = 2; true_rung < CPZ_FLIP_SKILLS; true_rung++) {
        int form = 0, rung = cpz_flip_auto_skill(&form, 0);
        assert_true(form == 0 && rung == 5);
        for (int game = 0; game < 200; game++) {
            rung = cpz_flip_auto_skill(&form, rung < true_rung ? 1 : -1);
            assert_int_equal(cpz_flip_auto_skill(&form, 0), rung);
            if (game >= 30)
                assert_in_range(rung, true_rung - 1, true_rung);
        }
    }
}

TEST(any_stored_form_stays_on_the_ladder)
{
    static const int forms[] = {INT32_MIN, -1, 0, 499, 500, 12345, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        for (int result = -1; result <= 1; result += 2) {
            int form = forms[i], puzzle_form = forms[i];
            for (int game = 0; game < 60; game++) {
                assert_in_range(cpz_flip_auto_skill(&form, result), 1, CPZ_FLIP_SKILLS);
                assert_in_range(cpz_flip_auto_grade(&puzzle_form, result), 1, CPZ_FLIP_GRADES);
            }
            assert_int_equal(cpz_flip_auto_skill(&form, 0), result > 0 ? CPZ_FLIP_SKILLS : 1);
            assert_int_equal(cpz_flip_auto_grade(&puzzle_form, 0),
                             result > 0 ? CPZ_FLIP_GRADES : 1);
        }
}

TEST(the_grade_rises_after_two_solved_and_falls_after_a_miss)
{
    static const int results[] = {0, 1, 1, 1, 1, -1, 1, -1}, grades[] = {1, 1, 2, 2, 3, 2, 2, 1};
    int form = 0;
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_int_equal(cpz_flip_auto_grade(&form, results[i]), grades[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_is_best_play_by_the_naive_search),
        cmocka_unit_test(reasons_are_worded_in_both_languages),
        cmocka_unit_test(a_reason_needs_a_legal_move_in_a_game_in_play),
        cmocka_unit_test(the_first_game_is_won_by_a_flip_a_trash_and_change),
        cmocka_unit_test(a_puzzle_has_one_win_which_the_levels_find_from_its_grade_up),
        cmocka_unit_test(work_in_slices_comes_to_the_same),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(the_skills_rise_from_level_1_to_level_5),
        cmocka_unit_test(the_rung_settles_where_a_person_wins_half),
        cmocka_unit_test(any_stored_form_stays_on_the_ladder),
        cmocka_unit_test(the_grade_rises_after_two_solved_and_falls_after_a_miss),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    naive_forget();
    return failed;
}
