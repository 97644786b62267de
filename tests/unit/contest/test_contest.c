#include "support/allocator.h"

#include <cardpuzzle/contest.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const cpz_contest_terms two = {.players = 2, .seed = 1};

static cpz_scoreboard *board_for(const cpz_contest_terms *terms)
{
    cpz_scoreboard *board;
    assert_ok(cpz_scoreboard_create(&board, terms, NULL));
    return board;
}

TEST(a_round_gives_each_pairing_one_deal_from_both_seats)
{
    enum {
        MOST = 33
    };
    for (int count = 2; count <= MOST; count++) {
        const cpz_contest_terms terms = {.players = count, .seed = 5, .same_deals = count % 3 == 0};
        int met[MOST][MOST] = {{0}};
        uint64_t round = cpz_contest_round_size(&terms);
        for (uint64_t number = round; number < 2 * round; number++) {
            cpz_contest_game one = cpz_contest_schedule(&terms, number);
            cpz_contest_game twin = cpz_contest_schedule(&terms, number ^ 1);
            met[one.players[0]][one.players[1]]++;
            assert_int_equal(one.players[0], twin.players[1]);
            assert_int_equal(one.seed, twin.seed);
            assert_int_equal(one.seed == cpz_contest_schedule(&terms, number - 2).seed,
                             terms.same_deals && number >= round + 2);
        }
        for (int one = 0; one < count; one++)
            for (int other = 0; other < count; other++)
                assert_int_equal(met[one][other], one != other);
    }
}

TEST(the_order_of_pairings_is_that_of_stored_results)
{
    static const int four[] = {0, 3, 1, 2, 1, 3, 0, 2, 2, 3, 0, 1};
    const cpz_contest_terms circle = {.players = 4};
    const cpz_contest_terms listed = {.players = 4, .pairings = four, .pairing_count = 6};
    for (uint64_t number = 0; number < 30; number++) {
        cpz_contest_game one = cpz_contest_schedule(&circle, number);
        cpz_contest_game other = cpz_contest_schedule(&listed, number);
        assert_memory_equal(one.players, other.players, sizeof one.players);
        assert_int_equal(one.seed, other.seed);
    }
}

TEST(terms_out_of_range_are_refused)
{
    const cpz_contest_terms wrong[] = {
        {.players = 1},
        {.players = 4097},
        {.players = 2, .dice = 6},
        {.players = 2, .pairing_count = 1},
        {.players = 2, .pairings = (const int[]){0, 2}, .pairing_count = 1},
        {.players = 2, .pairings = (const int[]){1, 1}, .pairing_count = 1}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        cpz_referee *referee;
        cpz_scoreboard *board;
        assert_int_equal(cpz_referee_create(&referee, &wrong[i], NULL), CPZ_BAD_ARGUMENT);
        assert_int_equal(cpz_scoreboard_create(&board, &wrong[i], NULL), CPZ_BAD_ARGUMENT);
        cpz_referee_destroy(referee);
        cpz_scoreboard_destroy(board);
    }
}

/* Also holds the contest against the duel of the same seed. */
static cpz_scoreboard *play(const cpz_contest_terms *terms, const char *const names[2],
                            uint64_t games, const cpz_options *options)
{
    cpz_referee *referee;
    cpz_scoreboard *board;
    cpz_contest_strategy both[2];
    assert_ok_when_retried(cpz_referee_create(&referee, terms, options));
    assert_ok_when_retried(cpz_scoreboard_create(&board, terms, options));
    assert_int_equal(cpz_referee_built_in(referee, both, "nobody"), CPZ_BAD_ARGUMENT);
    for (int i = 0; i < 2; i++)
        assert_ok_when_retried(cpz_referee_built_in(referee, &both[i], names[i]));
    for (uint64_t number = 0; number < games; number++) {
        cpz_contest_game game = cpz_contest_schedule(terms, number);
        const cpz_contest_strategy *seats[] = {&both[game.players[0]], &both[game.players[1]]};
        assert_ok(cpz_referee_play(referee, &game, seats, NULL, NULL));
        cpz_scoreboard_add(board, &game);
    }
    cpz_rating_pairs pairs;
    assert_ok(terms->rules == CPZ_CONTEST_FLIP
                  ? cpz_flip_duel(&pairs, (cpz_flip_strategy[]){both[0].flip, both[1].flip},
                                  terms->seed, CPZ_FLIP_DICE, games, NULL, NULL)
                  : cpz_guerra_duel(&pairs, (cpz_guerra_strategy[]){both[0].guerra, both[1].guerra},
                                    terms->seed, games, NULL, NULL));
    cpz_contest_totals totals = cpz_scoreboard_totals(board, 0, 1);
    assert_memory_equal(&pairs, &totals.pairs, sizeof pairs);
    cpz_referee_destroy(referee);
    return board;
}

