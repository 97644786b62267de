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
    /* Fills `due`, as for two people, and `seat`, `forced` and `winner`. */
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

struct cpz_session {
    cpz_budget budget;
    const cpz_game *game;
    cpz_history history;
    cpz_session_due seats[CPZ_SESSION_SEATS];
    cpz_computer computers[CPZ_SESSION_SEATS];
    cpz_flip_solver *solver;    /* Flip's hints, reviews and perfect players all share it */
    cpz_guerra_player *adviser; /* made for Guerra's first hint */
};

CPZ_CHECKED cpz_status cpz_session_create(cpz_session **session, const cpz_game *game,
                                          uint64_t seed, const char *opening,
                                          const cpz_options *options);

/* The board after so many moves, which are no more than were made. Returns the next move. */
cpz_span cpz_session_recall(const cpz_session *session, cpz_board *board, size_t moves);

/* CPZ_ILLEGAL_MOVE unless a hint is on offer now. */
CPZ_CHECKED cpz_status cpz_session_check_hint(const cpz_session *session, cpz_error *error);
void cpz_session_note_help(cpz_session *session);

#endif
