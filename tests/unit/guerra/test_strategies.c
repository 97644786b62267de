#include "guerra/helpers.h"
#include "support/allocator.h"

#include <string.h>

TEST(the_players_are_listed_and_made_by_name)
{
    static const char *const names[] = {"random",  "lowest",   "middle", "highest",
                                        "counter", "champion", "guarded"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(cpz_guerra_player_name(i), names[i]);
    assert_null(cpz_guerra_player_name(COUNT_OF(names)));
    cpz_guerra_player *player;
    assert_int_equal(cpz_guerra_player_create(&player, "Champion", NULL), CPZ_BAD_ARGUMENT);
    assert_null(player);
    cpz_guerra_player_destroy(player);
}

static cpz_card oldest_of_rank(const cpz_guerra_view *view, int rank)
{
    for (int i = 0; i < 3; i++)
        if (cpz_card_rank(view->hand.cards[i]) == rank)
            return view->hand.cards[i];
    return CPZ_NO_CARD;
}

static cpz_card nth_lowest(const cpz_guerra_view *view, int place)
{
    for (int rank = 1; rank <= 13; rank++)
        for (int i = 0; i < 3; i++)
            if (cpz_card_rank(view->hand.cards[i]) == rank && place-- == 0)
                return oldest_of_rank(view, rank);
    return CPZ_NO_CARD;
}

static cpz_card counters_card(const cpz_guerra_view *view)
{
    if (view->deck_size < 3)
        return nth_lowest(view, 2);
    for (int place = 0; place < 3; place++) {
        cpz_card mine = nth_lowest(view, place);
        int beaten = 0, unseen = 0;
        for (cpz_card card = 0; card < 52; card++) {
            if (view->unseen >> card & 1) {
                unseen++;
                beaten += cpz_card_rank(card) < cpz_card_rank(mine);
            }
        }
        if (2 * beaten > unseen)
            return mine;
    }
    return nth_lowest(view, 0);
}

TEST(the_baselines_play_as_described)
{
    cpz_guerra_player *players[4];
    for (size_t i = 0; i < 4; i++)
        players[i] = player_named(cpz_guerra_player_name(i + 1));
    for (uint64_t seed = 0; seed < 500; seed++) {
        cpz_random random;
        cpz_random_seed(&random, seed, 1);
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        do {
            cpz_guerra_view view = view_of(game, 0);
            for (int i = 0; i < 4 && view.phase == CPZ_GUERRA_CHOOSE; i++)
                assert_int_equal(choice_of(players[i], &view),
                                 i < 3 ? nth_lowest(&view, i) : counters_card(&view));
        } while (advance(game, &random));
        cpz_guerra_game_destroy(game);
    }
    for (size_t i = 0; i < 4; i++)
        cpz_guerra_player_destroy(players[i]);
}

static cpz_guerra_result play_move_by_move(const cpz_guerra_strategy strategies[2], uint64_t seed)
{
    cpz_guerra_deck deal;
    cpz_guerra_deck_deal(&deal, seed);
    cpz_guerra_game *game = game_of_deal(deal);
    cpz_random generators[2];
    cpz_random_seed(&generators[0], seed, 1);
    cpz_random_seed(&generators[1], seed, 2);
    for (int seat = 0; !result_of(game).over; seat = 1 - seat) {
        cpz_guerra_view view = view_of(game, seat);
        cpz_guerra_move move;
        assert_ok(cpz_guerra_strategy_move(&strategies[seat], &move, &view, &generators[seat]));
        assert_ok(cpz_guerra_game_apply(game, seat, &move, NULL));
    }
    cpz_guerra_result result = result_of(game);
    cpz_guerra_game_destroy(game);
    return result;
}

static void assert_one_call_agrees(size_t first_index, size_t second_index, uint64_t games)
{
    cpz_guerra_player *first = player_named(cpz_guerra_player_name(first_index));
    cpz_guerra_player *second = player_named(cpz_guerra_player_name(second_index));
    const cpz_guerra_strategy strategies[] = {cpz_guerra_player_strategy(first),
                                              cpz_guerra_player_strategy(second)};
    for (uint64_t game = 0; game < games; game++) {
        uint64_t seed = (first_index * 6 + second_index) * games + game;
        cpz_guerra_result result;
        assert_ok(cpz_guerra_play(&result, strategies, seed, NULL));
        assert_same_result(result, play_move_by_move(strategies, seed));
    }
    cpz_guerra_player_destroy(first);
    cpz_guerra_player_destroy(second);
}

/* Two baselines take a short cut, and the champion makes the call use a table. */
TEST(one_call_plays_the_same_game_as_the_steps)
{
    for (size_t first = 0; first < 5; first++) {
        for (size_t second = 0; second < 5; second++)
            assert_one_call_agrees(first, second, 1000);
        assert_one_call_agrees(first, 5, 40);
    }
}

/* 19.65 turns; 76% with a tie; 20% end in one; 10.3% drawn. Each range allows for the rounding of
 * the figure and three standard errors. */
TEST(random_play_gives_the_known_figures)
{
    cpz_guerra_player *player = player_named("random");
    const cpz_guerra_strategy strategies[] = {cpz_guerra_player_strategy(player),
                                              cpz_guerra_player_strategy(player)};
    int turns = 0, with_tie = 0, ended_in_tie = 0, drawn = 0;
    for (uint64_t seed = 0; seed < 100000; seed++) {
        cpz_guerra_result result;
        assert_ok(cpz_guerra_play(&result, strategies, seed, NULL));
        assert_true(result.over && (result.tied_turns > 0 || result.turns == 24));
        turns += result.turns;
        with_tie += result.tied_turns > 0;
        ended_in_tie += result.unclaimed > 0;
        drawn += result.winner == CPZ_GUERRA_NOBODY;
    }
    assert_in_range(turns, 1961000, 1969000);
    assert_in_range(with_tie, 75100, 76900);
    assert_in_range(ended_in_tie, 19100, 20900);
    assert_in_range(drawn, 9950, 10650);
    cpz_guerra_player_destroy(player);
}

typedef struct script {
    cpz_status status;
    cpz_guerra_move move;
} script;

static cpz_status follow_script(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                                cpz_random *random)
{
    (void)view, (void)random;
    const script *lines = context;
    *move = lines->move;
    return lines->status;
}

static cpz_status play_oldest(void *context, cpz_guerra_move *move, const cpz_guerra_view *view,
                              cpz_random *random)
{
    (void)context, (void)random;
    move->card = view->hand.cards[0];
    return CPZ_OK;
}

static cpz_status play_against(script lines, cpz_guerra_move_fn choose, cpz_error *error)
{
    const cpz_guerra_strategy strategies[] = {
        {NULL, play_oldest, NULL},
        {&lines, choose, follow_script},
    };
    cpz_guerra_result result = {.turns = -1};
    cpz_status status = cpz_guerra_play(&result, strategies, 3, error);
    assert_true(status == CPZ_OK ? result.tied_turns > 0 : result.turns == -1);
    return status;
}

TEST(a_strategy_is_held_to_the_rules)
{
    cpz_error error;
    assert_ok(play_against((script){CPZ_OK, {.pick = 4}}, play_oldest, NULL));
    assert_int_equal(play_against((script){CPZ_OK, {.pick = 5}}, play_oldest, &error),
                     CPZ_ILLEGAL_MOVE);
    assert_error_is(&error, CPZ_ERROR_GUERRA_NOT_A_PICK, 0, "not 5");
    assert_int_equal(play_against((script){CPZ_OK, {.card = 0}}, follow_script, &error),
                     CPZ_ILLEGAL_MOVE);
    assert_error_is(&error, CPZ_ERROR_GUERRA_NOT_IN_HAND, 0, "1c is not a card of the hand");
    assert_int_equal(error.number[0], 1);
    assert_int_equal(play_against((script){CPZ_BAD_INPUT, {0}}, follow_script, &error),
                     CPZ_BAD_INPUT);
    assert_error_is(&error, CPZ_ERROR_GUERRA_STRATEGY_FAILED, 0, "strategy 1 gave no move");
    assert_int_equal(play_against((script){CPZ_CANCELLED, {0}}, follow_script, NULL),
                     CPZ_CANCELLED);
    assert_int_equal(play_against((script){CPZ_OK, {0}}, NULL, NULL), CPZ_BAD_ARGUMENT);
}

TEST(a_duel_plays_each_deal_from_both_seats)
{
    cpz_guerra_player *highest = player_named("highest"), *careless = player_named("random");
    const cpz_guerra_strategy both[] = {cpz_guerra_player_strategy(highest),
                                        cpz_guerra_player_strategy(careless),
                                        cpz_guerra_player_strategy(highest)};
    cpz_rating_pairs pairs, expected = {{0}};
    for (uint64_t deal = 0; deal < 500; deal++) {
        cpz_random random;
        cpz_random_seed(&random, 7, deal);
        uint64_t seed = cpz_random_next(&random);
        int half_points = 0;
        for (int seat = 0; seat < 2; seat++) {
            cpz_guerra_result result;
            assert_ok(cpz_guerra_play(&result, both + seat, seed, NULL));
            half_points += result.winner == seat ? 2 : result.winner == CPZ_GUERRA_NOBODY;
        }
        expected.count[half_points]++;
    }
    assert_ok(cpz_guerra_duel(&pairs, both, 7, 999, NULL, NULL));
    assert_memory_equal(&pairs, &expected, sizeof pairs);
    cpz_guerra_player_destroy(highest);
    cpz_guerra_player_destroy(careless);
}

/* Plays one whole game, and fails at the start of the next. */
static cpz_status tire(void *games, cpz_guerra_move *move, const cpz_guerra_view *view,
                       cpz_random *random)
{
    *(int *)games += view->my_plays.count == 0;
    return *(int *)games > 1 ? CPZ_BAD_INPUT : play_oldest(NULL, move, view, random);
}

static bool stop_halfway(void *context, uint64_t done, uint64_t total)
{
    *(uint64_t *)context = done;
    return 2 * done < total;
}

TEST(a_duel_that_stops_blames_the_right_strategy_and_gives_no_result)
{
    cpz_rating_pairs pairs = {{9}};
    cpz_error error;
    cpz_guerra_strategy both[] = {{NULL, play_oldest, NULL}, {&(int){0}, tire, NULL}};
    assert_int_equal(cpz_guerra_duel(&pairs, both, 1, 2, NULL, &error), CPZ_BAD_INPUT);
    assert_error_is(&error, CPZ_ERROR_GUERRA_STRATEGY_FAILED, 0, "strategy 1 gave no move");
    both[1].choose = NULL;
    assert_int_equal(cpz_guerra_duel(&pairs, both, 1, 2, NULL, NULL), CPZ_BAD_ARGUMENT);

    uint64_t done = 0;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.progress = stop_halfway;
    options.progress_context = &done;
    both[1] = both[0];
    assert_int_equal(cpz_guerra_duel(&pairs, both, 1, 20, &options, NULL), CPZ_CANCELLED);
    assert_int_equal(done, 10);
    assert_int_equal(pairs.count[0], 9);
}

TEST(a_baseline_may_be_given_another_way_to_pick)
{
    cpz_guerra_player *player = player_named("highest");
    cpz_guerra_strategy strategies[] = {cpz_guerra_player_strategy(player),
                                        cpz_guerra_player_strategy(player)};
    strategies[1].pick = play_oldest;
    for (uint64_t seed = 0; seed < 20; seed++) {
        cpz_guerra_result result;
        cpz_status status = cpz_guerra_play(&result, strategies, seed, NULL);
        /* That function gives no pick, so no tiebreak can be settled. */
        assert_true(status == CPZ_ILLEGAL_MOVE || result.tied_turns == (result.unclaimed == 2));
    }
    cpz_guerra_player_destroy(player);
}

TEST(a_malformed_view_never_reaches_a_strategy)
{
    cpz_guerra_game *game = game_of_text(ORDERED " 2c,1p");
    cpz_guerra_view views[9];
    for (size_t i = 0; i < COUNT_OF(views); i++)
        views[i] = view_of(game, 0);
    views[1].phase = CPZ_GUERRA_OVER;
    views[2].deck_size = 24;
    views[3].deck_size = -1;
    views[4].unseen = UINT64_MAX;
    views[5].hand.count = 2;
    views[6].hand.cards[1] = 52;
    views[7].their_plays.count = views[7].my_plays.count = 25;
    views[8].my_pile.count = 53;

    const cpz_guerra_strategy strategy = {NULL, play_oldest, NULL};
    cpz_random random;
    cpz_random_seed(&random, 1, 1);
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        cpz_guerra_move move;
        assert_int_equal(cpz_guerra_strategy_move(&strategy, &move, &views[i], &random),
                         i == 0 ? CPZ_OK : CPZ_BAD_ARGUMENT);
    }
    cpz_guerra_game_destroy(game);
}

