/* The game itself, and its record. */
#ifndef GUERRA_CONSOLE_COMMANDS_H
#define GUERRA_CONSOLE_COMMANDS_H

#include "cli/command.h"

extern const cli_command guerra_play_command;
extern const cli_command guerra_stats_command;
extern const cli_command guerra_export_command;
extern const cli_command guerra_import_command;

#endif
