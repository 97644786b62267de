/* The parts of the notation that a game's text form shares. */
#ifndef CPZ_GUERRA_NOTATION_H
#define CPZ_GUERRA_NOTATION_H

#include "core/span.h"
#include "core/writer.h"

#include <cardpuzzle/guerra.h>

/* CPZ_NO_CARD unless `word` is one card and nothing else. */
cpz_card cpz_guerra_card_in(cpz_span word);

/* CPZ_BAD_INPUT unless the deck holds each of the 52 cards. */
CPZ_CHECKED cpz_status cpz_guerra_check_deal(const cpz_guerra_deck *deal, cpz_error *error);

void cpz_guerra_write_card(cpz_writer *writer, cpz_card card);
void cpz_guerra_write_move(cpz_writer *writer, cpz_guerra_move move);
void cpz_guerra_write_deck(cpz_writer *writer, const cpz_guerra_deck *deck);

#endif
