/* The game itself, and its record. */
#ifndef FLIP_CONSOLE_COMMANDS_H
#define FLIP_CONSOLE_COMMANDS_H

#include "cli/command.h"

extern const cli_command flip_play_command;
extern const cli_command flip_stats_command;

#endif
