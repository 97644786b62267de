/* Flip over the network: the commands `host` and `join`, and their entries in the menu. */
#ifndef FLIP_REMOTE_COMMANDS_H
#define FLIP_REMOTE_COMMANDS_H

#include "remote/meeting.h"

extern const cli_command flip_host_command;
extern const cli_command flip_join_command;

console_reply flip_host_from_menu(play_table *table, const char *name);
console_reply flip_join_from_menu(play_table *table, const char *name);

/* As flip_meet, but a failure is first shown on the console: `always`, or else only once a match
 * has begun on the full screen, since a table that vanished unexplained would look like a crash. */
cli_exit flip_meet_and_tell(console *ui, flip_meeting *meeting, bool always);

#endif
