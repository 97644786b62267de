#include "job.h"

#include "quota.h"

typedef struct reading {
    cpz_password_samples *samples;
    bool met_other_length;
} reading;

static cpz_status add_line(void *context, const cpz_line *line, cpz_error *error)
{
    reading *state = context;
    cpz_status status = cpz_password_samples_add_line(state->samples, line, error);
    state->met_other_length = status == CPZ_BAD_INPUT && error->code == CPZ_ERROR_SAMPLE_NOT_THREE;
    return status;
}

static void explain_no_password(const pw_job *job)
{
    const char *file = job->files.input.name;
    cpz_password_step steps[CPZ_PASSWORD_MAX_LENGTH];
    size_t length = cpz_password_samples_cycle(job->samples, steps, CPZ_PASSWORD_MAX_LENGTH);
    if (length == 0) {
        cli_message_at(file, 0, 0, tr("warning: there are no samples, so there is no password"));
        return;
    }
    if (length == 1) {
        cli_message_at(file, steps->line, 0, tr("no password fits: the sample %s has %c twice"),
                       steps->sample, steps->earlier);
        return;
    }
    char cycle[(CPZ_PASSWORD_MAX_LENGTH + 1) * sizeof " < a"] = {steps->earlier};
    for (size_t i = 0, end = 1; i < length; i++)
        end += (size_t)snprintf(cycle + end, sizeof cycle - end, " < %c", steps[i].later);
    cli_message_at(file, 0, 0, tr("no password fits: the samples make a cycle, %s"), cycle);
    for (size_t i = 0; i < length; i++)
        cli_message_at(file, steps[i].line, 0, tr("%s puts %c before %c"), steps[i].sample,
                       steps[i].earlier, steps[i].later);
}

cli_exit pw_job_load(pw_job *job)
{
    cli_exit status =
        pw_job_check(job, cpz_password_samples_create(&job->samples, job->request.syntax, NULL));
    reading state = {job->samples, false};
    if (status == CLI_DONE)
        status = cli_input_read_all(&job->files.input, add_line, &state);
    if (state.met_other_length)
        cli_message(tr("for samples of other lengths, use --any-length; to pass over a title, "
                       "start its line with #"));
    if (status != CLI_DONE)
        return status;

    job->has_passwords = cpz_password_samples_outline(job->samples, &job->outline) == CPZ_OK;
    if (!job->has_passwords)
        explain_no_password(job);
    job->progress = cli_progress_start(tr("steps of counting"));
    job->options = (cpz_options)CPZ_OPTIONS_INIT;
    job->options.max_memory = job->request.max_memory;
    job->options.progress = cli_progress_update;
    job->options.progress_context = &job->progress;
    if (job->request.task == PW_LIST || job->request.task == PW_DOT)
        return CLI_DONE;
    return pw_job_check(job,
                        cpz_password_counter_create(&job->counter, job->samples, &job->options));
}

void pw_job_unload(pw_job *job)
{
    cpz_password_counter_destroy(job->counter);
    cpz_password_samples_destroy(job->samples);
}

cli_exit pw_job_check(const pw_job *job, cpz_status status)
{
    cli_progress_erase();
    if (status == CPZ_OK)
        return CLI_DONE;
    if (status != CPZ_MEMORY_LIMIT)
        return cli_report(job->files.input.name, status, NULL);
    char size[PW_SIZE_TEXT_SIZE];
    cli_message_at(job->files.input.name, 0, 0, tr("the work needs more than --max-memory (%s)"),
                   pw_word_size(size, (double)job->request.max_memory));
    cli_message(
        "%s",
        job->request.task == PW_LIST
            ? tr("try a larger --max-memory")
            : tr("try a larger --max-memory or more samples; --limit and --dot need no counting"));
    return CLI_LIMIT;
}
