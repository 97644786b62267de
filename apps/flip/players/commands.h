/* The commands of `flip` in which computer players, built in or bots, meet each other. */
#ifndef PLAYERS_COMMANDS_H
#define PLAYERS_COMMANDS_H

#include "cli/command.h"

extern const cli_command flip_check_command;
extern const cli_command flip_duel_command;

#endif
