/** @file
 * Computer players for Guerra: your own, the built-in ones, and a whole game in one call.
 */
#ifndef CPZ_GUERRA_STRATEGY_H
#define CPZ_GUERRA_STRATEGY_H

#include <cardpuzzle/guerra.h>
#include <cardpuzzle/rating.h>

CPZ_BEGIN_DECLARATIONS

/** Turns a view into a move. Any status but CPZ_OK is passed on to whoever asked. `view` lasts only
 * for the call, and `random` is the seat's own generator. */
typedef cpz_status (*cpz_guerra_move_fn)(void *context, cpz_guerra_move *move,
                                         const cpz_guerra_view *view, cpz_random *random);

/** A way to play. */
typedef struct cpz_guerra_strategy {
    void *context;             /**< Passed to both functions. */
    cpz_guerra_move_fn choose; /**< Sets `move->card` to a card of the hand. */
    cpz_guerra_move_fn pick;   /**< Sets `move->pick` after a tie. NULL picks at random. */
} cpz_guerra_strategy;

/* clang-format off */
/** A strategy with no functions yet. */
#define CPZ_GUERRA_STRATEGY_INIT {NULL, NULL, NULL}
/* clang-format on */

/** Asks a strategy for the move that a view calls for; cpz_guerra_game_apply checks it. Returns
 * CPZ_BAD_ARGUMENT if no move is due, or if the view or the strategy is malformed. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_strategy_move(const cpz_guerra_strategy *strategy,
                                                        cpz_guerra_move *move,
                                                        const cpz_guerra_view *view,
                                                        cpz_random *random);

/** Plays the deal of `seed` to its end, and allocates nothing. Seat 0 draws from stream 1 of the
 * seed, and seat 1 from stream 2. Returns CPZ_ILLEGAL_MOVE for a move that the rules forbid, or a
 * strategy's own failure, with CPZ_ERROR_GUERRA_STRATEGY_FAILED. */
CPZ_API CPZ_CHECKED cpz_status
cpz_guerra_play(cpz_guerra_result *result, const cpz_guerra_strategy strategies[CPZ_GUERRA_SEATS],
                uint64_t seed, cpz_error *error);

/** Plays `games` games, rounded up to even: two on each deal with the strategies changing seats, so
 * that luck cancels out. `result` is the first strategy's, for cpz_rating_score and
 * cpz_rating_margin.
 *
 * The deals are those of `guerra tournament` with that seed. Of `options` it uses the progress
 * callback.
 *
 * It fails with the statuses and codes of cpz_guerra_play. The error then holds the strategy's
 * index in number0, any illegal move in text0, the game from 1 in number1, and the game's own seed
 * in number2 and text1. cpz_guerra_play repeats the game from that seed; swap the seats if number1
 * is even.
 */
CPZ_API CPZ_CHECKED cpz_status
cpz_guerra_duel(cpz_rating_pairs *result, const cpz_guerra_strategy strategies[CPZ_GUERRA_SEATS],
                uint64_t seed, uint64_t games, const cpz_options *options, cpz_error *error);

/** A built-in player. It may take any seats of any games, on one thread at a time. */
typedef struct cpz_guerra_player cpz_guerra_player;

/** The static name of a built-in player, or NULL past the last: `random`, `lowest`, `middle`,
 * `highest`, `counter`, `champion` and `guarded`. All but `random` choose by the view alone. */
CPZ_API const char *cpz_guerra_player_name(size_t index);

/** Makes the built-in player of that name, or returns CPZ_BAD_ARGUMENT if there is none. */
CPZ_API CPZ_CHECKED cpz_status cpz_guerra_player_create(cpz_guerra_player **player,
                                                        const char *name,
                                                        const cpz_options *options);

/** The player's strategy, good until the player is destroyed, for one seat or both. Ask it through
 * cpz_guerra_strategy_move or cpz_guerra_play: its `choose` trusts the view. */
CPZ_API cpz_guerra_strategy cpz_guerra_player_strategy(cpz_guerra_player *player);

/** Frees a player. */
CPZ_API void cpz_guerra_player_destroy(cpz_guerra_player *player);

CPZ_END_DECLARATIONS

#endif
