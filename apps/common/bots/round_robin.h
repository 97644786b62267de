/* Plays a tournament's remaining games on several threads, and counts them in order. */
#ifndef BOTS_ROUND_ROBIN_H
#define BOTS_ROUND_ROBIN_H

#include "bots/tournament.h"

enum {
    MAX_JOBS = 1024
};

/* Where the games are written down, as they are counted. */
typedef struct game_log {
    const char *name;
    FILE *stream;
    void (*write)(FILE *stream, const played_game *played, const char *text);
} game_log;

/* It ends the bots too. `log` may be NULL. A failure is reported, but for an interruption. */
cli_exit round_robin_play(tournament *event, const game_log *log, int jobs);

#endif
