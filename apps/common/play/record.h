/* A player's results against each level, and their tables. */
#ifndef PLAY_RECORD_H
#define PLAY_RECORD_H

#include "play/game.h"

enum {
    PLAY_MOST_RESULTS = 999999999
};

typedef struct play_record {
    cpz_session_record levels[PLAY_MOST_LEVELS];
} play_record;

void play_add_results(cpz_session_results *results, const cpz_session_results *more);
void play_record_add(play_record *record, const play_record *more);

/* Writes the record as tables, with no line feed at the end. */
void play_record_format(char *text, size_t size, const play_record *record, const play_game *game);

#endif
