#include "guerra/helpers.h"
#include "guerra/reference.h"
#include "support/allocator.h"

#include <string.h>

static cpz_guerra_turn last_turn_of(const cpz_guerra_game *game)
{
    cpz_guerra_turn turn;
    cpz_guerra_game_last_turn(game, &turn);
    return turn;
}

static void assert_no_card_is_lost(const reference_game *game)
{
    cpz_card_set cards = 0;
    int count = 0;
    for (int seat = 0; seat < 2; seat++) {
        const reference_seat *own = &game->seats[seat];
        cards |=
            set_of(&own->deck) | set_of(&own->hand) | set_of(&own->pile) | set_of(&own->staked);
        count += own->deck.count + own->hand.count + own->pile.count + own->staked.count;
    }
    assert_int_equal(cards, EVERY_CARD);
    assert_int_equal(count, 52);
}

static void assert_agree(const cpz_guerra_game *game, const reference_game *reference)
{
    for (int seat = 0; seat < 2; seat++) {
        cpz_guerra_view view = view_of(game, seat), expected = reference_view(reference, seat);
        assert_same_view(&view, &expected);
    }
    assert_same_result(result_of(game), reference_result(reference));
    assert_no_card_is_lost(reference);
}

TEST(random_games_agree_with_the_reference)
{
    int longest_tiebreak = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        cpz_random random;
        cpz_random_seed(&random, seed, 1);
        cpz_guerra_deck deal = varied_deal(seed);
        cpz_guerra_game *game = game_of_deal(deal);
        reference_game reference;
        reference_start(&reference, &deal);
        for (int step = 0; reference.phase != CPZ_GUERRA_OVER; step++) {
            assert_true(step < CPZ_GUERRA_MAX_TURNS);
            assert_agree(game, &reference);
            cpz_guerra_move moves[2];
            for (int i = 0; i < 2; i++) {
                int seat = (step + i) % 2;
                moves[seat] = random_move(game, seat, &random);
                assert_ok(cpz_guerra_game_apply(game, seat, &moves[seat], NULL));
            }
            reference_step(&reference, moves);
            if (last_turn_of(game).tiebreak_count > longest_tiebreak)
                longest_tiebreak = last_turn_of(game).tiebreak_count;
        }
        assert_agree(game, &reference);
        cpz_guerra_game_destroy(game);
    }
    assert_int_equal(longest_tiebreak, CPZ_GUERRA_MAX_TIEBREAKS);
}

TEST(the_winning_card_goes_first_and_the_hand_keeps_its_order)
{
    cpz_guerra_game *game = game_of_text(ORDERED " 2c,3p");
    cpz_guerra_view view = view_of(game, 0);
    assert_deck_is(&view.hand, "1c3c4c");
    assert_deck_is(&view.my_pile, "-");
    assert_deck_is(&view.their_pile, "3p2c");
    assert_int_equal(view.deck_size, 22);
    cpz_guerra_turn turn = last_turn_of(game);
    assert_true(turn.number == 1 && turn.winner == 1 && turn.stake == 2);
    assert_true(turn.shown[0] == card_of("2c") && turn.shown[1] == card_of("3p"));
    cpz_guerra_game_destroy(game);
}

TEST(a_lot_stays_face_down_but_for_the_picked_card)
{
    cpz_guerra_game *game = game_of_text(ORDERED " 1c,1p 2,2");
    cpz_guerra_turn turn = last_turn_of(game);
    assert_true(turn.winner == CPZ_GUERRA_NOBODY && turn.stake == 18 && turn.tiebreak_count == 1);
    const cpz_card lots[2][4] = {{CPZ_NO_CARD, card_of("5c"), CPZ_NO_CARD, CPZ_NO_CARD},
                                 {CPZ_NO_CARD, card_of("5p"), CPZ_NO_CARD, CPZ_NO_CARD}};
    assert_memory_equal(turn.tiebreaks[0].lots, lots, sizeof lots);
    cpz_guerra_game_destroy(game);
}

