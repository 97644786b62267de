#include "guerra/helpers.h"
#include "guerra/players.h"

#include <math.h>

static cpz_guerra_result play(cpz_guerra_player *first, cpz_guerra_player *second, uint64_t seed)
{
    const cpz_guerra_strategy strategies[] = {cpz_guerra_player_strategy(first),
                                              cpz_guerra_player_strategy(second)};
    cpz_guerra_result result;
    assert_ok(cpz_guerra_play(&result, strategies, seed, NULL));
    return result;
}

static void reshuffling_the_hidden_cards_never_changes_its_choice(void **name)
{
    cpz_guerra_player *champion = player_named(*name), *other = player_named(*name);
    for (uint64_t seed = 0; seed < 100; seed++) {
        cpz_random random;
        cpz_random_seed(&random, seed, 1);
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        for (int seat = (int)(seed / 2 % 2); !result_of(game).over;) {
            cpz_guerra_game *twin = with_hidden_cards_shuffled(game, seat, &random);
            cpz_guerra_view view = view_of(game, seat), twin_view = view_of(twin, seat);
            if (view.phase == CPZ_GUERRA_CHOOSE)
                assert_int_equal(choice_of(champion, &view), choice_of(other, &twin_view));
            cpz_guerra_game_destroy(twin);
            assert_true(advance(game, &random) && advance(game, &random));
        }
        cpz_guerra_game_destroy(game);
    }
    cpz_guerra_player_destroy(champion);
    cpz_guerra_player_destroy(other);
}

static void what_it_was_asked_before_never_changes_its_choice(void **name)
{
    enum {
        VIEWS = 1000
    };
    static cpz_guerra_view views[VIEWS];
    cpz_card choices[VIEWS];
    cpz_guerra_player *champion = player_named(*name);
    cpz_random random;
    cpz_random_seed(&random, 1, 1);
    for (uint64_t seed = 0, count = 0; count < VIEWS; seed++) {
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        for (int seat = 0; count < VIEWS && advance(game, &random); seat = 1 - seat) {
            views[count] = view_of(game, seat);
            if (views[count].phase == CPZ_GUERRA_CHOOSE) {
                choices[count] = choice_of(champion, &views[count]);
                count++;
            }
        }
        cpz_guerra_game_destroy(game);
    }
    for (int i = 0; i < VIEWS; i++) {
        int index = i * 377 % VIEWS;
        assert_int_equal(choice_of(champion, &views[index]), choices[index]);
    }
    cpz_guerra_player_destroy(champion);
}

TEST(it_makes_the_plays_that_need_no_calculation)
{
    static const struct {
        const char *hand, *unseen, *my_pile, *their_pile, *best;
        int deck_size;
    } cases[] = {
        /* On the last turn: win it, with the older of equal cards. */
        {"2cKdKc", "5c6c7c", "-", "-", "Kd", 0},
        /* A tie would end the game while it is behind, and the king draws level. */
        {"5dKc2c", "5c5p5t", "-", "9c8c", "Kc", 0},
        /* Both high cards must win a turn, so the low one stays. */
        {"QcKc1c", "5c6c7c8c9c", "-", "3c2c", "Kc", 1},
        /* Ahead, and sure to lose both turns but for a tie, which ends the game now. */
        {"1c2c9c", "9d9p9tKcKd", "4c3c", "-", "9c", 1},
    };
    cpz_guerra_player *champion = player_named("champion");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_guerra_deck unseen = deck_of(cases[i].unseen);
        cpz_guerra_view view = {.deck_size = cases[i].deck_size,
                                .unseen = set_of(&unseen),
                                .hand = deck_of(cases[i].hand),
                                .my_pile = deck_of(cases[i].my_pile),
                                .their_pile = deck_of(cases[i].their_pile)};
        assert_int_equal(choice_of(champion, &view), card_of(cases[i].best));
    }
    cpz_guerra_player_destroy(champion);
}

