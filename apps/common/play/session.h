/* The one game loop: both games, both front ends, and every kind of opponent go through it. */
#ifndef CONSOLE_SESSION_H
#define CONSOLE_SESSION_H

#include "play/store.h"
#include "terminal/text.h"

typedef struct console_session {
    console *ui;
    const console_game *game;
    void *table;
    console_match match;
    bool has_person[CONSOLE_SEATS];
    bool allows_help; /* hints and, against the computer, undo */

    console_store *store;   /* or NULL to save nothing */
    console_record stored;  /* as it was last saved */
    console_record unsaved; /* results that the store has yet to take */
    bool store_failing;
} console_session;

/* Sets the table to the match's opening and makes its moves. */
cpz_status console_session_restore(console_session *session, cpz_error *error);

/* Plays on from the table as it is or, if the match has no opening, from a first deal. CONSOLE_OK
 * means that the match was played out. */
console_reply console_session_play(console_session *session);

const char *console_session_name(const console_session *session, int seat);
bool console_session_allows_undo(const console_session *session);

/* All the games against this match's level. */
console_tally console_session_tally(const console_session *session);

/* Starts a screen whose title names the game and the opponent. */
canvas *console_session_begin_screen(const console_session *session, const char *remark);

/* Adds the keys for a hint, undo, the rules and leaving, as far as they apply. */
void console_session_draw_keys(const console_session *session);

/* Such as "Level 5 (perfect)". */
console_phrase console_session_describe_level(const console_session *session);

/* Tells the person when the store starts to fail, and takes that back when it works again. */
void console_session_note_store(console_session *session, bool working);
void console_session_report_store(const console_session *session);

#endif
