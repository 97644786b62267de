/* The command line that runs each kind of bot. */
#ifndef BOTS_LAUNCH_H
#define BOTS_LAUNCH_H

#include "bots/roster.h"
#include "os/process.h"

enum {
    MOST_SANDBOX_WORDS = 128
};

typedef struct launcher {
    const bot_game *game;
    int move_time; /* in milliseconds */

    /* The rest is for a class. */
    bool has_time_bank;  /* which limits a bot's average time too */
    const char *scratch; /* where each process makes its own copy of its files */
    int sandbox_length;
    char *sandbox[MOST_SANDBOX_WORDS]; /* the start of a bubblewrap command */
} launcher;

/* Finds what the players need, and sets their environment, so it comes before any thread. */
cli_exit launcher_init(launcher *tools, const roster *entrants, int move_time);

cli_exit launcher_start(const launcher *tools, os_process **process, const competitor *entrant);

#endif
