#include "flip/naive.h"
#include "flip/positions.h"

static void assert_moves(const char *text, const char *const *expected, size_t count)
{
    const cpz_flip_position position = position_of(text);
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    assert_int_equal(cpz_flip_position_moves(&position, moves), count);
    for (size_t i = 0; i < count; i++)
        assert_string_equal(move_text(&moves[i]), expected[i]);
}

TEST(moves_are_distinct_and_in_order)
{
    static const char *const turns[] = {"f1", "f4", "t3", "t3'", "t6"};
    static const char *const change[] = {"c-", "c1", "c11", "c2", "c12", "c3"};
    assert_moves("112'4/33'66/5", turns, COUNT_OF(turns));
    assert_moves("-/6/112344:4", change, COUNT_OF(change));
    assert_moves("-/6/112344", NULL, 0);
}

TEST(moves_do_what_the_rules_say)
{
    static const char *const cases[][3] = {
        {"12/35/-", "f1", "35/26'/-"},
        {"1'2/3'5'/-", "t5'", "3'/12/5:5"},    /* only the trasher's marks go */
        {"3'/12/1355:5", "c13", "133'/12/55"}, /* change arrives unmarked */
        {"-/12/15:5", "c1", "1/12/5"},
        {"-/12/15:5", "c-", "-/12/15"}, /* conceding */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_flip_position position = position_of(cases[i][0]);
        const cpz_flip_move move = move_of(cases[i][1]);
        assert_ok(cpz_flip_position_apply(&position, &move, NULL));
        assert_string_equal(position_text(&position), cases[i][2]);
        assert_int_equal(cpz_flip_position_is_over(&position), i + 1 == COUNT_OF(cases));
    }
}

TEST(a_refusal_says_why)
{
    static const struct {
        const char *position, *move;
        int code;
        const char *cause;
    } cases[] = {
        {"-/1/2", "t1", CPZ_ERROR_FLIP_GAME_OVER, "the game is over"},
        {"1/2/-", "f2", CPZ_ERROR_FLIP_NO_SUCH_DIE, "you have no 2 to flip"},
        {"1'/2/-", "f1", CPZ_ERROR_FLIP_MARKED_DIE,
         "your 1 is marked: trash a die before you flip it again"},
        {"1/2/-", "t1", CPZ_ERROR_FLIP_NO_SUCH_DIE, "your opponent has no 1 to trash"},
        {"1/2'/-", "t2", CPZ_ERROR_FLIP_NO_SUCH_DIE, "your opponent's 2 is marked: write t2'"},
        {"1/2/-", "t2'", CPZ_ERROR_FLIP_NO_SUCH_DIE, "your opponent's 2 is not marked: write t2"},
        {"1/2/3", "c-", CPZ_ERROR_FLIP_NO_CHANGE_OWED, "no change is owed: flip or trash a die"},
        {"1/2/3:3", "f1", CPZ_ERROR_FLIP_CHANGE_OWED,
         "first take your change for the 3, or c- for none"},
        {"1/2/3:3", "c1", CPZ_ERROR_FLIP_NOT_IN_CENTRE, "the centre has no 1"},
        {"1/2/13:3", "c11", CPZ_ERROR_FLIP_NOT_IN_CENTRE, "the centre does not have that many 1s"},
        {"1/2/123:3", "c12", CPZ_ERROR_FLIP_TOO_MUCH_CHANGE,
         "that change totals 3, and must be less than 3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_flip_position position = position_of(cases[i].position);
        const cpz_flip_move move = move_of(cases[i].move);
        cpz_error error;
        assert_int_equal(cpz_flip_position_apply(&position, &move, &error), CPZ_ILLEGAL_MOVE);
        assert_int_equal(error.code, cases[i].code);
        assert_string_equal(error_text(&error), cases[i].cause);
        assert_string_equal(position_text(&position), cases[i].position);
    }
}

TEST(values_out_of_range_are_refused)
{
    cpz_flip_position position = position_of("1/2/3");
    const cpz_flip_move wild[] = {
        {CPZ_FLIP_FLIP, .face = 0}, {CPZ_FLIP_TRASH, .face = 7}, {(cpz_flip_action)3, .face = 1}};
    for (size_t i = 0; i < COUNT_OF(wild); i++)
        assert_int_equal(cpz_flip_position_apply(&position, &wild[i], NULL), CPZ_ILLEGAL_MOVE);

    cpz_flip_position invalid[] = {position, position, position, position};
    invalid[0].centre.count[0] = 8;
    invalid[1].other.unmarked.count[1] = 0;
    invalid[2].trashed = 4;
    invalid[3].trashed = 200;
    const cpz_flip_move flip = move_of("f1");
    for (size_t i = 0; i < COUNT_OF(invalid); i++)
        assert_int_equal(cpz_flip_position_apply(&invalid[i], &flip, NULL), CPZ_BAD_ARGUMENT);
}

typedef struct comparison {
    cpz_flip_position position;
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t count;
    uint32_t seen;
} comparison;

static bool same_move(const cpz_flip_move *one, const cpz_flip_move *other)
{
    return one->action == other->action && one->face == other->face &&
           one->marked == other->marked &&
           memcmp(&one->change, &other->change, sizeof one->change) == 0;
}

static size_t index_of(const comparison *listed, const cpz_flip_move *move)
{
    size_t index = 0;
    while (index < listed->count && !same_move(&listed->moves[index], move))
        index++;
    return index;
}

static void compare_move(void *context, const cpz_flip_move *move, const cpz_flip_position *next)
{
    comparison *listed = context;
    listed->seen |= 1U << index_of(listed, move);
    cpz_flip_position reached = listed->position;
    assert_ok(cpz_flip_position_apply(&reached, move, NULL));
    assert_memory_equal(&reached, next, sizeof reached);
}

static cpz_flip_move any_move(cpz_random *random)
{
    cpz_flip_move move = {.action = (cpz_flip_action)cpz_random_below(random, 3)};
    if (move.action == CPZ_FLIP_CHANGE) {
        for (uint32_t dice = cpz_random_below(random, 4); dice > 0; dice--)
            move.change.count[cpz_random_below(random, 4)]++;
    } else {
        move.face = (uint8_t)(1 + cpz_random_below(random, CPZ_FLIP_FACES));
        move.marked = move.action == CPZ_FLIP_TRASH && cpz_random_below(random, 2);
    }
    return move;
}

TEST(the_rules_agree_with_the_naive_ones)
{
    cpz_random random;
    cpz_random_seed(&random, 1, 0);
    for (int round = 0; round < 20000; round++) {
        int in_hands = 1 + round % CPZ_FLIP_MAX_DICE;
        comparison listed = {.position =
                                 random_position(&random, in_hands, CPZ_FLIP_MAX_DICE - in_hands)};
        listed.count = cpz_flip_position_moves(&listed.position, listed.moves);
        naive_each_move(&listed.position, compare_move, &listed);
        assert_int_equal(listed.seen, (1U << listed.count) - 1);

        const cpz_flip_move tried = any_move(&random);
        assert_int_equal(cpz_flip_position_apply(&listed.position, &tried, NULL),
                         index_of(&listed, &tried) < listed.count ? CPZ_OK : CPZ_ILLEGAL_MOVE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_distinct_and_in_order),
        cmocka_unit_test(moves_do_what_the_rules_say),
        cmocka_unit_test(a_refusal_says_why),
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(the_rules_agree_with_the_naive_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
