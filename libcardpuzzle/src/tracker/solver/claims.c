/* Turns what a caller knows (a signal, a move, a card) into claims about slots, and back. */
#include "tracker/solver/network.h"

claim cpz_solver_chooses(const log_solver *solver, uint32_t signal)
{
    uint32_t slot = move_slot(solver->move_room, CARRIED) + signal - solver->first_signal;
    return claim_of(side_of(slot, HOLDS), 0);
}

claim cpz_solver_lil_holds(const log_solver *solver, uint32_t end_move, int card)
{
    uint32_t move = end_move - solver->first_move;
    const uint32_t *stretches =
        move < solver->move_count ? solver->moves[move].before : solver->last_stretch;
    return claim_of(side_of(stretches[LIL], HOLDS), card);
}

claim cpz_solver_takes(const log_solver *solver, uint32_t move, int card)
{
    return claim_of(side_of(move_slot(move - solver->first_move, CARRIED), HOLDS), card);
}

uint32_t cpz_solver_moment_of(const log_solver *solver, claim statement)
{
    uint32_t slot = claim_side(statement) / 2;
    if (slot < move_slot(solver->move_room, CARRIED))
        return slot < PLACES ? 0 : slot_move(solver, slot);
    const log_signal *signal = &solver->log->signals[slot_signal(solver, slot)];
    return solver->log->turns[signal->turn].first_move - solver->first_move;
}

bool cpz_solver_is_witnessed(const log_solver *solver, claim statement)
{
    return solver->sides[claim_side(statement)].witnessed >> claim_card(statement) & 1;
}
