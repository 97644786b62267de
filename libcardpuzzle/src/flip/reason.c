/* Reasons are read off the solver: the move, and then best play to the end of the game. */
#include "flip/rules.h"

enum {
    /* How many turns ahead equally good moves are told apart by how soon they end the game. */
    HORIZON = 4
};

/* Chooses among the best moves, and gives the turns that the game then lasts, `horizon` at most. */
static cpz_status choose_telling_move(cpz_flip_solver *solver, cpz_flip_move *chosen, int *turns,
                                      const cpz_flip_position *position, int horizon)
{
    cpz_flip_analysis analysis;
    *turns = 0;
    if (horizon == 0 || cpz_flip_position_is_over(position))
        return CPZ_OK;
    cpz_status status = cpz_flip_solver_analyze(solver, &analysis, position);
    /* From the end of the list, where the biggest trash and the most change are. */
    for (size_t i = status == CPZ_OK ? analysis.count : 0, found = 0;
         status == CPZ_OK && i-- > 0;) {
        if (analysis.values[i] != analysis.value)
            continue;
        cpz_flip_position next = cpz_flip_after(position, &analysis.moves[i]);
        int ends_turn = analysis.moves[i].action != CPZ_FLIP_TRASH;
        int rest;
        status =
            choose_telling_move(solver, &(cpz_flip_move){0}, &rest, &next, horizon - ends_turn);
        rest += ends_turn;
        if (found++ == 0 || (analysis.value > 0 ? rest < *turns : rest > *turns)) {
            *chosen = analysis.moves[i];
            *turns = rest;
        }
    }
    return status;
}

cpz_status cpz_flip_solver_explain(cpz_flip_solver *solver, cpz_flip_reason *reason,
                                   const cpz_flip_position *position, int seat,
                                   const cpz_flip_move *move, cpz_error *error)
{
    if (cpz_flip_position_is_over(position))
        return cpz_flip_refuse_game_over(error);
    if (seat < 0 || seat >= CPZ_FLIP_SEATS)
        return CPZ_BAD_ARGUMENT;
    cpz_flip_reason found = {.steps = {cpz_flip_step_at(position, seat)}};
    for (cpz_flip_step *step = found.steps;
         found.count < CPZ_FLIP_MAX_LINE && !cpz_flip_position_is_over(&step->position); step++) {
        cpz_status status = CPZ_OK;
        if (found.count == 0 && move)
            step->move = *move;
        else
            status = choose_telling_move(solver, &step->move, &(int){0}, &step->position, HORIZON);
        if (status == CPZ_OK && found.count++ == 0)
            status = cpz_flip_solver_review(solver, &found.review, position, &step->move, error);
        if (status != CPZ_OK)
            return status;
        cpz_flip_position next = cpz_flip_after(&step->position, &step->move);
        step[1] = cpz_flip_step_at(&next, step->seat ^ cpz_flip_passes_turn(&step->move));
    }
    /* Where moves tie, the better move is the one that a hint names. */
    cpz_status status =
        found.review.verdict == CPZ_FLIP_BEST
            ? CPZ_OK
            : choose_telling_move(solver, &found.review.best, &(int){0}, position, HORIZON);
    if (status == CPZ_OK)
        *reason = found;
    return status;
}
