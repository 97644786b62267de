/* What both front ends say about Flip. Each phrase is a value, to be used where it is made. */
#ifndef FLIP_PLAY_WORDS_H
#define FLIP_PLAY_WORDS_H

#include "play/thinking.h"
#include "terminal/text.h"

/* "1+1+3" */
console_phrase flip_words_for_sum(const cpz_flip_dice *dice);

/* "trash a marked 5" */
console_phrase flip_words_for_move(const cpz_flip_move *move);

/* "flip a 3 to a 4 (f3), which wins 7 points with best play" */
console_phrase flip_words_for_option(const cpz_flip_move *move, int value);

/* "Ana trashes a 5." */
console_phrase flip_words_for_step(const flip_table *table, int index);

/* "Move 4, by Ana, lost the win." */
console_phrase flip_words_for_mistake(const flip_table *table, int index);
console_phrase flip_words_for_review(const flip_mistakes *mistakes);

/* Why the mover starts, or that the game goes on. */
console_phrase flip_words_for_start(const flip_table *table);
console_phrase flip_words_for_game_end(const flip_table *table);
console_phrase flip_words_for_match_end(const flip_table *table);
console_phrase flip_words_for_pips(int pips);

#endif
