#include "order/word.h"
#include "password/reference.h"

#include <string.h>

#define TWO_TO_64 "18446744073709551616"
#define TWO_TO_128 "340282366920938463463374607431768211456"
#define LARGEST                                                                                    \
    "21359870359209100823950217061695521146027045223566527699470416078222197257806405500229620869" \
    "36575"

TEST(digits_read_back)
{
    const char *texts[] = {"0", "7", "18446744073709551615", TWO_TO_64, TWO_TO_128};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_number(number_of(texts[i]), texts[i]);
    assert_number(number_of(LARGEST), LARGEST);
    assert_number(number_of("007"), "7");
    assert_number((cpz_password_number){{0, 0, 1}}, TWO_TO_128);
    char cut[4];
    assert_int_equal(cpz_password_number_format(cut, sizeof cut, number_of("12345")), 5);
    assert_string_equal(cut, "123");
}

TEST(only_digits_are_a_number)
{
    const char *texts[] = {"", "-1", "1e9", "12 ", "1,000"};
    const size_t columns[] = {1, 1, 2, 3, 2};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cpz_password_number number = {{5}};
        cpz_error error;
        assert_int_equal(cpz_password_number_parse(&number, texts[i], strlen(texts[i]), &error),
                         CPZ_BAD_INPUT);
        assert_int_equal(error.code, CPZ_ERROR_PASSWORD_NUMBER);
        assert_int_equal(error.column, columns[i]);
        assert_number(number, "5");
    }
}

TEST(results_stop_at_zero_and_at_the_largest)
{
    cpz_password_number one = {{1}};
    assert_number(number_of(LARGEST "000"), LARGEST);
    assert_number(cpz_password_number_add(number_of(LARGEST), one), LARGEST);
    assert_number(cpz_password_number_subtract(one, number_of(TWO_TO_64)), "0");
    assert_true(cpz_password_number_to_uint64(number_of(TWO_TO_64)) == UINT64_MAX);
    assert_int_equal(cpz_password_number_to_uint64(one), 1);
}

TEST(carries_and_borrows_cross_words)
{
    cpz_password_number one = {{1}};
    cpz_password_number below = cpz_password_number_subtract(number_of(TWO_TO_128), one);
    assert_number(below, "340282366920938463463374607431768211455");
    assert_number(cpz_password_number_add(below, one), TWO_TO_128);
    assert_int_equal(cpz_password_number_compare(below, number_of(TWO_TO_128)), -1);
    assert_int_equal(cpz_password_number_compare(below, one), 1);
    assert_int_equal(cpz_password_number_compare(below, below), 0);
    assert_true(cpz_password_number_to_double(number_of(TWO_TO_128)) == 0x1p128);
}

TEST(the_portable_product_agrees_with_shifts_and_adds)
{
    cpz_random random;
    cpz_random_seed(&random, 6, 0);
    for (int round = 0; round < 5000; round++) {
        uint64_t words[4];
        for (int i = 0; i < 4; i++)
            words[i] = round >> i & 1 ? UINT64_MAX : cpz_random_next(&random);
        cpz_password_number expected = {{0}};
        for (int bit = 63; bit >= 0; bit--) {
            expected = cpz_password_number_add(expected, expected);
            if (words[1] >> bit & 1)
                expected = cpz_password_number_add(expected, (cpz_password_number){{words[0]}});
        }
        expected = cpz_password_number_add(expected, (cpz_password_number){{words[2]}});
        expected = cpz_password_number_add(expected, (cpz_password_number){{words[3]}});
        assert_true(cpz_multiply_by_halves(words[0], words[1], words[2], &words[3]) ==
                    expected.words[0]);
        assert_true(words[3] == expected.words[1]);
    }
}

TEST(shards_join_into_the_whole)
{
    const char *totals[] = {"0", "3", "21", TWO_TO_128};
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        for (uint64_t parts = 1; parts <= 9; parts++) {
            cpz_password_number end = {{0}};
            cpz_password_slice first;
            assert_ok(cpz_password_shard(&first, number_of(totals[i]), 1, parts));
            for (uint64_t part = 1; part <= parts; part++) {
                cpz_password_slice slice;
                assert_ok(cpz_password_shard(&slice, number_of(totals[i]), part, parts));
                assert_int_equal(cpz_password_number_compare(slice.first, end), 0);
                assert_in_range(first.count.words[0] - slice.count.words[0], 0, 1);
                end = cpz_password_number_add(end, slice.count);
            }
            assert_number(end, totals[i]);
        }
    }
    cpz_password_slice slice;
    assert_ok(cpz_password_shard(&slice, number_of(TWO_TO_128), UINT64_MAX, UINT64_MAX));
    assert_number(slice.count, "18446744073709551617");
    assert_int_equal(cpz_password_shard(&slice, slice.count, 0, 4), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_password_shard(&slice, slice.count, 5, 4), CPZ_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digits_read_back),
        cmocka_unit_test(only_digits_are_a_number),
        cmocka_unit_test(results_stop_at_zero_and_at_the_largest),
        cmocka_unit_test(carries_and_borrows_cross_words),
        cmocka_unit_test(the_portable_product_agrees_with_shifts_and_adds),
        cmocka_unit_test(shards_join_into_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
