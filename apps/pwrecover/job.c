#include "job.h"

#include "quota.h"

#include <string.h>

enum {
    BYTES_PER_STEP = 4 /* --max-memory also bounds the time that --repeats searches for */
};

const char *pw_name(const pw_job *job, char character)
{
    return cpz_password_samples_name(job->samples, character);
}

size_t pw_length_of(const char *text)
{
    size_t length = 0;
    for (; *text; text++)
        length += (*text & 0xC0) != 0x80;
    return length;
}

static void append(char text[CLI_MESSAGE_SIZE], const char *lead, const char *name)
{
    size_t end = strlen(text);
    snprintf(text + end, CLI_MESSAGE_SIZE - end, "%s%s", lead, name);
}

static void explain_step(const pw_job *job, const cpz_password_step *step)
{
    const char *file = job->files.input.name;
    const char *earlier = pw_name(job, step->earlier);
    const char *later = pw_name(job, step->later);
    char sample[CLI_MESSAGE_SIZE] = "";
    for (const char *character = step->sample; *character; character++)
        append(sample, "", pw_name(job, *character));
    if (job->request.syntax == CPZ_PASSWORD_PAIRS)
        cli_message_at(file, step->line, 0, tr("'%s' comes before '%s'"), earlier, later);
    else if (step->earlier == step->later)
        cli_message_at(file, step->line, 0, tr("no password fits: the sample %s has '%s' twice"),
                       sample, earlier);
    else
        cli_message_at(file, step->line, 0, tr("%s puts '%s' before '%s'"), sample, earlier, later);
}

static void explain_no_password(const pw_job *job)
{
    const char *file = job->files.input.name;
    bool has_pairs = job->request.syntax == CPZ_PASSWORD_PAIRS;
    cpz_password_step steps[CPZ_PASSWORD_MAX_LENGTH];
    size_t length = cpz_password_samples_cycle(job->samples, steps, CPZ_PASSWORD_MAX_LENGTH);
    if (length == 0) {
        cli_message_at(file, 0, 0, "%s",
                       has_pairs ? tr("warning: there are no pairs, so there is no order")
                                 : tr("warning: there are no samples, so there is no password"));
        return;
    }
    char cycle[CLI_MESSAGE_SIZE] = "";
    append(cycle, "", pw_name(job, steps->earlier));
    for (size_t i = 0; i < length; i++)
        append(cycle, " < ", pw_name(job, steps[i].later));
    if (length > 1)
        cli_message_at(file, 0, 0,
                       has_pairs ? tr("no order fits: the pairs make a cycle, %s")
                                 : tr("no password fits: the samples make a cycle, %s"),
                       cycle);
    for (size_t i = 0; i < length; i++)
        explain_step(job, &steps[i]);
    if (!has_pairs)
        cli_message(tr("if the password may repeat characters, use --repeats"));
}

static void outline_passwords(pw_job *job)
{
    job->has_passwords = cpz_password_samples_outline(job->samples, &job->outline) == CPZ_OK;
    if (!job->has_passwords)
        explain_no_password(job);
    bool has_spaces = job->request.syntax == CPZ_PASSWORD_PAIRS;
    job->width = !has_spaces;
    for (size_t i = 0; i < job->outline.length; i++)
        job->width += strlen(pw_name(job, job->outline.characters[i])) + has_spaces;
}

/* With repeats, only the search tells whether anything fits, and how long it is. */
static cli_exit find_first_password(pw_job *job)
{
    const char *file = job->files.input.name;
    char first[CPZ_PASSWORD_NAMES_SIZE] = "";
    cpz_status status =
        cpz_password_counter_unrank(job->counter, first, sizeof first, (cpz_password_number){{0}});
    cli_progress_erase();
    job->has_passwords = status == CPZ_OK;
    job->width = pw_length_of(first) + 1;
    if (status == CPZ_OK && job->request.length == 0)
        cli_message(tr("the shortest passwords that fit have length %zu; the true one is often "
                       "longer, so try --length %zu too"),
                    job->width - 1, job->width);
    if (status != CPZ_END)
        return pw_job_check(job, status);
    cpz_error error;
    if (cpz_password_samples_check(job->samples, "", 0, &error) != CPZ_OK &&
        error.code == CPZ_ERROR_PASSWORD_NO_SAMPLES)
        explain_no_password(job);
    else
        cli_message_at(file, 0, 0,
                       tr("no password of length %ju holds every sample; leave out --length to "
                          "find the shortest"),
                       (uintmax_t)job->request.length);
    return CLI_DONE;
}

cli_exit pw_job_load(pw_job *job)
{
    const pw_request *request = &job->request;
    cpz_status made = cpz_password_samples_create(&job->samples, request->syntax, NULL);
    if (made == CPZ_OK && request->repeats)
        made = request->length > CPZ_PASSWORD_MAX_LENGTH
                   ? CPZ_INPUT_LIMIT
                   : cpz_password_samples_allow_repeats(job->samples, (size_t)request->length);
    cli_exit status = made == CPZ_OK ? pw_read_samples(job) : pw_job_check(job, made);
    if (status != CLI_DONE)
        return status;

    job->progress = cli_progress_start(tr("steps of counting"));
    job->options = (cpz_options)CPZ_OPTIONS_INIT;
    job->options.max_memory = request->max_memory;
    job->options.max_steps = request->repeats ? request->max_memory / BYTES_PER_STEP : 0;
    job->options.progress = cli_progress_update;
    job->options.progress_context = &job->progress;
    if (!request->repeats) {
        outline_passwords(job);
        if (request->task == PW_LIST || request->task == PW_DOT || request->task == PW_ESTIMATE)
            return CLI_DONE;
    }
    status =
        pw_job_check(job, cpz_password_counter_create(&job->counter, job->samples, &job->options));
    return status == CLI_DONE && request->repeats ? find_first_password(job) : status;
}

void pw_job_unload(pw_job *job)
{
    cpz_password_counter_destroy(job->counter);
    cpz_password_samples_destroy(job->samples);
}

static const char *advice_at_limit(const pw_request *request)
{
    if (request->repeats)
        return request->length ? tr("try a larger --max-memory or a smaller --length")
                               : tr("try a larger --max-memory, and check that all the samples are "
                                    "of one password");
    if (request->task == PW_LIST || request->task == PW_ESTIMATE)
        return tr("try a larger --max-memory");
    return tr("--estimate gives the count roughly, for any input; or try a larger --max-memory or "
              "more samples. --limit and --dot need no counting");
}

cli_exit pw_job_check(const pw_job *job, cpz_status status)
{
    const char *file = job->files.input.name;
    cli_progress_erase();
    if (status == CPZ_OK)
        return CLI_DONE;
    if (status == CPZ_INPUT_LIMIT) {
        cli_message_at(file, 0, 0,
                       tr("--repeats is for passwords of at most 62 characters, and for lists of "
                          "fewer than 2^320"));
        return CLI_LIMIT;
    }
    if (status != CPZ_MEMORY_LIMIT && status != CPZ_STEP_LIMIT)
        return cli_report(file, status, NULL);
    char size[PW_SIZE_TEXT_SIZE];
    cli_message_at(file, 0, 0,
                   status == CPZ_STEP_LIMIT
                       ? tr("the search is longer than --max-memory (%s) allows")
                       : tr("the work needs more than --max-memory (%s)"),
                   pw_word_size(size, (double)job->request.max_memory));
    cli_message("%s", advice_at_limit(&job->request));
    return CLI_LIMIT;
}
