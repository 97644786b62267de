#include "quota.h"

pw_quota pw_quota_of(pw_job *job)
{
    pw_quota quota = {.files = &job->files,
                      .width = job->width,
                      .bytes = UINT64_MAX,
                      .noun = job->samples ? tr("passwords") : tr("orders"),
                      .progress = cli_progress_start(job->samples ? tr("passwords written")
                                                                  : tr("orders written"))};
    os_file_kind kind = os_file_of(job->files.output).kind;
    /* Progress would get in among the lines on a terminal, and a pipe may lead to a pager. */
    if (kind == OS_TERMINAL || kind == OS_PIPE)
        quota.progress.visible = false;
    if (kind == OS_REGULAR) {
        uint64_t free_bytes = os_free_space(job->files.output);
        quota.is_free_space = free_bytes < job->request.max_output;
        quota.bytes = quota.is_free_space ? free_bytes : job->request.max_output;
    }
    return quota;
}

static bool is_too_long(const pw_quota *quota, cpz_password_number lines)
{
    return quota->bytes < UINT64_MAX &&
           cpz_password_number_to_uint64(lines) > quota->bytes / quota->width;
}

bool pw_quota_wants_length(const pw_quota *quota, cpz_password_number most)
{
    return quota->progress.visible || is_too_long(quota, most);
}

static cli_exit report_limit(const pw_quota *quota, const char *what_happened)
{
    char size[PW_FIGURE_SIZE];
    pw_word_size(size, (double)quota->bytes);
    cli_message_at(quota->files->output_name, 0, 0,
                   quota->is_free_space ? tr("%s: that is past the free space (%s)")
                                        : tr("%s: that is past --max-output (%s)"),
                   what_happened, size);
    cli_message(tr("ask for less with --limit, --shard, --sample, --count or --stats, stream to a "
                   "pipe, or %s"),
                quota->is_free_space ? tr("write to a disk with more room")
                                     : tr("raise --max-output"));
    return CLI_LIMIT;
}

cli_exit pw_quota_expect(pw_quota *quota, cpz_password_estimate lines)
{
    uint64_t least = cpz_password_number_to_uint64(lines.least);
    quota->lines_expected = lines.exact && least < UINT64_MAX ? least : 0;
    if (!is_too_long(quota, lines.least))
        return CLI_DONE;
    char count[CPZ_PASSWORD_NUMBER_TEXT_SIZE];
    char size[PW_FIGURE_SIZE];
    char sentence[CLI_CAUSE_SIZE];
    cpz_password_number_format(count, sizeof count, lines.least);
    pw_word_size(size, cpz_password_number_to_double(lines.least) * (double)quota->width);
    snprintf(sentence, sizeof sentence,
             lines.exact ? tr("the output would be %s %s, in %s")
                         : tr("the output would be at least %s %s, in at least %s"),
             count, quota->noun, size);
    return report_limit(quota, sentence);
}

cli_exit pw_quota_write(pw_quota *quota, const char *lines, size_t count, size_t width)
{
    uint64_t room = (quota->bytes - quota->bytes_written) / width;
    bool fits = count <= room;
    if (!fits)
        count = (size_t)room;
    cli_exit status = cli_solver_files_write(quota->files, lines, count * width);
    quota->bytes_written += count * width;
    quota->lines_written += count;
    cli_progress_update(&quota->progress, quota->lines_written, quota->lines_expected);
    if (fits || status != CLI_DONE)
        return status;
    char sentence[CLI_CAUSE_SIZE];
    snprintf(sentence, sizeof sentence, tr("stopped before line %ju"),
             (uintmax_t)quota->lines_written + 1);
    return report_limit(quota, sentence);
}
