/* What both fronts say about Guerra. */
#ifndef GUERRA_CONSOLE_WORDS_H
#define GUERRA_CONSOLE_WORDS_H

#include "console/game.h"

/* "10 of Spades" */
console_phrase guerra_words_for_card(cpz_card card);

/* The card of a short name, or of a long one in either language that ends the text; or else
 * CPZ_NO_CARD. */
cpz_card guerra_card_in_words(const char *text);
/* "10", "Q" */
console_phrase guerra_words_for_rank(int rank);
console_phrase guerra_words_for_cards(int count);

/* "Won by Ana: Kd 5c 6d 3d" */
console_phrase guerra_words_for_pile(const guerra_moment *moment, int seat);

/* What the cards just shown, or just picked, have decided. */
console_phrase guerra_words_for_outcome(const guerra_moment *moment);

console_phrase guerra_words_for_hand_over(const guerra_moment *moment);
console_phrase guerra_words_for_final_count(const guerra_moment *moment);
console_phrase guerra_words_for_winner(const guerra_moment *moment);
console_phrase guerra_words_for_advice(const guerra_moment *moment,
                                       const cpz_session_advice *advice);
/* How much of each pile was won by choice, and how much by luck. */
console_phrase guerra_words_for_summary(const guerra_moment *moment);

#endif
