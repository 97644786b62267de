#include "job.h"

#include "os/system.h"
#include "json/order.h"

#include <stdlib.h>
#include <string.h>

#define SECONDS_BEFORE_ESTIMATE 1.0

enum {
    BYTES_PER_STEP = 4, /* --max-memory also bounds the time that --repeats searches for */
    MOST_DIGITS_OF_A_DOUBLE = 300
};

size_t pw_length_of(const char *text)
{
    size_t length = 0;
    for (; *text; text++)
        length += (*text & 0xC0) != 0x80;
    return length;
}

const char *pw_word_size(char text[PW_FIGURE_SIZE], double bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    size_t unit = 0;
    double scaled = bytes;
    for (; scaled >= 1024 && unit + 1 < sizeof units / sizeof *units; unit++)
        scaled /= 1024;
    if (scaled >= 1024)
        snprintf(text, PW_FIGURE_SIZE, "%.3g B", bytes);
    else
        snprintf(text, PW_FIGURE_SIZE, "%.4g %s", scaled, units[unit]);
    return text;
}

const char *pw_word_count(char text[PW_FIGURE_SIZE], const char *digits)
{
    size_t length = strlen(digits);
    if (length <= MOST_DIGITS_OF_A_DOUBLE)
        snprintf(text, PW_FIGURE_SIZE, "%.4g", strtod(digits, NULL));
    else
        snprintf(text, PW_FIGURE_SIZE, "%c.%.3se+%zu", digits[0], digits + 1, length - 1);
    return text;
}

cpz_status pw_job_estimate(const pw_job *job, cpz_order_counter **counter,
                           cpz_order_interval *interval, uint64_t steps)
{
    cpz_options options = {.max_memory = job->request.max_memory, .max_steps = steps};
    cpz_random random;
    cpz_random_seed(&random, job->request.seed, 0);
    cpz_status status = cpz_order_counter_create(counter, job->order, &options);
    return status == CPZ_OK ? cpz_order_counter_estimate(*counter, interval, &random) : status;
}

static void put_estimate_beside_progress(pw_job *job)
{
    cpz_order_counter *counter = NULL;
    cpz_order_interval found;
    char figure[PW_FIGURE_SIZE];
    if (pw_job_estimate(job, &counter, &found, ANSWER_QUICK_STEPS) != CPZ_OK)
        snprintf(job->activity, sizeof job->activity, "%s", job->progress.activity);
    else
        snprintf(job->activity, sizeof job->activity,
                 found.estimate ? tr("the count is about %s; %s")
                                : tr("the count is at least %s; %s"),
                 pw_word_count(figure, found.estimate ? found.estimate : found.low),
                 job->progress.activity);
    job->progress.activity = job->activity;
    cpz_order_counter_destroy(counter);
}

static bool show_progress(void *context, uint64_t done, uint64_t total)
{
    pw_job *job = context;
    const pw_request *request = &job->request;
    bool counts = request->task == PW_COUNT || request->parts > 0 ||
                  (request->task == PW_STATS && !request->estimate);
    if (job->progress.visible && counts && job->has_answers && job->order && !job->activity[0] &&
        os_now() > job->progress.started + SECONDS_BEFORE_ESTIMATE)
        put_estimate_beside_progress(job);
    return cli_progress_update(&job->progress, done, total);
}

void pw_job_start(pw_job *job)
{
    const pw_request *request = &job->request;
    bool counts = !request->estimate && request->task != PW_SAMPLE && request->task != PW_LIST;
    job->progress = cli_progress_start(counts ? tr("steps of counting") : tr("steps"));
    job->options =
        (cpz_options){.max_memory = request->max_memory,
                      .max_steps = request->repeats ? request->max_memory / BYTES_PER_STEP : 0,
                      .progress = show_progress,
                      .progress_context = job};
}

void pw_job_end(pw_job *job)
{
    free(job->items);
    cpz_order_counter_destroy(job->order_counter);
    cpz_password_counter_destroy(job->password_counter);
    cpz_order_destroy(job->order);
    cpz_password_samples_destroy(job->samples);
}

void pw_job_show_seed(const pw_job *job)
{
    if (!job->request.has_seed)
        cli_message(tr("to get the same again, use --seed %ju"), (uintmax_t)job->request.seed);
}

static const char *advice_at_limit(const pw_job *job)
{
    const pw_request *request = &job->request;
    if (request->repeats)
        return request->length ? tr("try a larger --max-memory or a smaller --length")
                               : tr("try a larger --max-memory, and check that all the samples are "
                                    "of one password");
    if (!job->has_answers || request->task == PW_LIST || request->task == PW_SAMPLE ||
        request->estimate)
        return tr("try a larger --max-memory");
    if (request->task == PW_STATS)
        return tr("--stats --estimate gives the figures roughly, with no counting; or try a larger "
                  "--max-memory");
    return tr("--estimate gives the count roughly, and --limit, --sample and --dot need no "
              "counting; or try a larger --max-memory");
}

cli_exit pw_job_check(const pw_job *job, cpz_status status)
{
    const char *file = job->files.input.name;
    cli_progress_erase();
    if (status == CPZ_OK)
        return CLI_DONE;
    if (status == CPZ_INPUT_LIMIT) {
        if (job->order)
            cli_message_at(file, 0, 0,
                           tr("there are %zu items, and this question is for at most %d; --limit 1 "
                              "gives one order of up to %d"),
                           cpz_order_size(job->order), CPZ_ORDER_MAX_COUNTED, CPZ_ORDER_MAX_ITEMS);
        else
            cli_message_at(file, 0, 0,
                           tr("--repeats is for passwords of at most 62 characters, and for lists "
                              "of fewer than 2^320"));
        return CLI_LIMIT;
    }
    if (status != CPZ_MEMORY_LIMIT && status != CPZ_STEP_LIMIT)
        return cli_report(file, status, NULL);
    char size[PW_FIGURE_SIZE];
    cli_message_at(file, 0, 0,
                   status == CPZ_STEP_LIMIT
                       ? tr("the search is longer than --max-memory (%s) allows")
                       : tr("the work needs more than --max-memory (%s)"),
                   pw_word_size(size, (double)job->request.max_memory));
    cli_message("%s", advice_at_limit(job));
    return CLI_LIMIT;
}
