#include "guerra/helpers.h"
#include "support/files.h"

#include <string.h>

TEST(a_game_reads_back_after_every_move)
{
    size_t longest = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        cpz_random random;
        cpz_random_seed(&random, seed, 1);
        cpz_guerra_game *game = game_of_deal(varied_deal(seed));
        do {
            char text[CPZ_GUERRA_GAME_TEXT_SIZE], again[CPZ_GUERRA_GAME_TEXT_SIZE];
            size_t length = cpz_guerra_game_format(text, sizeof text, game);
            longest = length > longest ? length : longest;
            cpz_guerra_game *twin = game_of_text(text);
            cpz_guerra_game_format(again, sizeof again, twin);
            assert_string_equal(again, text);
            for (int seat = 0; seat < 2; seat++) {
                cpz_guerra_view view = view_of(game, seat), twin_view = view_of(twin, seat);
                assert_same_view(&view, &twin_view);
            }
            cpz_guerra_game_destroy(twin);
        } while (advance(game, &random));
        cpz_guerra_game_destroy(game);
    }
    assert_int_equal(longest, 104 + 24 * strlen(" Kd,5c"));
    assert_true(longest < CPZ_GUERRA_GAME_TEXT_SIZE);
}

TEST(a_stored_game_opens)
{
    char *text = read_case("stored/guerra-game.txt", NULL);
    cpz_guerra_game *game = game_of_text(text);
    cpz_guerra_view view = view_of(game, 0);
    assert_int_equal(view.phase, CPZ_GUERRA_WAIT);
    assert_deck_is(&view.hand, "2c4cKc");
    assert_deck_is(&view.my_pile, "3c2p");
    assert_deck_is(&view.their_pile, "1p1c5p6p7p8p5c6c7c8c9pDpJpQp9cDcJcQc");
    cpz_guerra_game_destroy(game);
    free(text);
}

TEST(blanks_and_letter_case_do_not_matter)
{
    cpz_guerra_game *game = game_of_text("\t" ORDERED "\r\n 1C,1P\r\n\r\n2,3  \r\n");
    char text[CPZ_GUERRA_GAME_TEXT_SIZE];
    cpz_guerra_game_format(text, sizeof text, game);
    assert_string_equal(text, ORDERED " 1c,1p 2,3");
    cpz_guerra_game_destroy(game);
}

TEST(a_bad_game_is_refused_at_its_place)
{
    static const struct {
        const char *text;
        int code;
        size_t column;
        const char *cause;
    } cases[] = {
        {"", CPZ_ERROR_GUERRA_SHORT_DECK, 0, "52 cards, not 0"},
        {"KdXx 1c,1p", CPZ_ERROR_GUERRA_NOT_A_CARD, 3, "'Xx' is not a card"},
        {ORDERED " 1c", CPZ_ERROR_GUERRA_NOT_A_PAIR, 106, "'1c' is not two moves"},
        {ORDERED " 1c,", CPZ_ERROR_GUERRA_NOT_A_MOVE, 109, "'' is neither"},
        {ORDERED " 1c,- -,1p", CPZ_ERROR_GUERRA_NOT_A_MOVE, 109, "'-' is neither"},
        {ORDERED " 1c,1p 1,5", CPZ_ERROR_GUERRA_NOT_A_MOVE, 114, "'5' is neither"},
        {ORDERED " 1c,Kp", CPZ_ERROR_GUERRA_NOT_IN_HAND, 109, "Kp is not a card of the hand"},
        {ORDERED " 1c,1p 2c,2p", CPZ_ERROR_GUERRA_NOT_A_PICK, 112, "not 2c"},
        {ORDERED " 1c,1p 1,1 1,1 1,1 1,1 1,1 1,1", CPZ_ERROR_GUERRA_GAME_OVER, 132, "is over"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = cases[i].text;
        cpz_guerra_game *game;
        cpz_error error;
        assert_int_equal(cpz_guerra_game_parse(&game, text, strlen(text), NULL, &error),
                         CPZ_BAD_INPUT);
        assert_null(game);
        assert_error_is(&error, cases[i].code, cases[i].column, cases[i].cause);
        assert_int_equal(cpz_guerra_game_parse(&game, text, strlen(text), NULL, NULL),
                         CPZ_BAD_INPUT);
    }
}

TEST(no_text_needs_no_pointer)
{
    cpz_guerra_game *game;
    cpz_guerra_move move;
    assert_int_equal(cpz_guerra_game_parse(&game, NULL, 0, NULL, NULL), CPZ_BAD_INPUT);
    assert_int_equal(cpz_guerra_move_parse(&move, NULL, 0, NULL), CPZ_BAD_INPUT);
}

TEST(a_move_is_a_card_or_a_pick)
{
    static const char *const cases[][2] = {
        {" kD\r\n", "Kd"}, {"1c", "1c"}, {"1", "1"}, {"4 ", "4"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_guerra_move move;
        char text[CPZ_GUERRA_MOVE_TEXT_SIZE];
        assert_ok(cpz_guerra_move_parse(&move, cases[i][0], strlen(cases[i][0]), NULL));
        cpz_guerra_move_format(text, sizeof text, &move);
        assert_string_equal(text, cases[i][1]);
    }
    cpz_guerra_move move = {.pick = 2};
    assert_int_equal(cpz_guerra_move_parse(&move, "0", 1, NULL), CPZ_BAD_INPUT);
    assert_int_equal(move.pick, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_reads_back_after_every_move),
        cmocka_unit_test(a_stored_game_opens),
        cmocka_unit_test(blanks_and_letter_case_do_not_matter),
        cmocka_unit_test(a_bad_game_is_refused_at_its_place),
        cmocka_unit_test(no_text_needs_no_pointer),
        cmocka_unit_test(a_move_is_a_card_or_a_pick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
