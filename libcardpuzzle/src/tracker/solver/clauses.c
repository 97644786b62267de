/* Clauses with two watched literals, as in a SAT solver.
 *
 * The clause "A or B or C" forces nothing while two of its claims may still hold, so it is woken
 * only when A or B turns false. It then watches C in that one's place; if C is false too, the claim
 * that is left must be true. A *watch* is a clause's place, doubled, plus which of the two it is;
 * the watches of a side form a linked list. */
#include "tracker/solver/network.h"

#include <string.h>

enum {
    LASTING_GLUE = 3
};

static void watch(log_solver *solver, uint32_t place, uint32_t which)
{
    uint32_t *clause = solver->clauses.words + place;
    slot_side *side = &solver->sides[claim_side(opposite(clause[CLAUSE_CLAIMS + which]))];
    clause[CLAUSE_NEXT_WATCH + which] = side->first_watch;
    side->first_watch = place * 2 + which;
}

/* `claims` may lie further on in the store itself, which then has the room already. */
static uint32_t store(log_solver *solver, const claim *claims, uint32_t count, uint32_t glue)
{
    uint32_t place = solver->clauses.count;
    uint32_t length = count < 2 ? 2 : count;
    if (!cpz_list_reserve(solver, &solver->clauses, place + CLAUSE_CLAIMS + length))
        return 0;
    uint32_t *clause = solver->clauses.words + place;
    memmove(clause + CLAUSE_CLAIMS, claims, count * sizeof *claims);
    if (count == 1)
        clause[CLAUSE_CLAIMS + 1] = clause[CLAUSE_CLAIMS];
    clause[CLAUSE_LENGTH] = length;
    clause[CLAUSE_GLUE] = glue;
    solver->clauses.count += CLAUSE_CLAIMS + length;
    watch(solver, place, 0);
    watch(solver, place, 1);
    return place;
}

void cpz_solver_require(log_solver *solver, claim *claims, uint32_t count, uint32_t glue)
{
    uint32_t open = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (is_true(solver, claims[i]))
            return;
        if (!is_false(solver, claims[i]) && (open == 0 || claims[i] != claims[0]))
            claims[open++] = claims[i];
    }
    if (open > 1)
        store(solver, claims, open, glue);
    else if (count > 0)
        imply_claim(solver, claims[0], (event_cause){GIVEN, 0, 0});
}

void cpz_solver_assert_clause(log_solver *solver, const claim *claims, uint32_t count,
                              uint32_t glue)
{
    uint32_t place = store(solver, claims, count, glue);
    if (place)
        imply_claim(solver, claims[0], (event_cause){CLAUSE, place, 0});
}

/* Swaps a false watched claim for one that is not false, if there is one. */
static bool replace_watched(const log_solver *solver, uint32_t *clause, uint32_t which)
{
    claim *claims = clause + CLAUSE_CLAIMS;
    for (uint32_t i = 2; i < clause[CLAUSE_LENGTH]; i++) {
        claim other = claims[i];
        if (!is_false(solver, other)) {
            claims[i] = claims[which];
            claims[which] = other;
            return true;
        }
    }
    return false;
}

void cpz_solver_wake_clauses(log_solver *solver, uint32_t side, cpz_card_set cards)
{
    uint64_t visits = 0;
    for (uint32_t *link = &solver->sides[side].first_watch; *link && !is_halted(solver); visits++) {
        uint32_t place = *link / 2;
        uint32_t which = *link % 2;
        uint32_t *clause = solver->clauses.words + place;
        claim other = clause[CLAUSE_CLAIMS + 1 - which];
        if ((cards >> claim_card(clause[CLAUSE_CLAIMS + which]) & 1) && !is_true(solver, other)) {
            visits += clause[CLAUSE_LENGTH] / 8;
            if (replace_watched(solver, clause, which)) {
                *link = clause[CLAUSE_NEXT_WATCH + which];
                watch(solver, place, which);
                continue;
            }
            imply_claim(solver, other, (event_cause){CLAUSE, place, 0});
        }
        link = &clause[CLAUSE_NEXT_WATCH + which];
    }
    spend(solver, visits / 2);
}

/* Keeps the signals' clauses, the newest third of the learned ones, and the tightest of the rest.
 */
void cpz_solver_forget_clauses(log_solver *solver)
{
    cpz_solver_backtrack(solver, 0);
    uint32_t *words = solver->clauses.words;
    uint32_t end = solver->clauses.count;
    uint32_t newest = end - (end - solver->first_learned) / 3;
    for (uint32_t place = 1; place < end; place += CLAUSE_CLAIMS + words[place + CLAUSE_LENGTH]) {
        for (uint32_t which = 0; which < 2; which++)
            solver->sides[claim_side(opposite(words[place + CLAUSE_CLAIMS + which]))].first_watch =
                0;
    }
    solver->clauses.count = 1;
    for (uint32_t place = 1, length; place < end; place += CLAUSE_CLAIMS + length) {
        uint32_t glue = words[place + CLAUSE_GLUE];
        length = words[place + CLAUSE_LENGTH];
        if (glue <= LASTING_GLUE || place >= newest)
            cpz_solver_require(solver, words + place + CLAUSE_CLAIMS, length, glue);
        if (glue == 0)
            solver->first_learned = solver->clauses.count;
    }
    solver->clause_allowance = solver->clauses.count - solver->first_learned + solver->move_count;
    spend(solver, end / 8);
}
