/* The things that lil-solver can do. */
#ifndef LIL_MODES_H
#define LIL_MODES_H

#include "cli/solver_files.h"
#include "meter.h"

#include <cardpuzzle/tracker.h>

enum {
    LIL_MEMORY_GIBIBYTES = 1
};

/* A log, and where to say what comes of it. */
typedef struct lil_job {
    cpz_tracker *tracker;
    const char *name; /* the log's, for messages */
    FILE *output;
    lil_meter *meter;
    bool as_written; /* even if it seems to have lost a card of Lil's */
} lil_job;

/* These write a result for a whole log, or return why they could not. */
cpz_status lil_print_hands(const lil_job *job);
cpz_status lil_print_verdicts(const lil_job *job);
cpz_status lil_print_threads(const lil_job *job, uint64_t limit);
cpz_status lil_print_json(const lil_job *job);

/* Ends a log that has been read, and warns of what looks like a slip in it. */
cpz_status lil_finish(const lil_job *job, cpz_error *error);

/* Says on standard error why cpz_tracker_check gave no single answer, or why a call failed. */
cli_exit lil_report(const lil_job *job, cpz_status outcome, const cpz_error *error);

/* The same for a failure alone. `name` and `error` may be NULL. */
cli_exit lil_report_failure(const char *name, cpz_status status, const cpz_error *error);

/* Reads the log a turn at a time, and says what each one shows. */
cli_exit lil_follow(const lil_job *job, cli_input *input);

cli_exit lil_generate(const cli_arguments *arguments, const cpz_options *options);

#endif
