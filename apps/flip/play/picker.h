/* Choosing a move on the full screen, with arrows, number keys or the mouse. */
#ifndef FLIP_PLAY_PICKER_H
#define FLIP_PLAY_PICKER_H

#include "play/table.h"

console_reply flip_pick_move(const flip_table *table, cpz_flip_move *move);

#endif
