/* Reads the session's game for drawing. In each step seat 0 moves, and then seat 1. */
#ifndef GUERRA_CONSOLE_MOMENT_H
#define GUERRA_CONSOLE_MOMENT_H

#include "play/requests.h"

/* The game after some of its moves. */
typedef struct guerra_moment {
    play_table *table;
    console *ui;
    cpz_guerra_step step;
    int seat; /* that must move */
    size_t moves;
    size_t first_move; /* of a turn in review */
} guerra_moment;

guerra_moment guerra_after(play_table *table, size_t moves);
guerra_moment guerra_now(play_table *table);
/* The end of a turn, counted from 0, but with the hands that it was chosen from. */
guerra_moment guerra_turn_in_review(play_table *table, int turn);

const char *guerra_name(const guerra_moment *moment, int seat);
bool guerra_is_picking(const guerra_moment *moment);
bool guerra_has_two_people(const guerra_moment *moment);
bool guerra_needs_hand_over(const guerra_moment *moment);
console_phrase guerra_ask_to_hand_over(const guerra_moment *moment);
/* From 1: the turn in play, or the last one. */
int guerra_turn_number(const cpz_guerra_step *step);

/* In capitals, as the game's rules ask. */
console_phrase guerra_proclaim_winner(const play_table *table);

/* What a seat has not seen. For CPZ_GUERRA_NOBODY, it is all that is not known to both. */
cpz_card_set guerra_unseen_by(const guerra_moment *moment, int viewer);

/* How many cards, or face-down cards, the seat that must move has to choose from. */
int guerra_choice_count(const guerra_moment *moment);
void guerra_format_choice(const guerra_moment *moment, char move[CPZ_SESSION_MOVE_SIZE], int index);
/* The index of that move among the choices, or else 0. */
int guerra_find_choice(const guerra_moment *moment, const char *move);

#endif
