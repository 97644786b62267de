/* Positions and moves for the tests: from text, as text, and at random. */
#ifndef FLIP_POSITIONS_H
#define FLIP_POSITIONS_H

#include "support/test.h"

#include <cardpuzzle/flip.h>

#include <string.h>

cpz_flip_position position_of(const char *text);
cpz_flip_move move_of(const char *text);

/* Each text lasts until the same function is called again. */
const char *position_text(const cpz_flip_position *position);
const char *move_text(const cpz_flip_move *move);
const char *error_text(const cpz_error *error);

/* A valid position of `in_hands` dice with the players and `in_centre` more, change owed or not. */
cpz_flip_position random_position(cpz_random *random, int in_hands, int in_centre);

#endif
