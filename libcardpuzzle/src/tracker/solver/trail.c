/* The trail, as in a SAT solver: all that has been deduced, in order, each with its cause.
 *
 * A guess opens a *level*, and what follows from it is added as *events* of that level. Guess that
 * a hidden draw was KH, and the next event is that the deck then lacks KH, caused by that guess.
 * Backtracking undoes the events of the latest levels. Level 0 holds what is proven. */
#include "tracker/solver/network.h"

cpz_card_set cpz_solver_guessed(const log_solver *solver, uint32_t side)
{
    cpz_card_set cards = 0;
    for (uint32_t at = solver->sides[side].last_event; at; at = solver->events[at].earlier)
        cards |= solver->events[at].cards;
    return cards;
}

void cpz_solver_list_grounds(log_solver *solver, word_list *list, claim statement,
                             event_cause cause)
{
    if (cause.kind == SAME_CARD) {
        list_push(solver, list, claim_of(cause.first, claim_card(statement)));
        list_push(solver, list, claim_of(cause.second, claim_card(statement)));
    } else if (cause.kind == COUNTED) {
        uint32_t full = claim_side(opposite(statement));
        list_push_claims(solver, list, full, cpz_solver_guessed(solver, full));
    } else if (cause.kind == CLAUSE) {
        const uint32_t *clause = solver->clauses.words + cause.first;
        for (uint32_t i = 0; i < clause[CLAUSE_LENGTH]; i++) {
            if (clause[CLAUSE_CLAIMS + i] != statement)
                list_push(solver, list, opposite(clause[CLAUSE_CLAIMS + i]));
        }
        if (solver->floor > 0 && cause.first < solver->first_learned) {
            uint32_t turn = solver->moves[cpz_solver_moment_of(solver, statement)].turn;
            list_push(solver, list, signals_premise(solver, turn));
        }
    }
}

void cpz_solver_add_event(log_solver *solver, uint32_t side, cpz_card_set cards, event_cause cause)
{
    if (is_halted(solver))
        return;
    cpz_card_set clash = cards & solver->sides[side ^ 1].cards;
    if (clash) {
        claim statement = claim_of(side, cpz_lowest_bit(clash));
        get_stuck(solver);
        list_push(solver, &solver->conflict, opposite(statement));
        cpz_solver_list_grounds(solver, &solver->conflict, statement, cause);
        return;
    }
    if (solver->event_count >= solver->event_room) {
        event *events = cpz_reserve(solver->budget, solver->events, &solver->event_room,
                                    solver->event_count + 1, sizeof *events);
        if (!events) {
            solver->failure = solver->budget->failure;
            return;
        }
        solver->events = events;
    }
    slot_side *grown = &solver->sides[side];
    solver->events[solver->event_count] =
        (event){cards, 0, side, grown->last_event, solver->level, cause};
    grown->cards |= cards;
    if (solver->level > 0)
        grown->last_event = solver->event_count;
    solver->event_count++;
}

void cpz_solver_open_level(log_solver *solver, claim decision)
{
    search_level *levels = cpz_reserve(solver->budget, solver->levels, &solver->level_room,
                                       solver->level + 1, sizeof *levels);
    if (!levels) {
        solver->failure = solver->budget->failure;
        return;
    }
    solver->levels = levels;
    levels[solver->level++] = (search_level){solver->event_count, decision, solver->reached};
    imply_claim(solver, decision, (event_cause){GIVEN, 0, 0});
    spend(solver, 1);
}

void cpz_solver_backtrack(log_solver *solver, uint32_t level)
{
    if (level >= solver->level)
        return;
    const search_level *undone = &solver->levels[level];
    while (solver->event_count > undone->first_event) {
        const event *last = &solver->events[--solver->event_count];
        solver->sides[last->side].cards &= ~last->cards;
        solver->sides[last->side].last_event = last->earlier;
    }
    while (solver->queue_length > 0)
        dequeue(solver);
    solver->events_passed_on = solver->event_count;
    solver->reached = undone->reached;
    solver->level = level;
}
