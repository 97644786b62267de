/* Holds all the questions of a run to one step limit; the library's is for each question alone. */
#ifndef LIL_METER_H
#define LIL_METER_H

#include "cli/progress.h"

typedef struct lil_meter {
    uint64_t limit;
    uint64_t spent;
    uint64_t last_report;   /* the steps of the question under way */
    cli_progress *progress; /* may be NULL */
} lil_meter;

/* A cpz_progress_fn whose context is a lil_meter. It cancels past the limit. */
bool lil_meter_update(void *context, uint64_t done, uint64_t total);

/* Gives the whole limit again, to the next item of a stream that may be endless. */
void lil_meter_restart(lil_meter *meter);

#endif
