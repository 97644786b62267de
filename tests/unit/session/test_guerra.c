#include "session/helpers.h"
#include "support/allocator.h"

#define SUIT(s) "1" s "2" s "3" s "4" s "5" s "6" s "7" s "8" s "9" s "D" s "J" s "Q" s "K" s
#define IN_ORDER SUIT("c") SUIT("d") SUIT("p") SUIT("t")

static cpz_guerra_step latest(const cpz_session *session)
{
    cpz_guerra_step step;
    assert_ok(cpz_session_guerra_step(session, &step, cpz_session_get_state(session).moves));
    return step;
}

/* Plays the computer's move in the session and in a bare game, which must then look the same. */
static void play_in_both(cpz_session *session, cpz_guerra_game *bare)
{
    char text[CPZ_SESSION_MOVE_SIZE];
    cpz_guerra_move move;
    assert_ok(cpz_session_think(session, text));
    assert_ok(cpz_guerra_move_parse(&move, text, strlen(text), NULL));
    assert_ok(cpz_guerra_game_apply(bare, cpz_session_get_state(session).seat, &move, NULL));
    play(session, text);
    for (int seat = 0; seat < CPZ_SESSION_SEATS; seat++) {
        cpz_guerra_view view, shown = latest(session).views[seat];
        assert_ok(cpz_guerra_game_view(bare, &view, seat));
        assert_true(view.phase == shown.phase && view.unseen == shown.unseen);
    }
}

TEST(a_game_goes_as_by_the_bare_rules_and_tiebreaks_are_counted_apart)
{
    cpz_session_record record = {0}, expected = {0};
    for (uint64_t seed = 0; seed < 100; seed++) {
        cpz_session *session = guerra_between("random", "random", seed);
        cpz_guerra_game *bare;
        cpz_guerra_deck deck;
        cpz_guerra_turn turn;
        cpz_guerra_result result;
        int blind[CPZ_SESSION_SEATS] = {0}, counted = 0;
        cpz_guerra_deck_deal(&deck, seed);
        assert_ok(cpz_guerra_game_create(&bare, &deck, NULL, NULL));
        assert_ok(cpz_session_deal(session));
        while (cpz_session_get_state(session).due == CPZ_SESSION_COMPUTER) {
            play_in_both(session, bare);
            cpz_guerra_game_last_turn(bare, &turn);
            if (turn.number > counted && turn.winner != CPZ_GUERRA_NOBODY) {
                blind[turn.winner] += turn.tiebreak_count > 0 ? turn.stake : 0;
                counted = turn.number;
            }
            assert_memory_equal(latest(session).won_blind, blind, sizeof blind);
        }
        cpz_guerra_game_result(bare, &result);
        assert_due(session, CPZ_SESSION_OVER);
        assert_int_equal(cpz_session_get_state(session).winner, result.winner);
        cpz_session_count(session, &record, 1);
        expected.games[0].won += result.winner == 1;
        expected.games[0].lost += result.winner == 0;
        expected.games[0].drawn += result.winner == CPZ_GUERRA_NOBODY;
        cpz_guerra_game_destroy(bare);
        cpz_session_destroy(session);
    }
    expected.matches[0] = expected.games[0];
    assert_true(expected.games[0].drawn > 0);
    assert_memory_equal(&record, &expected, sizeof record);
}

TEST(a_chosen_deal_is_no_help_and_earlier_moments_can_be_seen)
{
    cpz_guerra_step step;
    cpz_session *session = guerra_between("person", "person", 1);
    assert_int_equal(cpz_session_guerra_step(session, &step, 0), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_deal_from(session, "2c3c", 4, NULL), CPZ_BAD_INPUT);
    assert_int_equal(cpz_session_deal_from(session, NULL, 0, NULL), CPZ_BAD_INPUT);
    deal_from(session, IN_ORDER);
    assert_int_equal(cpz_session_move(session, "2p", 2, NULL), CPZ_ILLEGAL_MOVE);
    play(session, "3C 2p");
    assert_string_equal(session_text(session), "guerra 1 unaided | " IN_ORDER " | 3c 2p");
    assert_int_equal(latest(session).result.pile_sizes[0], 2);
    assert_ok(cpz_session_guerra_step(session, &step, 1));
    assert_true(step.turn.number == 0 && step.views[0].phase == CPZ_GUERRA_WAIT);
    assert_int_equal(cpz_session_guerra_step(session, &step, 3), CPZ_BAD_ARGUMENT);
    assert_ok(cpz_session_seat(session, 1, "lowest"));
    assert_refused(cpz_session_undo(session, &error), CPZ_ERROR_SESSION_NO_HELP);
    play(session, CPZ_SESSION_RESIGN);
    assert_int_equal(cpz_session_get_state(session).winner, 1);
    cpz_session_destroy(session);
}

