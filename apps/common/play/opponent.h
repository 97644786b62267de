/* Who sits in seat 1: a second person, a built-in player, or a bot. */
#ifndef PLAY_OPPONENT_H
#define PLAY_OPPONENT_H

#include "play/table.h"

/* Checks a PLAYER, and makes it the seating's opponent, under its own name. Only homework runs yet,
 * to find its player. */
cli_exit play_name_opponent(cpz_session_seating *seating, const play_game *game,
                            const char *player);

/* Asks before a saved match runs its bot. CONSOLE_BACK is "no". */
console_reply play_confirm_opponent(const play_table *table);

/* Gives seat 1 to the seating's bot, if it has one. If that is gone, the person is told, and it is
 * CONSOLE_BACK. */
console_reply play_seat_opponent(play_table *table);
void play_dismiss_opponent(play_table *table);

/* Gives the move of the computer or the bot, while the screen stays alive. */
console_reply play_think(play_table *table, char move[CPZ_SESSION_MOVE_SIZE]);
void play_tell_opponent_end(play_table *table);

#endif
