/* Choosing a move on the full screen, with arrows, number keys or the mouse. */
#ifndef FLIP_CONSOLE_PICKER_H
#define FLIP_CONSOLE_PICKER_H

#include "console/position.h"

enum {
    FLIP_MORE_KEY = 'm'
};

/* `hint` is the reason for the hint that has been given, or NULL. `*aside` is set if the person
 * presses FLIP_MORE_KEY or FLIP_LINE_KEY instead of moving. */
console_reply flip_pick_move(const play_table *table, play_answer *answer, const cpz_remark *hint,
                             int *aside);

#endif
