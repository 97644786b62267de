/* --count, --estimate, --rank, --sample and --dot. */
#include "cli/json.h"
#include "job.h"
#include "os/system.h"
#include "quota.h"

#include <stdlib.h>
#include <string.h>

enum {
    DRAWN_BYTES = 2 * CPZ_PASSWORD_NAMES_SIZE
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

cli_exit pw_estimate(pw_job *job)
{
    cpz_random random;
    cpz_random_seed(&random, job->request.seed, 0);
    cpz_password_interval found;
    cli_exit status = pw_job_check(
        job, cpz_password_samples_approximate(job->samples, &found, &random, &job->options));
    if (status != CLI_DONE)
        return status;
    char digits[3][CPZ_PASSWORD_NUMBER_TEXT_SIZE];
    cpz_password_number_format(digits[0], sizeof *digits, found.estimate);
    cpz_password_number_format(digits[1], sizeof *digits, found.low);
    cpz_password_number_format(digits[2], sizeof *digits, found.high);
    FILE *output = job->files.output;
    if (job->request.json)
        return cli_json_print(output, json_pack("{s:s, s:s, s:s}", "estimate", digits[0], "low",
                                                digits[1], "high", digits[2]));
    if (cpz_password_number_compare(found.low, found.high) == 0)
        fprintf(output, tr("%s (exact)\n"), digits[0]);
    else
        fprintf(output, tr("%.4g (95%% interval: %.4g to %.4g)\n"),
                cpz_password_number_to_double(found.estimate),
                cpz_password_number_to_double(found.low),
                cpz_password_number_to_double(found.high));
    return CLI_DONE;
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
    if (job->request.repeats && pw_length_of(password) != job->width - 1) {
        cli_message(tr("the password has length %zu, and those of the list have %zu; --length "
                       "chooses another list"),
                    pw_length_of(password), job->width - 1);
        return CLI_NO_ANSWER;
    }
    cpz_password_number place;
    return print_number(job, cpz_password_counter_rank(job->counter, &place, password, length),
                        &place);
}

/* Draws a bufferful, or one line if their widths may differ. */
static cli_exit write_draws(pw_job *job, pw_quota *quota, cpz_random *random)
{
    char lines[DRAWN_BYTES];
    bool widths_differ = job->request.repeats && job->request.syntax >= CPZ_PASSWORD_SYMBOLS;
    size_t most = widths_differ ? 1 : sizeof lines / job->width;
    size_t count = 0;
    size_t width = 0;
    for (; count < most && count < job->request.draws - quota->lines_written; count++) {
        char *line = lines + count * width;
        cpz_status status =
            cpz_password_counter_draw(job->counter, line, sizeof lines - count * width, random);
        if (status != CPZ_OK)
            return pw_job_check(job, status);
        width = strlen(line) + 1;
        line[width - 1] = '\n';
    }
    /* The first draw did the counting, which is no part of the rate. */
    if (quota->lines_written == 0) {
        cli_progress_erase();
        quota->progress.started = os_now();
    }
    return pw_quota_write(quota, lines, count, width);
}

cli_exit pw_sample(pw_job *job)
{
    cpz_random random;
    cpz_random_seed(&random, job->request.seed, 0);
    pw_quota quota = pw_quota_of(job);
    cli_exit status =
        pw_quota_expect(&quota, (cpz_password_estimate){{{job->request.draws}}, true});
    while (status == CLI_DONE && quota.lines_written < job->request.draws)
        status = write_draws(job, &quota, &random);
    return status;
}

cli_exit pw_dot(pw_job *job)
{
    size_t size = cpz_password_samples_dot_format(NULL, 0, job->samples) + 1;
    char *diagram = malloc(size);
    if (!diagram)
        return pw_job_check(job, CPZ_NO_MEMORY);
    cpz_password_samples_dot_format(diagram, size, job->samples);
    fputs(diagram, job->files.output);
    free(diagram);
    return CLI_DONE;
}
