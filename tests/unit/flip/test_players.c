#include "flip/naive.h"
#include "flip/positions.h"
#include "support/allocator.h"

#include <cardpuzzle/flip_strategy.h>

#include <limits.h>

static cpz_flip_player *player_named(const char *name, const cpz_options *options)
{
    cpz_flip_player *player = NULL;
    assert_ok_when_retried(cpz_flip_player_create(&player, name, options));
    return player;
}

static cpz_status ask(cpz_flip_player *player, cpz_flip_move *move, cpz_flip_position position,
                      cpz_random *random)
{
    const cpz_flip_strategy strategy = cpz_flip_player_strategy(player);
    const cpz_flip_view view = {.position = position, .target = CPZ_FLIP_TARGET};
    return strategy.choose(strategy.context, move, &view, random);
}

TEST(players_are_made_by_name_and_need_a_game_in_play)
{
    static const char *const names[] = {"random", "greedy", "level1", "level2",
                                        "level3", "level4", "level5"};
    cpz_random random;
    cpz_random_seed(&random, 7, 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(cpz_flip_player_name(i), names[i]);
        cpz_flip_player *player = player_named(names[i], NULL);
        cpz_flip_move move;
        assert_int_equal(ask(player, &move, position_of("-/1/2"), &random), CPZ_BAD_ARGUMENT);
        assert_int_equal(ask(player, &move, (cpz_flip_position){.trashed = 9}, &random),
                         CPZ_BAD_ARGUMENT);
        cpz_flip_player_destroy(player);
    }
    assert_string_equal(cpz_flip_player_name(COUNT_OF(names)), "skill1");
    assert_string_equal(cpz_flip_player_name(COUNT_OF(names) + 19), "skill20");
    assert_null(cpz_flip_player_name(COUNT_OF(names) + 20));
    cpz_flip_player *player = NULL;
    assert_int_equal(cpz_flip_player_create(&player, "level6", NULL), CPZ_BAD_ARGUMENT);
    assert_int_equal(cpz_flip_player_create(&player, NULL, NULL), CPZ_BAD_ARGUMENT);
    cpz_flip_player_destroy(player);
}

/* Checks that the moves which a player makes over many tries are just those `expected`. */
static void assert_choices(const char *name, const char *text, const char *expected)
{
    const cpz_flip_position position = position_of(text);
    cpz_flip_player *player = player_named(name, NULL);
    cpz_random random;
    cpz_random_seed(&random, 8, 0);
    char made[64] = "";
    for (int i = 0; i < 100; i++) {
        cpz_flip_move move;
        assert_ok(ask(player, &move, position, &random));
        const char *word = move_text(&move);
        assert_non_null(strstr(expected, word));
        if (!strstr(made, word))
            memcpy(strchr(made, '\0'), word, strlen(word) + 1);
    }
    assert_int_equal(strlen(made), strlen(expected));
    cpz_flip_player_destroy(player);
}

TEST(each_player_has_its_manner)
{
    assert_choices("random", "16/56/-", "f1f6t5t6");
    assert_choices("greedy", "34/46/5", "t4");       /* the 6 would be paid with a 5 */
    assert_choices("greedy", "16/5/-", "f1t5");      /* a tie in pips, though one wins */
    assert_choices("greedy", "6/6/1234:4", "c12c3"); /* the most change */
    assert_choices("level1", "235/66/-", "f2");
    assert_choices("level1", "455/26/-", "t6");
    assert_choices("level1", "16/2/-", "t2"); /* it does see a win */
    assert_choices("level2", "235/66/-", "t6");
    assert_choices("level2", "16/5/-", "t5");
    assert_choices("level5", "5/3'/25", "f5t3'");
    assert_choices("level5", "2/6/22224446:4", "c-");
}

typedef struct horizon {
    int turns;
    int best;
} horizon;

static int lead_ahead(const cpz_flip_position *position, int turns);

