/* The lists of unfinished matches and of finished games. */
#ifndef PLAY_SAVED_H
#define PLAY_SAVED_H

#include "play/table.h"

/* Lets the person choose one, and opens it at the table. CONSOLE_BACK if they take none. */
console_reply play_choose_saved(play_table *table, bool finished);

#endif
