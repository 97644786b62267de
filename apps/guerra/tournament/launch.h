/* The command line that runs each kind of bot. */
#ifndef TOURNAMENT_LAUNCH_H
#define TOURNAMENT_LAUNCH_H

#include "cli/system.h"
#include "tournament/keeper.h"
#include "tournament/roster.h"

/* The text of runner.py, and its answer to the greeting when a file has no play function. */
extern const char python_runner[];
#define RUNNER_FOUND_NO_PLAY "no-play-function"

typedef struct launcher {
    char python[CLI_PATH_SIZE];
} launcher;

/* Finds what the players need, and sets their environment, so it comes before any thread. A
 * failure is reported. */
cli_exit launcher_init(launcher *tools, const roster *entrants);

/* As kept_start. */
bool launcher_start(const launcher *tools, kept_program *program, const competitor *entrant);

#endif
