/* Answers for any position, by negamax search with alpha-beta pruning down to the memo.
 *
 * The memo has the positions in which the other's hand has no marks, as after each trash and its
 * change. So only runs of flips are searched. In 1/6/- the trash ends the game, and is worth +1.
 * The flip leads to 6/6'/-, where the other's trash wins 6 pips, so it is worth -6. */
#include "flip/choice.h"
#include "flip/memo.h"

#include <cardpuzzle/flip_solver.h>

#include <string.h>

enum {
    DEFAULT_MEMORY = 100 << 20,
    BEYOND = CPZ_FLIP_BEYOND_ANY_VALUE
};

struct cpz_flip_solver {
    cpz_flip_memo memo;
    cpz_status status; /* of the search under way, whose values mean nothing once it fails */
};

cpz_status cpz_flip_solver_create(cpz_flip_solver **solver, const cpz_options *options)
{
    cpz_budget budget;
    *solver = NULL;
    cpz_status status = cpz_budget_init(&budget, options, DEFAULT_MEMORY, CPZ_UNLIMITED);
    if (status != CPZ_OK)
        return status;
    cpz_flip_solver *made = cpz_allocate(&budget, 1, sizeof *made);
    if (!made)
        return budget.failure;
    made->memo.budget = budget;
    *solver = made;
    return CPZ_OK;
}

void cpz_flip_solver_destroy(cpz_flip_solver *solver)
{
    if (!solver)
        return;
    cpz_flip_memo_clear(&solver->memo);
    cpz_release(&solver->memo.budget, solver, 1, sizeof *solver);
}

static int search(cpz_flip_solver *solver, const cpz_flip_position *position, int floor,
                  int ceiling);

static int search_move(cpz_flip_solver *solver, const cpz_flip_position *position,
                       const cpz_flip_move *move, int floor, int ceiling)
{
    cpz_flip_position next = cpz_flip_after(position, move);
    return cpz_flip_passes_turn(move) ? -search(solver, &next, -ceiling, -floor)
                                      : search(solver, &next, floor, ceiling);
}

/* Alpha-beta: exact between `floor` and `ceiling`, and a bound outside them. */
static int search(cpz_flip_solver *solver, const cpz_flip_position *position, int floor,
                  int ceiling)
{
    if (cpz_flip_position_is_over(position))
        return -cpz_flip_hand_pips(&position->other);
    if (!position->trashed && cpz_flip_dice_count(&position->other.marked) == 0) {
        int value = 0;
        solver->status = cpz_flip_memo_value(&solver->memo, &value, position);
        return value;
    }
    /* From the end of the list, since trashes are quick to judge. */
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES];
    size_t left = cpz_flip_position_moves(position, moves);
    while (left > 0 && floor < ceiling && solver->status == CPZ_OK) {
        int value = search_move(solver, position, &moves[--left], floor, ceiling);
        floor = value > floor ? value : floor;
    }
    return floor;
}

static cpz_status search_every_move(cpz_flip_solver *solver, cpz_flip_analysis *analysis,
                                    const cpz_flip_position *position)
{
    solver->status = CPZ_OK;
    *analysis = (cpz_flip_analysis){.value = -cpz_flip_hand_pips(&position->other)};
    analysis->count = cpz_flip_position_moves(position, analysis->moves);
    for (size_t i = 0; i < analysis->count && solver->status == CPZ_OK; i++) {
        analysis->values[i] = search_move(solver, position, &analysis->moves[i], -BEYOND, BEYOND);
        if (i == 0 || analysis->values[i] > analysis->value) {
            analysis->best = i;
            analysis->value = analysis->values[i];
        }
    }
    return solver->status;
}

cpz_status cpz_flip_solver_analyze(cpz_flip_solver *solver, cpz_flip_analysis *analysis,
                                   const cpz_flip_position *position)
{
    if (!cpz_flip_position_is_valid(position))
        return CPZ_BAD_ARGUMENT;
    cpz_budget_restart(&solver->memo.budget);
    cpz_flip_analysis found;
    cpz_status status = search_every_move(solver, &found, position);
    if (status == CPZ_MEMORY_LIMIT) {
        cpz_flip_memo_clear(&solver->memo);
        status = search_every_move(solver, &found, position);
    }
    if (status == CPZ_OK)
        *analysis = found;
    return status;
}

cpz_status cpz_flip_solver_review(cpz_flip_solver *solver, cpz_flip_review *review,
                                  const cpz_flip_position *position, const cpz_flip_move *move,
                                  cpz_error *error)
{
    cpz_flip_position reached = *position;
    cpz_flip_analysis analysis;
    cpz_status status = cpz_flip_position_apply(&reached, move, error);
    if (status == CPZ_OK)
        status = cpz_flip_solver_analyze(solver, &analysis, position);
    if (status != CPZ_OK)
        return status;

    /* Distinct moves lead to distinct positions, whatever their unused fields hold. */
    size_t made = 0;
    for (size_t i = 0; i < analysis.count; i++) {
        cpz_flip_position next = cpz_flip_after(position, &analysis.moves[i]);
        if (memcmp(&next, &reached, sizeof next) == 0)
            made = i;
    }
    int value = analysis.values[made];
    if (value == analysis.value) {
        *review = (cpz_flip_review){CPZ_FLIP_BEST, value, value, analysis.moves[made]};
    } else {
        bool lost_win = value < 0 && analysis.value > 0;
        *review = (cpz_flip_review){lost_win ? CPZ_FLIP_LOST_WIN : CPZ_FLIP_LOST_POINTS, value,
                                    analysis.value, analysis.moves[analysis.best]};
    }
    return CPZ_OK;
}

static cpz_status choose_perfectly(void *solver, cpz_flip_move *move, const cpz_flip_view *view,
                                   cpz_random *random)
{
    if (!cpz_flip_position_is_in_play(&view->position))
        return CPZ_BAD_ARGUMENT;
    cpz_flip_analysis analysis;
    cpz_status status = cpz_flip_solver_analyze(solver, &analysis, &view->position);
    if (status == CPZ_OK)
        *move = analysis.moves[cpz_flip_draw_best(analysis.values, analysis.count, random)];
    return status;
}

cpz_flip_strategy cpz_flip_solver_strategy(cpz_flip_solver *solver)
{
    return (cpz_flip_strategy){solver, choose_perfectly};
}

cpz_status cpz_flip_analyze(cpz_flip_analysis *analysis, const char *text, size_t length,
                            const cpz_options *options, cpz_error *error)
{
    cpz_flip_position position;
    cpz_flip_solver *solver = NULL;
    cpz_status status = cpz_flip_position_parse(&position, text, length, error);
    if (status == CPZ_OK)
        status = cpz_flip_solver_create(&solver, options);
    if (solver)
        status = cpz_flip_solver_analyze(solver, analysis, &position);
    cpz_flip_solver_destroy(solver);
    return status;
}
