/* --count, --rank, --sample and --dot. */
#include "os/system.h"
#include "job.h"
#include "quota.h"

#include <stdlib.h>
#include <string.h>

enum {
    DRAWS_AT_ONCE = 256
};

static cli_exit print_number(pw_job *job, cpz_status status, const cpz_password_number *number)
{
    cli_exit checked = pw_job_check(job, status);
    if (checked == CLI_DONE) {
        char digits[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
        cpz_password_number_format(digits, sizeof digits, *number);
        fprintf(job->files.output, "%s\n", digits);
    }
    return checked;
}

cli_exit pw_count(pw_job *job)
{
    cpz_password_number count;
    return print_number(job, cpz_password_counter_count(job->counter, &count), &count);
}

cli_exit pw_rank(pw_job *job)
{
    const char *password = job->request.password;
    size_t length = strlen(password);
    cpz_error error;
    if (cpz_password_samples_check(job->samples, password, length, &error) != CPZ_OK) {
        char cause[CLI_CAUSE_SIZE];
        cli_message_at(job->files.input.name, error.line, 0, "%s", cli_word_error(cause, &error));
        return CLI_NO_ANSWER;
    }
    cpz_password_number place;
    return print_number(job, cpz_password_counter_rank(job->counter, &place, password, length),
                        &place);
}

static cli_exit write_draws(pw_job *job, pw_quota *quota, cpz_random *random, size_t count)
{
    char lines[DRAWS_AT_ONCE * CPZ_PASSWORD_TEXT_SIZE];
    for (char *line = lines; line < lines + count * quota->width; line += quota->width) {
        cpz_status status = cpz_password_counter_draw(job->counter, line, quota->width, random);
        if (status != CPZ_OK)
            return pw_job_check(job, status);
        line[quota->width - 1] = '\n';
    }
    /* The first draw did the counting, which is no part of the rate. */
    if (quota->lines_written == 0) {
        cli_progress_erase();
        quota->progress.started = os_now();
    }
    return pw_quota_write(quota, lines, count);
}

cli_exit pw_sample(pw_job *job)
{
    cpz_random random;
    cpz_random_seed(&random, job->request.seed, 0);
    pw_quota quota = pw_quota_of(job);
    cli_exit status =
        pw_quota_expect(&quota, (cpz_password_estimate){{{job->request.draws}}, true});
    while (status == CLI_DONE && quota.lines_written < job->request.draws) {
        uint64_t left = job->request.draws - quota.lines_written;
        status =
            write_draws(job, &quota, &random, left < DRAWS_AT_ONCE ? (size_t)left : DRAWS_AT_ONCE);
    }
    return status;
}

cli_exit pw_dot(pw_job *job)
{
    size_t size = cpz_password_dot_format(NULL, 0, &job->outline) + 1;
    char *diagram = malloc(size);
    if (!diagram)
        return pw_job_check(job, CPZ_NO_MEMORY);
    cpz_password_dot_format(diagram, size, &job->outline);
    fputs(diagram, job->files.output);
    free(diagram);
    return CLI_DONE;
}
