/* Shows the library's lessons: the guided game, the coach's warning, the review and another try. */
#ifndef FLIP_CONSOLE_LESSONS_H
#define FLIP_CONSOLE_LESSONS_H

#include "console/position.h"

/* Opens a table for practice beside `table`, with `name` in seat 0. Its session must be destroyed,
 * even after a failure. */
console_reply flip_open_practice(play_table *practice, const play_table *table, const char *name,
                                 cpz_session_practice kind, const cpz_flip_position *position,
                                 int grade);

console_reply flip_guide_first_game(play_table *table, const char *name);

console_reply flip_warn(const play_table *table, const cpz_remark *warning, bool *insists);

/* As cpz_session_review_page, while the screen stays alive. */
console_reply flip_review(const play_table *table, cpz_remark *remark, size_t page);

/* Shows a page of the review, and waits for Enter or the left arrow. With no `key`, the dialogue
 * only says it. */
console_reply flip_show_review(const play_table *table, size_t page, int *key);

#endif
