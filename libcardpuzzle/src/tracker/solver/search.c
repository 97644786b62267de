/* Conflict-driven clause learning (CDCL), the search of a modern SAT solver.
 *
 * It propagates until nothing more follows, and then guesses: say, that a turn's first signal is
 * true. If that leads to a *dead end*, where some slot both holds and lacks a card, it learns a
 * clause that forbids the cause, and goes back. It ends when every hidden move has its card, or at
 * a dead end that rests on no guess. The caller's claims are assumed first, like guesses that may
 * not be taken back. */
#include "tracker/solver/network.h"

enum {
    RUN_UP = 40, /* the moves before a doubted claim at which guessing begins */
    RESTART_DEAD_ENDS = 30,
    RESTART_LEVELS = 200,
    FIRST_CLAUSE_ALLOWANCE = 1 << 17,
    SHORTAGE_INTERVAL = 4 /* the search's work between two looks, as a multiple of one look's */
};

bool cpz_solver_is_refuted(const log_solver *solver, claim statement)
{
    if (!is_false(solver, statement))
        return false;
    cpz_card_set on_a_guess = cpz_solver_guessed(solver, claim_side(opposite(statement)));
    return !(on_a_guess & cpz_bit(claim_card(statement)));
}

bool cpz_solver_has_solution(const log_solver *solver)
{
    return solver->solved;
}

uint32_t cpz_solver_choice(const log_solver *solver, uint32_t turn)
{
    const log_turn *written = &solver->log->turns[turn];
    for (uint32_t s = written->first_signal; s < written->end_signal; s++) {
        if (is_true(solver, cpz_solver_chooses(solver, s)))
            return s;
    }
    return NO_INDEX;
}

cpz_card cpz_solver_card(const log_solver *solver, uint32_t move)
{
    return (cpz_card)cpz_lowest_bit(
        known(solver, move_slot(move - solver->first_move, CARRIED), HOLDS));
}

static bool witness(log_solver *solver, uint32_t side, cpz_card_set cards)
{
    bool is_news = (cards & ~solver->sides[side].witnessed) != 0;
    solver->sides[side].witnessed |= cards;
    return is_news;
}

bool cpz_solver_witness_signal(log_solver *solver, uint32_t signal)
{
    return witness(solver, claim_side(cpz_solver_chooses(solver, signal)), cpz_bit(0));
}

bool cpz_solver_witness_hand(log_solver *solver, uint32_t end_move, cpz_card_set hand)
{
    claim holds = cpz_solver_lil_holds(solver, end_move, 0);
    bool is_news = witness(solver, claim_side(holds), hand);
    return witness(solver, claim_side(opposite(holds)), WHOLE_DECK & ~hand) || is_news;
}

static void witness_solution(log_solver *solver)
{
    uint32_t end =
        claim_side(cpz_solver_chooses(solver, solver->first_signal + solver->signal_count));
    for (uint32_t side = 0; side < end; side++)
        solver->sides[side].witnessed |= solver->sides[side].cards;
    solver->solved = true;
    spend(solver, end / 32);
}

static void begin(log_solver *solver, solver_question question)
{
    uint32_t shared = 0;
    while (shared < question.count && shared < solver->level &&
           solver->levels[shared].decision == question.claims[shared]) {
        solver->levels[shared].reached = (frontier){0, 0};
        shared++;
    }
    cpz_solver_backtrack(solver, shared);
    uint32_t moment =
        question.count ? cpz_solver_moment_of(solver, question.claims[question.count - 1]) : 0;
    solver->origin = moment > RUN_UP ? moment - RUN_UP : 0;
    solver->reached = (frontier){0, 0};
    solver->solved = false;
    solver->preference = question.preference;
    solver->recent.count = 0;
    spend(solver, 1 + shared / 32);
}

/* After finding one it looks again at once, since the same shortage may need fewer guesses. */
static void look_for_shortage(log_solver *solver)
{
    uint64_t before = solver->work;
    cpz_solver_find_shortage(solver);
    uint64_t cost = solver->work - before;
    solver->next_shortage = solver->stuck ? 0 : solver->work + SHORTAGE_INTERVAL * cost;
}

/* The run of dead ends in one search. */
typedef struct restart_schedule {
    uint64_t dead_ends;
    uint64_t restarts;
    uint64_t next_restart;
} restart_schedule;

/* Takes back the latest guesses, to make them afresh with what has been learned. The waits between
 * restarts go 1, 2, 1, 4, 1, 2, 1, 8, so that some are long enough for any proof. */
static void restart(log_solver *solver, restart_schedule *effort, uint32_t assumed)
{
    uint64_t count = ++effort->restarts;
    effort->next_restart = effort->dead_ends + RESTART_DEAD_ENDS * (count & (0 - count));
    uint32_t level = solver->level > RESTART_LEVELS ? solver->level - RESTART_LEVELS : 0;
    cpz_solver_backtrack(solver, level > assumed ? level : assumed);
}

static bool has_too_many_clauses(const log_solver *solver)
{
    return solver->floor == 0 && solver->clauses.count - solver->first_learned >=
                                     FIRST_CLAUSE_ALLOWANCE + solver->clause_allowance;
}

/* Propagates and learns until nothing more follows. False if the search is over. */
static bool settle(log_solver *solver, restart_schedule *effort)
{
    for (bool learned = false;; learned = true) {
        cpz_solver_propagate(solver);
        if (learned && !is_halted(solver) && solver->work >= solver->next_shortage)
            look_for_shortage(solver);
        if (solver->failure != CPZ_OK || !solver->stuck)
            return solver->failure == CPZ_OK;
        effort->dead_ends++;
        cpz_solver_learn(solver);
        if (solver->impossible)
            return false;
    }
}

cpz_status cpz_solver_search(log_solver *solver, solver_question question)
{
    if (solver->impossible)
        return CPZ_NO_ANSWER;
    uint64_t start = solver->work;
    begin(solver, question);
    restart_schedule effort = {.next_restart = RESTART_DEAD_ENDS};
    while (settle(solver, &effort)) {
        claim next;
        if (question.patience > 0 && solver->work - start >= question.patience)
            return CPZ_END;
        if (has_too_many_clauses(solver)) {
            cpz_solver_forget_clauses(solver);
        } else if (effort.dead_ends >= effort.next_restart) {
            restart(solver, &effort, question.count);
        } else if (solver->level < question.count) {
            if (is_false(solver, question.claims[solver->level]))
                return CPZ_NO_ANSWER;
            cpz_solver_open_level(solver, question.claims[solver->level]);
        } else if (cpz_solver_next_guess(solver, &next)) {
            cpz_solver_open_level(solver, next);
        } else {
            witness_solution(solver);
            return solver->failure;
        }
    }
    return solver->failure != CPZ_OK ? solver->failure : CPZ_NO_ANSWER;
}
