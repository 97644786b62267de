/* The words for a card that cannot make a move. */
#ifndef CPZ_TRACKER_FINDINGS_H
#define CPZ_TRACKER_FINDINGS_H

#include "tracker/moves.h"

#include <cardpuzzle/status.h>

/* A cpz_error in little room, since one is kept for each fake. */
typedef struct finding {
    const char *pattern;
    uint32_t line; /* number0: that of the card's other sighting, or 0 */
    uint8_t code;
    cpz_card card;  /* text0, unless it is CPZ_NO_CARD */
    uint8_t player; /* text1: who has it at that sighting, or with none, who should have had it */
} finding;

/* It cannot get to `move` from the `earlier` one, which is NULL for the deck. */
finding cpz_word_arrival(card_move move, const card_move *earlier, bool same_turn);

/* It cannot go on to a later move. */
finding cpz_word_departure(card_move later);

/* No one card is to blame. */
finding cpz_word_combination(void);

void cpz_finding_to_error(cpz_error *error, finding found);

#endif
