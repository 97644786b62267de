/* Reads the samples or the pairs, and gets ready for the task. */
#include "tasks.h"

#include <stdlib.h>
#include <string.h>

static cpz_status add_line(void *samples, const cpz_line *line, cpz_error *error)
{
    return cpz_password_samples_add_line(samples, line, error);
}

static cli_exit read_samples(pw_job *job)
{
    const pw_request *request = &job->request;
    cpz_status made = cpz_password_samples_create(&job->samples, request->syntax, NULL);
    if (made == CPZ_OK && request->repeats)
        made = request->length > CPZ_PASSWORD_MAX_LENGTH
                   ? CPZ_INPUT_LIMIT
                   : cpz_password_samples_allow_repeats(job->samples, (size_t)request->length);
    if (made != CPZ_OK)
        return pw_job_check(job, made);
    cpz_error error;
    cli_exit status = cli_input_read_all(&job->files.input, add_line, job->samples);
    if (status == CLI_DONE && cpz_password_samples_finish(job->samples, &error) != CPZ_OK)
        return cli_report(job->files.input.name, CPZ_BAD_INPUT, &error);
    if (status != CLI_DONE || request->repeats)
        return status;
    return pw_job_check(job, cpz_password_samples_order(job->samples, &job->order, NULL));
}

/* The input reports its own failures. */
static cpz_status next_line(void *input, cpz_line *line, cpz_error *error)
{
    (void)error;
    cli_read read = cli_input_read(input, line);
    return read == CLI_READ_LINE ? CPZ_OK : read == CLI_READ_END ? CPZ_END : CPZ_CANCELLED;
}

static cli_exit read_pairs(pw_job *job)
{
    cli_input *input = &job->files.input;
    cpz_error error;
    cpz_status status =
        cpz_order_read(&job->order, next_line, input, job->request.from, &job->options, &error);
    if (status == CPZ_OK && job->request.merges_cycles && cpz_order_tangles(job->order) > 0) {
        cpz_order *tangled = job->order;
        job->order = NULL;
        status = cpz_order_merge_cycles(tangled, &job->order, NULL, &error);
        cpz_order_destroy(tangled);
    }
    if (status == CPZ_CANCELLED)
        return input->failure;
    if (status != CPZ_BAD_INPUT && status != CPZ_INPUT_LIMIT)
        return pw_job_check(job, status);
    cli_exit refused = cli_report(input->name, status, &error);
    if (error.code == CPZ_ERROR_ORDER_LINE && error.text[1][0])
        cli_message(tr("if those marks are parts of names, use %s"), error.text[1]);
    return refused;
}

static void warn_of_no_input(const pw_job *job)
{
    cli_message_at(job->files.input.name, 0, 0, "%s",
                   job->samples ? tr("warning: there are no samples, so there is no password")
                                : tr("warning: there are no pairs, so there is no order"));
}

/* With repeats, only the search tells whether anything fits, and how long it is. */
static cli_exit search_with_repeats(pw_job *job)
{
    char first[CPZ_PASSWORD_NAMES_SIZE] = "";
    cpz_status status =
        cpz_password_counter_create(&job->password_counter, job->samples, &job->options);
    if (status == CPZ_OK)
        status = cpz_password_counter_unrank(job->password_counter, first, sizeof first,
                                             (cpz_password_number){{0}});
    cli_progress_erase();
    job->has_answers = status == CPZ_OK;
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
        warn_of_no_input(job);
    else
        cli_message_at(job->files.input.name, 0, 0,
                       tr("no password of length %ju holds every sample; leave out --length to "
                          "find the shortest"),
                       (uintmax_t)job->request.length);
    return CLI_DONE;
}

/* Passwords have a counter of their own where the list's order or its text matters. */
static cpz_status make_counter(pw_job *job)
{
    pw_task task = job->request.task;
    if (task == PW_LIST)
        return CPZ_OK;
    if (job->samples && (task == PW_SLICE || task == PW_RANK || task == PW_SAMPLE))
        return cpz_password_counter_create(&job->password_counter, job->samples, &job->options);
    cpz_status status = cpz_order_counter_create(&job->order_counter, job->order, &job->options);
    if (status != CPZ_OK)
        return status;
    job->items = calloc(cpz_order_size(job->order), sizeof *job->items);
    return job->items ? CPZ_OK : CPZ_NO_MEMORY;
}

cli_exit pw_load(pw_job *job)
{
    cli_exit status = job->request.has_pairs ? read_pairs(job) : read_samples(job);
    if (status != CLI_DONE)
        return status;
    if (!job->order)
        return search_with_repeats(job);
    if (cpz_order_tangles(job->order) > 0)
        return pw_explain_cycles(job);
    size_t size = cpz_order_size(job->order);
    if (size == 0) {
        warn_of_no_input(job);
        return CLI_DONE;
    }
    job->has_answers = true;
    job->width = job->samples ? 1 : size;
    for (uint32_t item = 0; item < size; item++)
        job->width += strlen(cpz_order_name(job->order, item));
    return pw_job_check(job, make_counter(job));
}
