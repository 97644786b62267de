/** @file
 * Exact answers for Flip.
 *
 * A *value* is `+p` if the mover wins keeping `p` pips, and `-p` if the mover loses and the other
 * keeps `p`, when both play their best. It is never 0.
 */
#ifndef CPZ_FLIP_SOLVER_H
#define CPZ_FLIP_SOLVER_H

#include <cardpuzzle/flip_strategy.h>

CPZ_BEGIN_DECLARATIONS

/** Solves positions when asked, and remembers its work. */
typedef struct cpz_flip_solver cpz_flip_solver;

/** A position's value, and that of each of its moves. */
typedef struct cpz_flip_analysis {
    int value;    /**< The position's. */
    size_t count; /**< How many legal moves there are: 0 when the game is over. */
    size_t best;  /**< The index of the first move that keeps the position's value. */
    cpz_flip_move moves[CPZ_FLIP_MAX_MOVES]; /**< As cpz_flip_position_moves lists them. */
    int values[CPZ_FLIP_MAX_MOVES]; /**< For each, the value for the player who makes it. */
} cpz_flip_analysis;

/** What a move cost. */
typedef enum cpz_flip_verdict {
    CPZ_FLIP_BEST = 0,        /**< Nothing. */
    CPZ_FLIP_LOST_POINTS = 1, /**< The winner is the same, and the score is worse. */
    CPZ_FLIP_LOST_WIN = 2     /**< A won game became a lost one. */
} cpz_flip_verdict;

/** A move, set against the best one. */
typedef struct cpz_flip_review {
    cpz_flip_verdict verdict; /**< What it cost. */
    int value;                /**< Its value for the player who made it. */
    int best_value;           /**< The position's value. */
    cpz_flip_move best;       /**< A move that keeps that value: the same move, if it does. */
} cpz_flip_review;

/** An exact probability, in lowest terms. */
typedef struct cpz_flip_chance {
    uint64_t numerator;   /**< The ways that it happens. */
    uint64_t denominator; /**< The ways in all. */
} cpz_flip_chance;

/** Makes a solver, at once: it works when it is asked.
 *
 * One game needs at most 8 MiB. The work on earlier games is kept while it fits in `max_memory`,
 * by default 100 MiB, which holds every five-dice game. A step is one value stored, and by
 * default they have no limit. After any failure, a cancel included, the solver is still good, and
 * the same call takes up the work where it stopped. Each call returns CPZ_BAD_ARGUMENT for a
 * position that is not valid.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_solver_create(cpz_flip_solver **solver,
                                                      const cpz_options *options);

/** Frees a solver. */
CPZ_API void cpz_flip_solver_destroy(cpz_flip_solver *solver);

/** Gives the value of a position and of every legal move. To follow the best line of play, apply
 * `moves[best]` and ask again. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_solver_analyze(cpz_flip_solver *solver,
                                                       cpz_flip_analysis *analysis,
                                                       const cpz_flip_position *position);

/** Judges `move`, made in `position`, or returns CPZ_ILLEGAL_MOVE. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_solver_review(cpz_flip_solver *solver,
                                                      cpz_flip_review *review,
                                                      const cpz_flip_position *position,
                                                      const cpz_flip_move *move, cpz_error *error);

/** The strategy of `level5` on this solver, so that hints, reviews and play share their work. It
 * is good until the solver is destroyed. */
CPZ_API cpz_flip_strategy cpz_flip_solver_strategy(cpz_flip_solver *solver);

/** Analyses one position, given as text, with a solver of its own. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_analyze(cpz_flip_analysis *analysis, const char *text,
                                                size_t length, const cpz_options *options,
                                                cpz_error *error);

/** Solves every opening with 1 to CPZ_FLIP_DICE `dice` each, and gives the chance that the player
 * who moves first wins. It needs at most 16 MiB. The progress callback is given a total. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_solve(cpz_flip_chance *chance, int dice,
                                              const cpz_options *options);

CPZ_END_DECLARATIONS

#endif
