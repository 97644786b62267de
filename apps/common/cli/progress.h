/* One line of progress on standard error, only on a terminal and only for work that lasts. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct cli_progress {
    const char *activity;
    bool visible;
    double started;
    double next_drawing;
} cli_progress;

/* `activity` is already translated, such as "games played". */
cli_progress cli_progress_start(const char *activity);

/* A cpz_progress_fn whose context is a cli_progress. It never cancels. */
bool cli_progress_update(void *progress, uint64_t done, uint64_t total);

/* Takes the line off the screen, if one is showing. */
void cli_progress_erase(void);

#endif
