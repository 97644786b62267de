/* Cards in words, and words as cards. */
#ifndef GUERRA_CONSOLE_CARD_NAMES_H
#define GUERRA_CONSOLE_CARD_NAMES_H

#include "play/game.h"

/* "10 of Spades" */
console_phrase guerra_words_for_card(cpz_card card);

/* The card of a short name, or of a long one in either language that ends the text; or else
 * CPZ_NO_CARD. */
cpz_card guerra_card_in_words(const char *text);
/* "10", "Q" */
console_phrase guerra_words_for_rank(int rank);
console_phrase guerra_words_for_cards(int count);

#endif
