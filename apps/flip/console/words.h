/* What both fronts say about Flip. Each phrase is a value, to be used where it is made. */
#ifndef FLIP_CONSOLE_WORDS_H
#define FLIP_CONSOLE_WORDS_H

#include "console/game.h"

/* "1+1+3" */
console_phrase flip_words_for_sum(const cpz_flip_dice *dice);
/* "trash a marked 5" */
console_phrase flip_words_for_move(const cpz_flip_move *move);
/* "flip a 3 to a 4 (f3), which wins 7 points with best play" */
console_phrase flip_words_for_option(const cpz_flip_move *move, int value);
console_phrase flip_words_for_hint(const cpz_flip_reason *reason);
/* "Ana trashes a 5." */
console_phrase flip_words_for_step(const play_table *table, const cpz_flip_step *step);
/* "Move 4, by Ana, lost the win." */
console_phrase flip_words_for_slip(const play_table *table, const cpz_session_review *review,
                                   size_t index, const cpz_flip_reason *reason);
/* What follows the move, with best play. */
console_phrase flip_words_for_reason(const play_table *table, const cpz_flip_reason *reason);
/* The rule behind a move, for a first game. */
const char *flip_words_for_lesson(const cpz_flip_move *move);
/* Whether the roll was won or lost. */
console_phrase flip_words_for_roll(const play_table *table, const cpz_session_review *review);
console_phrase flip_words_for_review(const cpz_session_review *review);
/* Why the mover starts, or that the game goes on. */
console_phrase flip_words_for_start(const play_table *table);
console_phrase flip_words_for_game_end(const play_table *table);
console_phrase flip_words_for_match_end(const play_table *table);
console_phrase flip_words_for_points(int points);
console_phrase flip_words_for_pips(int pips);

/* Says the three rows of dice in the dialogue, the mover's last. */
void flip_say_position(const play_table *table, const cpz_flip_step *step);

/* Reads a move in the notation, or in any of the words above, in either language. If the rules do
 * not allow it now, the person is told why. */
bool flip_read_typed_move(const play_table *table, cpz_flip_move *move, const char *typed);

/* 'f' or 't' for a key that starts that move in the user's language, and otherwise the key. */
int flip_key_in_notation(int key);

#endif
