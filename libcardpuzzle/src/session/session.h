/* A session keeps a game as its opening and its moves, as text. Restoring plays them through the
 * rules again, and undo plays fewer of them. flip.c and guerra.c each supply a cpz_game. */
#ifndef CPZ_SESSION_SESSION_H
#define CPZ_SESSION_SESSION_H

#include "core/span.h"
#include "guerra/game.h"

#include <cardpuzzle/session.h>

/* A plain value, so that a change can be tried on a copy. */
typedef union cpz_board {
    cpz_flip_match flip;
    cpz_guerra_game guerra;
} cpz_board;

typedef union cpz_computer {
    struct {
        int built_in; /* used if `own` has no function */
        cpz_flip_strategy own;
    } flip;
    struct {
        cpz_guerra_player *built_in; /* or NULL */
        cpz_guerra_strategy strategy;
    } guerra;
} cpz_computer;

typedef struct cpz_game {
    const char *name;
    bool hides_cards;
    /* These two also write their text back, as the library would write it. */
    cpz_status (*set_up)(cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE], cpz_span text,
                         cpz_error *error);
    cpz_status (*apply)(cpz_board *board, char move[CPZ_SESSION_MOVE_SIZE], cpz_span text,
                        cpz_error *error);
    /* Fills `due`, as for two people, and `seat`, `forced`, `needs_privacy` and `winner`. */
    cpz_session_state (*describe)(const cpz_board *board);
    /* These write the next game's opening. With `of_match`, the seed is the whole match's. */
    void (*deal)(const cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE], uint64_t seed,
                 bool of_match);
    cpz_status (*deal_from)(const cpz_board *board, char opening[CPZ_SESSION_OPENING_SIZE],
                            cpz_span text, cpz_error *error);
    /* Replaces the seat's computer, with nobody if `name` is NULL. */
    cpz_status (*seat)(cpz_session *session, int seat, const char *name);
    cpz_status (*think)(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE], int seat,
                        cpz_random *random);
    cpz_status (*hint)(cpz_session *session, char move[CPZ_SESSION_MOVE_SIZE], cpz_error *error);
} cpz_game;

/* A game so far, in both its forms. */
typedef struct cpz_history {
    cpz_session_snapshot text;
    cpz_board board;
    size_t moves;
    bool resigned;
} cpz_history;

/* Which fact of a profile stands for the session. Only the profile reads and writes it. */
typedef struct cpz_bookmark {
    uint64_t match; /* 0 until it is first noted */
    uint64_t game;
    cpz_session_snapshot noted;
} cpz_bookmark;

struct cpz_session {
    cpz_budget budget;
    const cpz_game *game;
    cpz_history history;
    cpz_session_due seats[CPZ_SESSION_SEATS];
    cpz_computer computers[CPZ_SESSION_SEATS];
    cpz_flip_solver *solver;    /* Flip's hints, reviews and perfect players all share it */
    cpz_guerra_player *adviser; /* made for Guerra's first hint */
    cpz_session_seating seating;
    cpz_session_practice practice;
    int grade;         /* of a puzzle */
    int puzzle_result; /* of the first try: 1 if solved, -1 if missed or helped, 0 until then */
    cpz_bookmark bookmark;
};

CPZ_CHECKED cpz_status cpz_session_create(cpz_session **session, const cpz_game *game,
                                          uint64_t seed, const char *opening,
                                          const cpz_options *options);

/* The board after so many moves, which are no more than were made. Returns the next move. */
cpz_span cpz_session_recall(const cpz_session *session, cpz_board *board, size_t moves);

/* Finds the last move of this game that a person chose, and gives the moves before it. */
bool cpz_session_find_last_choice(const cpz_session *session, cpz_span *before);

static inline bool cpz_session_is_flip(const cpz_session *session)
{
    return session->solver != NULL;
}

static inline bool cpz_session_is_in_play(const cpz_session *session)
{
    return cpz_session_get_state(session).due < CPZ_SESSION_DEAL;
}

/* The help word of a session's text: 0 for none, 1 for an earlier game, 2 for this one; or -1. */
int cpz_session_read_help(cpz_span word);

/* CPZ_ILLEGAL_MOVE unless a hint is on offer now. */
CPZ_CHECKED cpz_status cpz_session_check_hint(const cpz_session *session, cpz_error *error);
void cpz_session_note_help(cpz_session *session);

#endif
