/* The values of positions just after a trash and its change, solved a block at a time on demand.
 *
 * No move changes the shape of all the dice together, so a game stays within one *family* of
 * positions. The largest has under five million such values, at a byte each.
 */
#ifndef CPZ_FLIP_MEMO_H
#define CPZ_FLIP_MEMO_H

#include "flip/block.h"

typedef struct cpz_flip_family cpz_flip_family;

/* Empty when all but the budget is zero. */
typedef struct cpz_flip_memo {
    cpz_budget budget;
    cpz_flip_family *families[CPZ_FLIP_SHAPES];
    cpz_flip_hands *hands[CPZ_FLIP_SHAPES];
    cpz_flip_side sides[2]; /* of the block being solved */
    cpz_flip_cell *scratch;
    size_t scratch_size;
} cpz_flip_memo;

/* The position is valid, no change is owed, and the other's hand is plain. */
CPZ_CHECKED cpz_status cpz_flip_memo_value(cpz_flip_memo *memo, int *value,
                                           const cpz_flip_position *position);

/* Frees the families, and keeps what they share. */
void cpz_flip_memo_forget(cpz_flip_memo *memo);

/* Frees everything. The memo can be used again. */
void cpz_flip_memo_clear(cpz_flip_memo *memo);

#endif
