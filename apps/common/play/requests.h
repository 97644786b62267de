/* The keys and words that ask for something other than a move, in both games. */
#ifndef PLAY_REQUESTS_H
#define PLAY_REQUESTS_H

#include "play/table.h"
#include "terminal/dialogue.h"
#include "terminal/screen.h"

/* Adds the keys for a hint, undo and the rules to the key bar, as far as they apply. A `key` other
 * than 0 takes the hint's place. */
void play_draw_keys(const play_table *table, int key, const char *meaning);

/* Each sets the answer's request, and is true for any but PLAY_MOVE. */
bool play_key_requests(play_answer *answer, int key);
bool play_word_requests(play_answer *answer, const char *typed);

#endif
