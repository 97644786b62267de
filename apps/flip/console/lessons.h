/* Ways to learn Flip: the coach, the review, and games for practice, which are never stored. */
#ifndef FLIP_CONSOLE_LESSONS_H
#define FLIP_CONSOLE_LESSONS_H

#include "console/game.h"

/* Opens a table for one game from `position`, in which `name` moves first against the perfect
 * player. Its session must be destroyed, even after a failure. */
console_reply flip_open_practice(play_table *practice, console *ui, const char *title,
                                 const char *name, const cpz_flip_position *position);

console_reply flip_guide_first_game(play_table *table, const char *name);

console_reply flip_coach(play_table *table, char move[CPZ_SESSION_MOVE_SIZE]);

/* Shows an entry of the review, and waits for Enter or the left arrow. With no `key`, the dialogue
 * only says it. */
console_reply flip_show_slip(const play_table *table, const cpz_session_review *review, int index,
                             int *key);

#endif
