/* Guerra as the rules tell it: cards move between lists, and a view is worked out when asked. */
#ifndef GUERRA_REFERENCE_H
#define GUERRA_REFERENCE_H

#include <cardpuzzle/guerra.h>

typedef struct reference_seat {
    cpz_guerra_deck deck, hand, pile, plays;
    cpz_guerra_deck staked; /* the shown card, then the lots */
} reference_seat;

typedef struct reference_game {
    reference_seat seats[2];
    cpz_guerra_deck picked;
    cpz_guerra_phase phase;
    int tied_turns;
} reference_game;

void reference_start(reference_game *game, const cpz_guerra_deck *deal);
void reference_step(reference_game *game, const cpz_guerra_move moves[2]);
cpz_guerra_view reference_view(const reference_game *game, int seat);
cpz_guerra_result reference_result(const reference_game *game);

#endif
