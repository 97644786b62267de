/** @file
 * Scores, margins and Elo ratings, for any game of two players.
 *
 * Games are counted in pairs: one deal played twice with the seats swapped, so that much of its
 * luck cancels out. A game gives a player 2 half points for a win, 1 for a draw and 0 for a loss.
 */
#ifndef CPZ_RATING_H
#define CPZ_RATING_H

#include <cardpuzzle/status.h>

#include <stdbool.h>

CPZ_BEGIN_DECLARATIONS

/** How one player's pairs of games against another went. */
typedef struct cpz_rating_pairs {
    /** How many pairs gave the player 0 to 4 half points: `count[4]` were won from both seats. */
    uint64_t count[5];
} cpz_rating_pairs;

/** Wins plus half the draws, as a share of the games from 0 to 1. With no games it is 0.5. */
CPZ_API double cpz_rating_score(const cpz_rating_pairs *pairs);

/** How far luck may have moved the score, either way, at 95% confidence. It is never 0, and at
 * most 1. However few or one-sided the games, it holds the true score at least 93% of the time. */
CPZ_API double cpz_rating_margin(const cpz_rating_pairs *pairs);

/** A player's place in a tournament. */
typedef struct cpz_rating_standing {
    int player;           /**< Its number, from 0. */
    int rank;             /**< From 1. Equal scores share one. */
    double score;         /**< Over all its games. */
    double margin;        /**< Of that score. */
    double elo;           /**< The Bradley-Terry fit to all pairings, with a mean of 1500. */
    bool level_with_next; /**< Whether its lead over the next player may be luck. */
} cpz_rating_standing;

/** Ranks a tournament in which everyone met everyone.
 *
 * `pairings[a * players + b]` is how `a` did against `b`. It fills a standing for each player, the
 * best first. With `same_deals`, every pairing played the same deals, so their luck may not
 * average out, and the margins allow for that. Returns CPZ_BAD_ARGUMENT unless there are two
 * players or more, and every pairing has the same number of pairs, one at least.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_rating_rank(cpz_rating_standing *standings,
                                               const cpz_rating_pairs *pairings, int players,
                                               bool same_deals);

CPZ_END_DECLARATIONS

#endif
