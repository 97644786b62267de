/* Matches and duels between strategies from outside the library. */
#include "flip/positions.h"

#include <cardpuzzle/flip_strategy.h>

/* Trashes when it can, and takes the most change: with one die each, moving first wins. */
static cpz_status choose_last(void *context, cpz_flip_move *move, const cpz_flip_view *view,
                              cpz_random *random)
{
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    *move = moves[cpz_flip_position_moves(&view->position, moves) - 1];
    uint64_t *first_draw = context;
    if (first_draw && *first_draw == 0)
        *first_draw = cpz_random_next(random);
    return CPZ_OK;
}

/* Flips when it can, and takes no change. */
static cpz_status choose_first(void *context, cpz_flip_move *move, const cpz_flip_view *view,
                               cpz_random *random)
{
    (void)context, (void)random;
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    assert_true(cpz_flip_position_moves(&view->position, moves) > 0);
    *move = moves[0];
    return CPZ_OK;
}

static cpz_status choose_badly(void *status, cpz_flip_move *move, const cpz_flip_view *view,
                               cpz_random *random)
{
    (void)view, (void)random;
    *move = move_of("c66");
    return *(const cpz_status *)status;
}

static const cpz_flip_strategy keen = {NULL, choose_last};
static const cpz_flip_strategy meek = {NULL, choose_first};

TEST(a_match_rolls_from_stream_0_and_gives_each_seat_its_own)
{
    uint64_t draws[2] = {0};
    const cpz_flip_strategy both[] = {{&draws[0], choose_last}, {&draws[1], choose_last}};
    cpz_flip_match played;
    assert_ok(cpz_flip_play(&played, both, 12, 1, 30, NULL));
    assert_int_equal(cpz_flip_match_phase(&played), CPZ_FLIP_MATCH_OVER);

    cpz_random random;
    int score[2] = {0};
    cpz_random_seed(&random, 12, 0);
    while (score[0] < 30 && score[1] < 30) {
        int first = 1 + (int)cpz_random_below(&random, 6);
        int second = 1 + (int)cpz_random_below(&random, 6);
        score[0] += first < second ? first : 0;
        score[1] += second < first ? second : 0;
    }
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(played.score[seat], score[seat]);
        cpz_random_seed(&random, 12, 1 + (uint64_t)seat);
        assert_int_equal(draws[seat], cpz_random_next(&random));
    }
}

TEST(a_duel_plays_each_roll_from_both_sides)
{
    cpz_rating_pairs result;
    assert_ok(cpz_flip_duel(&result, (cpz_flip_strategy[]){keen, keen}, 13, 5, 100, NULL, NULL));
    assert_int_equal(result.count[2], 50);

    assert_ok(cpz_flip_duel(&result, (cpz_flip_strategy[]){meek, keen}, 13, 1, 7, NULL, NULL));
    assert_int_equal(result.count[0], 4);
    assert_true(cpz_rating_score(&result) == 0);
}

static bool stop_at_four(void *context, uint64_t done, uint64_t total)
{
    *(uint64_t *)context = done;
    assert_int_equal(total, 10);
    return done < 4;
}

TEST(a_duel_can_be_cancelled)
{
    uint64_t done = 0;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.progress = stop_at_four;
    options.progress_context = &done;
    cpz_rating_pairs result = {{0}};
    assert_int_equal(
        cpz_flip_duel(&result, (cpz_flip_strategy[]){keen, meek}, 1, 5, 10, &options, NULL),
        CPZ_CANCELLED);
    assert_int_equal(done, 4);
    assert_memory_equal(&result, &(cpz_rating_pairs){{0}}, sizeof result);
}

static void assert_stopped(cpz_flip_strategy rival, int dice, cpz_status status, cpz_error *error)
{
    const cpz_flip_strategy both[] = {rival, keen}, reversed[] = {keen, rival};
    cpz_flip_match match = {.target = 7};
    cpz_rating_pairs result;
    assert_int_equal(cpz_flip_play(&match, both, 1, dice, 50, error), status);
    assert_int_equal(match.target, 7);
    assert_int_equal(cpz_flip_duel(&result, reversed, 1, dice, 2, NULL, error), status);
}

TEST(a_strategy_is_held_to_the_rules)
{
    cpz_status answer = CPZ_OK;
    cpz_error error = {0};
    const cpz_flip_strategy bad = {&answer, choose_badly};
    assert_stopped(bad, 5, CPZ_ILLEGAL_MOVE, &error);
    assert_true(error.code == CPZ_ERROR_FLIP_NO_CHANGE_OWED ||
                error.code == CPZ_ERROR_FLIP_NOT_IN_CENTRE);
    answer = CPZ_CANCELLED;
    assert_stopped(bad, 5, CPZ_CANCELLED, NULL);
    assert_stopped((cpz_flip_strategy)CPZ_FLIP_STRATEGY_INIT, 5, CPZ_BAD_ARGUMENT, NULL);
    assert_stopped(keen, 6, CPZ_BAD_ARGUMENT, NULL);
}

TEST(a_strategy_that_fails_is_named_in_the_error)
{
    cpz_status answer = CPZ_BAD_INPUT;
    cpz_error error = {0};
    assert_stopped((cpz_flip_strategy){&answer, choose_badly}, 5, answer, &error);
    assert_int_equal(error.code, CPZ_ERROR_FLIP_STRATEGY_FAILED);
    assert_int_equal(error.number[0], 1);
}

TEST(a_strategy_is_asked_only_for_a_move_that_is_due)
{
    cpz_status answer = CPZ_CANCELLED;
    const cpz_flip_strategy failing = {&answer, choose_badly};
    const cpz_flip_strategy empty = CPZ_FLIP_STRATEGY_INIT;
    const cpz_flip_view due = {.position = position_of("12/35/-")};
    const cpz_flip_view over = {.position = position_of("-/35/12")};
    const cpz_flip_view invalid = {.position = {.mover = due.position.mover}};
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    cpz_flip_move move;
    assert_ok(cpz_flip_strategy_move(&keen, &move, &due, &random));
    assert_int_equal(cpz_flip_strategy_move(&failing, &move, &due, &random), CPZ_CANCELLED);
    assert_int_equal(cpz_flip_strategy_move(&empty, &move, &due, &random), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_strategy_move(&keen, &move, &over, &random), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_strategy_move(&keen, &move, &invalid, &random), CPZ_BAD_ARGUMENT);
    assert_true(move.action == CPZ_FLIP_TRASH && move.face == 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_rolls_from_stream_0_and_gives_each_seat_its_own),
        cmocka_unit_test(a_duel_plays_each_roll_from_both_sides),
        cmocka_unit_test(a_duel_can_be_cancelled),
        cmocka_unit_test(a_strategy_is_held_to_the_rules),
        cmocka_unit_test(a_strategy_that_fails_is_named_in_the_error),
        cmocka_unit_test(a_strategy_is_asked_only_for_a_move_that_is_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
