/* The solver is exact. */
#include "flip/naive.h"
#include "flip/positions.h"
#include "support/files.h"

#include <cardpuzzle/flip_solver.h>

#include <stdio.h>

enum {
    PLACES = 5 /* where a die can lie */
};

static cpz_flip_solver *solver;

static int create_solver(void **state)
{
    (void)state;
    return cpz_flip_solver_create(&solver, NULL) != CPZ_OK;
}

static int destroy_solver(void **state)
{
    (void)state;
    cpz_flip_solver_destroy(solver);
    naive_forget();
    return 0;
}

static void check_known_position(char *line)
{
    char text[CPZ_FLIP_POSITION_TEXT_SIZE], value[8], found[16];
    int moves_start = 0;
    assert_int_equal(sscanf(line, "%31s %*s %*s %7s %n", text, value, &moves_start), 2);
    const cpz_flip_position position = position_of(text);
    cpz_flip_analysis analysis;
    assert_ok(cpz_flip_solver_analyze(solver, &analysis, &position));
    assert_int_equal(analysis.value, strtol(value, NULL, 10));

    char known[256];
    size_t length = 0;
    snprintf(known, sizeof known, "%s ", line + moves_start);
    for (size_t i = 0; i < analysis.count; i++) {
        length += (size_t)snprintf(found, sizeof found, "%s=%+d ", move_text(&analysis.moves[i]),
                                   analysis.values[i]);
        assert_non_null(strstr(known, found));
    }
    assert_int_equal(length, strlen(known));
}

TEST(the_known_positions_have_their_values)
{
    char *file = read_case("flip/positions.tsv", NULL);
    int checked = 0;
    for (char *line = strtok(file, "\n"); line; line = strtok(NULL, "\n")) {
        if (*line != '#') {
            check_known_position(line);
            checked++;
        }
    }
    assert_int_equal(checked, 150);
    free(file);
}

TEST(the_first_player_has_the_known_chances)
{
    static const cpz_flip_chance known[CPZ_FLIP_DICE] = {
        {1, 1}, {338, 575}, {4103, 7054}, {448211, 771831}, {3220135, 5607072}};
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = 16 << 20;
    for (int dice = 1; dice <= CPZ_FLIP_DICE; dice++) {
        cpz_flip_chance chance;
        assert_ok(cpz_flip_solve(&chance, dice, &options));
        assert_int_equal(chance.numerator, known[dice - 1].numerator);
        assert_int_equal(chance.denominator, known[dice - 1].denominator);
    }
}

static cpz_flip_analysis check_value(const cpz_flip_position *position)
{
    cpz_flip_analysis analysis;
    assert_ok(cpz_flip_solver_analyze(solver, &analysis, position));
    assert_int_equal(analysis.value, naive_value(position));
    return analysis;
}

static void check_every_move(const cpz_flip_position *position)
{
    const cpz_flip_analysis analysis = check_value(position);
    for (size_t i = 0; i < analysis.count; i++) {
        cpz_flip_position next = *position;
        assert_ok(cpz_flip_position_apply(&next, &analysis.moves[i], NULL));
        int sign = analysis.moves[i].action == CPZ_FLIP_CHANGE ? 1 : -1;
        assert_int_equal(analysis.values[i], sign * naive_value(&next));
        assert_true(i > analysis.best ||
                    (analysis.values[i] == analysis.value) == (i == analysis.best));
    }
}

/* Checks each way to add `dice` dice from the place `first` on, and counts those still in play. */
static int check_positions(cpz_flip_position *position, int dice, int first)
{
    if (dice == 0)
        return cpz_flip_hand_pips(&position->other) > 0 && check_value(position).count > 0;
    cpz_flip_dice *places[PLACES] = {&position->mover.unmarked, &position->mover.marked,
                                     &position->other.unmarked, &position->other.marked,
                                     &position->centre};
    int checked = 0;
    for (int place = first; place < PLACES * CPZ_FLIP_FACES; place++) {
        uint8_t *count = &places[place / CPZ_FLIP_FACES]->count[place % CPZ_FLIP_FACES];
        ++*count;
        checked += check_positions(position, dice - 1, place);
        --*count;
    }
    return checked;
}

TEST(every_position_of_up_to_three_dice_each_agrees_with_a_naive_search)
{
    static const int in_play[] = {0, 0, 144, 2736, 29076, 225840, 1421728};
    for (int dice = 1; dice <= 6; dice++) {
        cpz_flip_position empty = {0};
        assert_int_equal(check_positions(&empty, dice, 0), in_play[dice]);
    }
}

TEST(every_move_and_choice_of_change_agrees_with_a_naive_search)
{
    cpz_random random;
    cpz_random_seed(&random, 5, 0);
    for (int round = 0; round < 20000; round++) {
        const cpz_flip_position position = random_position(&random, 1 + round % 6, 5 - round % 6);
        check_every_move(&position);
    }
}

TEST(endings_with_more_dice_agree_with_a_naive_search)
{
    cpz_random random;
    cpz_random_seed(&random, 6, 0);
    naive_forget();
    for (int round = 0; round < 18; round++) {
        const cpz_flip_position position =
            random_position(&random, 2 + round % 3, 4 + round % 2 * 2);
        check_every_move(&position);
    }
    const cpz_flip_position five_dice_of_change = position_of("-/6/11111566:6");
    check_every_move(&five_dice_of_change);
}

TEST(sometimes_only_less_change_wins)
{
    static const char text[] = "2/6/22224446:4";
    cpz_flip_analysis analysis;
    assert_ok(cpz_flip_analyze(&analysis, text, strlen(text), NULL, NULL));
    assert_int_equal(analysis.count, 2);
    assert_string_equal(move_text(&analysis.moves[analysis.best]), "c-");
    assert_true(analysis.values[0] > 0 && analysis.values[1] < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_positions_have_their_values),
        cmocka_unit_test(the_first_player_has_the_known_chances),
        cmocka_unit_test(every_position_of_up_to_three_dice_each_agrees_with_a_naive_search),
        cmocka_unit_test(every_move_and_choice_of_change_agrees_with_a_naive_search),
        cmocka_unit_test(endings_with_more_dice_agree_with_a_naive_search),
        cmocka_unit_test(sometimes_only_less_change_wins),
    };
    return cmocka_run_group_tests(tests, create_solver, destroy_solver);
}
