/* Flip as the console plays it. */
#ifndef FLIP_CONSOLE_GAME_H
#define FLIP_CONSOLE_GAME_H

#include "play/requests.h"

enum {
    FLIP_MAX_TARGET = PLAY_MOST_TARGET
};

extern const play_game flip_game;
extern const play_front flip_screen;
extern const play_front flip_dialogue;

console_reply flip_show_rules(const play_table *table);

/* The table after so many moves of this game, and as it is now. */
cpz_flip_step flip_step_after(const play_table *table, size_t moves);
cpz_flip_step flip_now(const play_table *table);

/* Whether the rules allow the move now. If not, the person is told why. */
bool flip_allows(const play_table *table, const cpz_flip_move *move);

/* From 1: the game in play, or the one that has just ended. */
int flip_game_number(const cpz_session *session);

/* The face that a flip turns up. */
int flip_turned_face(const cpz_flip_move *move);

/* These keep the screen alive while they think. `move` may be NULL, for the best one. */
console_reply flip_explain_move(const play_table *table, cpz_flip_reason *reason, size_t moves,
                                const cpz_flip_move *move);
console_reply flip_review_game(const play_table *table, cpz_session_review *review);

/* These two are for a local match. The first clears `move` unless the person resigns. */
console_reply flip_offer_to_resign(const play_table *table, char move[CPZ_SESSION_MOVE_SIZE]);
console_reply flip_tell_position(const play_table *table);

#endif
