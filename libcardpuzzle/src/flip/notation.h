/* The part of the notation that the text of a match is built on. */
#ifndef CPZ_FLIP_NOTATION_H
#define CPZ_FLIP_NOTATION_H

#include "core/writer.h"

#include <cardpuzzle/flip.h>

void cpz_flip_write_position(cpz_writer *writer, const cpz_flip_position *position);

#endif
