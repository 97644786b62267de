#include "flip/positions.h"

#include "support/files.h"
#include <limits.h>

static const char *match_text(const cpz_flip_match *match)
{
    static char text[CPZ_FLIP_MATCH_TEXT_SIZE];
    assert_true(cpz_flip_match_format(text, sizeof text, match) < sizeof text);
    return text;
}

static cpz_flip_match match_of(const char *text)
{
    cpz_flip_match match;
    assert_ok(cpz_flip_match_parse(&match, text, strlen(text), NULL));
    return match;
}

/* Worked out apart from the library, by the method that its headers state. */
TEST(a_seed_always_gives_the_same_roll)
{
    static const struct {
        uint64_t seed;
        int dice, turn;
        const char *position;
    } cases[] = {
        {100, 5, 0, "12444/33355/-"}, /* after a tie */
        {42, 5, 0, "13566/45556/-"},  {UINT64_MAX, 5, 1, "34455/44455/-"},
        {7, 2, 0, "25/66/-"},         {3, 5, 1, "11156/45556/-"}, /* after a tie */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cpz_random random;
        cpz_flip_match match;
        cpz_random_seed(&random, cases[i].seed, 0);
        assert_ok(cpz_flip_match_start(&match, cases[i].dice, CPZ_FLIP_TARGET));
        assert_ok(cpz_flip_match_roll(&match, &random));
        assert_string_equal(position_text(&match.position), cases[i].position);
        assert_int_equal(match.turn, cases[i].turn);
    }
}

TEST(a_match_with_a_field_out_of_range_is_refused)
{
    const cpz_flip_move trash = move_of("t6");
    cpz_random random;
    cpz_random_seed(&random, 3, 0);
    cpz_flip_match matches[6];
    for (size_t i = 0; i < COUNT_OF(matches); i++)
        matches[i] = match_of("1/6/23 turn=1 dice=2 target=9 score=3,8 wins=1,2");
    matches[1].turn = 2;
    matches[2].dice = 6;
    matches[3].target = INT_MAX;
    matches[4].wins[1] = INT_MAX;
    matches[5].score[0] = -1;
    for (size_t i = 0; i < COUNT_OF(matches); i++) {
        cpz_status expected = i == 0 ? CPZ_OK : CPZ_BAD_ARGUMENT;
        assert_int_equal(cpz_flip_match_apply(&matches[i], &trash, NULL), expected);
        matches[i].position = position_of("-/1/236");
        assert_int_equal(cpz_flip_match_roll(&matches[i], &random), expected);
    }
}

TEST(calls_out_of_range_or_phase_change_nothing)
{
    static const char playing[] = "1/6/23 turn=1 dice=2 target=9 score=3,8 wins=1,2";
    cpz_flip_match match = match_of(playing);
    cpz_random random;
    cpz_random_seed(&random, 3, 0);
    const cpz_flip_move illegal = move_of("f6"), trash = move_of("t6"), none = move_of("c-");
    assert_int_equal(cpz_flip_match_start(&match, 0, 9), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_match_start(&match, 6, 9), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_match_start(&match, 5, 0), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_match_start(&match, 5, CPZ_FLIP_MAX_TARGET + 1), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_match_roll(&match, &random), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_match_apply(&match, &illegal, NULL), CPZ_ILLEGAL_MOVE);
    assert_string_equal(match_text(&match), playing);

    assert_ok(cpz_flip_match_apply(&match, &trash, NULL));
    assert_ok(cpz_flip_match_apply(&match, &none, NULL));
    assert_int_equal(cpz_flip_match_phase(&match), CPZ_FLIP_MATCH_OVER);
    assert_int_equal(cpz_flip_match_roll(&match, &random), CPZ_BAD_ARGUMENT);
    cpz_error error;
    assert_int_equal(cpz_flip_match_apply(&match, &none, &error), CPZ_ILLEGAL_MOVE);
    assert_int_equal(error.code, CPZ_ERROR_FLIP_GAME_OVER);
    assert_string_equal(match_text(&match), "-/1/236 turn=0 dice=2 target=9 score=3,9 wins=1,3");
}

/* The dice that show `face` or its opposite, which no move can change. */
static int dice_in_pair(const cpz_flip_position *position, int face)
{
    const cpz_flip_dice places[] = {position->mover.unmarked, position->mover.marked,
                                    position->other.unmarked, position->other.marked,
                                    position->centre};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(places); i++)
        count += places[i].count[face - 1] + places[i].count[CPZ_FLIP_FACES - face];
    return count;
}

/* Every flip, and every trash with its change, raises this, so every game ends. */
static int advance_of(const cpz_flip_position *position)
{
    return cpz_flip_dice_pips(&position->centre) * (CPZ_FLIP_MAX_DICE + 1) +
           cpz_flip_dice_count(&position->mover.marked) +
           cpz_flip_dice_count(&position->other.marked);
}

