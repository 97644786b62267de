/* The results for a whole log. */
#include "cli/json.h"
#include "cli/progress.h"
#include "modes.h"
#include "wording.h"
#include "json/tracker.h"

/* With no `stream` it only works the hands out. */
static cpz_status visit_hands(cpz_tracker *tracker, FILE *stream)
{
    for (size_t i = 0; i < cpz_tracker_hand_count(tracker); i++) {
        cpz_tracker_hand hand;
        cpz_status status = cpz_tracker_get_hand(tracker, &hand, i);
        if (status != CPZ_OK)
            return status;
        if (stream) {
            lil_print_cards(stream, &hand.known);
            fputc('\n', stream);
        }
    }
    return CPZ_OK;
}

cpz_status lil_print_hands(const lil_job *job)
{
    /* Every hand is worked out before one is written, so that a limit leaves no half answer. */
    cpz_status status = visit_hands(job->tracker, NULL);
    cli_progress_erase();
    return status == CPZ_OK ? visit_hands(job->tracker, job->output) : status;
}

cpz_status lil_print_verdicts(const lil_job *job)
{
    cpz_status status = CPZ_OK;
    for (size_t i = 0; status == CPZ_OK && i < cpz_tracker_signal_count(job->tracker); i++)
        status = lil_print_verdict(job->output, "", job->tracker, i);
    return status;
}

cpz_status lil_print_threads(const lil_job *job, uint64_t limit)
{
    for (uint64_t count = 0; count < limit && !ferror(job->output); count++) {
        lil_meter_restart(job->meter);
        cpz_tracker_thread thread;
        cpz_status status = cpz_tracker_next(job->tracker, &thread);
        if (status != CPZ_OK)
            return status == CPZ_END ? CPZ_OK : status;
        fputs("# thread", job->output);
        for (size_t i = 0; i < thread.turn_count; i++)
            fprintf(job->output, " %zu", thread.choices[i]);
        fputc('\n', job->output);
        for (size_t i = 0; i < thread.hand_count; i++) {
            lil_print_cards(job->output, &thread.hands[i]);
            fputc('\n', job->output);
        }
    }
    return CPZ_OK;
}

cpz_status lil_print_json(const lil_job *job)
{
    json_t *answer;
    cpz_status status = answer_tracker(&answer, job->tracker, true);
    cli_progress_erase();
    if (status == CPZ_OK && cli_json_print(job->output, answer) != CLI_DONE)
        status = CPZ_NO_MEMORY;
    return status;
}

static bool is_slip(cpz_status status, const cpz_error *error)
{
    return status == CPZ_BAD_INPUT && error &&
           (error->code == CPZ_ERROR_TRACKER_ODD_DEAL ||
            error->code == CPZ_ERROR_TRACKER_LOST_PASS);
}

cpz_status lil_finish(const lil_job *job, cpz_error *error)
{
    cpz_status status = cpz_tracker_finish(job->tracker, error);
    if (job->as_written && is_slip(status, error))
        status = cpz_tracker_end_turn(job->tracker, error);
    if (status != CPZ_OK)
        return status;
    cpz_error warning;
    char cause[CLI_CAUSE_SIZE];
    for (size_t i = 0; cpz_tracker_get_warning(job->tracker, &warning, i) == CPZ_OK; i++)
        cli_message_at(job->name, warning.line, 0, tr("warning: %s"),
                       cli_word_error(cause, &warning));
    return CPZ_OK;
}

cli_exit lil_report_failure(const char *name, cpz_status status, const cpz_error *error)
{
    if (status == CPZ_MEMORY_LIMIT) {
        cli_message_at(name, 0, 0, tr("the log needs more memory than the limit of %d GiB"),
                       LIL_MEMORY_GIBIBYTES);
        return CLI_LIMIT;
    }
    if (is_slip(status, error)) {
        cli_report(name, status, error);
        cli_message(tr("her hands would lack a card: correct the log, or give --as-written if the "
                       "game really went so"));
        return CLI_FAILED;
    }
    /* Only the meter cancels. */
    if (status != CPZ_STEP_LIMIT && status != CPZ_CANCELLED)
        return cli_report(name, status, error);
    cli_message_at(name, 0, 0,
                   tr("the step limit was reached before the answer was certain; "
                      "--max-steps raises it"));
    return CLI_LIMIT;
}

cli_exit lil_report(const lil_job *job, cpz_status outcome, const cpz_error *error)
{
    char words[CPZ_TRACKER_WORDS_SIZE];
    if (outcome == CPZ_AMBIGUOUS || outcome == CPZ_NO_ANSWER)
        outcome = cpz_tracker_word_outcome(job->tracker, words, lil_language());
    if (outcome != CPZ_AMBIGUOUS && outcome != CPZ_NO_ANSWER)
        return outcome == CPZ_OK ? CLI_DONE : lil_report_failure(job->name, outcome, error);
    cli_message_at(job->name, outcome == CPZ_NO_ANSWER ? error->line : 0, 0, "%s", words);
    return CLI_NO_ANSWER;
}
