/* Flip's side of the bot protocol: what we say, and what a bot's replies mean. */
#ifndef PLAYERS_BOT_PROTOCOL_H
#define PLAYERS_BOT_PROTOCOL_H

#include "bots/bot.h"

#include <cardpuzzle/flip.h>

extern const bot_game flip_bots;

/* `points` are those that the game's winner scored. */
void flip_bot_tell_end(bot *player, bool has_won, int points);

#endif
