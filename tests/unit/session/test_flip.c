#include "flip/naive.h"
#include "session/helpers.h"
#include "support/allocator.h"

#define POSITION "16/56/-"
#define WON_BY_FIVE "f1 t6' c- t5 c- t6 c5 t6 c-"
#define LOST_BY_SIX "f6 t1 c- t6 c1 t1 c-"

/* The same position, as if it had been rolled: so no help has been given. */
static cpz_session *rolled(const char *first, const char *second, int target)
{
    cpz_session *session = flip_between(first, second, 1, 2, target);
    deal_from(session, POSITION);
    cpz_session_snapshot snapshot = *cpz_session_get_snapshot(session);
    snapshot.game_helped = snapshot.match_helped = false;
    assert_ok(cpz_session_restore(session, &snapshot, NULL));
    return session;
}

static bool is_helped(const cpz_session *session)
{
    return cpz_session_get_snapshot(session)->game_helped;
}

TEST(a_match_rolls_and_scores_as_the_bare_rules_do)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        int dice = 1 + (int)seed % CPZ_FLIP_DICE;
        cpz_session *session = flip_between("random", "skill3", seed, dice, 20);
        cpz_flip_match bare;
        cpz_random random;
        cpz_random_seed(&random, seed, 0);
        assert_ok(cpz_flip_match_start(&bare, dice, 20));
        while (cpz_flip_match_phase(&bare) == CPZ_FLIP_ROLL_DUE) {
            assert_ok(cpz_session_deal(session));
            assert_ok(cpz_flip_match_roll(&bare, &random));
            for (size_t moves = 0; cpz_flip_match_phase(&bare) == CPZ_FLIP_MOVE_DUE; moves++) {
                cpz_flip_move legal[CPZ_FLIP_MAX_MOVES];
                cpz_flip_step step;
                cpz_session_state now = cpz_session_get_state(session);
                bool is_forced =
                    bare.position.trashed && cpz_flip_position_moves(&bare.position, legal) == 1;
                assert_true(now.seat == bare.turn && now.moves == moves);
                assert_int_equal(now.winner, CPZ_SESSION_NOBODY);
                assert_string_equal(now.forced ? now.forced : "", is_forced ? "c-" : "");
                assert_true(play_computer(session));
                assert_ok(cpz_session_flip_step(session, &step, moves));
                assert_int_equal(step.forced, is_forced);
                assert_memory_equal(&step.position, &bare.position, sizeof step.position);
                assert_memory_equal(&step.hands[bare.turn], &bare.position.mover,
                                    sizeof *step.hands);
                assert_ok(cpz_flip_match_apply(&bare, &step.move, NULL));
            }
            assert_int_equal(cpz_session_get_state(session).winner, !bare.turn);
        }
        assert_due(session, CPZ_SESSION_OVER);
        assert_memory_equal(cpz_session_flip_match(session).score, bare.score, sizeof bare.score);
        cpz_session_destroy(session);
    }
    cpz_session_destroy(NULL);
}

TEST(an_agreed_seed_gives_the_same_roll_in_any_match)
{
    cpz_session *fresh = flip_between("person", "outside", 1, 2, 50);
    cpz_session *later = rolled("outside", "person", 50);
    play(later, WON_BY_FIVE);
    assert_ok(cpz_session_deal_with(fresh, 99));
    assert_ok(cpz_session_deal_with(later, 99));
    cpz_flip_match one = cpz_session_flip_match(fresh), other = cpz_session_flip_match(later);
    assert_memory_equal(&one.position, &other.position, sizeof one.position);
    assert_int_equal(other.score[0], 5);
    cpz_session_destroy(fresh);
    cpz_session_destroy(later);
}