static void a_view_that_no_game_gives_still_gets_a_card_of_the_hand(void **name)
{
    cpz_guerra_player *champion = player_named(*name);
    cpz_random random;
    cpz_random_seed(&random, 2, 1);
    for (uint64_t seed = 0; seed < 200; seed++) {
        cpz_guerra_view view = {.deck_size = (int)cpz_random_below(&random, 24)};
        view.unseen = EVERY_CARD >> cpz_random_below(&random, 53);
        view.hand = view.my_pile = view.their_pile = view.their_plays = varied_deal(seed);
        view.hand.count = 3;
        view.my_pile.count = (uint8_t)cpz_random_below(&random, 53);
        view.their_pile.count = (uint8_t)cpz_random_below(&random, 53);
        view.their_plays.count = (uint8_t)cpz_random_below(&random, 25);
        view.my_plays = view.their_plays;
        assert_true(set_of(&view.hand) >> choice_of(champion, &view) & 1);
    }
    cpz_guerra_player_destroy(champion);
}

static uint32_t digest_of_games(const char *name)
{
    cpz_guerra_player *player = player_named(name);
    uint32_t digest = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        cpz_guerra_result result = play(player, player, seed);
        digest = digest * 1000003U + (uint32_t)(result.pile_sizes[0] * 64 + result.turns);
    }
    cpz_guerra_player_destroy(player);
    return digest;
}

/* A fingerprint of its play, which must be the same on every platform. */
TEST(it_plays_the_same_games_everywhere)
{
    assert_int_equal(digest_of_games("champion"), 0x622e3e13);
    assert_int_equal(digest_of_games("guarded"), 0x3dd36f66);
}

/* The benchmark has the games that it takes to tell the score to a fraction of a point. */
static void it_beats_highest(void **name)
{
    cpz_guerra_player *player = player_named(*name), *highest = player_named("highest");
    const cpz_guerra_strategy both[] = {cpz_guerra_player_strategy(player),
                                        cpz_guerra_player_strategy(highest)};
    cpz_rating_pairs pairs;
    assert_ok(cpz_guerra_duel(&pairs, both, 1, 4000, NULL, NULL));
    assert_true(cpz_rating_score(&pairs) - cpz_rating_margin(&pairs) > 0.51);
    cpz_guerra_player_destroy(player);
    cpz_guerra_player_destroy(highest);
}

/* With one opening hand in every suit and order, only the hash tells the views apart. */
TEST(guarded_draws_its_card_by_its_odds)
{
    enum {
        VIEWS = 4 * 4 * 4 * 6
    };
    static const int orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                     {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    static const int strengths[] = {3, 5, 12};
    cpz_guerra_player *guarded = player_named("guarded");
    cpz_guerra_view view = {.deck_size = 23, .hand.count = 3};
    int plays[CPZ_RANKS] = {0};
    for (int i = VIEWS - 1; i >= 0; i--) {
        for (int place = 0; place < 3; place++)
            view.hand.cards[place] =
                (cpz_card)((i >> 2 * place) % 4 * CPZ_RANKS + strengths[orders[i / 64][place]]);
        view.unseen = EVERY_CARD & ~set_of(&view.hand);
        plays[choice_of(guarded, &view) % CPZ_RANKS]++;
    }
    int64_t forecast[CPZ_RANKS], scores[3];
    uint32_t odds[3];
    cpz_guerra_champion *mind = cpz_guerra_champion_in(guarded);
    cpz_guerra_forecast(&mind->forecaster, forecast, &view);
    cpz_guerra_weigh_cards(&mind->outlook, scores, &view, forecast);
    cpz_guerra_guard(odds, scores, forecast);
    assert_true(odds[0] > 0 && odds[1] > 0 && odds[0] != odds[1]);
    for (int place = 0; place < 3; place++) {
        double expected = (double)odds[place] * (int)VIEWS / (odds[0] + odds[1] + odds[2]);
        assert_true(fabs(plays[strengths[place]] - expected) <= 3 * sqrt(expected));
    }
    cpz_guerra_player_destroy(guarded);
}

#define FOR_BOTH(test)                                                                             \
    cmocka_unit_test_prestate(test, "champion"), cmocka_unit_test_prestate(test, "guarded")

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_BOTH(reshuffling_the_hidden_cards_never_changes_its_choice),
        FOR_BOTH(what_it_was_asked_before_never_changes_its_choice),
        cmocka_unit_test(it_makes_the_plays_that_need_no_calculation),
        FOR_BOTH(a_view_that_no_game_gives_still_gets_a_card_of_the_hand),
        cmocka_unit_test(it_plays_the_same_games_everywhere),
        FOR_BOTH(it_beats_highest),
        cmocka_unit_test(guarded_draws_its_card_by_its_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
