/* A Flip match as the console plays it. */
#ifndef FLIP_PLAY_TABLE_H
#define FLIP_PLAY_TABLE_H

#include "play/session.h"

#include <cardpuzzle/flip_solver.h>

enum {
    /* No game is longer: each trash adds to the centre, and frees at most nine dice to flip. */
    FLIP_MOST_STEPS = 700,
    FLIP_MAX_TARGET = 1000,
    FLIP_RULE_PAGES = 4
};

typedef struct flip_step {
    cpz_flip_position before;
    cpz_flip_move move;
    int seat;
    cpz_flip_review review; /* once the game is over, for a person's moves */
} flip_step;

typedef struct flip_table {
    console_session session;
    int dice; /* for a new match */
    int target;
    int near_seat;         /* at the bottom of the screen */
    const char *automatic; /* the built-in player, where the match's level does not name it */

    cpz_flip_match match;
    flip_step steps[FLIP_MOST_STEPS]; /* of the game in play */
    int step_count;
    bool has_hint;
    cpz_flip_move hint;

    cpz_flip_solver *solver; /* both are made when they are first needed */
    cpz_flip_player *player;
    const char *player_name;
    console_reply interruption; /* why the solver was stopped */
} flip_table;

extern const console_game flip_game;
extern const console_front flip_screen;
extern const console_front flip_dialogue;
extern const console_page flip_rules[FLIP_RULE_PAGES];

void flip_table_init(flip_table *table, int dice, int target);
void flip_table_release(flip_table *table);

/* Gives the opening of the game that follows the table's, or of a new match. */
console_reply flip_table_roll(const flip_table *table, char opening[CONSOLE_OPENING_SIZE],
                              bool first, cpz_random *random);

/* Whether the rules allow the move now. If not, the person is told why. */
bool flip_table_allows(const flip_table *table, const cpz_flip_move *move);

/* From 1: the game in play, or the one that has just ended. */
int flip_table_game_number(const flip_table *table);

/* The face that a flip turns up. */
int flip_turned_face(const cpz_flip_move *move);

/* Whether change is owed and none can be had: a step, but not one that people count as a move. */
bool flip_is_formality(const cpz_flip_position *position);

#endif
