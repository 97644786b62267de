/* What a game gives the console. The menu, the loop, undo, saving and the record are then the
 * console's work. Each function gets the game's own table, and text is marked with TR_LATER. */
#ifndef CONSOLE_GAME_H
#define CONSOLE_GAME_H

#include "play/match.h"
#include "terminal/prompts.h"
#include "terminal/text.h"

enum {
    CONSOLE_MOST_LEVELS = 5,
    CONSOLE_MOST_EXTRAS = 2,
    CONSOLE_DRAWN = -1 /* in place of a winning seat */
};

typedef struct console_standing {
    bool game_over;
    bool match_over;
    int winner;            /* of the game that is over, and so of the match */
    int seat;              /* that must move, until then */
    const char *only_move; /* a move that needs no asking, or NULL */
} console_standing;

/* How the game looks: there is one for the full screen and one for the dialogue. */
typedef struct console_front {
    /* The game is new, or continued. */
    console_reply (*show_start)(void *table);
    /* Gets a legal move from the person whose turn it is, or else a request such as a hint. */
    console_reply (*ask_move)(void *table, char move[CONSOLE_MOVE_SIZE]);
    console_reply (*show_move)(void *table, int seat);
    console_reply (*show_end)(void *table);
} console_front;

/* An entry of the menu that only one game has. */
typedef struct console_extra {
    const char *label;
    void (*run)(void *table, const char *name);
} console_extra;

typedef struct console_game {
    const char *name; /* of its stored file */
    const char *title;
    const char *subtitle;
    console_picture banner;
    const console_page *rules;
    int rule_pages;
    const char *levels[CONSOLE_MOST_LEVELS];
    int level_count;
    int usual_level;
    bool has_matches; /* of several games */
    bool has_draws;
    bool has_undo;
    bool names_come_first; /* in the dialogue: both are asked for before the menu */

    /* The rules. These neither show nor ask anything. */
    cpz_status (*set_up)(void *table, const char *opening, cpz_error *error);
    cpz_status (*apply)(void *table, const char *move, cpz_error *error);
    console_standing (*standing)(const void *table);
    /* How far the match has got, in a few words. */
    console_phrase (*describe)(const void *table);

    /* Gives the opening of the match's first or next game. */
    console_reply (*deal)(void *table, char opening[CONSOLE_OPENING_SIZE], bool first);
    /* Gets a legal move for a seat with no person in it. */
    console_reply (*compute_move)(void *table, char move[CONSOLE_MOVE_SIZE]);
    /* CONSOLE_HINT means that there was none to give, which does not count as help. */
    console_reply (*give_hint)(void *table);

    const console_front *screen;
    const console_front *dialogue;
} console_game;

#endif