TEST(the_owner_of_the_higher_picked_card_takes_every_lot)
{
    cpz_guerra_game *game = game_of_text(ORDERED " 1c,1p 2,2 4,1");
    cpz_guerra_view view = view_of(game, 1);
    assert_deck_is(&view.my_pile, "1p1c4p5p6p7p4c5c6c7c8p9pDpJp8c9cDcJc");
    assert_deck_is(&view.hand, "2p3pQp");
    cpz_guerra_turn turn = last_turn_of(game);
    assert_true(turn.winner == 1 && turn.stake == 18 && turn.tiebreak_count == 2);
    assert_true(turn.tiebreaks[1].picked[0] == 1 && turn.tiebreaks[1].picked[1] == 4);
    assert_memory_equal(turn.tiebreaks[1].lots[0], deck_of("8c9cDcJc").cards, 4);
    cpz_guerra_game_destroy(game);
}

static void assert_ends(const char *text, cpz_guerra_result expected)
{
    cpz_guerra_game *game = game_of_text(text);
    assert_same_result(result_of(game), expected);
    cpz_guerra_game_destroy(game);
}

TEST(a_tie_needs_four_cards_in_the_decks)
{
    assert_ends(ORDERED " 1c,1p 1,1 1,1 1,1 1,1 1,1",
                (cpz_guerra_result){true, CPZ_GUERRA_NOBODY, {0, 0}, 1, 1, 42});
    assert_ends(ORDERED " 2c,1p 3c,2p 4c,3p 5c,5p 1,1 1,1 1,1 1,1 2,1",
                (cpz_guerra_result){true, 1, {6, 42}, 4, 1, 0});
    assert_ends(ORDERED " 2c,1p 3c,2p 4c,3p 5c,5p 1,1 1,1 1,1 1,1 1,1",
                (cpz_guerra_result){true, 0, {6, 0}, 4, 1, 42});
}

/* Past their counts too: a strategy can read every byte. */
static void assert_same_bytes(cpz_guerra_view one, cpz_guerra_view other)
{
    assert_same_view(&one, &other);
    assert_memory_equal(&one.hand, &other.hand, 5 * sizeof one.hand);
}

TEST(a_view_leaks_nothing)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        cpz_random random;
        cpz_random_seed(&random, seed, 1);
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        for (int seat = 0; !result_of(game).over; seat = 1 - seat) {
            cpz_guerra_game *twin = with_hidden_cards_shuffled(game, seat, &random);
            cpz_guerra_move move = random_move(twin, 1 - seat, &random);
            assert_ok(cpz_guerra_game_apply(twin, 1 - seat, &move, NULL));
            assert_same_bytes(view_of(game, seat), view_of(twin, seat));
            cpz_guerra_turn turn = last_turn_of(game), twin_turn = last_turn_of(twin);
            assert_memory_equal(turn.shown, twin_turn.shown, sizeof turn.shown);
            assert_memory_equal(turn.tiebreaks, twin_turn.tiebreaks, sizeof turn.tiebreaks);
            cpz_guerra_game_destroy(twin);
            assert_true(advance(game, &random) && advance(game, &random));
        }
        cpz_guerra_game_destroy(game);
    }
}

