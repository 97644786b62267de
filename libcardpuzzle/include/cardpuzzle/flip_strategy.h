/** @file
 * Computer players for Flip: yours, the built-in ones, and games between them.
 */
#ifndef CPZ_FLIP_STRATEGY_H
#define CPZ_FLIP_STRATEGY_H

#include <cardpuzzle/flip.h>
#include <cardpuzzle/options.h>
#include <cardpuzzle/rating.h>

CPZ_BEGIN_DECLARATIONS

/** Turns a view into a move. Any status but CPZ_OK is passed on to whoever asked. `view` lasts only
 * for the call, and `random` is the seat's own generator. */
typedef cpz_status (*cpz_flip_move_fn)(void *context, cpz_flip_move *move,
                                       const cpz_flip_view *view, cpz_random *random);

/** A way to play. */
typedef struct cpz_flip_strategy {
    void *context;           /**< Passed to `choose`. */
    cpz_flip_move_fn choose; /**< Gives a flip, a trash or the change, as the view needs. */
} cpz_flip_strategy;

/* clang-format off */
/** An empty strategy: `cpz_flip_strategy strategy = CPZ_FLIP_STRATEGY_INIT;` */
#define CPZ_FLIP_STRATEGY_INIT {NULL, NULL}
/* clang-format on */

/** Asks a strategy for the move that a view calls for; cpz_flip_match_apply checks it. Returns
 * CPZ_BAD_ARGUMENT if no move is due, or if the view or the strategy is malformed. */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_strategy_move(const cpz_flip_strategy *strategy,
                                                      cpz_flip_move *move,
                                                      const cpz_flip_view *view,
                                                      cpz_random *random);

/** A built-in player. It may take any seats of any games, on one thread at a time. */
typedef struct cpz_flip_player cpz_flip_player;

/** The static name of a built-in player, or NULL past the last: `random`, `greedy`, then `level1`,
 * a beginner, to `level5`, which is perfect. `skill1` to `skill20` go the same way in small steps.
 */
CPZ_API const char *cpz_flip_player_name(size_t index);

/** Makes the player of that name, or returns CPZ_BAD_ARGUMENT. It is ready at once. Those above
 * `level4` hold a cpz_flip_solver made with `options`; the others need next to no memory or time.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_player_create(cpz_flip_player **player, const char *name,
                                                      const cpz_options *options);

/** Frees a player. */
CPZ_API void cpz_flip_player_destroy(cpz_flip_player *player);

/** The player's strategy, good until the player is destroyed, for one seat or both. Its `choose`
 * draws among moves that it finds equal, and returns CPZ_BAD_ARGUMENT for a position that is over
 * or not valid. */
CPZ_API cpz_flip_strategy cpz_flip_player_strategy(cpz_flip_player *player);

/** Plays a whole match, with `dice` each and to `target` points, and gives its end.
 *
 * Stream 0 of `seed` rolls, and streams 1 and 2 go to the seats' strategies. Returns
 * CPZ_ILLEGAL_MOVE for a move that the rules forbid, or a strategy's own failure, with
 * CPZ_ERROR_FLIP_STRATEGY_FAILED.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_play(cpz_flip_match *result,
                                             const cpz_flip_strategy strategies[CPZ_FLIP_SEATS],
                                             uint64_t seed, int dice, int target, cpz_error *error);

/** Plays `games` games, rounded up to even: two on each roll with the strategies changing sides, so
 * that luck cancels out. `result` is the first strategy's, for cpz_rating_score and
 * cpz_rating_margin.
 *
 * Each game is the first of a match to CPZ_FLIP_TARGET, and the seed is used as in cpz_flip_play.
 * Failures are as in cpz_guerra_duel, but the seed named is the duel's own. Of `options` it uses
 * the progress callback, which counts games.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_flip_duel(cpz_rating_pairs *result,
                                             const cpz_flip_strategy strategies[CPZ_FLIP_SEATS],
                                             uint64_t seed, int dice, uint64_t games,
                                             const cpz_options *options, cpz_error *error);

CPZ_END_DECLARATIONS

#endif