TEST(a_seed_gives_the_results_that_the_manual_shows)
{
    cpz_scoreboard *board = play(&two, (const char *[]){"highest", "random"}, 10000, NULL);
    cpz_contest_totals totals = cpz_scoreboard_totals(board, 0, -1);
    cpz_rating_standing rows[2];
    assert_true(totals.wins == 5487 && totals.draws == 994 && totals.losses == 3519);
    assert_ok(cpz_scoreboard_rank(board, rows));
    assert_true(rows[0].player == 0 && rows[0].score == cpz_rating_score(&totals.pairs));
    cpz_scoreboard_destroy(board);

    const cpz_contest_terms flip = {.rules = CPZ_CONTEST_FLIP, .players = 2, .seed = 1};
    board = play(&flip, (const char *[]){"level3", "greedy"}, 2000, NULL);
    totals = cpz_scoreboard_totals(board, 0, -1);
    assert_true(totals.games == 2000 && totals.wins == 1548 && totals.points == 8437);
    assert_true(cpz_rating_score(&totals.pairs) == 1548 / 2000.0);
    assert_int_equal(cpz_scoreboard_totals(board, 1, 0).points, 2080);
    cpz_scoreboard_destroy(board);
}

static void play_both_games(const cpz_options *options)
{
    const cpz_contest_terms flip = {.rules = CPZ_CONTEST_FLIP, .players = 2};
    cpz_scoreboard_destroy(play(&two, (const char *[]){"counter", "counter"}, 2, options));
    cpz_scoreboard_destroy(play(&flip, (const char *[]){"greedy", "greedy"}, 2, options));
}

TEST(any_allocation_may_fail)
{
    fail_each_allocation(play_both_games);
}

TEST(with_same_deals_a_game_of_flip_needs_no_game_before_it)
{
    const cpz_contest_terms terms = {.rules = CPZ_CONTEST_FLIP, .players = 2, .same_deals = true};
    cpz_referee *referee;
    cpz_contest_strategy any;
    int points[20];
    assert_ok(cpz_referee_create(&referee, &terms, NULL));
    assert_ok(cpz_referee_built_in(referee, &any, "random"));
    for (uint64_t step = 0; step < 40; step++) {
        cpz_contest_game game = cpz_contest_schedule(&terms, step < 20 ? step : 39 - step);
        assert_ok(cpz_referee_play(referee, &game, (const cpz_contest_strategy *[]){&any, &any},
                                   NULL, NULL));
        if (step < 20)
            points[step] = game.points[0] - game.points[1];
        assert_int_equal(points[game.number], game.points[0] - game.points[1]);
    }
    cpz_referee_destroy(referee);
}

static cpz_status give_up_on_turn(void *turn, cpz_guerra_move *move, const cpz_guerra_view *view,
                                  cpz_random *random)
{
    (void)random;
    move->card = view->hand.cards[0];
    return view->my_plays.count + 1 == *(int *)turn ? CPZ_NO_ANSWER : CPZ_OK;
}

TEST(the_seat_does_not_decide_who_forfeits)
{
    cpz_referee *referee;
    assert_ok(cpz_referee_create(&referee, &two, NULL));
    for (int turn = 2; turn <= 4; turn++) {
        const cpz_contest_strategy first = {.guerra = {&(int){3}, give_up_on_turn, NULL}};
        const cpz_contest_strategy second = {.guerra = {&turn, give_up_on_turn, NULL}};
        cpz_contest_game game = cpz_contest_schedule(&two, 0);
        char text[CPZ_GUERRA_GAME_TEXT_SIZE];
        assert_int_equal(cpz_referee_play(referee, &game,
                                          (const cpz_contest_strategy *[]){&first, &second}, text,
                                          NULL),
                         CPZ_NO_ANSWER);
        assert_int_equal(cpz_contest_half_points(&game, 0), turn < 3 ? 2 : 0);
        assert_int_equal(cpz_contest_half_points(&game, 1), turn > 3 ? 2 : 0);
        char steps[sizeof " 1c,1d 2c,2d"];
        snprintf(steps, sizeof steps, turn < 3 ? " %.2s,%.2s" : " %.2s,%.2s %.2s,%.2s", text,
                 text + CPZ_CARDS, text + 2, text + CPZ_CARDS + 2);
        assert_string_equal(text + 2 * (size_t)CPZ_CARDS, steps);
    }
    cpz_referee_destroy(referee);
}

