/* One run of the program: its request, its files and its samples. */
#ifndef PWRECOVER_JOB_H
#define PWRECOVER_JOB_H

#include "cli/progress.h"
#include "cli/solver_files.h"
#include "request.h"

typedef struct pw_job {
    pw_request request;
    cli_solver_files files;
    cpz_password_samples *samples;
    bool has_passwords;
    cpz_password_outline outline;  /* if it has, and they have no repeats */
    size_t width;                  /* of a line of the list; with repeats, the least */
    cpz_password_counter *counter; /* for the tasks that count */
    cpz_options options;
    cli_progress progress;
} pw_job;

/* Reads the samples from the open input. */
cli_exit pw_read_samples(pw_job *job);

/* What a character of a step or of the outline is called. */
const char *pw_name(const pw_job *job, char character);

/* The characters of UTF-8 text. */
size_t pw_length_of(const char *text);

/* Reads the samples, and says why if no password fits them. */
cli_exit pw_job_load(pw_job *job);
void pw_job_unload(pw_job *job);

/* CLI_DONE for CPZ_OK. Anything else is reported, with what to try. */
cli_exit pw_job_check(const pw_job *job, cpz_status status);

/* The tasks. Only the first three may be run when no password fits. */
cli_exit pw_list(pw_job *job);
cli_exit pw_count(pw_job *job);
cli_exit pw_estimate(pw_job *job);
cli_exit pw_rank(pw_job *job);
cli_exit pw_sample(pw_job *job);
cli_exit pw_stats(pw_job *job);
cli_exit pw_dot(pw_job *job);

#endif
