/* The `check` command of both games: a few games with each player, and what is wrong with it. */
#ifndef BOTS_CHECK_H
#define BOTS_CHECK_H

#include "bots/fixture.h"

/* Plays a game. It fails without a word after an interrupt. The caller frees the outcome. */
typedef cli_exit (*fixture_player)(void *referee, outcome *result, const fixture *game);

/* What to tell the author of a bot with that fault. */
const char *check_advice(const competitor *entrant, const fault *cause, const bot_game *game);

extern const cli_option check_options[];

/* It fills the roster and sets the pool, both of which the referee may point to. */
cli_exit check_run(const cli_arguments *arguments, roster *entrants, bot_pool **pool,
                   fixture_player play, void *referee);

#endif
