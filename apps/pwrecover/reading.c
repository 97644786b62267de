/* Reads the samples, and names the option that would read a refused line. */
#include "job.h"

typedef struct reading {
    cpz_password_samples *samples;
    cpz_error refusal;
} reading;

static cpz_status add_line(void *context, const cpz_line *line, cpz_error *error)
{
    reading *state = context;
    cpz_status status = cpz_password_samples_add_line(state->samples, line, error);
    if (status == CPZ_BAD_INPUT)
        state->refusal = *error;
    return status;
}

static void advise(cpz_password_syntax syntax, int code)
{
    if (code == CPZ_ERROR_SAMPLE_NOT_THREE && syntax == CPZ_PASSWORD_SYMBOLS)
        cli_message(tr("for samples of other lengths, use --any-length; with --symbols, quotes and "
                       "commas are characters too"));
    else if (code == CPZ_ERROR_SAMPLE_NOT_THREE)
        cli_message(tr("for samples of other lengths, use --any-length; for named items, --pairs; "
                       "to pass over a title, start its line with #"));
    else if (code == CPZ_ERROR_SAMPLE_CHARACTER && syntax <= CPZ_PASSWORD_ANY_LENGTH)
        cli_message(
            tr("for punctuation and accents in samples, use --symbols; for named items, --pairs"));
    else if (code == CPZ_ERROR_SAMPLE_UNEVEN || code == CPZ_ERROR_SAMPLE_JOINED ||
             code == CPZ_ERROR_SAMPLE_MATRIX)
        cli_message(tr(
            "to order named or numbered items, use --pairs, where the words 'a b' put a before b"));
    else if (code == CPZ_ERROR_SAMPLE_COMMENT)
        cli_message(tr("for samples with # in them, use --symbols"));
}

cli_exit pw_read_samples(pw_job *job)
{
    const char *file = job->files.input.name;
    reading state = {.samples = job->samples};
    cli_exit status = cli_input_read_all(&job->files.input, add_line, &state);
    if (status == CLI_DONE && cpz_password_samples_finish(job->samples, &state.refusal) != CPZ_OK)
        status = cli_report(file, CPZ_BAD_INPUT, &state.refusal);
    /* A number that is no count is a sample of another length. */
    int code = state.refusal.code;
    advise(job->request.syntax, code == CPZ_ERROR_SAMPLE_COUNT ? CPZ_ERROR_SAMPLE_NOT_THREE : code);

    cpz_error warning;
    for (size_t i = 0; status == CLI_DONE &&
                       cpz_password_samples_get_warning(job->samples, &warning, i) == CPZ_OK;
         i++) {
        char cause[CLI_CAUSE_SIZE];
        cli_message_at(file, warning.line, 0, tr("warning: %s"), cli_word_error(cause, &warning));
        advise(job->request.syntax, warning.code);
    }
    return status;
}
