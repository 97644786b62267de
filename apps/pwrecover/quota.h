/* Writes lines, and keeps a regular file within --max-output and the free space. */
#ifndef PWRECOVER_QUOTA_H
#define PWRECOVER_QUOTA_H

#include "job.h"

typedef struct pw_quota {
    cli_solver_files *files;
    size_t width;   /* of a line, at least */
    uint64_t bytes; /* UINT64_MAX where the output is no regular file */
    bool is_free_space;
    const char *noun; /* of the lines, translated */
    uint64_t bytes_written;
    uint64_t lines_written;
    uint64_t lines_expected; /* 0 if that is not known */
    cli_progress progress;
} pw_quota;

pw_quota pw_quota_of(pw_job *job);

/* Whether the length of an output of at most `most` lines is worth finding out. */
bool pw_quota_wants_length(const pw_quota *quota, cpz_password_number most);

/* Refuses, with a report, an output that is sure to be too long. */
cli_exit pw_quota_expect(pw_quota *quota, cpz_password_estimate lines);

/* Writes `count` lines of `width` bytes. At the limit, it writes the lines that fit, reports, and
 * returns CLI_LIMIT. */
cli_exit pw_quota_write(pw_quota *quota, const char *lines, size_t count, size_t width);

#endif
