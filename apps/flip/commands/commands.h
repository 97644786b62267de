/* The commands of `flip` that study the game and do not play it. */
#ifndef FLIP_COMMANDS_H
#define FLIP_COMMANDS_H

#include "cli/command.h"

extern const cli_command flip_analyze_command;
extern const cli_command flip_solve_command;

#endif
