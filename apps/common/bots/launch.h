/* The command line that runs each kind of bot. */
#ifndef BOTS_LAUNCH_H
#define BOTS_LAUNCH_H

#include "bots/roster.h"
#include "os/process.h"

/* The runner for Python files: what its command line runs, and what it then reads first. */
extern const char python_start[];
extern const char python_modules[];

typedef struct launcher {
    const bot_game *game;
    int move_time; /* in milliseconds */
    char python[OS_PATH_SIZE];
} launcher;

/* Finds what the players need, and sets their environment, so it comes before any thread. */
cli_exit launcher_init(launcher *tools, const roster *entrants, int move_time);

cli_exit launcher_start(const launcher *tools, os_process **process, const competitor *entrant);

#endif
