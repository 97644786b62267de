/* The `check` command of both games: a few games with each player, and what is wrong with it. */
#ifndef BOTS_CHECK_H
#define BOTS_CHECK_H

#include "bots/game.h"
#include "cli/command.h"

extern const cli_option check_options[];

cli_exit check_run(const cli_arguments *arguments, const bot_game *game);

#endif
