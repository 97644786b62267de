/* Flip over the network: the commands `host` and `join`, and their entries in the menu. */
#ifndef FLIP_REMOTE_COMMANDS_H
#define FLIP_REMOTE_COMMANDS_H

#include "remote/opponent.h"

extern const cli_command flip_host_command;
extern const cli_command flip_join_command;

void flip_host_from_menu(console *ui, const flip_wishes *wishes);
void flip_join_from_menu(console *ui, const flip_wishes *wishes);

#endif
