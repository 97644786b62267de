#include "flip/positions.h"

TEST(a_position_is_read_as_people_type_it)
{
    static const char *const cases[][2] = {
        {"6542'1/3'3/651", "12'456/33'/156"},
        {" 1 2 ' / 3\t/ - \r\n", "12'/3/-"},
        {"1\xe2\x80\x99/2\xc2\xb4/\xe2\x80\x93", "1'/2'/-"},
        {"\xef\xbb\xbf-/6/42\xc2\xa0:4", "-/6/24:4"},
        {"1'1'1'1'1'/2'2'2'2'2'/-", "1'1'1'1'1'/2'2'2'2'2'/-"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cpz_flip_position position = position_of(cases[i][0]);
        assert_string_equal(position_text(&position), cases[i][1]);
    }
}

typedef struct refusal {
    const char *text;
    int code;
    size_t column;
} refusal;

static void assert_refused(cpz_status status, const cpz_error *error, const refusal *expected)
{
    assert_int_equal(status, expected->code == CPZ_ERROR_FLIP_TOO_MANY_DICE ? CPZ_INPUT_LIMIT
                                                                            : CPZ_BAD_INPUT);
    assert_int_equal(error->code, expected->code);
    assert_int_equal(error->column, expected->column);
}

TEST(a_wrong_position_is_refused_at_its_column)
{
    static const refusal cases[] = {
        {"", CPZ_ERROR_FLIP_NOT_A_POSITION, 1},
        {"positions.txt", CPZ_ERROR_FLIP_NOT_A_POSITION, 1},
        {"12/34", CPZ_ERROR_FLIP_NOT_A_POSITION, 6},
        {"1/2/3/4", CPZ_ERROR_FLIP_NOT_A_POSITION, 6},
        {"-1/2/3", CPZ_ERROR_FLIP_NOT_A_POSITION, 2},
        {"1/2/3:", CPZ_ERROR_FLIP_NOT_A_POSITION, 7},
        {"1/2/33:33", CPZ_ERROR_FLIP_NOT_A_POSITION, 9},
        {"1\xe2\x80\x99/27/-", CPZ_ERROR_FLIP_NOT_A_DIE, 5},
        {"0/2/-", CPZ_ERROR_FLIP_NOT_A_DIE, 1},
        {"1/2/3:x", CPZ_ERROR_FLIP_NOT_A_DIE, 7},
        {"1/2/", CPZ_ERROR_FLIP_EMPTY_PART, 5},
        {"/2/3", CPZ_ERROR_FLIP_EMPTY_PART, 1},
        {"1''/2/-", CPZ_ERROR_FLIP_STRAY_MARK, 3},
        {"1/2/3'", CPZ_ERROR_FLIP_STRAY_MARK, 6},
        {"12345/12345/6", CPZ_ERROR_FLIP_TOO_MANY_DICE, 13},
        {"1/-/3", CPZ_ERROR_FLIP_EMPTY_HAND, 3},
        {"1/2/3:4", CPZ_ERROR_FLIP_NOT_IN_CENTRE, 7},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_flip_position position = position_of("5/5/5");
        cpz_error error;
        assert_refused(
            cpz_flip_position_parse(&position, cases[i].text, strlen(cases[i].text), &error),
            &error, &cases[i]);
        assert_string_equal(position_text(&position), "5/5/5");
    }
}

TEST(a_move_is_read_as_people_type_it)
{
    static const char *const cases[][2] = {
        {"f3", "f3"}, {" T 5 ", "t5"}, {"t5\xe2\x80\xb2", "t5'"}, {"C 2 1", "c12"}, {"c-", "c-"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cpz_flip_move move = move_of(cases[i][0]);
        assert_string_equal(move_text(&move), cases[i][1]);
    }
}

TEST(a_wrong_move_is_refused_at_its_column)
{
    static const refusal cases[] = {
        {"", CPZ_ERROR_FLIP_NOT_A_MOVE, 1},     {"x1", CPZ_ERROR_FLIP_NOT_A_MOVE, 1},
        {"flip", CPZ_ERROR_FLIP_NOT_A_MOVE, 2}, {"f3'", CPZ_ERROR_FLIP_NOT_A_MOVE, 3},
        {"t55", CPZ_ERROR_FLIP_NOT_A_MOVE, 3},  {"c", CPZ_ERROR_FLIP_NOT_A_MOVE, 2},
        {"t7", CPZ_ERROR_FLIP_NOT_A_DIE, 2},    {"c19", CPZ_ERROR_FLIP_NOT_A_DIE, 3},
        {"c1'", CPZ_ERROR_FLIP_STRAY_MARK, 3},  {"c11111111111", CPZ_ERROR_FLIP_TOO_MANY_DICE, 12},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_flip_move move = move_of("f1");
        cpz_error error;
        assert_refused(cpz_flip_move_parse(&move, cases[i].text, strlen(cases[i].text), &error),
                       &error, &cases[i]);
        assert_string_equal(move_text(&move), "f1");
    }
}

TEST(text_is_bounded_by_its_length)
{
    cpz_flip_position position;
    assert_int_equal(cpz_flip_position_parse(&position, NULL, 0, NULL), CPZ_BAD_INPUT);
    assert_int_equal(cpz_flip_position_parse(&position, "1/2/3\0", 6, NULL), CPZ_BAD_INPUT);
    assert_ok(cpz_flip_position_parse(&position, "12/34/56", 7, NULL));
    char text[4];
    assert_int_equal(cpz_flip_position_format(NULL, 0, &position), 7);
    assert_int_equal(cpz_flip_position_format(text, sizeof text, &position), 7);
    assert_string_equal(text, "12/");
}

TEST(any_position_reads_back)
{
    cpz_random random;
    cpz_random_seed(&random, 2, 0);
    for (int round = 0; round < 5000; round++) {
        const cpz_flip_position written = random_position(&random, 1 + round % 7, round % 4);
        const cpz_flip_position read = position_of(position_text(&written));
        assert_memory_equal(&read, &written, sizeof read);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_read_as_people_type_it),
        cmocka_unit_test(a_wrong_position_is_refused_at_its_column),
        cmocka_unit_test(a_move_is_read_as_people_type_it),
        cmocka_unit_test(a_wrong_move_is_refused_at_its_column),
        cmocka_unit_test(text_is_bounded_by_its_length),
        cmocka_unit_test(any_position_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
