#ifndef CLASS_COMMAND_H
#define CLASS_COMMAND_H

#include "cli/command.h"

extern const cli_command guerra_class_command;

#endif
