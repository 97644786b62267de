/* A table is a session with people at it: their names, their console, and where it is saved. */
#ifndef PLAY_TABLE_H
#define PLAY_TABLE_H

#include "play/game.h"
#include "play/store.h"

/* The player on another machine. */
typedef struct play_peer {
    void *context;
    /* Waits until the session has moved on: by their move, or by a deal that both agreed. */
    console_reply (*await)(void *context);
    /* Sends a move. One that ends the match is CONSOLE_OK only once they have it. */
    console_reply (*tell)(void *context, const char *move);
} play_peer;

typedef struct play_bot play_bot;

struct play_table {
    console *ui;
    const play_game *game;
    cpz_session *session;
    char names[CPZ_SESSION_SEATS][CPZ_SESSION_NAME_SIZE]; /* as the session says them */
    int near_seat;                                        /* at the bottom of the screen */
    int dice;                                             /* for a new match of Flip */
    int target;
    bool coach;
    bool is_looking_back;  /* at a finished game, so no other follows it */
    play_bot *bot;         /* in seat 1, or NULL */
    const char *opening;   /* for the next game, in place of the seed's; or NULL */
    play_store *store;     /* or NULL to save nothing */
    const play_peer *peer; /* or NULL */

    cpz_remark hint;       /* given for this move, if it has a kind */
    bool handed_over;      /* the person due is known to be alone with the screen */
    bool chosen_by_number; /* the last move was, so an Enter may be on its way */
};

/* The options of a session that thinks in slices, so that the screen stays alive. */
cpz_options play_session_options(void);

/* Gives the table a session in place of any that it has, with names that fit the screen. The table
 * owns it even after a failure. */
cpz_status play_take_session(play_table *table, cpz_session *session,
                             const cpz_session_seating *seating);
/* The same for a new match. */
cpz_status play_open_session(play_table *table, uint64_t seed, const cpz_session_seating *seating);

/* Refuses an `opening` that the game cannot start from, and names the option that gave it. */
cli_exit play_check_opening(const play_table *table, const char *option);

/* Takes the status of a call that thinks, and says whether to make it again. If not, `*reply` says
 * how it ended. */
bool play_needs_more_time(const play_table *table, cpz_status status, console_reply *reply);

cpz_session_state play_state(const play_table *table);
bool play_has_person(const play_table *table, int seat);
const char *play_name(const play_table *table, int seat);
int play_level(const play_table *table);
/* Whether another game comes after the one that has ended. */
bool play_goes_on(const play_table *table);

console_phrase play_say(const play_table *table, cpz_session_topic topic, size_t index);

/* Shows the library's sections of the rules, each with its picture, and then `last`. */
console_reply play_show_rules(const play_table *table, const console_picture *pictures, int count,
                              const console_page *last);

/* Starts a screen whose title names the game and the opponent. */
canvas *play_begin_screen(const play_table *table, const char *remark);

#endif