/* Plays its first card again, if its second hand is all of one suit. */
static cpz_status slip_rarely(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                              cpz_random *random)
{
    (void)context;
    (void)random;
    const cpz_card *hand = view->hand.cards;
    bool slips =
        view->my_plays.count == 1 && hand[0] / 13 == hand[1] / 13 && hand[1] / 13 == hand[2] / 13;
    move->card = slips ? view->my_plays.cards[0] : hand[0];
    return CPZ_OK;
}

TEST(an_illegal_move_in_a_duel_can_be_repeated_from_its_error)
{
    const cpz_guerra_strategy sound = {&(int){0}, give_up_on_turn, NULL};
    const cpz_guerra_strategy seats[] = {sound, {NULL, slip_rarely, NULL}, sound};
    for (uint64_t seed = 0; seed < 20; seed++) {
        cpz_error error, again;
        char text[200], expected[200];
        assert_int_equal(cpz_guerra_duel(&(cpz_rating_pairs){{0}}, seats, seed, 1000, NULL, &error),
                         CPZ_ILLEGAL_MOVE);
        assert_int_equal(cpz_guerra_play(&(cpz_guerra_result){0}, seats + (error.number[1] + 1) % 2,
                                         (uint64_t)error.number[2], &again),
                         CPZ_ILLEGAL_MOVE);
        assert_int_equal(error.code, again.code);
        cpz_error_format(text, sizeof text, &error);
        snprintf(expected, sizeof expected,
                 "strategy 1 played %s, which is illegal, in game %" PRId64 " (seed %" PRIu64 ")",
                 again.text[0], error.number[1], (uint64_t)error.number[2]);
        assert_string_equal(text, expected);
    }
}

static cpz_status take_unowed_change(void *context, cpz_flip_move *move, const cpz_flip_view *view,
                                     cpz_random *random)
{
    (void)context;
    (void)view;
    (void)random;
    *move = (cpz_flip_move){.action = CPZ_FLIP_CHANGE};
    return CPZ_OK;
}

TEST(an_illegal_move_in_flips_duel_is_named_too)
{
    const cpz_flip_strategy both[] = {{NULL, take_unowed_change}, {NULL, take_unowed_change}};
    cpz_error error;
    char text[200];
    assert_int_equal(cpz_flip_duel(&(cpz_rating_pairs){{0}}, both, UINT64_MAX, 5, 9, NULL, &error),
                     CPZ_ILLEGAL_MOVE);
    cpz_error_format(text, sizeof text, &error);
    assert_non_null(
        strstr(text, "played c-, which is illegal, in game 1 (seed 18446744073709551615)"));
}

/* Adds games in which player 0 has `own` for a forfeit, and player 1 `other`. */
static bool is_out_after(cpz_scoreboard *board, int count, cpz_forfeit own, cpz_forfeit other)
{
    for (int i = 0; i < count; i++) {
        cpz_contest_game game =
            cpz_contest_schedule(&two, cpz_scoreboard_totals(board, 0, 1).games);
        game.forfeits[game.players[0]] = own;
        game.forfeits[game.players[1]] = other;
        cpz_scoreboard_add(board, &game);
    }
    return cpz_scoreboard_is_disqualified(board, 0);
}