TEST(calls_out_of_turn_or_range_change_nothing)
{
    cpz_session *session = NULL;
    char move[CPZ_SESSION_MOVE_SIZE];
    cpz_flip_step step;
    cpz_session_review review;
    assert_int_equal(cpz_session_create_flip(&session, 1, 6, 50, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_create_flip(&session, 1, 5, 0, NULL), CPZ_BAD_ARGUMENT);
    session = flip_between("person", "level1", 1, 2, 50);
    assert_refused(cpz_session_move(session, "f1", 2, &error), CPZ_ERROR_SESSION_NO_MOVE_DUE);
    assert_refused(cpz_session_hint(session, move, &error), CPZ_ERROR_SESSION_NO_MOVE_DUE);
    assert_refused(cpz_session_undo(session, &error), CPZ_ERROR_SESSION_NO_MOVE_DUE);
    assert_refused(cpz_session_deal_from(session, "-/1/2", 5, &error), CPZ_ERROR_FLIP_GAME_OVER);
    assert_int_equal(cpz_session_deal_from(session, NULL, 0, NULL), CPZ_BAD_INPUT);
    assert_int_equal(cpz_session_flip_review(session, &review), CPZ_BAD_ARGUMENT);
    assert_false(is_helped(session));

    deal_from(session, POSITION);
    assert_int_equal(cpz_session_deal(session), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_deal_from(session, "1/2/3", 5, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_think(session, move), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_flip_step(session, &step, 1), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_seat(session, 2, "person"), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_seat(session, 0, "champion"), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_move(session, NULL, 0, NULL), CPZ_BAD_INPUT);
    assert_refused(cpz_session_move(session, "f3", 2, &error), CPZ_ERROR_FLIP_NO_SUCH_DIE);
    assert_due(session, CPZ_SESSION_PERSON);
    assert_string_equal(session_text(session),
                        "flip 1 helped | 16/56/- turn=0 dice=2 target=50 score=0,0 wins=0,0 |");
    cpz_session_destroy(session);
}

TEST(a_chosen_position_may_have_more_dice_than_the_match)
{
    cpz_session *session = flip_between("level3", "level1", 1, 1, 100);
    deal_from(session, "6666 6'/1/2345:2");
    while (play_computer(session)) {
    }
    assert_int_equal(cpz_session_get_state(session).winner, 0);
    assert_ok(cpz_session_deal(session));
    cpz_flip_match next = cpz_session_flip_match(session);
    assert_int_equal(cpz_flip_dice_count(&next.position.mover.unmarked), 1);
    assert_true(!is_helped(session) && cpz_session_get_snapshot(session)->match_helped);
    cpz_session_destroy(session);
}

static cpz_status flip_a_six(void *answer, cpz_flip_move *move, const cpz_flip_view *view,
                             cpz_random *random)
{
    (void)view, (void)random;
    *move = move_of("f6");
    return *(cpz_status *)answer;
}

TEST(a_strategy_of_ones_own_takes_a_seat)
{
    cpz_session *session = rolled("person", "person", 50);
    char move[CPZ_SESSION_MOVE_SIZE];
    cpz_status answer = CPZ_CANCELLED;
    cpz_flip_strategy strategy = CPZ_FLIP_STRATEGY_INIT;
    assert_int_equal(cpz_session_seat_flip(session, 0, &strategy), CPZ_BAD_ARGUMENT);
    strategy.choose = flip_a_six;
    strategy.context = &answer;
    assert_ok(cpz_session_seat_flip(session, 0, &strategy));
    assert_int_equal(cpz_session_think(session, move), CPZ_CANCELLED);
    answer = CPZ_OK;
    assert_ok(cpz_session_think(session, move));
    assert_string_equal(move, "f6");
    assert_ok(cpz_session_seat(session, 0, "level5"));
    assert_ok(cpz_session_think(session, move));
    assert_string_equal(move, "f1");
    cpz_session_destroy(session);
}

TEST(hints_and_reasons_are_help_only_while_the_game_is_in_play)
{
    char move[CPZ_SESSION_MOVE_SIZE];
    cpz_flip_reason reason;
    cpz_flip_move slip = move_of("f6"), illegal = move_of("f2");
    cpz_session *session = rolled("person", "outside", 50);
    assert_refused(cpz_session_hint(session, move, &error), CPZ_ERROR_SESSION_NO_HELP);
    assert_refused(cpz_session_flip_explain(session, &reason, 0, NULL, &error),
                   CPZ_ERROR_SESSION_NO_HELP);
    play(session, LOST_BY_SIX);
    assert_ok(cpz_session_flip_explain(session, &reason, 0, &slip, NULL));
    assert_true(reason.review.verdict == CPZ_FLIP_LOST_WIN && reason.review.value == -6);
    assert_false(is_helped(session));
    cpz_session_destroy(session);

    session = rolled("person", "person", 50);
    assert_refused(cpz_session_flip_explain(session, &reason, 0, &illegal, &error),
                   CPZ_ERROR_FLIP_NO_SUCH_DIE);
    assert_false(is_helped(session));
    assert_ok(cpz_session_hint(session, move, NULL));
    assert_string_equal(move, "f1");
    assert_true(is_helped(session));
    cpz_session_destroy(session);
}

TEST(undo_passes_over_forced_moves_and_the_computers)
{
    cpz_session *session = rolled("person", "level2", 50);
    assert_refused(cpz_session_undo(session, &error), CPZ_ERROR_SESSION_NOTHING_TO_UNDO);
    assert_false(is_helped(session));
    play(session, "f1 t6' c- t5 c- t6 c5");
    static const char *const earlier[] = {"f1 t6' c- t5 c- t6", "f1 t6' c-", ""};
    for (size_t i = 0; i < COUNT_OF(earlier); i++) {
        assert_ok(cpz_session_undo(session, NULL));
        assert_string_equal(cpz_session_get_snapshot(session)->moves, earlier[i]);
        assert_due(session, CPZ_SESSION_PERSON);
    }
    assert_true(is_helped(session));
    assert_ok(cpz_session_seat(session, 1, "person"));
    play(session, "f1");
    assert_refused(cpz_session_undo(session, &error), CPZ_ERROR_SESSION_NO_HELP);
    cpz_session_destroy(session);
}

TEST(undo_does_not_buy_another_answer_from_the_computer)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        char first[CPZ_SESSION_MOVE_SIZE], again[CPZ_SESSION_MOVE_SIZE];
        cpz_session *session = flip_between("person", "random", seed, 5, 50);
        deal_from(session, "12345/23456/-");
        play(session, "f1");
        assert_ok(cpz_session_think(session, first));
        play(session, first);
        assert_ok(cpz_session_undo(session, NULL));
        play(session, "f1");
        assert_ok(cpz_session_think(session, again));
        assert_string_equal(first, again);
        cpz_session_destroy(session);
    }
}

