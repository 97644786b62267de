/* Scores, margins and Elo ratings: arithmetic on what each pairing's games came to. */
#ifndef TOURNAMENT_RATINGS_H
#define TOURNAMENT_RATINGS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PAIR_OUTCOMES = 5, /* a pair gives from 0 to 4 half points */
    MEAN_ELO = 1500
};

/* One pairing, from one player's side. */
typedef struct tally {
    uint64_t wins;
    uint64_t draws;
    uint64_t losses;
    uint64_t forfeits;
    uint64_t pairs[PAIR_OUTCOMES]; /* how many gave each number of half points */
} tally;

static inline void tally_add_game(tally *games, int half_points)
{
    games->wins += half_points == 2;
    games->draws += half_points == 1;
    games->losses += half_points == 0;
}

/* A round robin in which every pairing has played the same number of pairs, one at least. */
typedef struct cross_table {
    int player_count;
    tally *cells;
} cross_table;

static inline tally *cross_table_at(const cross_table *table, int player, int opponent)
{
    return &table->cells[player * table->player_count + opponent];
}

typedef struct estimate {
    double score;  /* wins and half the draws, from 0 to 1 */
    double margin; /* half the width of its 95% interval, at most 1 */
} estimate;

typedef struct standing {
    int player;
    int rank; /* from 1; equal scores share one */
    tally total;
    estimate result;
    double elo;
    bool level_with_next; /* its lead over the next player may be luck */
} standing;

uint64_t ratings_games(const tally *games);
estimate ratings_of_pairing(const tally *games);

/* Fills one standing for each player, the best first. */
void ratings_rank(standing *standings, const cross_table *table);

/* The distance from 0 within which 95% of Student's t distribution lies. */
double ratings_student_t(uint64_t degrees_of_freedom);

#endif
