/* What a person may do on their turn besides move: resign, or see the position as text. */
#ifndef FLIP_CONSOLE_MORE_H
#define FLIP_CONSOLE_MORE_H

#include "console/position.h"

/* Clears `move` unless the person resigns. */
console_reply flip_offer_to_resign(const play_table *table, char move[CPZ_SESSION_MOVE_SIZE]);
console_reply flip_tell_position(const play_table *table);

#endif
