/* Guerra as the console plays it. In each step seat 0 moves, and then seat 1. */
#ifndef GUERRA_CONSOLE_GAME_H
#define GUERRA_CONSOLE_GAME_H

#include "play/requests.h"

/* The game after some of its moves, read from the session for drawing. */
typedef struct guerra_moment {
    play_table *table;
    console *ui;
    cpz_guerra_step step;
    int seat; /* that must move */
} guerra_moment;

extern const play_game guerra_game;
extern const play_front guerra_screen;
extern const play_front guerra_dialogue;

console_reply guerra_show_rules(const play_table *table);

guerra_moment guerra_after(play_table *table, size_t moves);
guerra_moment guerra_now(play_table *table);
/* The end of a turn, counted from 0, but with the hands that it was chosen from. */
guerra_moment guerra_turn_in_review(play_table *table, int turn);

const char *guerra_name(const guerra_moment *moment, int seat);
bool guerra_is_picking(const guerra_moment *moment);
bool guerra_has_two_people(const guerra_moment *moment);
bool guerra_needs_hand_over(const guerra_moment *moment);
/* From 1: the turn in play, or the last one. */
int guerra_turn_number(const cpz_guerra_step *step);
/* The card of a seat's lot that was picked in the latest tiebreak. */
cpz_card guerra_picked_card(const guerra_moment *moment, int seat);

/* What a seat has not seen. For CPZ_GUERRA_NOBODY, it is all that is not known to both. */
cpz_card_set guerra_unseen_by(const guerra_moment *moment, int viewer);

/* How many cards, or face-down cards, the seat that must move has to choose from. */
int guerra_choice_count(const guerra_moment *moment);
void guerra_format_choice(const guerra_moment *moment, char move[CPZ_SESSION_MOVE_SIZE], int index);
/* The index of that move among the choices, or else 0. */
int guerra_find_choice(const guerra_moment *moment, const char *move);

#endif