TEST(an_illegal_move_changes_nothing)
{
    static const struct {
        const char *game;
        cpz_guerra_move move;
        int code;
        const char *cause;
    } cases[] = {
        {ORDERED, {.card = 0}, CPZ_ERROR_GUERRA_NOT_IN_HAND, "1c is not a card of the hand 1p2p3p"},
        {ORDERED, {.card = 29}, CPZ_ERROR_GUERRA_NOT_IN_HAND, "4p is not"},
        {ORDERED, {.card = 26, .pick = 1}, CPZ_ERROR_GUERRA_NOT_IN_HAND, "1 is not"},
        {ORDERED, {.card = CPZ_NO_CARD}, CPZ_ERROR_GUERRA_NOT_IN_HAND, "?? is not"},
        {ORDERED " 1c,3p", {.card = 28}, CPZ_ERROR_GUERRA_NOT_IN_HAND, "3p is not"},
        {ORDERED " 1c,1p", {.card = 27}, CPZ_ERROR_GUERRA_NOT_A_PICK, "from 1 to 4, not 2p"},
        {ORDERED " 1c,1p", {.pick = 5}, CPZ_ERROR_GUERRA_NOT_A_PICK, "from 1 to 4, not 5"},
        {ORDERED " -,1p", {.card = 27}, CPZ_ERROR_GUERRA_ALREADY_MOVED, "must wait"},
        {ORDERED " 1c,1p 1,1 1,1 1,1 1,1 1,1", {.pick = 1}, CPZ_ERROR_GUERRA_GAME_OVER, "is over"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_guerra_game *game = game_of_text(cases[i].game);
        cpz_error error;
        assert_int_equal(cpz_guerra_game_apply(game, 1, &cases[i].move, &error), CPZ_ILLEGAL_MOVE);
        assert_error_is(&error, cases[i].code, 0, cases[i].cause);
        assert_int_equal(error.number[0], 1);
        char text[CPZ_GUERRA_GAME_TEXT_SIZE];
        cpz_guerra_game_format(text, sizeof text, game);
        assert_string_equal(text, cases[i].game);
        cpz_guerra_game_destroy(game);
    }
}

TEST(only_two_seats_move_and_only_in_turn)
{
    cpz_guerra_game *game = game_of_text(ORDERED " 1c,-");
    cpz_guerra_view view = view_of(game, 0);
    cpz_guerra_move moves[CPZ_GUERRA_MAX_MOVES];
    assert_int_equal(cpz_guerra_view_moves(&view, moves), 0);
    assert_int_equal(cpz_guerra_game_view(game, &view, 2), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_guerra_game_apply(game, -1, &(cpz_guerra_move){0}, NULL),
                     CPZ_BAD_ARGUMENT);
    assert_true(last_turn_of(game).number == 0 && last_turn_of(game).shown[0] == CPZ_NO_CARD);
    cpz_guerra_game_destroy(game);
}

static void assert_deal_is_refused(cpz_guerra_deck deal, int code, const char *cause)
{
    cpz_guerra_game *game;
    cpz_error error;
    assert_int_equal(cpz_guerra_game_create(&game, &deal, NULL, &error), CPZ_BAD_INPUT);
    assert_null(game);
    assert_error_is(&error, code, 0, cause);
}

TEST(a_game_needs_each_card_once)
{
    assert_deal_is_refused(deck_of("Kd5c"), CPZ_ERROR_GUERRA_SHORT_DECK, "52 cards, not 2");
    cpz_guerra_deck deal = deck_of(ORDERED);
    deal.cards[51] = 0;
    assert_deal_is_refused(deal, CPZ_ERROR_GUERRA_REPEATED_CARD, "1c is repeated");
    deal.cards[51] = 52;
    assert_deal_is_refused(deal, CPZ_ERROR_GUERRA_NOT_A_CARD, "is not a card");
}

static void create_copy_and_parse(const cpz_options *options)
{
    const char text[] = ORDERED " 2c,-";
    cpz_guerra_deck deal = deck_of(ORDERED);
    cpz_guerra_game *fresh, *parsed, *copy;
    assert_ok_when_retried(cpz_guerra_game_create(&fresh, &deal, options, NULL));
    assert_ok_when_retried(cpz_guerra_game_parse(&parsed, text, strlen(text), options, NULL));
    assert_ok_when_retried(cpz_guerra_game_copy(parsed, &copy, options));
    assert_ok(cpz_guerra_game_apply(copy, 1, &(cpz_guerra_move){.card = card_of("1p")}, NULL));
    assert_int_equal(result_of(copy).pile_sizes[0], 2);
    assert_int_equal(result_of(parsed).turns, 0);
    cpz_guerra_game_destroy(fresh);
    cpz_guerra_game_destroy(parsed);
    cpz_guerra_game_destroy(copy);
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(create_copy_and_parse);
}

TEST(options_are_heeded)
{
    cpz_guerra_deck deal = deck_of(ORDERED);
    cpz_guerra_game *game;
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 16;
    assert_int_equal(cpz_guerra_game_create(&game, &deal, &options, NULL), CPZ_MEMORY_LIMIT);
    cpz_guerra_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_agree_with_the_reference),
        cmocka_unit_test(the_winning_card_goes_first_and_the_hand_keeps_its_order),
        cmocka_unit_test(a_lot_stays_face_down_but_for_the_picked_card),
        cmocka_unit_test(the_owner_of_the_higher_picked_card_takes_every_lot),
        cmocka_unit_test(a_tie_needs_four_cards_in_the_decks),
        cmocka_unit_test(a_view_leaks_nothing),
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(only_two_seats_move_and_only_in_turn),
        cmocka_unit_test(a_game_needs_each_card_once),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(options_are_heeded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
