/* Decides whether a log has a consistent thread in which some given claims hold.
 *
 * The log becomes a network. Each place is cut, by the moves that touch it, into stretches of time;
 * a stretch and a move are both *slots*, which hold a known number of cards. The solver works out
 * which cards each slot holds and lacks, 52 at a time (propagation.c), guesses where that stops
 * (decisions.c), learns a clause from each dead end (learning.c), and now and then looks for too
 * many needs chasing too few cards, which clauses are slow to see (shortage.c).
 */
#ifndef CPZ_TRACKER_SOLVER_H
#define CPZ_TRACKER_SOLVER_H

#include "tracker/candidates.h"

typedef struct log_solver log_solver;

/* That a slot holds a card, or that it lacks it. */
typedef uint32_t claim;

enum {
    CLAIM_CARD_BITS = 6
};

static inline claim opposite(claim statement)
{
    return statement ^ (1U << CLAIM_CARD_BITS);
}

/* The part of a log to solve. No move up to its end may have an empty source. */
typedef struct log_excerpt {
    const game_log *log;
    uint32_t first_turn, end_turn; /* before the first, any card may be anywhere */
    /* By turn from the first, or NULL for all. In the others, a move may take a card that it or any
     * of its signals names, or one that the turns shown do not name. Only "no answer" is then
     * certain, as it is for an excerpt that starts late. */
    const bool *shown;
    signal_filter candidates;
    /* 0, but for proof.c: the solver then keeps the cause of all that it deduces, and counts no
     * more than this many cards in one deduction. */
    int proof_count;
    bool will_grow; /* whether to leave room for cpz_solver_extend */
} log_excerpt;

CPZ_CHECKED cpz_status cpz_solver_create(log_solver **solver, const log_excerpt *excerpt);
void cpz_solver_destroy(log_solver *solver);

/* Adds turns to a solver of a log's start, which keeps all that it has proven. CPZ_END, with no
 * change, if it has no room for them. */
CPZ_CHECKED cpz_status cpz_solver_extend(log_solver *solver, uint32_t end_turn);

/* That a thread chooses a signal. */
claim cpz_solver_chooses(const log_solver *solver, uint32_t signal);

/* That Lil holds a card once the moves before `end_move` are made. */
claim cpz_solver_lil_holds(const log_solver *solver, uint32_t end_move, int card);

/* That a move takes a card. */
claim cpz_solver_takes(const log_solver *solver, uint32_t move, int card);

/* Whether the work so far has proven a claim false, or has met a solution in which it holds. */
bool cpz_solver_is_refuted(const log_solver *solver, claim statement);
bool cpz_solver_is_witnessed(const log_solver *solver, claim statement);

/* Notes a solution that was found elsewhere: that it has a signal, or that it leaves Lil with a
 * hand. Each says whether that is news. */
bool cpz_solver_witness_signal(log_solver *solver, uint32_t signal);
bool cpz_solver_witness_hand(log_solver *solver, uint32_t end_move, cpz_card_set hand);

/* Which signals a search tries first. */
typedef enum signal_preference {
    PREFER_UNWITNESSED, /* so that one solution settles many verdicts */
    PREFER_LOWEST
} signal_preference;

typedef struct solver_question {
    const claim *claims; /* the last is the likeliest to fail; work on a shared start is kept */
    uint32_t count;
    signal_preference preference;
    uint64_t patience; /* the steps after which to give up with CPZ_END, or 0 for never */
} solver_question;

/* CPZ_OK or CPZ_NO_ANSWER. After a limit, a cancel or lack of memory it can only be destroyed. */
CPZ_CHECKED cpz_status cpz_solver_search(log_solver *solver, solver_question question);

/* Whether the last search found a solution, and in it the signal of a turn, or NO_INDEX, and the
 * card of a move. */
bool cpz_solver_has_solution(const log_solver *solver);
uint32_t cpz_solver_choice(const log_solver *solver, uint32_t turn);
cpz_card cpz_solver_card(const log_solver *solver, uint32_t move);

#endif
