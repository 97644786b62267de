/** @file
 * Teaching Flip: why a move wins or loses, puzzles, and a difficulty that follows the player.
 */
#ifndef CPZ_FLIP_TUTOR_H
#define CPZ_FLIP_TUTOR_H

#include <cardpuzzle/flip_solver.h>

CPZ_BEGIN_DECLARATIONS

/** The position of a first game, with two dice each. The mover wins it, and on the way meets a
 * flip, a trash and change. */
#define CPZ_FLIP_FIRST_GAME "16/56/-"

/** The tutor's ranges. */
enum {
    CPZ_FLIP_SKILLS = 20,   /**< The rungs of the ladder: the players `skill1` to `skill20`. */
    CPZ_FLIP_GRADES = 5,    /**< Puzzles go from grade 1, the easiest, to this. */
    CPZ_FLIP_MAX_LINE = 127 /**< The most moves in a reason. A longer line is cut. */
};

/** The table at one moment, and the move made in it. */
typedef struct cpz_flip_step {
    cpz_flip_position position;          /**< Before the move. */
    cpz_flip_hand hands[CPZ_FLIP_SEATS]; /**< The position's two hands, by seat. */
    bool forced;                         /**< Whether change is owed and none can be had. */
    int seat;                            /**< The seat of its mover. */
    cpz_flip_move move;                  /**< All zeros where none has been made. */
} cpz_flip_step;

/** Why a move wins or loses: its result, and the best play that follows it. */
typedef struct cpz_flip_reason {
    cpz_flip_review review; /**< The result. */
    size_t count;           /**< The moves of the line. The first is the one explained. */
    cpz_flip_step steps[CPZ_FLIP_MAX_LINE + 1]; /**< `steps[count]` is the end of the game. */
} cpz_flip_reason;

/** Explains `move`, or the best move if that is NULL, as made by `seat` in `position`.
 *
 * Each later move is a best one. Among those, near the end, the winner takes the shortest way and
 * the loser the longest. Returns CPZ_ILLEGAL_MOVE for a move that the rules forbid, or if the game
 * is over.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_solver_explain(cpz_flip_solver *solver,
                                                       cpz_flip_reason *reason,
                                                       const cpz_flip_position *position, int seat,
                                                       const cpz_flip_move *move, cpz_error *error);

/** Words what follows the move, in a few sentences: `Luis trashes Ana's 2, and the centre has no
 * change. Ana has no dice left.` The `names` go by seat, and `language` is as in cpz_translate. */
CPZ_API size_t cpz_flip_reason_format(char *buffer, size_t size, const cpz_flip_reason *reason,
                                      const char *const names[CPZ_FLIP_SEATS],
                                      const char *language);

/** Words a step of a game or of a reason: `Ana trashes a 5.` After the last move, it says who has
 * no dice left. */
CPZ_API size_t cpz_flip_step_format(char *buffer, size_t size, const cpz_flip_step *step,
                                    const char *const names[CPZ_FLIP_SEATS], const char *language);

/** Words a move as a choice: `flip a 3 to a 4`. With a `value` other than 0, it goes on: `(f3),
 * which wins 7 points with best play`. */
CPZ_API size_t cpz_flip_move_name_format(char *buffer, size_t size, const cpz_flip_move *move,
                                         int value, const char *language);

/** Finds a puzzle: a position from a game with 3 to CPZ_FLIP_DICE `dice` each, in which just one of
 * three or more moves wins. Each level from `grade` up always plays that move, and the level below
 * never does. The same seed gives the same puzzle. cpz_flip_solver_explain gives its solution, and
 * what is wrong with any other move. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_solver_puzzle(cpz_flip_solver *solver,
                                                      cpz_flip_position *puzzle, int grade,
                                                      int dice, uint64_t seed);

/** Gives the rung, from 1 to CPZ_FLIP_SKILLS, at which a person wins about half of their games.
 *
 * `form` is all that must be remembered of them, and is 0 for a newcomer. `result` is 1 for a game
 * just won, -1 for one just lost, or 0 only to ask. The first games move it furthest.
 */
CPZ_API int cpz_flip_auto_skill(int *form, int result);

/** The same for puzzles, with a `form` of its own: a grade up after two solved, and one down after
 * a miss. */
CPZ_API int cpz_flip_auto_grade(int *form, int result);

CPZ_END_DECLARATIONS

#endif
