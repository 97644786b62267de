/* Prints the list, or a slice of it. */
#include "os/system.h"
#include "quota.h"
#include "tasks.h"

#include <string.h>

enum {
    STEPS_TO_EXPECT = 4000000 /* a tenth of a second, to see whether a list will fit its file */
};

static cpz_password_number smaller(cpz_password_number one, cpz_password_number other)
{
    return cpz_password_number_compare(one, other) < 0 ? one : other;
}

static cpz_password_list list_of(const pw_job *job)
{
    const pw_request *request = &job->request;
    bool by_default =
        job->files.contest_way && request->task == PW_LIST && !request->all && !request->repeats;
    return request->contest || by_default ? CPZ_PASSWORD_LIST_CONTEST : CPZ_PASSWORD_LIST_ALL;
}

/* The places asked for, in a list of `total`. --skip and --limit apply within the shard. */
static cpz_password_slice slice_of(const pw_request *request, cpz_password_number total)
{
    cpz_password_slice slice = {.count = total};
    if (request->parts > 0 &&
        cpz_password_shard(&slice, total, request->part, request->parts) != CPZ_OK)
        return (cpz_password_slice){0};
    slice.first = cpz_password_number_add(slice.first, request->skip);
    slice.count = smaller(cpz_password_number_subtract(slice.count, request->skip), request->limit);
    return slice;
}

/* A count too long for a number becomes the largest one, which is then a lower bound. An interval
 * that is not proven may miss, but not by a factor of ten. */
static cpz_status estimate_orders(pw_job *job, cpz_password_estimate *lines)
{
    *lines = (cpz_password_estimate){0};
    if (cpz_order_size(job->order) > CPZ_ORDER_MAX_COUNTED)
        return CPZ_OK;
    cpz_order_counter *counter = NULL;
    cpz_order_interval found;
    cpz_status status = pw_job_estimate(job, &counter, &found, STEPS_TO_EXPECT);
    size_t digits = status == CPZ_OK ? strlen(found.low) - (found.estimate && !found.exact) : 0;
    if (digits > 0) {
        lines->exact = found.exact && digits + 1 < CPZ_PASSWORD_NUMBER_TEXT_SIZE;
        status = cpz_password_number_parse(&lines->least, found.low, digits, NULL);
    }
    cpz_order_counter_destroy(counter);
    return status == CPZ_MEMORY_LIMIT ? CPZ_OK : status;
}

static cli_exit expect_length(pw_job *job, pw_quota *quota)
{
    const pw_request *request = &job->request;
    if (request->repeats || !pw_quota_wants_length(quota, request->limit))
        return CLI_DONE;
    cpz_password_estimate lines;
    cpz_status status = job->samples ? cpz_password_samples_estimate(job->samples, &lines,
                                                                     list_of(job), &job->options)
                                     : estimate_orders(job, &lines);
    if (status != CPZ_OK)
        return pw_job_check(job, status);
    lines.least = slice_of(request, lines.least).count;
    lines.exact = lines.exact || cpz_password_number_compare(lines.least, request->limit) == 0;
    return pw_quota_expect(quota, lines);
}

/* One of the listers, at the start of the slice. */
typedef struct source {
    cpz_password_lister *passwords;
    cpz_order_lister *orders;
    cpz_password_estimate length; /* the most lines to give; exact if that many are there */
} source;

/* These return CPZ_END if the list ends before the slice starts. A slice may stream for hours, and
 * has no more use for the counter's memory. */
static cpz_status open_passwords(pw_job *job, source *list)
{
    const pw_request *request = &job->request;
    cpz_password_slice slice = {request->skip, request->limit};
    cpz_status status = CPZ_OK;
    /* A shard needs the whole list counted, and with repeats that is done already. */
    if (request->parts > 0 || request->repeats) {
        cpz_password_number total = {{0}};
        status = cpz_password_counter_count(job->password_counter, &total);
        slice = slice_of(request, total);
        list->length = (cpz_password_estimate){slice.count, true};
    }
    char first[CPZ_PASSWORD_NAMES_SIZE] = "";
    if (status == CPZ_OK && job->password_counter)
        status =
            cpz_password_counter_unrank(job->password_counter, first, sizeof first, slice.first);
    cpz_password_counter_destroy(job->password_counter);
    job->password_counter = NULL;
    if (status == CPZ_OK)
        status =
            cpz_password_lister_create(&list->passwords, job->samples, list_of(job), &job->options);
    if (status == CPZ_OK && request->task == PW_SLICE)
        status = cpz_password_lister_seek(list->passwords, first, strlen(first));
    return status;
}

