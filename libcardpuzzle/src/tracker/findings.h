/* The words for a card that cannot make a move. text0 is the card; text1 and number0 are the player
 * and the line of its other sighting. With no other, text1 is the player who should have had it. */
#ifndef CPZ_TRACKER_FINDINGS_H
#define CPZ_TRACKER_FINDINGS_H

#include "tracker/moves.h"

typedef struct finding {
    int code;
    const char *pattern;
} finding;

/* It cannot get to `move` from the `earlier` one, which is NULL for the deck. */
finding cpz_word_arrival(card_move move, const card_move *earlier, bool same_turn);

/* It cannot go on to a later move. */
finding cpz_word_departure(card_move later);

#endif
