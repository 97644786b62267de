/* Choosing a move on the full screen, with arrows, number keys or the mouse. */
#ifndef FLIP_CONSOLE_PICKER_H
#define FLIP_CONSOLE_PICKER_H

#include "console/game.h"

console_reply flip_pick_move(const play_table *table, play_answer *answer);

#endif
