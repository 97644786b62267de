/* Turns a dead end into a clause: the conflict is traced back until just one of its claims belongs
 * to the last level (the first unique implication point), and that claim is then denied.
 *
 * Say that the last guess led to "Danny holds KH", and that this clashes with an earlier guess, G.
 * The clause is "Danny lacks KH there, or not G". It also rules out every other guess that would
 * give him KH. */
#include "tracker/solver/network.h"

#include <string.h>

enum {
    /* A longer jump back would undo, and then redo, much of a long log for one local mistake. */
    LONGEST_JUMP = 100,
    RECENT_CLAIMS = 48
};

static uint32_t level_of(const log_solver *solver, claim statement)
{
    const event *origin = event_of(solver, statement);
    return origin ? origin->level : 0;
}

static void remember(log_solver *solver, claim statement)
{
    word_list *recent = &solver->recent;
    if (recent->count == 2 * RECENT_CLAIMS) {
        memcpy(recent->words, recent->words + RECENT_CLAIMS, RECENT_CLAIMS * sizeof(claim));
        recent->count = RECENT_CLAIMS;
    }
    list_push(solver, recent, statement);
}

/* Marks the grounds. Those of earlier levels join the clause; returns how many others are new. */
static uint32_t mark_grounds(log_solver *solver)
{
    uint32_t of_last_level = 0;
    for (uint32_t i = 0; i < solver->grounds.count; i++) {
        claim ground = solver->grounds.words[i];
        event *origin = event_of(solver, ground);
        cpz_card_set card = cpz_bit(claim_card(ground));
        if (!origin || (origin->marked & card))
            continue;
        if (origin->level == solver->level) {
            of_last_level++;
        } else {
            list_push(solver, &solver->conflict, opposite(ground));
            list_push(solver, &solver->marked_events, (uint32_t)(origin - solver->events));
        }
        origin->marked |= card;
    }
    spend(solver, 1 + solver->grounds.count / 2);
    solver->grounds.count = 0;
    return of_last_level;
}

/* Expects the conflict in `grounds`, and leaves the clause in `conflict`. */
static void trace_back(log_solver *solver)
{
    solver->conflict.count = 1;
    uint32_t untraced = mark_grounds(solver);
    event *latest = &solver->events[solver->event_count - 1];
    while (solver->failure == CPZ_OK) {
        while (!latest->marked)
            latest--;
        claim statement = claim_of(latest->side, cpz_take_lowest_bit(&latest->marked));
        if (--untraced == 0) {
            solver->conflict.words[0] = opposite(statement);
            return;
        }
        cpz_solver_list_grounds(solver, &solver->grounds, statement, latest->cause);
        untraced += mark_grounds(solver);
    }
}

static bool follows_from_the_rest(log_solver *solver, claim statement)
{
    event_cause cause = event_of(solver, statement)->cause;
    if (cause.kind == GIVEN)
        return false;
    solver->grounds.count = 0;
    cpz_solver_list_grounds(solver, &solver->grounds, statement, cause);
    for (uint32_t i = 0; i < solver->grounds.count; i++) {
        claim ground = solver->grounds.words[i];
        const event *origin = event_of(solver, ground);
        if (origin && !(origin->marked >> claim_card(ground) & 1))
            return false;
    }
    return true;
}

static void shorten_clause(log_solver *solver)
{
    word_list *clause = &solver->conflict;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < clause->count; i++) {
        if (!follows_from_the_rest(solver, opposite(clause->words[i])))
            clause->words[kept++] = clause->words[i];
    }
    clause->count = kept;
    while (solver->marked_events.count > 0)
        solver->events[solver->marked_events.words[--solver->marked_events.count]].marked = 0;
}

/* Puts the latest of the other claims second, and returns its level. */
static uint32_t order_clause(log_solver *solver, uint32_t *glue)
{
    claim *claims = solver->conflict.words;
    uint32_t latest = solver->floor;
    uint64_t levels = 0;
    for (uint32_t i = 1; i < solver->conflict.count; i++) {
        claim statement = claims[i];
        uint32_t level = level_of(solver, opposite(statement));
        levels |= cpz_bit((int)(level % 64));
        if (level > latest) {
            latest = level;
            claims[i] = claims[1];
            claims[1] = statement;
        }
    }
    *glue = 1 + (uint32_t)cpz_bit_count(levels);
    return latest;
}

void cpz_solver_learn(log_solver *solver)
{
    uint32_t level = 0;
    solver->grounds.count = 0;
    for (uint32_t i = 0; i < solver->conflict.count; i++) {
        uint32_t own = level_of(solver, solver->conflict.words[i]);
        level = own > level ? own : level;
        list_push(solver, &solver->grounds, solver->conflict.words[i]);
    }
    solver->impossible = level == 0;
    if (solver->impossible || solver->failure != CPZ_OK)
        return;
    cpz_solver_backtrack(solver, level);
    trace_back(solver);
    if (solver->failure != CPZ_OK)
        return;
    shorten_clause(solver);

    uint32_t glue;
    uint32_t target = order_clause(solver, &glue);
    for (uint32_t i = solver->conflict.count; i-- > 0;)
        remember(solver, solver->conflict.words[i]);
    cpz_solver_backtrack(solver, level - target > LONGEST_JUMP ? level - 1 : target);
    solver->stuck = false;
    cpz_solver_assert_clause(solver, solver->conflict.words, solver->conflict.count, glue);
}
