#include "support/test.h"

#include "core/draw.h"

/* The first outputs that the authors' reference generators give. */
TEST(the_generators_are_the_published_ones)
{
    cpz_random random = {{1, 2, 3, 4}};
    assert_int_equal(cpz_random_next(&random), 11520);
    assert_int_equal(cpz_random_next(&random), 0);
    assert_int_equal(cpz_random_next(&random), 1509978240);
    assert_int_equal(cpz_random_next(&random), UINT64_C(1215971899390074240));

    cpz_random_seed(&random, 0, 0);
    assert_int_equal(random.state[0], UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random.state[1], UINT64_C(0x6e789e6aa1b965f4));
}

TEST(streams_of_a_seed_differ)
{
    cpz_random deals;
    cpz_random choices;
    cpz_random_seed(&deals, 7, 0);
    cpz_random_seed(&choices, 7, 1);
    for (int i = 0; i < 100; i++)
        assert_int_not_equal(cpz_random_next(&deals), cpz_random_next(&choices));
}

/* Without rejection, this bound would give multiples of three half the time. */
TEST(bounded_draws_have_no_bias)
{
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    int multiples = 0;
    for (int i = 0; i < 30000; i++)
        multiples += cpz_random_below(&random, UINT32_C(3) << 30) % 3 == 0;
    assert_in_range(multiples, 9700, 10300);
    assert_int_equal(cpz_random_below(&random, 0), 0);
    assert_int_equal(cpz_random_below(&random, 1), 0);
}

TEST(a_shuffle_gives_each_order_equally)
{
    int seen[3][3] = {{0}};
    cpz_random random;
    cpz_random_seed(&random, 2, 0);
    for (int i = 0; i < 60000; i++) {
        cpz_card cards[] = {0, 1, 2};
        cpz_shuffle_cards(cards, 3, &random);
        seen[cards[0]][cards[1]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int step = 1; step < 3; step++)
            assert_in_range(seen[first][(first + step) % 3], 9700, 10300);
}

TEST(cards_keep_their_rank_and_suit)
{
    for (int card = 0; card < CPZ_CARDS; card++)
        assert_int_equal(cpz_card_of(cpz_card_rank((cpz_card)card), cpz_card_suit((cpz_card)card)),
                         card);
    assert_int_equal(cpz_card_of(13, CPZ_CLUBS), 51);
    assert_int_equal(cpz_card_of(14, CPZ_HEARTS), CPZ_NO_CARD);
    assert_int_equal(cpz_card_of(0, CPZ_HEARTS), CPZ_NO_CARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generators_are_the_published_ones),
        cmocka_unit_test(streams_of_a_seed_differ),
        cmocka_unit_test(bounded_draws_have_no_bias),
        cmocka_unit_test(a_shuffle_gives_each_order_equally),
        cmocka_unit_test(cards_keep_their_rank_and_suit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