TEST(the_record_parts_helped_games_from_unaided_ones)
{
    cpz_session_record record = {0};
    cpz_session *session = flip_between("person", "level1", 1, 2, 50);
    cpz_session_count(session, &record, 0);
    cpz_session_destroy(session);

    session = rolled("person", "level1", 50);
    play(session, WON_BY_FIVE);
    cpz_session_count(session, &record, 0);
    deal_from(session, POSITION);
    cpz_session_count(session, &record, 0);
    play(session, LOST_BY_SIX);
    cpz_session_count(session, &record, 0);
    assert_ok(cpz_session_deal(session));
    int seat = cpz_session_get_state(session).seat;
    play(session, "RESIGN");
    cpz_session_count(session, &record, seat);
    const cpz_session_record expected = {.games = {{.won = 1, .lost = 1}, {.lost = 1}},
                                         .matches = {{0}, {.lost = 1}}};
    assert_memory_equal(&record, &expected, sizeof record);

    cpz_session_state end = cpz_session_get_state(session);
    assert_true(end.due == CPZ_SESSION_OVER && end.resigned && end.winner == !seat);
    assert_refused(cpz_session_move(session, "resign", 6, &error), CPZ_ERROR_SESSION_NO_MOVE_DUE);
    cpz_session_destroy(session);
}

TEST(a_game_resigned_at_once_still_has_its_favourite)
{
    cpz_session_review review;
    cpz_session *session = rolled("person", "level1", 50);
    play(session, CPZ_SESSION_RESIGN);
    assert_ok(cpz_session_flip_review(session, &review));
    assert_true(review.favourite == 0 && review.count == 0 && !review.was_thrown);
    cpz_session_destroy(session);
}

/* Gives the values before and after a move for whoever made it, and returns their seat. */
static int judge_naively(const cpz_session *session, size_t moves, int *before, int *after)
{
    cpz_flip_step step, next;
    assert_ok(cpz_session_flip_step(session, &step, moves));
    assert_ok(cpz_session_flip_step(session, &next, moves + 1));
    *before = naive_value(&step.position);
    *after = naive_value(&next.position) * (next.seat == step.seat ? 1 : -1);
    return step.seat;
}

static void check_review(cpz_session *session)
{
    cpz_session_review review;
    cpz_session_state end = cpz_session_get_state(session);
    assert_ok(cpz_session_flip_review(session, &review));
    int kinds[CPZ_SESSION_MAX_MOVES] = {0};
    enum {
        DECISIVE = 1,
        LOST_WIN,
        LOST_POINTS
    };
    size_t last_lost_win = end.moves;
    for (size_t moves = 0; moves < end.moves; moves++) {
        int before, after, seat = judge_naively(session, moves, &before, &after);
        bool lost_win = before > 0 && after < 0;
        if (moves == 0)
            assert_int_equal(review.favourite, before > 0 ? seat : !seat);
        if (after < before && end.seats[seat] == CPZ_SESSION_PERSON)
            kinds[moves] = lost_win ? LOST_WIN : LOST_POINTS;
        last_lost_win = lost_win ? moves : last_lost_win;
    }
    assert_int_equal(review.was_thrown, kinds[last_lost_win] == LOST_WIN);
    kinds[last_lost_win] = review.was_thrown ? DECISIVE : 0;
    size_t listed = 0;
    for (int kind = DECISIVE; kind <= LOST_POINTS; kind++) {
        if (kind == LOST_POINTS)
            assert_int_equal(review.lost_wins, listed);
        for (size_t moves = 0; moves < end.moves; moves++)
            if (kinds[moves] == kind)
                assert_int_equal(review.slips[listed++], moves);
    }
    assert_int_equal(review.count, listed);
}

