/* --count, --estimate, --rank, --sample and --dot. */
#include "cli/json.h"
#include "os/system.h"
#include "quota.h"
#include "tasks.h"
#include "json/order.h"

#include <stdlib.h>
#include <string.h>

enum {
    DRAWN_BYTES = 1 << 15
};

static cli_exit print_digits(pw_job *job, cpz_status status, const char *digits)
{
    cli_exit checked = pw_job_check(job, status);
    if (checked == CLI_DONE)
        fprintf(job->files.output, "%s\n", digits);
    return checked;
}

static cli_exit print_number(pw_job *job, cpz_status status, cpz_password_number number)
{
    char digits[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
    cpz_password_number_format(digits, sizeof digits, number);
    return print_digits(job, status, digits);
}

cli_exit pw_count(pw_job *job)
{
    if (job->password_counter) {
        cpz_password_number count = {{0}};
        cpz_status status = cpz_password_counter_count(job->password_counter, &count);
        return print_number(job, status, count);
    }
    const char *digits = "0";
    cpz_status status =
        job->has_answers ? cpz_order_counter_count(job->order_counter, &digits) : CPZ_OK;
    return print_digits(job, status, digits);
}

cli_exit pw_estimate(pw_job *job)
{
    cpz_random random;
    cpz_random_seed(&random, job->request.seed, 0);
    cpz_order_interval found = {.exact = true, .estimate = "0", .low = "0", .high = "0"};
    cli_exit status = pw_job_check(
        job, job->has_answers ? cpz_order_counter_estimate(job->order_counter, &found, &random)
                              : CPZ_OK);
    if (status != CLI_DONE)
        return status;
    if (!found.exact)
        pw_job_show_seed(job);
    FILE *output = job->files.output;
    if (job->request.json)
        return cli_json_print(output, answer_interval(&found));
    char figures[3][PW_FIGURE_SIZE];
    const char *low = pw_word_count(figures[0], found.low);
    const char *high = pw_word_count(figures[1], found.high);
    if (found.exact)
        fprintf(output, tr("%s (exact)\n"), found.estimate);
    else if (found.estimate)
        fprintf(output, tr("%s (95%% interval: %s to %s)\n"),
                pw_word_count(figures[2], found.estimate), low, high);
    else
        fprintf(output, tr("from %s to %s (proven bounds; no estimate can be trusted)\n"), low,
                high);
    return CLI_DONE;
}

static cli_exit report_misfit(const pw_job *job, const cpz_error *error)
{
    char cause[CLI_CAUSE_SIZE];
    cli_message_at(job->files.input.name, error->line, 0, "%s", cli_word_error(cause, error));
    return CLI_NO_ANSWER;
}

static cli_exit rank_order(pw_job *job, const char *line)
{
    size_t size = cpz_order_size(job->order);
    cpz_error error;
    if (cpz_order_parse_items(job->order, job->items, size, line, strlen(line), &error) != CPZ_OK)
        return report_misfit(job, &error);
    const char *place = NULL;
    cpz_status status = cpz_order_counter_rank(job->order_counter, &place, job->items, size);
    return print_digits(job, status, place);
}

cli_exit pw_rank(pw_job *job)
{
    const char *password = job->request.ranked;
    if (!job->samples)
        return rank_order(job, password);
    size_t length = strlen(password);
    cpz_error error;
    if (cpz_password_samples_check(job->samples, password, length, &error) != CPZ_OK)
        return report_misfit(job, &error);
    if (job->request.repeats && pw_length_of(password) != job->width - 1) {
        cli_message(tr("the password has length %zu, and those of the list have %zu; --length "
                       "chooses another list"),
                    pw_length_of(password), job->width - 1);
        return CLI_NO_ANSWER;
    }
    cpz_password_number place = {{0}};
    cpz_status status = cpz_password_counter_rank(job->password_counter, &place, password, length);
    return print_number(job, status, place);
}

static cpz_status draw(pw_job *job, char *line, size_t size, cpz_random *random)
{
    if (job->samples)
        return cpz_password_counter_draw(job->password_counter, line, size, random);
    cpz_status status =
        cpz_order_counter_draw(job->order_counter, job->items, cpz_order_size(job->order), random);
    if (status == CPZ_OK)
        cpz_order_format(line, size, job->order, job->items);
    return status;
}

/* Draws a bufferful, or one line if their widths may differ. */
static cli_exit write_draws(pw_job *job, pw_quota *quota, char *lines, size_t size,
                            cpz_random *random)
{
    bool widths_differ = job->request.repeats && job->request.syntax >= CPZ_PASSWORD_SYMBOLS;
    size_t most = widths_differ || quota->lines_written == 0 ? 1 : size / job->width;
    size_t count = 0;
    size_t width = 0;
    for (; count < most && count < job->request.draws - quota->lines_written; count++) {
        char *line = lines + count * width;
        cpz_status status = draw(job, line, size - count * width, random);
        if (status != CPZ_OK)
            return pw_job_check(job, status);
        width = strlen(line) + 1;
        line[width - 1] = '\n';
    }
    /* The first draw got ready for the rest, which is no part of the rate. */
    if (quota->lines_written == 0) {
        cli_progress_erase();
        job->progress.visible = false;
        quota->progress.started = os_now();
    }
    return pw_quota_write(quota, lines, count, width);
}

cli_exit pw_sample(pw_job *job)
{
    size_t size = job->width > DRAWN_BYTES ? job->width : DRAWN_BYTES;
    char *lines = malloc(size);
    if (!lines)
        return pw_job_check(job, CPZ_NO_MEMORY);
    cpz_random random;
    cpz_random_seed(&random, job->request.seed, 0);
    pw_quota quota = pw_quota_of(job);
    cli_exit status =
        pw_quota_expect(&quota, (cpz_password_estimate){{{job->request.draws}}, true});
    if (status == CLI_DONE)
        pw_job_show_seed(job);
    while (status == CLI_DONE && quota.lines_written < job->request.draws)
        status = write_draws(job, &quota, lines, size, &random);
    free(lines);
    return status;
}

cli_exit pw_dot(pw_job *job)
{
    size_t size = cpz_order_dot_format(NULL, 0, job->order) + 1;
    char *diagram = malloc(size);
    if (!diagram)
        return pw_job_check(job, CPZ_NO_MEMORY);
    cpz_order_dot_format(diagram, size, job->order);
    fputs(diagram, job->files.output);
    free(diagram);
    return CLI_DONE;
}
