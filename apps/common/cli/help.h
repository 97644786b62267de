/* Lays out --help from the tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

#include <stdio.h>

void cli_print_usage(FILE *stream, const cli_command *command);

/* `options` includes the common ones. `subcommands` ends with NULL, or is NULL. */
void cli_print_help(const cli_command *command, const cli_option *options,
                    const cli_command *const *subcommands);

/* The command's name after a space, or nothing for a program's first command. */
void cli_print_subcommand(FILE *stream, const cli_command *command);

#endif
