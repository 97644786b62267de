/* A player's results against each level, and their tables. */
#ifndef PLAY_RECORD_H
#define PLAY_RECORD_H

#include "play/game.h"

enum {
    PLAY_MOST_RESULTS = 999999999,
    PLAY_MOST_RUNGS = 60
};

typedef struct play_record {
    cpz_session_record levels[PLAY_OTHER]; /* from level 1 */
} play_record;

/* What Flip's tutor knows of the player, and how they last set the menu. 0 is "not yet". */
typedef struct play_profile {
    int dice;
    int target;
    bool coach;
    int skill_form; /* for cpz_flip_auto_skill */
    int puzzle_form;
    int rungs[PLAY_MOST_RUNGS]; /* of the latest games at level auto, the oldest first */
    int rung_count;
} play_profile;

/* The rung for the next game. */
int play_rung(const play_profile *profile);
/* Notes a game at that rung, won (1) or lost (-1). */
void play_climb(play_profile *profile, int result);

bool play_record_is_empty(const play_record *record);
void play_add_results(cpz_session_results *results, const cpz_session_results *more);
void play_record_add(play_record *record, const play_record *more);

/* Writes the record as tables, with no line feed at the end. */
void play_record_format(char *text, size_t size, const play_record *record, const play_game *game);
/* Adds the chart of rungs and the puzzles' grade, if there are any. */
void play_profile_append(char *text, size_t size, const play_profile *profile);

#endif
