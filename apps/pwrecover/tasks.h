/* The steps of a run. */
#ifndef PWRECOVER_TASKS_H
#define PWRECOVER_TASKS_H

#include "job.h"

/* Reads the open input, says why if nothing fits it, and makes the counter that the task needs. */
cli_exit pw_load(pw_job *job);

/* Shows a shortest cycle of each of the first tangles. */
cli_exit pw_explain_cycles(const pw_job *job);

/* Only the first three may be run when nothing fits. */
cli_exit pw_list(pw_job *job);
cli_exit pw_count(pw_job *job);
cli_exit pw_estimate(pw_job *job);
cli_exit pw_rank(pw_job *job);
cli_exit pw_sample(pw_job *job);
cli_exit pw_stats(pw_job *job);
cli_exit pw_dot(pw_job *job);

#endif
