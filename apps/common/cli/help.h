/* Lays out --help, and the usage that follows a mistake, from the tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* `options` includes the common ones. `subcommands` ends with NULL, or is NULL. */
void cli_print_help(const cli_command *command, const cli_option *options,
                    const cli_command *const *subcommands);

#endif
