/* Games made from a view. */
#include "guerra/helpers.h"
#include "support/allocator.h"

#include <math.h>
#include <string.h>

static cpz_random generator(uint64_t seed)
{
    cpz_random random;
    cpz_random_seed(&random, seed, 1);
    return random;
}

static bool calls_for_move(const cpz_guerra_view *view)
{
    return view->phase == CPZ_GUERRA_CHOOSE || view->phase == CPZ_GUERRA_PICK;
}

typedef struct game_text {
    char text[CPZ_GUERRA_GAME_TEXT_SIZE];
} game_text;

static game_text text_of(const cpz_guerra_game *game)
{
    game_text written = {""};
    cpz_guerra_game_format(written.text, sizeof written.text, game);
    return written;
}

static cpz_guerra_deck deal_of(const cpz_guerra_game *game)
{
    game_text written = text_of(game);
    written.text[strcspn(written.text, " ")] = '\0';
    return deck_of(written.text);
}

TEST(it_is_a_real_game_with_the_same_view)
{
    cpz_guerra_game *imagined = game_of_text(ORDERED);
    int repeated_ties = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        cpz_random random = generator(seed);
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        do {
            cpz_guerra_view view = view_of(game, (int)(seed / 2 % 2));
            cpz_status status = cpz_guerra_game_imagine(imagined, &view, &random);
            assert_int_equal(status, calls_for_move(&view) ? CPZ_OK : CPZ_BAD_ARGUMENT);
            if (status != CPZ_OK)
                continue;
            /* Reading its text checks the deal and plays every move again. */
            cpz_guerra_game *replayed = game_of_text(text_of(imagined).text);
            cpz_guerra_view own = view_of(imagined, 0), again = view_of(replayed, 0);
            assert_same_view(&own, &view);
            assert_same_view(&again, &view);
            assert_int_equal(view_of(imagined, 1).phase, view.phase);
            cpz_guerra_game_destroy(replayed);

            cpz_guerra_turn real_turn, turn;
            cpz_guerra_game_last_turn(game, &real_turn);
            cpz_guerra_game_last_turn(imagined, &turn);
            assert_int_equal(turn.stake, real_turn.stake);
            repeated_ties += view.phase == CPZ_GUERRA_PICK && turn.tiebreak_count > 0;
        } while (advance(game, &random));
        cpz_guerra_game_destroy(game);
    }
    assert_in_range(repeated_ties, 50, 10000);
    cpz_guerra_game_destroy(imagined);
}

TEST(it_depends_neither_on_hidden_cards_nor_on_what_the_game_held)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        cpz_random random = generator(seed);
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        for (int seat = (int)(seed / 2 % 2); !result_of(game).over;) {
            cpz_guerra_game *twins[2];
            for (int i = 0; i < 2; i++) {
                twins[i] = with_hidden_cards_shuffled(game, seat, &random);
                cpz_guerra_view view = view_of(twins[i], seat);
                cpz_random luck = generator(seed);
                assert_ok(cpz_guerra_game_imagine(twins[i], &view, &luck));
            }
            assert_string_equal(text_of(twins[0]).text, text_of(twins[1]).text);
            cpz_guerra_game_destroy(twins[0]);
            cpz_guerra_game_destroy(twins[1]);
            assert_true(advance(game, &random) && advance(game, &random));
        }
        cpz_guerra_game_destroy(game);
    }
}

