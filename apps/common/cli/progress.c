#include "cli/progress.h"

#include "cli/language.h"
#include "os/file.h"

#include <stdio.h>

#define QUIET_SECONDS 0.4
#define SECONDS_BETWEEN_DRAWINGS 0.2

enum {
    FIGURE_SIZE = 32
};

/* Spaces erase the line, so it needs nothing of the terminal but a carriage return. */
static int shown_width;

cli_progress cli_progress_start(const char *activity)
{
    double now = os_now();
    return (cli_progress){activity, os_is_terminal(stderr), now, now + QUIET_SECONDS};
}

static const char *abbreviate(char text[FIGURE_SIZE], double amount)
{
    const char *prefix = " kMGTPE";
    for (; amount >= 9999.5 && prefix[1]; prefix++)
        amount /= 1000;
    snprintf(text, FIGURE_SIZE, "%.0f%.*s", amount, *prefix != ' ', prefix);
    return text;
}

static const char *word_duration(char text[FIGURE_SIZE], double seconds)
{
    if (seconds < 120)
        snprintf(text, FIGURE_SIZE, "%.0f s", seconds);
    else if (seconds < 7200)
        snprintf(text, FIGURE_SIZE, "%.0f min", seconds / 60);
    else
        snprintf(text, FIGURE_SIZE, "%.0f h", seconds / 3600);
    return text;
}

bool cli_progress_update(void *progress, uint64_t done, uint64_t total)
{
    cli_progress *meter = progress;
    double now = meter->visible ? os_now() : 0;
    if (!meter->visible || now < meter->next_drawing || done == 0)
        return true;
    meter->next_drawing = now + SECONDS_BETWEEN_DRAWINGS;

    char amount[FIGURE_SIZE];
    char speed[FIGURE_SIZE];
    char left[FIGURE_SIZE];
    double rate = (double)done / (now - meter->started);
    cli_progress_erase();
    shown_width = fprintf(stderr, "%s: %s, %s/s", meter->activity, abbreviate(amount, (double)done),
                          abbreviate(speed, rate));
    if (total >= done)
        shown_width += fprintf(stderr, tr(", %.0f%%, %s left"), 100 * (double)done / (double)total,
                               word_duration(left, (double)(total - done) / rate));
    fflush(stderr);
    return true;
}

void cli_progress_erase(void)
{
    if (shown_width > 0)
        fprintf(stderr, "\r%*s\r", shown_width, "");
    fflush(stderr);
    shown_width = 0;
}