static int lead_after(const cpz_flip_move *move, const cpz_flip_position *next, int turns)
{
    /* A trash is counted as a turn when its change is taken. */
    int lead = lead_ahead(next, turns - (move->action != CPZ_FLIP_TRASH));
    return move->action == CPZ_FLIP_CHANGE ? lead : -lead;
}

static void keep_best_lead(void *context, const cpz_flip_move *move, const cpz_flip_position *next)
{
    horizon *seen = context;
    int lead = lead_after(move, next, seen->turns);
    seen->best = lead > seen->best ? lead : seen->best;
}

/* Minimax with no pruning. */
static int lead_ahead(const cpz_flip_position *position, int turns)
{
    int lead = cpz_flip_hand_pips(&position->mover) - cpz_flip_hand_pips(&position->other);
    if (cpz_flip_position_is_over(position))
        return lead - 1000;
    if (turns == 0)
        return lead;
    horizon seen = {turns, INT_MIN};
    naive_each_move(position, keep_best_lead, &seen);
    return seen.best;
}

TEST(the_middle_levels_agree_with_a_plain_minimax)
{
    static const struct {
        const char *name;
        int turns, rounds;
    } levels[] = {{"level2", 1, 2000}, {"level3", 3, 500}, {"level4", 5, 60}};
    cpz_random random;
    cpz_random_seed(&random, 9, 0);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        cpz_flip_player *player = player_named(levels[i].name, NULL);
        for (int round = 0; round < levels[i].rounds; round++) {
            const cpz_flip_position position = random_position(&random, 3 + round % 4, round % 3);
            if (cpz_flip_position_is_over(&position))
                continue;
            cpz_flip_position next = position;
            cpz_flip_move move;
            assert_ok(ask(player, &move, position, &random));
            assert_ok(cpz_flip_position_apply(&next, &move, NULL));
            assert_int_equal(lead_after(&move, &next, levels[i].turns),
                             lead_ahead(&position, levels[i].turns));
        }
        cpz_flip_player_destroy(player);
    }
}

static uint64_t wins_of(const char *name, const char *rival, int dice, uint64_t games)
{
    cpz_flip_player *players[] = {player_named(name, NULL), player_named(rival, NULL)};
    const cpz_flip_strategy strategies[] = {cpz_flip_player_strategy(players[0]),
                                            cpz_flip_player_strategy(players[1])};
    cpz_rating_pairs result;
    assert_ok(cpz_flip_duel(&result, strategies, 10, dice, games, NULL, NULL));
    cpz_flip_player_destroy(players[0]);
    cpz_flip_player_destroy(players[1]);
    return 2 * result.count[4] + result.count[2];
}

/* The benchmark plays enough five-dice games to give the margins. */
TEST(each_level_beats_the_one_below)
{
    assert_true(wins_of("level1", "random", 5, 200) >= 116);
    assert_true(wins_of("level2", "level1", 5, 200) >= 116);
    assert_true(wins_of("level3", "level2", 5, 200) >= 116);
    assert_true(wins_of("level4", "level3", 5, 200) >= 116);
    assert_true(wins_of("level5", "level4", 4, 200) >= 116);
}

static void use_players(const cpz_options *options)
{
    cpz_random random;
    cpz_random_seed(&random, 11, 0);
    for (size_t i = 2; cpz_flip_player_name(i); i++) {
        cpz_flip_player *player = player_named(cpz_flip_player_name(i), options);
        cpz_flip_move move;
        assert_ok_when_retried(ask(player, &move, position_of("5/2/26"), &random));
        assert_string_equal(move_text(&move), "t2");
        cpz_flip_player_destroy(player);
    }
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation(use_players);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_are_made_by_name_and_need_a_game_in_play),
        cmocka_unit_test(each_player_has_its_manner),
        cmocka_unit_test(the_middle_levels_agree_with_a_plain_minimax),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
