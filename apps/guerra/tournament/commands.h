/* guerra tournament, guerra check and guerra replay. */
#ifndef TOURNAMENT_COMMANDS_H
#define TOURNAMENT_COMMANDS_H

#include "cli/command.h"

extern const cli_command guerra_tournament_command;
extern const cli_command guerra_check_command;
extern const cli_command guerra_referee_command;
extern const cli_command guerra_replay_command;

#endif
