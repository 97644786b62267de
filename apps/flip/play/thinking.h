/* The computer's moves, hints and reviews, with the screen kept alive meanwhile. */
#ifndef FLIP_PLAY_THINKING_H
#define FLIP_PLAY_THINKING_H

#include "play/table.h"

console_reply flip_compute_move(void *context, char move[CONSOLE_MOVE_SIZE]);
console_reply flip_give_hint(void *context);

/* The steps of the game just ended at which a person lost the win or points. */
typedef struct flip_mistakes {
    int steps[FLIP_MOST_STEPS];
    int count;
    int lost_wins;
} flip_mistakes;

console_reply flip_review_game(flip_table *table, flip_mistakes *mistakes);

#endif
