/* Solves at once all the positions that share a centre and the shapes of the two hands.
 *
 * Flips stay inside such a *block*. A trash and its change lead to a block whose centre has more
 * pips, and leave the trasher's hand plain. So all that is kept of a block is, for each player as
 * the mover, a *sheet*: a row for each of the mover's hands, with a value for each plain hand of
 * the other's.
 */
#ifndef CPZ_FLIP_BLOCK_H
#define CPZ_FLIP_BLOCK_H

#include "flip/hands.h"

/* A value plus CPZ_FLIP_EVEN: every processor with vectors compares unsigned bytes. */
typedef uint8_t cpz_flip_cell;

enum {
    CPZ_FLIP_EVEN = 128,
    CPZ_FLIP_LANES = 16,      /* cells handled together, so sheets are read this far past a row */
    CPZ_FLIP_MOST_CHANGE = 5, /* dice */
    CPZ_FLIP_MOST_EXCHANGES = 45 /* the kinds of change, added up over the faces */
};

/* One way for a player to lose a die and take change for it. */
typedef struct cpz_flip_exchange {
    int face;
    size_t change_count;
    const uint16_t *given[CPZ_FLIP_MOST_CHANGE]; /* renumbers what is left, a die at a time */
    const cpz_flip_cell *sheet;                  /* where the player then moves */
} cpz_flip_exchange;

typedef struct cpz_flip_side {
    const cpz_flip_hands *hands;
    cpz_flip_cell *sheet; /* to be filled */
    size_t exchange_count;
    cpz_flip_exchange exchanges[CPZ_FLIP_MOST_EXCHANGES]; /* those of a face stand together */
} cpz_flip_side;

/* The cells of working space that a block needs. */
size_t cpz_flip_block_scratch(const cpz_flip_side sides[2]);

void cpz_flip_block_solve(const cpz_flip_side sides[2], cpz_flip_cell *scratch);

#endif
