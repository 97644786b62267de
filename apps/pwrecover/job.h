/* One run of the program: its request, its files, and what it has read. */
#ifndef PWRECOVER_JOB_H
#define PWRECOVER_JOB_H

#include "cli/progress.h"
#include "cli/solver_files.h"
#include "request.h"

#include <cardpuzzle/order_estimate.h>

enum {
    PW_FIGURE_SIZE = 32
};

typedef struct pw_job {
    pw_request request;
    cli_solver_files files;
    cpz_options options;
    cli_progress progress;
    char activity[CLI_CAUSE_SIZE]; /* of the progress, once it has an estimate beside it */

    cpz_password_samples *samples; /* NULL with --pairs */
    cpz_order *order;              /* NULL with --repeats */
    bool has_answers;
    size_t width; /* of a line of the list; with repeats, the least */

    /* The counter that the task needs, if any. */
    cpz_password_counter *password_counter;
    cpz_order_counter *order_counter;
    uint32_t *items; /* room for one order */
} pw_job;

/* Sets the options and the progress, for a job that has its request. */
void pw_job_start(pw_job *job);
void pw_job_end(pw_job *job);

/* CLI_DONE for CPZ_OK. Anything else is reported, with what to try. */
cli_exit pw_job_check(const pw_job *job, cpz_status status);

/* A rough count in `steps`, for another task to show or go by. Its texts last as long as
 * `*counter`, which the caller destroys. */
cpz_status pw_job_estimate(const pw_job *job, cpz_order_counter **counter,
                           cpz_order_interval *interval, uint64_t steps);

/* Tells the seed, if the user gave none. */
void pw_job_show_seed(const pw_job *job);

/* The characters of UTF-8 text. */
size_t pw_length_of(const char *text);

/* These return `text`, such as "1.5 GiB" and "7.745e+62". */
const char *pw_word_size(char text[PW_FIGURE_SIZE], double bytes);
const char *pw_word_count(char text[PW_FIGURE_SIZE], const char *digits);

#endif
