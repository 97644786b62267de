/* The part of the notation that the text of a match is built on. */
#ifndef CPZ_FLIP_NOTATION_H
#define CPZ_FLIP_NOTATION_H

#include "core/span.h"
#include "core/writer.h"

#include <cardpuzzle/flip.h>

void cpz_flip_write_position(cpz_writer *writer, const cpz_flip_position *position);

/* As cpz_flip_match_parse. With `any_dice`, the game on the table need not come from a roll. */
CPZ_CHECKED cpz_status cpz_flip_read_match(cpz_flip_match *match, cpz_span whole, bool any_dice,
                                           cpz_error *error);

#endif
