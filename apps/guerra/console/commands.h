/* The game itself, and its record. */
#ifndef GUERRA_CONSOLE_COMMANDS_H
#define GUERRA_CONSOLE_COMMANDS_H

#include "cli/command.h"

extern const cli_command guerra_play_command;
extern const cli_command guerra_stats_command;

#endif
