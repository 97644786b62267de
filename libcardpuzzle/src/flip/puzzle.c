/* Puzzles come from games between two middling players, who slip often enough to keep them close.
 * Each roll is played several times, since only its first game costs the solver much. */
#include "flip/players.h"
#include "flip/rules.h"

enum {
    LEAST_DICE = 3,
    LEAST_MOVES = 3,
    GAMES_A_ROLL = 32
};

/* The grade, or 0 if the level below it finds the win by luck. */
static int grade_of(const cpz_flip_position *position, const cpz_flip_analysis *analysis)
{
    for (int level = CPZ_FLIP_GRADES - 1; level >= 1; level--) {
        int scores[CPZ_FLIP_MAX_MOVES];
        bool has_better = false;
        bool has_equal = false;
        cpz_flip_score_as_level(level, scores, position, analysis->moves, analysis->count);
        for (size_t i = 0; i < analysis->count; i++) {
            has_better = has_better || scores[i] > scores[analysis->best];
            has_equal = has_equal || (i != analysis->best && scores[i] == scores[analysis->best]);
        }
        if (has_better || has_equal)
            return has_better ? level + 1 : 0;
    }
    return 1;
}

static bool has_one_win(const cpz_flip_analysis *analysis)
{
    int wins = 0;
    for (size_t i = 0; i < analysis->count; i++)
        wins += analysis->values[i] > 0;
    return analysis->count >= LEAST_MOVES && wins == 1;
}

/* Gives one of the game's puzzles of that grade, each as likely, or CPZ_END if it has none. */
static cpz_status search_game(cpz_flip_solver *solver, cpz_flip_position *puzzle, int grade,
                              cpz_flip_match match, cpz_random *random)
{
    const int player = cpz_flip_find_player("skill9");
    uint32_t found = 0;
    cpz_status status = CPZ_OK;
    while (status == CPZ_OK && cpz_flip_match_phase(&match) == CPZ_FLIP_MOVE_DUE) {
        cpz_flip_analysis analysis;
        cpz_flip_move move;
        cpz_flip_view view = cpz_flip_match_view(&match);
        status = cpz_flip_solver_analyze(solver, &analysis, &view.position);
        if (status == CPZ_OK && has_one_win(&analysis) &&
            grade_of(&view.position, &analysis) == grade && cpz_random_below(random, ++found) == 0)
            *puzzle = view.position;
        if (status == CPZ_OK)
            status = cpz_flip_choose_as(player, solver, &move, &view, random);
        if (status == CPZ_OK)
            status = cpz_flip_match_apply(&match, &move, NULL);
    }
    return status == CPZ_OK && found == 0 ? CPZ_END : status;
}

cpz_status cpz_flip_solver_puzzle(cpz_flip_solver *solver, cpz_flip_position *puzzle, int grade,
                                  int dice, uint64_t seed)
{
    cpz_flip_match fresh;
    if (grade < 1 || grade > CPZ_FLIP_GRADES || dice < LEAST_DICE ||
        cpz_flip_match_start(&fresh, dice, 1) != CPZ_OK)
        return CPZ_BAD_ARGUMENT;
    cpz_random random;
    cpz_random_seed(&random, seed, (uint64_t)grade);
    cpz_flip_position found = {0};
    cpz_status status = CPZ_END;
    while (status == CPZ_END) {
        cpz_flip_match rolled = fresh;
        if (cpz_flip_match_roll(&rolled, &random) != CPZ_OK)
            return CPZ_BAD_ARGUMENT;
        for (int game = 0; status == CPZ_END && game < GAMES_A_ROLL; game++)
            status = search_game(solver, &found, grade, rolled, &random);
    }
    if (status == CPZ_OK)
        *puzzle = found;
    return status;
}
