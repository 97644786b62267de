/* Prints the list, or a slice of it. */
#include "job.h"
#include "os/system.h"
#include "quota.h"

#include <string.h>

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

static cli_exit expect_length(pw_job *job, pw_quota *quota)
{
    const pw_request *request = &job->request;
    if (request->repeats || !pw_quota_wants_length(quota, request->limit))
        return CLI_DONE;
    cpz_password_estimate lines;
    cpz_status status =
        cpz_password_samples_estimate(job->samples, &lines, list_of(job), &job->options);
    if (status != CPZ_OK)
        return pw_job_check(job, status);
    lines.least = slice_of(request, lines.least).count;
    lines.exact = lines.exact || cpz_password_number_compare(lines.least, request->limit) == 0;
    return pw_quota_expect(quota, lines);
}

/* A shard needs the whole list counted, and with repeats that is done already. */
static cli_exit find_slice(pw_job *job, pw_quota *quota, cpz_password_slice *slice)
{
    cpz_password_number total;
    cpz_status status = cpz_password_counter_count(job->counter, &total);
    if (status != CPZ_OK)
        return pw_job_check(job, status);
    *slice = slice_of(&job->request, total);
    return pw_quota_expect(quota, (cpz_password_estimate){slice->count, true});
}

/* CPZ_END if the list ends before the slice starts. */
static cpz_status start_lister(pw_job *job, cpz_password_lister **lister, cpz_password_number first)
{
    char password[CPZ_PASSWORD_NAMES_SIZE] = "";
    cpz_status status = CPZ_OK;
    if (job->counter)
        status = cpz_password_counter_unrank(job->counter, password, sizeof password, first);
    /* A slice may stream for hours, and has no more use for the counter's memory. */
    cpz_password_counter_destroy(job->counter);
    job->counter = NULL;
    if (status == CPZ_OK)
        status = cpz_password_lister_create(lister, job->samples, list_of(job), &job->options);
    if (status == CPZ_OK && job->request.task == PW_SLICE)
        status = cpz_password_lister_seek(*lister, password, strlen(password));
    return status;
}

static cli_exit stream(pw_job *job, pw_quota *quota, cpz_password_slice slice)
{
    cpz_password_lister *lister = NULL;
    cpz_status status = start_lister(job, &lister, slice.first);
    cli_progress_erase();
    quota->progress.started = os_now();
    os_widen_pipe(job->files.output);

    cli_exit written = CLI_DONE;
    uint64_t wanted = cpz_password_number_to_uint64(slice.count);
    while (status == CPZ_OK && written == CLI_DONE && wanted > 0) {
        cpz_password_lines lines;
        status = cpz_password_lister_next_lines(lister, &lines);
        if (status == CPZ_OK) {
            size_t count = lines.count < wanted ? lines.count : (size_t)wanted;
            written = pw_quota_write(quota, lines.text, count, lines.width);
            wanted -= count;
        }
    }
    cpz_password_lister_destroy(lister);
    return status == CPZ_OK || status == CPZ_END ? written : pw_job_check(job, status);
}

cli_exit pw_list(pw_job *job)
{
    if (!job->has_passwords)
        return CLI_DONE;
    if (list_of(job) == CPZ_PASSWORD_LIST_CONTEST && job->outline.case_is_open)
        cli_message(tr("the contest's list leaves out valid passwords that differ only in case; "
                       "--all lists them too"));
    else if (job->outline.case_is_open && !job->request.all && job->request.task == PW_LIST &&
             job->request.syntax == CPZ_PASSWORD_TRIPLES)
        cli_message(tr("some of these passwords differ only in case; --contest keeps only the "
                       "first of each, as the contest expects"));
    pw_quota quota = pw_quota_of(job);
    cpz_password_slice slice = {job->request.skip, job->request.limit};
    cli_exit status = expect_length(job, &quota);
    if (status == CLI_DONE && (job->request.parts > 0 || job->request.repeats))
        status = find_slice(job, &quota, &slice);
    return status == CLI_DONE ? stream(job, &quota, slice) : status;
}