static cpz_status open_orders(pw_job *job, source *list)
{
    const pw_request *request = &job->request;
    size_t size = cpz_order_size(job->order);
    const char *place = request->skip_digits;
    cpz_status status = CPZ_OK;
    if (request->parts > 0) {
        uint64_t length = 0;
        status = cpz_order_counter_shard(job->order_counter, &place, &length, request->part,
                                         request->parts, request->skip_digits);
        list->length = (cpz_password_estimate){
            smaller((cpz_password_number){{length}}, request->limit), length < UINT64_MAX};
    }
    if (status == CPZ_OK && job->order_counter)
        status = cpz_order_counter_unrank(job->order_counter, job->items, size, place);
    cpz_order_counter_destroy(job->order_counter);
    job->order_counter = NULL;
    if (status == CPZ_OK)
        status = cpz_order_lister_create(&list->orders, job->order, &job->options);
    if (status == CPZ_OK && request->task == PW_SLICE)
        status = cpz_order_lister_seek(list->orders, job->items, size);
    return status;
}

static cpz_status next_lines(source *list, cpz_order_lines *lines)
{
    if (list->orders)
        return cpz_order_lister_next_lines(list->orders, lines);
    cpz_password_lines passwords = {0};
    cpz_status status = cpz_password_lister_next_lines(list->passwords, &passwords);
    *lines = (cpz_order_lines){passwords.text, passwords.count, passwords.width};
    return status;
}

static cli_exit stream(pw_job *job, pw_quota *quota)
{
    source list = {.length.least = job->request.limit};
    cpz_status status = job->samples ? open_passwords(job, &list) : open_orders(job, &list);
    cli_progress_erase();
    cli_exit written =
        status == CPZ_OK && list.length.exact ? pw_quota_expect(quota, list.length) : CLI_DONE;
    quota->progress.started = os_now();
    os_widen_pipe(job->files.output);

    uint64_t wanted = cpz_password_number_to_uint64(list.length.least);
    while (status == CPZ_OK && written == CLI_DONE && wanted > 0) {
        cpz_order_lines lines;
        status = next_lines(&list, &lines);
        if (status == CPZ_OK) {
            size_t count = lines.count < wanted ? lines.count : (size_t)wanted;
            written = pw_quota_write(quota, lines.text, count, lines.width);
            wanted -= count;
        }
    }
    cpz_password_lister_destroy(list.passwords);
    cpz_order_lister_destroy(list.orders);
    return status == CPZ_OK || status == CPZ_END ? written : pw_job_check(job, status);
}

static void name_the_other_list(const pw_job *job)
{
    const pw_request *request = &job->request;
    if (!job->samples || request->repeats || !cpz_password_samples_case_is_open(job->samples))
        return;
    if (list_of(job) == CPZ_PASSWORD_LIST_CONTEST)
        cli_message(tr("the contest's list leaves out valid passwords that differ only in case; "
                       "--all lists them too"));
    else if (!request->all && request->task == PW_LIST && request->syntax == CPZ_PASSWORD_TRIPLES)
        cli_message(tr("some of these passwords differ only in case; --contest keeps only the "
                       "first of each, as the contest expects"));
}

/* Samples that contradict each other have an empty list. Pairs that do are a fault, as for tsort.
 */
cli_exit pw_list(pw_job *job)
{
    if (!job->has_answers)
        return !job->samples && cpz_order_tangles(job->order) > 0 ? CLI_NO_ANSWER : CLI_DONE;
    name_the_other_list(job);
    pw_quota quota = pw_quota_of(job);
    cli_exit status = expect_length(job, &quota);
    return status == CLI_DONE ? stream(job, &quota) : status;
}
