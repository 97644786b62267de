/* Adds up the games, and decides who is disqualified. It takes them in pairs, and in a fixed order,
 * so neither depends on which thread finished first, or on an interruption. */
#ifndef BOTS_LEDGER_H
#define BOTS_LEDGER_H

#include "bots/outcome.h"
#include "cli/message.h"

#include <cardpuzzle/rating.h>

#include <stdatomic.h>

/* A player's forfeits of one kind. */
typedef struct fault_summary {
    uint64_t count;
    uint64_t first_game; /* from 1 */
    const fault *first;
} fault_summary;

typedef struct conduct {
    uint64_t finished_games;
    uint64_t timeouts;
    int failures_in_a_row;
    int failed_starts_in_a_row;
    atomic_bool disqualified;
    fault_summary faults[FAULT_KINDS];
} conduct;

/* Some games, from one player's side. */
typedef struct game_counts {
    uint64_t wins;
    uint64_t draws;
    uint64_t losses;
    uint64_t forfeits;
} game_counts;

static inline uint64_t games_in(const game_counts *counts)
{
    return counts->wins + counts->draws + counts->losses;
}

typedef struct ledger {
    uint64_t games;
    int player_count;
    bool is_strict;      /* about time, as in a class */
    game_counts *counts; /* both by ledger_place */
    cpz_rating_pairs *pairs;
    conduct *conducts;               /* for each player */
    int first_leg_points[BOT_SEATS]; /* of the pair in progress, by seat */
} ledger;

static inline int ledger_place(const ledger *book, int player, int opponent)
{
    return player * book->player_count + opponent;
}

/* Against all opponents. */
game_counts ledger_total(const ledger *book, int player);

cli_exit ledger_init(ledger *book, int player_count);
void ledger_free(ledger *book);

/* Takes the next game, whose players are by seat. */
cli_exit ledger_add(ledger *book, const int players[BOT_SEATS], const outcome *game);

/* If either player is disqualified, replaces `game` with that forfeit and returns true. Safe
 * beside a ledger_add on another thread. */
bool ledger_walkover(const ledger *book, outcome *game, const int players[BOT_SEATS]);

#endif
