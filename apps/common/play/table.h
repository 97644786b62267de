/* A table is a session with people at it: their names, their console, and where it is saved. */
#ifndef PLAY_TABLE_H
#define PLAY_TABLE_H

#include "play/store.h"

/* The player on another machine. */
typedef struct play_peer {
    void *context;
    /* Waits until the session has moved on: by their move, or by a deal that both agreed. */
    console_reply (*await)(void *context);
    void (*tell)(void *context, const char *move);
} play_peer;

typedef struct play_bot play_bot;

struct play_table {
    console *ui;
    const play_game *game;
    cpz_session *session;
    play_seating seating;
    int near_seat; /* at the bottom of the screen */
    int dice;      /* for a new match of Flip */
    int target;
    bool coach;
    bool is_guided;        /* each move is suggested and explained */
    const char *practice;  /* the title of a game that is no match, and is not counted; or NULL */
    play_bot *bot;         /* in seat 1, or NULL */
    const char *opening;   /* for the next game, in place of the seed's; or NULL */
    play_store *store;     /* or NULL to save nothing */
    const play_peer *peer; /* or NULL */

    char hint[CPZ_SESSION_MOVE_SIZE]; /* given for this move, or "" */
    bool handed_over;                 /* the person due is known to be alone with the screen */
    bool chosen_by_number;            /* the last move was, so an Enter may be on its way */
};

/* The options of a session that thinks in slices, so that the screen stays alive. */
cpz_options play_session_options(void);

/* Gives the table a session in place of any that it has: a new one, or else the `saved` one. */
cpz_status play_open_session(play_table *table, uint64_t seed, const cpz_session_snapshot *saved,
                             cpz_error *error);

/* Refuses an `opening` that the game cannot start from, and names the option that gave it. */
cli_exit play_check_opening(const play_table *table, const char *option);

/* Takes the status of a call that thinks, and says whether to make it again. If not, `*reply` says
 * how it ended. */
bool play_needs_more_time(const play_table *table, cpz_status status, console_reply *reply);

/* Asks the person that is due, and sees to any request. `move` is left empty after one. */
console_reply play_ask(play_table *table, char move[CPZ_SESSION_MOVE_SIZE]);

/* Plays on from the session as it is. CONSOLE_OK means that the match was played out. */
console_reply play_match(play_table *table);

cpz_session_state play_state(const play_table *table);
bool play_has_person(const play_table *table, int seat);
const char *play_name(const play_table *table, int seat);
/* The same, to start a sentence: in Spanish, the computer needs its article there. */
const char *play_subject(const play_table *table, int seat);
/* Such as "Level 5 (perfect)". */
console_phrase play_describe_opponent(const play_table *table);

/* Starts a screen whose title names the game and the opponent. */
canvas *play_begin_screen(const play_table *table, const char *remark);

#endif
