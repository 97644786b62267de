/** @file
 * Tournaments of either game: who meets whom, a referee to play the games, and a scoreboard.
 *
 * For each number from 0, get the game from cpz_contest_schedule, play it with cpz_referee_play,
 * and give it to cpz_scoreboard_add. For just two strategies, cpz_guerra_duel and cpz_flip_duel do
 * all that in one call.
 */
#ifndef CPZ_CONTEST_H
#define CPZ_CONTEST_H

#include <cardpuzzle/flip_strategy.h>
#include <cardpuzzle/guerra_strategy.h>

CPZ_BEGIN_DECLARATIONS

/** The game that a contest plays. */
typedef enum cpz_contest_rules {
    CPZ_CONTEST_GUERRA = 0, /**< Guerra. */
    CPZ_CONTEST_FLIP = 1    /**< Flip. Each game is the first of a match. */
} cpz_contest_rules;

/** What is played, and by how many. Players are numbered from 0. */
typedef struct cpz_contest_terms {
    cpz_contest_rules rules; /**< The game. */
    int players;             /**< From 2 to 4,096. */
    uint64_t seed;           /**< Decides every deal. */
    int dice;                /**< For each player of Flip; 0 means five. */
    bool same_deals;         /**< Whether all the pairings of a round play one deal. */
    bool is_strict;          /**< Whether a few timeouts are enough to disqualify a player. */
    const int *pairings;     /**< Two players for each pairing, or NULL for all against all. */
    size_t pairing_count;    /**< Of those. They must last as long as any copy of the terms. */
} cpz_contest_terms;

/** Why a player forfeited a game. */
typedef enum cpz_forfeit {
    CPZ_FORFEIT_NONE = 0,          /**< It did not. */
    CPZ_FORFEIT_MOVE = 1,          /**< It gave no legal move. */
    CPZ_FORFEIT_TIMEOUT = 2,       /**< It gave none in time. */
    CPZ_FORFEIT_START = 3,         /**< It failed to start. */
    CPZ_FORFEIT_START_TIMEOUT = 4, /**< It failed to start in time. */
    CPZ_FORFEIT_TOO_SLOW = 5       /**< Its moves take too long on average. */
} cpz_forfeit;

/** One game, and how it ended. The arrays are by seat. */
typedef struct cpz_contest_game {
    uint64_t number;         /**< From 0. An odd game is the one before, with the seats swapped. */
    uint64_t seed;           /**< Of its deal, as cpz_guerra_play takes it. */
    int players[2];          /**< Who plays. */
    int winner;              /**< A seat, or -1 for a draw. After a forfeit it is ignored. */
    int points[2];           /**< The cards won, or Flip's score. */
    cpz_forfeit forfeits[2]; /**< Whoever forfeits loses, even if both do. */
} cpz_contest_game;

/** How many games a round has. In a round each pairing plays one deal, once from each seat. */
CPZ_API uint64_t cpz_contest_round_size(const cpz_contest_terms *terms);

/** Game `number`, still unplayed, under terms that a referee or a scoreboard has accepted. The
 * order never changes: results files rely on it. */
CPZ_API cpz_contest_game cpz_contest_schedule(const cpz_contest_terms *terms, uint64_t number);

/** What a seat got from a game: 2 for a win, 1 for a draw and 0 for a loss. */
CPZ_API int cpz_contest_half_points(const cpz_contest_game *game, int seat);

/** A strategy for the contest's game. */
typedef union cpz_contest_strategy {
    cpz_guerra_strategy guerra; /**< For Guerra. */
    cpz_flip_strategy flip;     /**< For Flip. */
} cpz_contest_strategy;

/** Plays a contest's games. Each thread needs its own. */
typedef struct cpz_referee cpz_referee;

/** Makes a referee, or returns CPZ_BAD_ARGUMENT for terms that are out of range. */
CPZ_API CPZ_CHECKED cpz_status cpz_referee_create(cpz_referee **referee,
                                                  const cpz_contest_terms *terms,
                                                  const cpz_options *options);

/** Frees a referee, and its built-in players. */
CPZ_API void cpz_referee_destroy(cpz_referee *referee);

/** Gives the strategy of the built-in player of that name, which lasts as long as the referee. */
CPZ_API CPZ_CHECKED cpz_status cpz_referee_built_in(cpz_referee *referee,
                                                    cpz_contest_strategy *strategy,
                                                    const char *name);

/** Plays a scheduled game between the strategies of its two seats, and fills in how it ended.
 *
 * A strategy forfeits by returning CPZ_NO_ANSWER. That is returned too, with the game filled in. In
 * Guerra the other is still asked for that move, so that the seat does not decide who loses. Any
 * other failure is as in cpz_guerra_duel.
 *
 * Unless `text` is NULL, it gets Guerra's game text, and needs CPZ_GUERRA_GAME_TEXT_SIZE bytes.
 * Flip's luck runs on from game to game, so play its games in order, unless `same_deals` is set.
 */
CPZ_API CPZ_CHECKED cpz_status cpz_referee_play(cpz_referee *referee, cpz_contest_game *game,
                                                const cpz_contest_strategy *const seats[2],
                                                char *text, cpz_error *error);

/** How one player has done against another, or against all. */
typedef struct cpz_contest_totals {
    uint64_t games;         /**< Played or forfeited. */
    uint64_t wins;          /**< Those by the other's forfeit too. */
    uint64_t draws;         /**< Games drawn. */
    uint64_t losses;        /**< Its own forfeits too. */
    uint64_t forfeits;      /**< Its own. */
    uint64_t points;        /**< Of all the games. */
    cpz_rating_pairs pairs; /**< For cpz_rating_score and cpz_rating_margin. */
} cpz_contest_totals;

/** Adds up a contest's games. */
typedef struct cpz_scoreboard cpz_scoreboard;

/** Makes an empty scoreboard, or returns CPZ_BAD_ARGUMENT for terms that are out of range. */
CPZ_API CPZ_CHECKED cpz_status cpz_scoreboard_create(cpz_scoreboard **board,
                                                     const cpz_contest_terms *terms,
                                                     const cpz_options *options);

/** Frees a scoreboard. */
CPZ_API void cpz_scoreboard_destroy(cpz_scoreboard *board);

/** Counts a finished game. Give the games in the order of their numbers. */
CPZ_API void cpz_scoreboard_add(cpz_scoreboard *board, const cpz_contest_game *game);

/** A player's totals against `opponent`, or against all if that is -1. */
CPZ_API cpz_contest_totals cpz_scoreboard_totals(const cpz_scoreboard *board, int player,
                                                 int opponent);

/** Whether a player keeps failing, and should forfeit the rest of its games unplayed.
 *
 * That takes 10 forfeits with no finished game between them, 3 failed starts in a row, or 100
 * timeouts if that is more than one for every ten finished games. Under strict terms, 4 timeouts
 * do, and so does being too slow.
 */
CPZ_API bool cpz_scoreboard_is_disqualified(const cpz_scoreboard *board, int player);

/** Fills a standing for each player, as cpz_rating_rank does. It needs whole rounds of all against
 * all. */
CPZ_API CPZ_CHECKED cpz_status cpz_scoreboard_rank(const cpz_scoreboard *board,
                                                   cpz_rating_standing *standings);

CPZ_END_DECLARATIONS

#endif
