#ifndef FLIP_CONSOLE_TYPED_MOVE_H
#define FLIP_CONSOLE_TYPED_MOVE_H

#include "console/position.h"

/* Reads a move in the notation, or as the library words it, in either language. If the rules do not
 * allow it now, the person is told why. */
bool flip_read_typed_move(const play_table *table, cpz_flip_move *move, const char *typed);

/* 'f' or 't' for a key that starts that move in the user's language, and otherwise the key. */
int flip_key_in_notation(int key);

#endif