TEST(ten_forfeits_in_a_row_disqualify)
{
    cpz_scoreboard *board = board_for(&two);
    assert_false(is_out_after(board, 9, CPZ_FORFEIT_MOVE, CPZ_FORFEIT_NONE));
    assert_false(is_out_after(board, 1, CPZ_FORFEIT_NONE, CPZ_FORFEIT_NONE));
    assert_false(is_out_after(board, 9, CPZ_FORFEIT_MOVE, CPZ_FORFEIT_NONE));
    assert_false(is_out_after(board, 1, CPZ_FORFEIT_NONE, CPZ_FORFEIT_MOVE));
    assert_true(is_out_after(board, 1, CPZ_FORFEIT_TIMEOUT, CPZ_FORFEIT_NONE));
    assert_false(cpz_scoreboard_is_disqualified(board, 1));
    assert_int_equal(cpz_scoreboard_totals(board, 0, -1).forfeits, 19);
    cpz_scoreboard_destroy(board);
}

TEST(three_failed_starts_in_a_row_disqualify)
{
    cpz_scoreboard *board = board_for(&two);
    assert_false(is_out_after(board, 2, CPZ_FORFEIT_START, CPZ_FORFEIT_NONE));
    assert_false(is_out_after(board, 1, CPZ_FORFEIT_MOVE, CPZ_FORFEIT_NONE));
    assert_false(is_out_after(board, 2, CPZ_FORFEIT_START, CPZ_FORFEIT_NONE));
    assert_true(is_out_after(board, 1, CPZ_FORFEIT_START_TIMEOUT, CPZ_FORFEIT_NONE));
    cpz_scoreboard_destroy(board);
}

TEST(a_hundred_timeouts_disqualify_unless_they_are_rare)
{
    for (int finished = 9; finished <= 10; finished++) {
        cpz_scoreboard *board = board_for(&two);
        for (int timeouts = 1; timeouts <= 100; timeouts++) {
            assert_false(is_out_after(board, finished, CPZ_FORFEIT_NONE, CPZ_FORFEIT_NONE));
            assert_int_equal(is_out_after(board, 1, CPZ_FORFEIT_TIMEOUT, CPZ_FORFEIT_NONE),
                             timeouts == 100 && finished == 9);
        }
        cpz_scoreboard_destroy(board);
    }
}

TEST(strict_terms_allow_three_timeouts_and_no_slowness)
{
    const cpz_contest_terms strict = {.players = 2, .is_strict = true};
    cpz_scoreboard *late = board_for(&strict), *slow = board_for(&strict);
    assert_false(is_out_after(late, 3, CPZ_FORFEIT_TIMEOUT, CPZ_FORFEIT_NONE));
    assert_true(is_out_after(late, 1, CPZ_FORFEIT_TIMEOUT, CPZ_FORFEIT_NONE));
    assert_true(is_out_after(slow, 1, CPZ_FORFEIT_TOO_SLOW, CPZ_FORFEIT_NONE));
    cpz_scoreboard_destroy(late);
    cpz_scoreboard_destroy(slow);
}

TEST(both_lose_a_game_that_both_forfeit)
{
    cpz_scoreboard *board = board_for(&two);
    cpz_rating_standing rows[2];
    is_out_after(board, 2, CPZ_FORFEIT_MOVE, CPZ_FORFEIT_TIMEOUT);
    assert_ok(cpz_scoreboard_rank(board, rows));
    for (int i = 0; i < 2; i++) {
        cpz_contest_totals totals = cpz_scoreboard_totals(board, i, -1);
        assert_true(totals.losses == 2 && totals.forfeits == 2);
        assert_true(rows[i].score == 0 && rows[i].elo == 1500);
    }
    cpz_scoreboard_destroy(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_gives_each_pairing_one_deal_from_both_seats),
        cmocka_unit_test(the_order_of_pairings_is_that_of_stored_results),
        cmocka_unit_test(terms_out_of_range_are_refused),
        cmocka_unit_test(a_seed_gives_the_results_that_the_manual_shows),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(with_same_deals_a_game_of_flip_needs_no_game_before_it),
        cmocka_unit_test(the_seat_does_not_decide_who_forfeits),
        cmocka_unit_test(an_illegal_move_in_a_duel_can_be_repeated_from_its_error),
        cmocka_unit_test(an_illegal_move_in_flips_duel_is_named_too),
        cmocka_unit_test(ten_forfeits_in_a_row_disqualify),
        cmocka_unit_test(three_failed_starts_in_a_row_disqualify),
        cmocka_unit_test(a_hundred_timeouts_disqualify_unless_they_are_rare),
        cmocka_unit_test(strict_terms_allow_three_timeouts_and_no_slowness),
        cmocka_unit_test(both_lose_a_game_that_both_forfeit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
