/* The one game loop: both games, both fronts, and every kind of opponent go through it. */
#ifndef PLAY_LOOP_H
#define PLAY_LOOP_H

#include "play/table.h"

/* Asks the person that is due, and sees to any request. `move` is left empty after one. */
console_reply play_ask(play_table *table, char move[CPZ_SESSION_MOVE_SIZE]);

/* Has the session look at the person's move before it is played. */
console_reply play_judge(const play_table *table, cpz_remark *remark, const char *move);

/* Plays on from the session as it is. CONSOLE_OK means that the match was played out. */
console_reply play_match(play_table *table);

/* Shows the end of the session's game again, with its review. */
console_reply play_look_back(play_table *table);

#endif
