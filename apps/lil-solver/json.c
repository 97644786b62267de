/* The result for a whole log as one JSON object, which is in English whatever the language. */
#include "cli/json.h"
#include "cli/progress.h"
#include "modes.h"

static cli_json *cause_text(const cpz_error *cause)
{
    char text[CLI_CAUSE_SIZE];
    cpz_error_format(text, sizeof text, cause);
    return cli_json_pack("s", text);
}

static cpz_status append(cli_json *array, cli_json *item)
{
    return cli_json_append(array, item) ? CPZ_OK : CPZ_NO_MEMORY;
}

static cpz_status set(cli_json *object, const char *key, cli_json *item)
{
    return cli_json_set(object, key, item) ? CPZ_OK : CPZ_NO_MEMORY;
}

static cpz_status add_hand(cli_json *result, cpz_tracker *tracker, size_t index)
{
    cpz_tracker_hand hand;
    cpz_status status = cpz_tracker_get_hand(tracker, &hand, index);
    if (status != CPZ_OK)
        return status;
    cli_json *hands = cli_json_member(result, "hands");
    status = append(hands, cli_json_pack("[]"));
    for (size_t i = 0; status == CPZ_OK && i < hand.known.count; i++) {
        char text[CPZ_TRACKER_CARDS_TEXT_SIZE];
        cpz_tracker_cards_format(text, sizeof text, &(cpz_tracker_cards){1, {hand.known.cards[i]}});
        status = append(cli_json_item(hands, index), cli_json_pack("s", text));
    }
    if (status == CPZ_OK && hand.open)
        status =
            append(cli_json_member(result, "open_turns"), cli_json_pack("I", (long long)hand.turn));
    return status;
}

static cpz_status add_reason(cli_json *signal, cpz_tracker *tracker, size_t index)
{
    cpz_tracker_reason reason = {0};
    cpz_status status = cpz_tracker_explain(tracker, &reason, index);
    if (status == CPZ_OK)
        status = set(signal, "reason", cause_text(&reason.cause));
    if (status == CPZ_OK)
        status = set(signal, "code", cli_json_pack("i", reason.cause.code));
    for (size_t i = 0; status == CPZ_OK && i < reason.line_count; i++)
        status = append(cli_json_member(signal, "lines"),
                        cli_json_pack("I", (long long)reason.lines[i]));
    return status;
}

static cpz_status add_signal(cli_json *result, cpz_tracker *tracker, size_t index)
{
    static const char *const verdicts[] = {[CPZ_TRACKER_TRUE] = "true",
                                           [CPZ_TRACKER_POSSIBLE] = "possible",
                                           [CPZ_TRACKER_FAKE] = "fake",
                                           [CPZ_TRACKER_IGNORED] = "ignored"};
    cpz_tracker_signal signal;
    cpz_status status = cpz_tracker_get_signal(tracker, &signal, index);
    if (status != CPZ_OK)
        return status;
    cli_json *signals = cli_json_member(result, "signals");
    status = append(signals,
                    cli_json_pack("{sI sI sI ss sn sn s[]}", "line", (long long)signal.line, "turn",
                                  (long long)signal.turn, "number", (long long)signal.number,
                                  "verdict", verdicts[signal.verdict], "reason", "code", "lines"));
    if (status == CPZ_OK && signal.verdict == CPZ_TRACKER_FAKE)
        status = add_reason(cli_json_item(signals, index), tracker, index);
    return status;
}

static cli_json *start_result(cpz_status outcome, const cpz_error *error)
{
    if (outcome == CPZ_NO_ANSWER)
        return cli_json_pack("{ss sn s[] s{sI so si} s[]}", "status", "contradiction", "hands",
                             "open_turns", "contradiction", "line", (long long)error->line,
                             "reason", cause_text(error), "code", error->code, "signals");
    return cli_json_pack("{ss s[] s[] sn s[]}", "status",
                         outcome == CPZ_OK ? "unique" : "ambiguous", "hands", "open_turns",
                         "contradiction", "signals");
}

cpz_status lil_print_json(const lil_job *job, cpz_status outcome, const cpz_error *error)
{
    cli_json *result = start_result(outcome, error);
    cpz_status status = result ? CPZ_OK : CPZ_NO_MEMORY;
    size_t hand_count = outcome == CPZ_NO_ANSWER ? 0 : cpz_tracker_hand_count(job->tracker);
    for (size_t i = 0; status == CPZ_OK && i < hand_count; i++)
        status = add_hand(result, job->tracker, i);
    for (size_t i = 0; status == CPZ_OK && i < cpz_tracker_signal_count(job->tracker); i++)
        status = add_signal(result, job->tracker, i);
    cli_progress_erase();
    /* A failed write is reported when the output is closed. */
    if (status == CPZ_OK && !cli_json_write(job->output, result) && !ferror(job->output))
        status = CPZ_NO_MEMORY;
    cli_json_free(result);
    return status;
}
