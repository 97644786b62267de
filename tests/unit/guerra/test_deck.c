#include "guerra/helpers.h"

#include <string.h>

TEST(the_ordered_deck_goes_by_suit_then_rank)
{
    cpz_guerra_deck deck;
    cpz_guerra_deck_ordered(&deck);
    assert_deck_is(&deck, ORDERED);
}

/* These came from a separate program, written from the description of the generator. */
TEST(a_seed_always_gives_the_same_deal)
{
    static const struct {
        uint64_t seed;
        const char *deal;
    } cases[] = {
        {0, "Jp8c7t1d4tQcKc6t7p1c4p1pJt3p2t2d9t5d9d5p9p4cDtJdDd4d"
            "9c2p8pKt3dDc2c5t7cQtJc6dKd3t3c5c1tQpQd7d8tDp8d6cKp6p"},
        {1, "DcKd9pDt8d6p5pKt1d4dQd9t8t5tKc7t5c2p8c9c4t1c2t4p9dJt"
            "6cQcJc6d3d2dDp2c6t3c7pDdQtQp3t1tJdKp5d4c7c8p7d3p1pJp"},
        {UINT64_MAX, "5pDtQt4dQp6pDcKtJt9d7p8dKc7t5tJd6c5c3c4c9c3t1c8pQc6t"
                     "DpQd1dDdKp2t3d2d4t7c3p8c6d7d2cJc1p9t8t5d9p2pJpKd1t4p"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_guerra_deck deck;
        cpz_guerra_deck_deal(&deck, cases[i].seed);
        assert_deck_is(&deck, cases[i].deal);
    }
}

TEST(every_order_is_as_likely)
{
    int seen[3][3] = {0};
    cpz_random random;
    cpz_random_seed(&random, 5, 0);
    for (int i = 0; i < 60000; i++) {
        cpz_guerra_deck deck = {3, {0, 1, 2}};
        cpz_guerra_deck_shuffle(&deck, &random);
        assert_int_equal(set_of(&deck), 7);
        seen[deck.cards[0]][deck.cards[1]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int step = 1; step < 3; step++)
            assert_in_range(seen[first][(first + step) % 3], 9650, 10350);
}

TEST(the_top_half_gets_the_odd_card)
{
    static const char *const cases[][3] = {
        {"-", "-", "-"}, {"Kd", "Kd", "-"}, {"Dt9c6d", "Dt9c", "6d"}, {"Dt9c6dQp", "Dt9c", "6dQp"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_guerra_deck deck = deck_of(cases[i][0]), bottom;
        cpz_guerra_deck_split(&deck, &deck, &bottom);
        assert_deck_is(&deck, cases[i][1]);
        assert_deck_is(&bottom, cases[i][2]);
    }
}

TEST(a_deck_may_be_typed_loosely)
{
    static const char *const forms[] = {"Dt9cQp", "dT9CqP", " Dt 9c\tQp\r\n",
                                        "\357\273\277Dt\302\2409cQp"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        cpz_guerra_deck deck = deck_of(forms[i]);
        assert_deck_is(&deck, "Dt9cQp");
    }
    assert_int_equal(deck_of("").count, 0);
    assert_int_equal(deck_of(" - ").count, 0);
    assert_int_equal(card_of(" dd\n"), cpz_card_of(10, CPZ_DIAMONDS));
}

TEST(a_bad_deck_is_refused_at_its_place)
{
    static const struct {
        const char *text;
        int code;
        size_t column;
        const char *cause;
    } cases[] = {
        {"Kd5", CPZ_ERROR_GUERRA_NOT_A_CARD, 3, "'5' is not a card"},
        {"K d", CPZ_ERROR_GUERRA_NOT_A_CARD, 1, "'K' is not a card"},
        {"10c", CPZ_ERROR_GUERRA_NOT_A_CARD, 1, "'10' is not a card"},
        {"Kd Ac", CPZ_ERROR_GUERRA_NOT_A_CARD, 4, "'Ac' is not a card"},
        {"Kd -", CPZ_ERROR_GUERRA_NOT_A_CARD, 4, "'-' is not a card"},
        {"\302\240K\342\231\245", CPZ_ERROR_GUERRA_NOT_A_CARD, 2, "'K\342\231\245' is not"},
        {"\033[", CPZ_ERROR_GUERRA_NOT_A_CARD, 1, "'?[' is not a card"},
        {"Kd5ckD", CPZ_ERROR_GUERRA_REPEATED_CARD, 5, "the card Kd is repeated"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_guerra_deck deck = deck_of("2c");
        cpz_error error;
        assert_int_equal(cpz_guerra_deck_parse(&deck, cases[i].text, strlen(cases[i].text), &error),
                         CPZ_BAD_INPUT);
        assert_error_is(&error, cases[i].code, cases[i].column, cases[i].cause);
        assert_deck_is(&deck, "2c");
    }
}

TEST(a_card_is_exactly_one_card)
{
    cpz_card card = 7;
    cpz_error error;
    assert_int_equal(cpz_guerra_card_parse(&card, " Kd5c", 5, &error), CPZ_BAD_INPUT);
    assert_error_is(&error, CPZ_ERROR_GUERRA_NOT_A_CARD, 2, "'Kd5c' is not a card");
    assert_int_equal(cpz_guerra_card_parse(&card, "K\0", 2, NULL), CPZ_BAD_INPUT);
    assert_int_equal(cpz_guerra_card_parse(&card, NULL, 0, NULL), CPZ_BAD_INPUT);
    assert_int_equal(card, 7);
}

static void assert_name_is(cpz_card card, cpz_guerra_language language, const char *expected)
{
    char name[CPZ_GUERRA_CARD_NAME_SIZE];
    cpz_guerra_card_name_format(name, sizeof name, card, language);
    assert_string_equal(name, expected);
}

TEST(cards_have_long_names_in_both_languages)
{
    static const char *const cases[][3] = {
        {"Kc", "K of Hearts", "K de Corazones"},   {"3d", "3 of Diamonds", "3 de Diamantes"},
        {"Dp", "10 of Spades", "10 de Pica"},      {"8t", "8 of Clubs", "8 de Tr\303\251bol"},
        {"Dc", "10 of Hearts", "10 de Corazones"}, {"1p", "1 of Spades", "1 de Pica"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_name_is(card_of(cases[i][0]), CPZ_GUERRA_ENGLISH, cases[i][1]);
        assert_name_is(card_of(cases[i][0]), CPZ_GUERRA_SPANISH, cases[i][2]);
    }
    assert_name_is(CPZ_NO_CARD, CPZ_GUERRA_ENGLISH, "??");
}

TEST(text_is_cut_to_the_buffer)
{
    cpz_guerra_deck deck = deck_of("Dt9c6d");
    char text[4];
    assert_int_equal(cpz_guerra_deck_format(text, sizeof text, &deck), 6);
    assert_string_equal(text, "Dt9");
    assert_int_equal(cpz_guerra_deck_format(NULL, 0, &deck), 6);
}

TEST(a_wrong_count_stays_inside_the_deck)
{
    cpz_guerra_deck deck, top, bottom;
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    cpz_guerra_deck_ordered(&deck);
    deck.count = 200;
    cpz_guerra_deck_shuffle(&deck, &random);
    cpz_guerra_deck_split(&deck, &top, &bottom);
    assert_int_equal(set_of(&top) | set_of(&bottom), EVERY_CARD);
    assert_int_equal(cpz_guerra_deck_format(NULL, 0, &deck), 104);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ordered_deck_goes_by_suit_then_rank),
        cmocka_unit_test(a_seed_always_gives_the_same_deal),
        cmocka_unit_test(every_order_is_as_likely),
        cmocka_unit_test(the_top_half_gets_the_odd_card),
        cmocka_unit_test(a_deck_may_be_typed_loosely),
        cmocka_unit_test(a_bad_deck_is_refused_at_its_place),
        cmocka_unit_test(a_card_is_exactly_one_card),
        cmocka_unit_test(cards_have_long_names_in_both_languages),
        cmocka_unit_test(text_is_cut_to_the_buffer),
        cmocka_unit_test(a_wrong_count_stays_inside_the_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
