/* How one game ended. */
#ifndef BOTS_OUTCOME_H
#define BOTS_OUTCOME_H

#include "bots/fault.h"

enum {
    NO_WINNER = -1
};

typedef struct outcome {
    int winner;                     /* a seat, or NO_WINNER */
    const fault *faults[BOT_SEATS]; /* of each seat that forfeited, or NULL */
} outcome;

static inline bool outcome_is_forfeit(const outcome *game)
{
    return game->faults[0] || game->faults[1];
}

/* If both forfeit, nobody wins and both lose. */
static inline outcome outcome_by_forfeit(const fault *first, const fault *second)
{
    return (outcome){first && second ? NO_WINNER : first ? 1 : 0, {first, second}};
}

/* 2 for a win, 1 for a draw, and 0 for a loss. */
static inline int outcome_half_points(const outcome *game, int seat)
{
    return 2 * (game->winner == seat) + (game->winner == NO_WINNER && !game->faults[seat]);
}

static inline void outcome_free(outcome *game)
{
    for (int seat = 0; outcome_is_forfeit(game) && seat < BOT_SEATS; seat++) {
        fault_free(game->faults[seat]);
        game->faults[seat] = NULL;
    }
}

#endif
