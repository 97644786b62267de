/* The game itself, and its record. */
#ifndef FLIP_CONSOLE_COMMANDS_H
#define FLIP_CONSOLE_COMMANDS_H

#include "play/table.h"

extern const cli_command flip_play_command;
extern const cli_command flip_stats_command;
extern const cli_command flip_export_command;
extern const cli_command flip_import_command;
extern const cli_command flip_puzzle_command;

console_reply flip_puzzles_from_menu(play_table *table, const char *name);

#endif