TEST(reviews_agree_with_the_naive_search)
{
    for (uint64_t seed = 0; seed < 90; seed++) {
        cpz_session *session = flip_between("random", "level1", seed, 1 + (int)seed % 3, 1);
        assert_ok(cpz_session_deal(session));
        while (play_computer(session)) {
        }
        for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++) {
            assert_ok(cpz_session_seat(session, seat, "person"));
            check_review(session);
        }
        cpz_session_destroy(session);
    }
    naive_forget();
}

/* Makes the call again for as long as `retried` is its status. */
#define RETRY(call)                                                                                \
    do {                                                                                           \
        cpz_status status;                                                                         \
        while ((status = (call)) == retried)                                                       \
            assert_true(++retries < 100000);                                                       \
        assert_ok(status);                                                                         \
    } while (0)

typedef struct thoughts {
    char hint[CPZ_SESSION_MOVE_SIZE];
    char text[CPZ_SESSION_TEXT_SIZE];
    size_t slips;
} thoughts;

/* Each kind of thought starts on a new roll, so that the solver has work to do for it. */
static int think_through(thoughts *found, const cpz_options *options, cpz_status retried)
{
    int retries = 0;
    char move[CPZ_SESSION_MOVE_SIZE];
    cpz_session *session;
    cpz_session_review review;
    *found = (thoughts){0};
    RETRY(cpz_session_create_flip(&session, 5, 2, 50, options));
    deal_from(session, "16/56/-");
    play(session, LOST_BY_SIX);
    RETRY(cpz_session_flip_review(session, &review));
    found->slips = review.count;
    deal_from(session, "23/45/-");
    assert_ok(cpz_session_seat(session, 0, "level5"));
    assert_ok(cpz_session_seat(session, 1, "skill19"));
    while (cpz_session_get_state(session).due == CPZ_SESSION_COMPUTER) {
        RETRY(cpz_session_think(session, move));
        play(session, move);
    }
    size_t length = cpz_session_format(found->text, sizeof found->text, session);
    RETRY(cpz_session_parse(session, found->text, length, NULL));
    deal_from(session, "124/356/-");
    RETRY(cpz_session_hint(session, found->hint, NULL));
    cpz_session_destroy(session);
    return retries;
}

static int check_thoughts(const cpz_options *options, cpz_status retried)
{
    thoughts expected, found;
    assert_int_equal(think_through(&expected, NULL, retried), 0);
    int retries = think_through(&found, options, retried);
    assert_memory_equal(&found, &expected, sizeof found);
    return retries;
}

TEST(work_in_slices_comes_to_the_same)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 1;
    assert_true(check_thoughts(&options, CPZ_STEP_LIMIT) > 10);
}

static void think_short_of_memory(const cpz_options *options)
{
    assert_true(check_thoughts(options, CPZ_NO_MEMORY) <= 1);
}

TEST(any_allocation_may_fail)
{
    fail_each_allocation(think_short_of_memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_rolls_and_scores_as_the_bare_rules_do),
        cmocka_unit_test(an_agreed_seed_gives_the_same_roll_in_any_match),
        cmocka_unit_test(calls_out_of_turn_or_range_change_nothing),
        cmocka_unit_test(a_chosen_position_may_have_more_dice_than_the_match),
        cmocka_unit_test(a_strategy_of_ones_own_takes_a_seat),
        cmocka_unit_test(hints_and_reasons_are_help_only_while_the_game_is_in_play),
        cmocka_unit_test(undo_passes_over_forced_moves_and_the_computers),
        cmocka_unit_test(undo_does_not_buy_another_answer_from_the_computer),
        cmocka_unit_test(the_record_parts_helped_games_from_unaided_ones),
        cmocka_unit_test(a_game_resigned_at_once_still_has_its_favourite),
        cmocka_unit_test(reviews_agree_with_the_naive_search),
        cmocka_unit_test(work_in_slices_comes_to_the_same),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
