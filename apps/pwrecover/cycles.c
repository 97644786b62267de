/* Says why nothing fits: the cycles, with the line behind each step. */
#include "tasks.h"
#include "json/order.h"

#include <stdlib.h>
#include <string.h>

static void explain_step(const pw_job *job, const cpz_order_step *step)
{
    const char *file = job->files.input.name;
    const char *earlier = cpz_order_name(job->order, step->earlier);
    const char *later = cpz_order_name(job->order, step->later);
    if (!job->samples) {
        cli_message_at(file, step->line, 0, tr("'%s' comes before '%s'"), earlier, later);
        return;
    }
    char sample[CLI_CAUSE_SIZE];
    cpz_password_samples_witness_format(sample, sizeof sample, job->samples, step->earlier,
                                        step->later);
    if (step->earlier == step->later)
        cli_message_at(file, step->line, 0, tr("no password fits: the sample %s has '%s' twice"),
                       sample, earlier);
    else
        cli_message_at(file, step->line, 0, tr("%s puts '%s' before '%s'"), sample, earlier, later);
}

static void explain_cycle(const pw_job *job, const cpz_order_step *steps, size_t length)
{
    static const char cut[] = "...";
    char cycle[CLI_MESSAGE_SIZE / 2];
    size_t end = 0;
    for (size_t i = 0; i <= length; i++) {
        const char *name = cpz_order_name(job->order, steps[i % length].earlier);
        bool fits = end + strlen(name) + 2 * sizeof " < " + sizeof cut < sizeof cycle;
        end += (size_t)snprintf(cycle + end, sizeof cycle - end, "%s%s", i > 0 ? " < " : "",
                                fits ? name : cut);
        if (!fits)
            break;
    }
    if (length > 1)
        cli_message_at(job->files.input.name, 0, 0,
                       job->samples ? tr("no password fits: the samples make a cycle, %s")
                                    : tr("no order fits: the pairs make a cycle, %s"),
                       cycle);
    for (size_t i = 0; i < length; i++)
        explain_step(job, &steps[i]);
}

cli_exit pw_explain_cycles(const pw_job *job)
{
    size_t size = cpz_order_size(job->order);
    size_t tangles = cpz_order_tangles(job->order);
    cpz_order_step *steps = calloc(size, sizeof *steps);
    cpz_status status = steps ? CPZ_OK : CPZ_NO_MEMORY;
    for (size_t i = 0; i < tangles && i < ANSWER_MOST_TANGLES && status == CPZ_OK; i++) {
        size_t length;
        status = cpz_order_cycle(job->order, steps, size, &length, i);
        cli_progress_erase();
        if (status == CPZ_OK)
            explain_cycle(job, steps, length);
    }
    free(steps);
    if (status != CPZ_OK)
        return pw_job_check(job, status);
    if (tangles > ANSWER_MOST_TANGLES)
        cli_message(tr("these are the first %d of %zu separate tangles of cycles"),
                    ANSWER_MOST_TANGLES, tangles);
    cli_message("%s", job->samples
                          ? tr("if the password may repeat characters, use --repeats")
                          : tr("--merge-cycles treats the items of each tangle of cycles as one"));
    return CLI_DONE;
}
