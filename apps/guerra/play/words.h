/* What both front ends say about Guerra. */
#ifndef GUERRA_PLAY_WORDS_H
#define GUERRA_PLAY_WORDS_H

#include "play/table.h"

/* "10 of Spades" */
console_phrase guerra_words_for_card(cpz_card card);

/* "10", "Q" */
console_phrase guerra_words_for_rank(int rank);
console_phrase guerra_words_for_cards(int count);

/* "Won by Ana: Kd 5c 6d 3d" */
console_phrase guerra_words_for_pile(const guerra_table *table, int seat);

/* What the cards just shown, or just picked, have decided. */
console_phrase guerra_words_for_outcome(const guerra_table *table);

console_phrase guerra_words_for_hand_over(const guerra_table *table);
console_phrase guerra_words_for_final_count(const guerra_table *table);
console_phrase guerra_words_for_winner(const guerra_table *table);

#endif
