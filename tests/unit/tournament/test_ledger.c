#include "support/test.h"

#include "bots/ledger.h"
#include "tournament/schedule.h"

static const fault crash = {.kind = FAULT_EXITED, .asked = "pick"};
static const fault hang = {.kind = FAULT_TIMEOUT, .asked = "pick"};
static const fault no_start = {.kind = FAULT_EXITED, .asked = "guerra 1"};

/* Adds games in which player 0 has `own` for a fault and player 1 `other`. */
static void add_games(ledger *book, int count, const fault *own, const fault *other)
{
    for (int i = 0; i < count; i++) {
        int seat = (int)(book->games % 2);
        const fault *faults[] = {own, other};
        outcome game = {.winner = 0};
        if (own || other)
            game = outcome_by_forfeit(faults[seat], faults[1 - seat]);
        assert_true(ledger_add(book, (const int[]){seat, 1 - seat}, &game) == CLI_DONE);
    }
}

TEST(ten_forfeits_in_a_row_disqualify)
{
    ledger book;
    assert_true(ledger_init(&book, 2) == CLI_DONE);
    add_games(&book, 9, &crash, NULL);
    add_games(&book, 1, NULL, NULL);
    add_games(&book, 9, &crash, NULL);
    /* A game that the opponent cut short proves nothing. */
    add_games(&book, 1, NULL, &crash);
    outcome game = {0};
    assert_false(ledger_walkover(&book, &game, (const int[]){1, 0}));
    add_games(&book, 1, &hang, NULL);
    assert_true(ledger_walkover(&book, &game, (const int[]){1, 0}));
    assert_int_equal(game.winner, 0);
    assert_ptr_equal(game.faults[1], &fault_disqualified);
    assert_int_equal(book.conducts[0].faults[FAULT_EXITED].count, 18);
    assert_int_equal(book.conducts[0].faults[FAULT_TIMEOUT].first_game, 21);
    ledger_free(&book);
}

TEST(three_failed_starts_in_a_row_disqualify)
{
    ledger book;
    assert_true(ledger_init(&book, 2) == CLI_DONE);
    add_games(&book, 2, &no_start, NULL);
    add_games(&book, 1, &crash, NULL);
    add_games(&book, 2, &no_start, NULL);
    assert_false(book.conducts[0].disqualified);
    add_games(&book, 1, &no_start, NULL);
    assert_true(book.conducts[0].disqualified);
    ledger_free(&book);
}

TEST(a_hundred_timeouts_disqualify_unless_they_are_rare)
{
    for (int finished = 9; finished <= 10; finished++) {
        ledger book;
        assert_true(ledger_init(&book, 2) == CLI_DONE);
        for (int timeouts = 0; timeouts < 100; timeouts++) {
            assert_false(book.conducts[0].disqualified);
            add_games(&book, finished, NULL, NULL);
            add_games(&book, 1, &hang, NULL);
        }
        assert_int_equal(book.conducts[0].disqualified, finished == 9);
        ledger_free(&book);
    }
}

TEST(both_lose_a_game_that_both_forfeit)
{
    ledger book;
    assert_true(ledger_init(&book, 2) == CLI_DONE);
    add_games(&book, 2, &crash, &hang);
    cpz_rating_standing rows[2];
    assert_int_equal(cpz_rating_rank(rows, book.pairs, 2, false), CPZ_OK);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(ledger_total(&book, i).losses, 2);
        assert_int_equal(ledger_total(&book, i).forfeits, 2);
        assert_true(rows[i].score == 0 && rows[i].elo == 1500);
    }
    ledger_free(&book);
}

TEST(a_round_gives_each_pairing_one_deal_from_both_seats)
{
    enum {
        MOST = 33
    };
    for (int count = 2; count <= MOST; count++) {
        schedule plan;
        int met[MOST][MOST] = {{0}};
        assert_true(schedule_init(&plan, count, 5));
        uint64_t round = (uint64_t)count * (uint64_t)(count - 1);
        for (uint64_t game = round; game < 2 * round; game++) {
            fixture one = schedule_fixture(&plan, game);
            fixture twin = schedule_fixture(&plan, game ^ 1);
            met[one.players[0]][one.players[1]]++;
            assert_int_equal(one.leg, game % 2);
            assert_int_equal(one.players[0], twin.players[1]);
            assert_int_equal(one.deal_seed, twin.deal_seed);
            assert_int_not_equal(one.deal_seed, schedule_fixture(&plan, game - 2).deal_seed);
        }
        for (int one = 0; one < count; one++)
            for (int other = 0; other < count; other++)
                assert_int_equal(met[one][other], one != other);
        schedule_free(&plan);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_forfeits_in_a_row_disqualify),
        cmocka_unit_test(three_failed_starts_in_a_row_disqualify),
        cmocka_unit_test(a_hundred_timeouts_disqualify_unless_they_are_rare),
        cmocka_unit_test(both_lose_a_game_that_both_forfeit),
        cmocka_unit_test(a_round_gives_each_pairing_one_deal_from_both_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
