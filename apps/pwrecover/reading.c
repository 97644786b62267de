/* Reads the samples. */
#include "job.h"

static cpz_status add_line(void *samples, const cpz_line *line, cpz_error *error)
{
    return cpz_password_samples_add_line(samples, line, error);
}

cli_exit pw_read_samples(pw_job *job)
{
    cpz_error error;
    cli_exit status = cli_input_read_all(&job->files.input, add_line, job->samples);
    if (status == CLI_DONE && cpz_password_samples_finish(job->samples, &error) != CPZ_OK)
        status = cli_report(job->files.input.name, CPZ_BAD_INPUT, &error);
    return status;
}
