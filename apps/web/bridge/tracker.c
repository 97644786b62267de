/* Lil's hands, the verdict on each signal, and new logs. */
#include "call.h"
#include "cards.h"

#include <stdlib.h>

cpz_status web_generate(web_call *call)
{
    cpz_tracker *puzzle;
    cpz_status status = cpz_tracker_generate(&puzzle, web_seed(call), web_integer(call, "rounds"),
                                             web_integer(call, "fakes"), &call->bridge->options);
    if (status != CPZ_OK)
        return status;
    size_t size = cpz_tracker_format(NULL, 0, puzzle) + 1;
    char *text = malloc(size);
    status = text ? CPZ_OK : CPZ_NO_MEMORY;
    if (text)
        web_json_span(call->json, "log", text, cpz_tracker_format(text, size, puzzle));
    free(text);
    cpz_tracker_destroy(puzzle);
    return status;
}

static cpz_status add_line(web_call *call, const cpz_line *line)
{
    return cpz_tracker_add_line(call->bridge->tracker, line, &call->error);
}

static cpz_status read_log(web_call *call)
{
    web_bridge *bridge = call->bridge;
    if (bridge->tracker && web_source_is(&bridge->log, call))
        return CPZ_OK;
    cpz_tracker_destroy(bridge->tracker);
    bridge->tracker = NULL;
    cpz_status status = cpz_tracker_create(&bridge->tracker, &bridge->options);
    if (status == CPZ_OK)
        status = web_each_line(call, CPZ_TRACKER_MAX_LINE_LENGTH, add_line);
    if (status == CPZ_OK)
        status = cpz_tracker_finish(bridge->tracker, &call->error);
    if (status == CPZ_OK)
        status = web_source_keep(&bridge->log, call);
    if (status != CPZ_OK) {
        cpz_tracker_destroy(bridge->tracker);
        bridge->tracker = NULL;
    }
    return status;
}

static cpz_status write_hand(web_json *json, cpz_tracker *tracker, size_t index)
{
    cpz_tracker_hand hand;
    cpz_status status = cpz_tracker_get_hand(tracker, &hand, index);
    if (status != CPZ_OK)
        return status;
    char text[CPZ_TRACKER_CARDS_TEXT_SIZE];
    cpz_tracker_cards_format(text, sizeof text, &hand.known);
    web_json_object(json, NULL);
    web_json_number(json, "turn", (int64_t)hand.turn);
    web_json_number(json, "line", (int64_t)hand.line);
    web_json_string(json, "text", text);
    web_write_cards(json, "cards", hand.known.cards, hand.known.count);
    web_write_card_set(json, "perhaps", hand.possible & ~hand.sure);
    web_json_end_object(json);
    return CPZ_OK;
}

static cpz_status write_signal(web_json *json, cpz_tracker *tracker, size_t index)
{
    static const char *const verdicts[] = {"true", "possible", "fake", "ignored"};
    cpz_tracker_signal signal;
    cpz_status status = cpz_tracker_get_signal(tracker, &signal, index);
    if (status != CPZ_OK)
        return status;
    web_json_object(json, NULL);
    web_json_number(json, "index", (int64_t)index);
    web_json_number(json, "turn", (int64_t)signal.turn);
    web_json_number(json, "line", (int64_t)signal.line);
    web_json_string(json, "verdict", verdicts[signal.verdict]);
    web_json_end_object(json);
    return CPZ_OK;
}

static void write_warnings(web_call *call, const cpz_tracker *tracker)
{
    cpz_error warning;
    web_json_array(call->json, "warnings");
    for (size_t i = 0; cpz_tracker_get_warning(tracker, &warning, i) == CPZ_OK; i++) {
        web_json_object(call->json, NULL);
        web_write_error(call, &warning);
        web_json_end_object(call->json);
    }
    web_json_end_array(call->json);
}

cpz_status web_track(web_call *call)
{
    cpz_status status = read_log(call);
    if (status != CPZ_OK)
        return status;
    web_json *json = call->json;
    cpz_tracker *tracker = call->bridge->tracker;
    cpz_error doubt;
    cpz_status outcome = cpz_tracker_check(tracker, &doubt);
    if (outcome == CPZ_NO_ANSWER || outcome == CPZ_AMBIGUOUS) {
        web_json_object(json, "doubt");
        web_write_error(call, &doubt);
        web_json_end_object(json);
    } else if (outcome != CPZ_OK) {
        return outcome;
    }
    write_warnings(call, tracker);
    size_t hand_count = outcome == CPZ_NO_ANSWER ? 0 : cpz_tracker_hand_count(tracker);
    web_json_array(json, "hands");
    for (size_t i = 0; status == CPZ_OK && i < hand_count; i++)
        status = write_hand(json, tracker, i);
    web_json_end_array(json);
    web_json_array(json, "signals");
    for (size_t i = 0; status == CPZ_OK && i < cpz_tracker_signal_count(tracker); i++)
        status = write_signal(json, tracker, i);
    web_json_end_array(json);
    return status;
}

cpz_status web_refute(web_call *call)
{
    cpz_tracker_reason reason;
    cpz_status status = read_log(call);
    if (status == CPZ_OK)
        status =
            cpz_tracker_explain(call->bridge->tracker, &reason, (size_t)web_integer(call, "index"));
    if (status != CPZ_OK)
        return status;
    web_write_error(call, &reason.cause);
    web_json_array(call->json, "lines");
    for (size_t i = 0; i < reason.line_count; i++)
        web_json_number(call->json, NULL, (int64_t)reason.lines[i]);
    web_json_end_array(call->json);
    return CPZ_OK;
}