TEST(a_blind_pick_has_no_hint)
{
    char move[CPZ_SESSION_MOVE_SIZE];
    cpz_session *session = guerra_between("person", "person", 1);
    deal_from(session, IN_ORDER);
    play(session, "2c 2p");
    assert_int_equal(cpz_session_hint(session, move, NULL), CPZ_NO_ANSWER);
    assert_false(cpz_session_get_snapshot(session)->game_helped);
    cpz_session_destroy(session);
}

TEST(advice_is_the_champions_card)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        cpz_session *session = guerra_between("champion", "random", seed);
        assert_ok(cpz_session_deal(session));
        while (cpz_session_get_state(session).due == CPZ_SESSION_COMPUTER) {
            cpz_session_advice advice;
            cpz_guerra_view view = latest(session).views[0];
            bool chooses = view.phase == CPZ_GUERRA_CHOOSE;
            if (chooses)
                assert_ok(cpz_session_guerra_advise(session, &advice, NULL));
            assert_true(play_computer(session) && play_computer(session));
            if (!chooses)
                continue;
            cpz_guerra_turn turn = latest(session).turn;
            cpz_card_set advised =
                1ULL << advice.card | 1ULL << advice.kept[0] | 1ULL << advice.kept[1];
            for (int i = 0; i < CPZ_GUERRA_HAND_SIZE; i++)
                assert_true(advised >> view.hand.cards[i] & 1);
            assert_int_equal(turn.shown[0], advice.card);
        }
        assert_true(cpz_session_get_snapshot(session)->game_helped);
        cpz_session_destroy(session);
    }
}

static cpz_status play_last_drawn(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                                  cpz_random *random)
{
    (void)context, (void)random;
    move->card = view->hand.cards[view->hand.count - 1];
    return CPZ_OK;
}

TEST(a_strategy_of_ones_own_takes_a_seat)
{
    cpz_session *session = guerra_between("lowest", "outside", 1);
    cpz_guerra_strategy strategy = CPZ_GUERRA_STRATEGY_INIT;
    assert_int_equal(cpz_session_seat_guerra(session, 0, &strategy), CPZ_BAD_ARGUMENT);
    strategy.choose = play_last_drawn;
    assert_ok(cpz_session_seat_guerra(session, 0, &strategy));
    assert_int_equal(cpz_session_seat(session, 0, "level1"), CPZ_BAD_ARGUMENT);
    deal_from(session, IN_ORDER);
    assert_true(play_computer(session));
    assert_string_equal(cpz_session_get_snapshot(session)->moves, "3c");
    assert_due(session, CPZ_SESSION_OUTSIDE);
    cpz_session_destroy(session);
}

TEST(each_game_refuses_the_others_calls)
{
    cpz_session *cards = guerra_between("person", "person", 1);
    cpz_session *dice = flip_between("person", "person", 1, 2, 1);
    cpz_flip_reason reason;
    cpz_session_review review;
    cpz_guerra_step step;
    cpz_session_advice advice;
    const cpz_guerra_strategy strategy = {NULL, play_last_drawn, NULL};
    assert_ok(cpz_session_deal(cards));
    assert_ok(cpz_session_deal(dice));
    play(cards, CPZ_SESSION_RESIGN);
    assert_int_equal(cpz_session_flip_match(cards).target, 0);
    assert_int_equal(cpz_session_flip_explain(cards, &reason, 0, NULL, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_flip_review(cards, &review), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_guerra_step(dice, &step, 0), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_guerra_advise(dice, &advice, NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_session_seat_guerra(dice, 0, &strategy), CPZ_BAD_ARGUMENT);
    cpz_session_destroy(cards);
    cpz_session_destroy(dice);
}

static void take_a_hint(const cpz_options *options)
{
    char hint[CPZ_SESSION_MOVE_SIZE], move[CPZ_SESSION_MOVE_SIZE];
    cpz_session *session;
    assert_ok_when_retried(cpz_session_create_guerra(&session, 1, options));
    assert_ok_when_retried(cpz_session_seat(session, 0, "lowest"));
    assert_ok_when_retried(cpz_session_seat(session, 0, "champion"));
    assert_ok(cpz_session_deal(session));
    assert_ok_when_retried(cpz_session_hint(session, hint, NULL));
    assert_ok(cpz_session_think(session, move));
    assert_string_equal(hint, move);
    cpz_session_destroy(session);
}

TEST(any_allocation_may_fail)
{
    fail_each_allocation(take_a_hint);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_goes_as_by_the_bare_rules_and_tiebreaks_are_counted_apart),
        cmocka_unit_test(a_chosen_deal_is_no_help_and_earlier_moments_can_be_seen),
        cmocka_unit_test(a_blind_pick_has_no_hint),
        cmocka_unit_test(advice_is_the_champions_card),
        cmocka_unit_test(a_strategy_of_ones_own_takes_a_seat),
        cmocka_unit_test(each_game_refuses_the_others_calls),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
