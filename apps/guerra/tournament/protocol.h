/* Guerra's side of the bot protocol: what we say, and what a bot's replies mean. */
#ifndef TOURNAMENT_PROTOCOL_H
#define TOURNAMENT_PROTOCOL_H

#include "bots/bot.h"

#include <cardpuzzle/guerra.h>

extern const bot_game guerra_bots;

/* True if the reply is one of the view's legal moves. */
bool protocol_read_move(const cpz_line *reply, const cpz_guerra_view *view, cpz_guerra_move *move);

/* It first tells the bot of any cards shown that it has not heard of. */
void protocol_tell_end(bot *player, const cpz_guerra_view *view);

#endif
