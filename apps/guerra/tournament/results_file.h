/* The results file of a running tournament. It only ever gains whole lines at its end, so the
 * worst that a kill or a full disk leaves is half a line, which the next run cuts off. */
#ifndef TOURNAMENT_RESULTS_FILE_H
#define TOURNAMENT_RESULTS_FILE_H

#include "bots/tournament.h"
#include "tournament/results_format.h"

typedef struct results_file {
    const char *path;
    FILE *stream;
    bool has_header;
} results_file;

/* Locks the file, and brings `event` to where the file leaves off: its games, its players' names
 * and, unless `seed_is_given`, its seed. A file of another tournament is left as it is.
 *
 * Each of these reports a failure. Close the file even after one. */
cli_exit results_file_open(results_file *file, const char *path, tournament *event,
                           bool seed_is_given);
cli_exit results_file_flush(const results_file *file);

/* Returns `status`, or CLI_FAILED if the games did not reach the disk. */
cli_exit results_file_close(results_file *file, cli_exit status);

#endif