static void make_players(const cpz_options *options)
{
    cpz_guerra_game *game = game_of_text(ORDERED);
    cpz_guerra_view view = view_of(game, 0);
    for (size_t i = 1; cpz_guerra_player_name(i); i++) {
        cpz_guerra_player *player;
        assert_ok_when_retried(
            cpz_guerra_player_create(&player, cpz_guerra_player_name(i), options));
        assert_true(set_of(&view.hand) >> choice_of(player, &view) & 1);
        cpz_guerra_player_destroy(player);
    }
    cpz_guerra_game_destroy(game);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(make_players);
}

TEST(the_champion_fits_in_half_a_mebibyte)
{
    cpz_guerra_player *player;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 1 << 19;
    assert_ok(cpz_guerra_player_create(&player, "champion", &options));
    cpz_guerra_player_destroy(player);
    options.max_memory = 1 << 16;
    assert_int_equal(cpz_guerra_player_create(&player, "champion", &options), CPZ_MEMORY_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_players_are_listed_and_made_by_name),
        cmocka_unit_test(the_baselines_play_as_described),
        cmocka_unit_test(one_call_plays_the_same_game_as_the_steps),
        cmocka_unit_test(random_play_gives_the_known_figures),
        cmocka_unit_test(a_strategy_is_held_to_the_rules),
        cmocka_unit_test(a_duel_plays_each_deal_from_both_seats),
        cmocka_unit_test(a_duel_that_stops_blames_the_right_strategy_and_gives_no_result),
        cmocka_unit_test(a_baseline_may_be_given_another_way_to_pick),
        cmocka_unit_test(a_malformed_view_never_reaches_a_strategy),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(the_champion_fits_in_half_a_mebibyte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
