/* A match of either game, as text: how the game in play began, and the moves since. That one form
 * is what is saved, and what undo goes back through. */
#ifndef CONSOLE_MATCH_H
#define CONSOLE_MATCH_H

#include "terminal/console.h"

#include <cardpuzzle/random.h>

enum {
    CONSOLE_SEATS = 2,
    CONSOLE_TWO_PEOPLE = 0, /* in place of a level */
    CONSOLE_OPENING_SIZE = 128,
    CONSOLE_MOVE_SIZE = 16,
    CONSOLE_MOVES_SIZE = 4096 /* the longest game of Flip takes under 2,400 bytes */
};

typedef struct console_match {
    uint64_t id; /* of its saved copy, and new at each saving */
    uint64_t seed;
    int level; /* of the computer, which has seat 1 */
    char names[CONSOLE_SEATS][CONSOLE_NAME_SIZE];
    bool game_helped; /* by a hint or an undo */
    bool match_helped;
    char opening[CONSOLE_OPENING_SIZE]; /* empty before the first game */
    char moves[CONSOLE_MOVES_SIZE];     /* with a space between them */
} console_match;

const char *console_match_name(const console_match *match, int seat);

void console_match_add_move(console_match *match, const char *move);

/* Copies the move at `*offset`, cut if it is too long to be one, and steps past it. */
bool console_match_next_move(const console_match *match, char move[CONSOLE_MOVE_SIZE],
                             size_t *offset);

/* A seat's generator for its next move. It depends only on the match so far, so the computer
 * answers alike after an undo or in a continued match. */
cpz_random console_match_random(const console_match *match, int seat);

#endif
