/* A game of Guerra as the console plays it. In each step seat 0 moves, and then seat 1. */
#ifndef GUERRA_PLAY_TABLE_H
#define GUERRA_PLAY_TABLE_H

#include "play/session.h"

#include <cardpuzzle/guerra_strategy.h>

enum {
    GUERRA_LEVELS = 3,
    GUERRA_RULE_PAGES = 3,
    GUERRA_NO_HINT = -1
};

typedef struct guerra_table {
    console_session session;
    const char *given_deal; /* for the first new game, or NULL */

    cpz_guerra_game *game;
    /* These follow the game. */
    cpz_guerra_view views[CPZ_GUERRA_SEATS];
    cpz_guerra_turn turn;
    cpz_guerra_result result;
    int seat; /* that must move */

    bool handed_over;      /* that seat's person is known to be alone with the screen */
    bool chosen_by_number; /* the last card was, so an Enter may be on its way */
    int hint;              /* an index into their hand */
    cpz_guerra_player *players[GUERRA_LEVELS]; /* each is made when it is first needed */
} guerra_table;

extern const console_game guerra_game;
extern const console_front guerra_screen;
extern const console_front guerra_dialogue;
extern const console_page guerra_rules[GUERRA_RULE_PAGES];

void guerra_table_init(guerra_table *table);
void guerra_table_release(guerra_table *table);

const char *guerra_name(const guerra_table *table, int seat);
bool guerra_is_picking(const guerra_table *table);
bool guerra_has_two_people(const guerra_table *table);
bool guerra_needs_hand_over(const guerra_table *table);

/* From 1: the turn in play, or the last one. */
int guerra_turn_number(const guerra_table *table);

/* The card of a seat's lot that was picked in the latest tiebreak. */
cpz_card guerra_picked_card(const guerra_table *table, int seat);

/* What a seat has not seen. For CPZ_GUERRA_NOBODY, it is all that is not known to both. */
cpz_card_set guerra_unseen_by(const guerra_table *table, int viewer);

/* How many cards, or face-down cards, the seat that must move has to choose from. */
int guerra_choice_count(const guerra_table *table);
void guerra_format_choice(const guerra_table *table, char move[CONSOLE_MOVE_SIZE], int index);

#endif