/* By Pearson's statistic, for where in the deal each unseen card lands. */
static void assert_uniform(const char *text)
{
    enum {
        DEALS = 10000
    };
    int counts[52][52] = {{0}};
    cpz_guerra_game *game = game_of_text(text);
    const cpz_guerra_view view = view_of(game, 0);
    cpz_random random = generator(1);
    for (int i = 0; i < DEALS; i++) {
        assert_ok(cpz_guerra_game_imagine(game, &view, &random));
        cpz_guerra_deck deal = deal_of(game);
        for (int place = 0; place < 52; place++)
            counts[place][deal.cards[place]] += (int)(view.unseen >> deal.cards[place] & 1);
    }
    int unseen = 0, places = 0;
    double statistic = 0;
    for (int card = 0; card < 52; card++)
        unseen += (int)(view.unseen >> card & 1);
    for (int place = 0; place < 52; place++) {
        double expected = 0;
        for (int card = 0; card < 52; card++)
            expected += (double)counts[place][card] / unseen;
        places += expected > 0;
        for (int card = 0; card < 52 && expected > 0; card++)
            if (view.unseen >> card & 1)
                statistic += pow(counts[place][card] - expected, 2) / expected;
    }
    double mean = places * (unseen - 1);
    assert_in_range(places, unseen, 52);
    assert_true(fabs(statistic - mean) < 4 * sqrt(2 * mean));
    cpz_guerra_game_destroy(game);
}

TEST(each_unseen_card_is_as_likely_in_each_hidden_place)
{
    assert_uniform(ORDERED);
    assert_uniform(ORDERED " 2c,1p 1c,3p");
    assert_uniform(ORDERED " 1c,1p");
    assert_uniform(ORDERED " 1c,1p 2,2");
    assert_uniform(ORDERED " 1c,1p 2,2 1,4");
}

TEST(a_changed_view_is_refused_with_the_game_as_it_was_or_else_matched)
{
    cpz_guerra_game *imagined = game_of_text(ORDERED);
    int refusals = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        cpz_random random = generator(seed);
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        while (advance(game, &random)) {
            cpz_guerra_view view = view_of(game, 0);
            cpz_guerra_deck *decks[] = {&view.hand, &view.my_pile, &view.their_pile, &view.my_plays,
                                        &view.their_plays};
            cpz_guerra_deck *deck = decks[cpz_random_below(&random, 5)];
            uint8_t value = (uint8_t)cpz_random_below(&random, seed % 4 < 2 ? 52 : 256);
            if (seed % 3 == 0)
                view.unseen ^= UINT64_C(1) << value % 64;
            else if (seed % 3 == 1 || deck->count == 0)
                deck->count = value;
            else
                deck->cards[cpz_random_below(&random, deck->count)] = value;

            game_text before = text_of(imagined);
            if (cpz_guerra_game_imagine(imagined, &view, &random) == CPZ_OK) {
                cpz_guerra_view own = view_of(imagined, 0);
                assert_same_view(&own, &view);
            } else {
                assert_string_equal(text_of(imagined).text, before.text);
                refusals += calls_for_move(&view);
            }
        }
        cpz_guerra_game_destroy(game);
    }
    assert_in_range(refusals, 10000, 100000);
    cpz_guerra_game_destroy(imagined);
}

/* Only the first call may meet a failure: the playouts have no allocation to fail. */
static void search(const cpz_options *options)
{
    cpz_guerra_game *game;
    const cpz_guerra_deck deal = varied_deal(1);
    cpz_random random = generator(1);
    assert_ok_when_retried(cpz_guerra_game_create(&game, &deal, options, NULL));
    const cpz_guerra_view view = view_of(game, 1);
    for (int playout = 0; playout < 10; playout++) {
        assert_ok(cpz_guerra_game_imagine(game, &view, &random));
        while (advance(game, &random))
            continue;
    }
    cpz_guerra_game_destroy(game);
}

TEST(playouts_allocate_nothing)
{
    fail_each_allocation(search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_a_real_game_with_the_same_view),
        cmocka_unit_test(it_depends_neither_on_hidden_cards_nor_on_what_the_game_held),
        cmocka_unit_test(each_unseen_card_is_as_likely_in_each_hidden_place),
        cmocka_unit_test(a_changed_view_is_refused_with_the_game_as_it_was_or_else_matched),
        cmocka_unit_test(playouts_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