static void play_random_move(cpz_flip_match *match, cpz_random *random)
{
    const cpz_flip_view view = cpz_flip_match_view(match);
    int seat = match->turn;
    assert_int_equal(view.my_score, match->score[seat]);
    assert_int_equal(view.their_score, match->score[1 - seat]);
    assert_int_equal(view.target, match->target);
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t count = cpz_flip_position_moves(&view.position, moves);
    assert_true(count > 0);
    const cpz_flip_move *move = &moves[cpz_random_below(random, (uint32_t)count)];
    assert_ok(cpz_flip_match_apply(match, move, NULL));
    assert_int_equal(match->turn, move->action == CPZ_FLIP_CHANGE ? seat : 1 - seat);
}

static void play_random_game(cpz_flip_match *match, cpz_random *random)
{
    assert_ok(cpz_flip_match_roll(match, random));
    const cpz_flip_match start = *match;
    assert_true(cpz_flip_hand_pips(&start.position.mover) <
                cpz_flip_hand_pips(&start.position.other));
    for (int advance = 0; cpz_flip_match_phase(match) == CPZ_FLIP_MOVE_DUE;) {
        play_random_move(match, random);
        for (int face = 1; face <= CPZ_FLIP_FACES / 2; face++)
            assert_int_equal(dice_in_pair(&match->position, face),
                             dice_in_pair(&start.position, face));
        if (!match->position.trashed) {
            assert_true(advance_of(&match->position) > advance);
            advance = advance_of(&match->position);
        }
        *match = match_of(match_text(match));
    }
    int loser = match->turn, winner = 1 - loser;
    assert_int_equal(cpz_flip_hand_pips(&match->position.mover), 0);
    assert_int_equal(match->score[winner],
                     start.score[winner] + cpz_flip_hand_pips(&match->position.other));
    assert_int_equal(match->wins[winner], start.wins[winner] + 1);
    assert_int_equal(match->score[loser], start.score[loser]);
    assert_int_equal(match->wins[loser], start.wins[loser]);
}

TEST(random_matches_keep_the_invariants)
{
    cpz_random random;
    cpz_random_seed(&random, 4, 0);
    for (int round = 0; round < 300; round++) {
        cpz_flip_match match;
        assert_ok(cpz_flip_match_start(&match, 1 + round % CPZ_FLIP_DICE, CPZ_FLIP_TARGET));
        while (cpz_flip_match_phase(&match) != CPZ_FLIP_MATCH_OVER)
            play_random_game(&match, &random);
        assert_true(match.score[1 - match.turn] >= CPZ_FLIP_TARGET);
        assert_true(match.score[match.turn] < CPZ_FLIP_TARGET);
    }
}

TEST(stored_matches_open_whole)
{
    char *file = read_case("stored/flip-match-text.txt", NULL);
    int phases_seen = 0;
    for (const char *line = strtok(file, "\n"); line; line = strtok(NULL, "\n")) {
        const cpz_flip_match match = match_of(line);
        assert_string_equal(match_text(&match), line);
        phases_seen |= 1 << cpz_flip_match_phase(&match);
    }
    assert_int_equal(phases_seen, 7);
    free(file);
}

TEST(a_damaged_match_is_refused)
{
    static const struct {
        const char *text;
        size_t column;
    } cases[] = {
        {"1/6/-", 6},
        {"1/6/- turn=2 dice=1 target=9 score=0,0 wins=0,0", 7},
        {"1/6/- turn=0 dice=1 target=99999999999999999999 score=0,0 wins=0,0", 21},
        {"1/6/- turn=0 dice=1 target=9 score=0 wins=0,0", 30},
        {"1/6/- turn=0 dice=1 target=9 score=0,0 wins=0,0 more", 49},
        {"1/6/- turn=0 dice=2 target=9 score=0,0 wins=0,0", 1},
        {"1/6/- turn=0 dice=1 target=9 score=5,0 wins=0,0", 1},
        {"1/6/- turn=0 dice=1 target=9 score=1,0 wins=2,0", 1},
        {"1/6/- turn=0 dice=1 target=9 score=9,0 wins=2,0", 1},
        {"-/6/1 turn=0 dice=1 target=9 score=0,0 wins=0,0", 1},
        {"-/6/1 turn=0 dice=1 target=9 score=0,15 wins=0,3", 1},
        {"-/-/- turn=0 dice=1 target=9 score=1,0 wins=1,0", 1},
    };
    cpz_flip_match match;
    cpz_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(cpz_flip_match_parse(&match, cases[i].text, strlen(cases[i].text), &error),
                         CPZ_BAD_INPUT);
        assert_int_equal(error.code, CPZ_ERROR_FLIP_NOT_A_MATCH);
        assert_int_equal(error.column, cases[i].column);
    }
    assert_int_equal(cpz_flip_match_parse(&match, NULL, 0, &error), CPZ_BAD_INPUT);
    assert_int_equal(error.code, CPZ_ERROR_FLIP_NOT_A_POSITION);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_always_gives_the_same_roll),
        cmocka_unit_test(a_match_with_a_field_out_of_range_is_refused),
        cmocka_unit_test(calls_out_of_range_or_phase_change_nothing),
        cmocka_unit_test(random_matches_keep_the_invariants),
        cmocka_unit_test(stored_matches_open_whole),
        cmocka_unit_test(a_damaged_match_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
