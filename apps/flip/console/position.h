/* The dice of the session's game, as both fronts read them and speak them. */
#ifndef FLIP_CONSOLE_POSITION_H
#define FLIP_CONSOLE_POSITION_H

#include "play/requests.h"

/* The table after so many moves of this game, and as it is now. */
cpz_flip_step flip_step_after(const play_table *table, size_t moves);
cpz_flip_step flip_now(const play_table *table);

/* The face that a flip turns up. */
int flip_turned_face(const cpz_flip_move *move);

/* Whether the rules allow the move now. If not, the person is told why. */
bool flip_allows(const play_table *table, const cpz_flip_move *move);

/* From 1: the game in play, or the one that has just ended. */
int flip_game_number(const cpz_session *session);

console_phrase flip_words_for_pips(int pips);
/* These two are the library's. */
console_phrase flip_words_for_move(const cpz_flip_move *move);
console_phrase flip_words_for_step(const play_table *table, const cpz_flip_step *step);

/* Says the three rows of dice in the dialogue, the mover's last. */
void flip_say_position(const play_table *table, const cpz_flip_step *step);

#endif
