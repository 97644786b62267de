/* A tournament or duel: its terms, and how it stands. */
#ifndef BOTS_TOURNAMENT_H
#define BOTS_TOURNAMENT_H

#include "bots/referee.h"

#include <stdio.h>

enum {
    MAX_GAMES = 1000000000 /* for each pairing */
};

/* A player's forfeits of one kind. */
typedef struct fault_summary {
    uint64_t count;
    uint64_t first_game; /* from 1 */
    const fault *first;
} fault_summary;

/* Starts with its entrants, terms and games per pairing, and the rest zeroed. */
typedef struct tournament {
    roster entrants;
    cpz_contest_terms terms;
    uint64_t games_per_pairing;
    uint64_t games; /* that are counted so far */
    cpz_scoreboard *board;
    fault_summary (*faults)[FAULT_KINDS]; /* by player */
    bot_pool *pool;
} tournament;

/* Completes the terms from the entrants, and makes the rest. */
cli_exit tournament_open(tournament *event);
void tournament_free(tournament *event);

/* How many games there are to be. */
uint64_t tournament_length(const tournament *event);

/* Counts the next game. */
cli_exit tournament_add(tournament *event, const played_game *played);

/* If either player is disqualified, replaces the game with that forfeit and returns true. */
bool tournament_walkover(const tournament *event, played_game *played);

/* Each player's forfeits by kind, with the first of each kind in full. */
void tournament_print_forfeits(FILE *stream, const tournament *event);

#endif
