#include "json/tracker.h"

json_t *answer_cards(const cpz_tracker_cards *cards)
{
    json_t *names = json_array();
    for (size_t i = 0; i < cards->count; i++) {
        char name[CPZ_TRACKER_CARDS_TEXT_SIZE];
        cpz_tracker_cards_format(name, sizeof name, &(cpz_tracker_cards){1, {cards->cards[i]}});
        names = answer_with(names, NULL, json_string(name));
    }
    return names;
}

json_t *answer_cited_lines(const cpz_tracker_reason *reason)
{
    json_t *lines = json_array();
    for (size_t i = 0; i < reason->line_count; i++)
        lines = answer_with(lines, NULL, json_integer((json_int_t)reason->lines[i]));
    return lines;
}

const char *answer_verdict(cpz_tracker_verdict verdict)
{
    static const char *const verdicts[] = {[CPZ_TRACKER_TRUE] = "true",
                                           [CPZ_TRACKER_POSSIBLE] = "possible",
                                           [CPZ_TRACKER_FAKE] = "fake",
                                           [CPZ_TRACKER_IGNORED] = "ignored"};
    return verdicts[verdict];
}

static json_t *cause_text(const cpz_error *cause)
{
    char text[CPZ_TRACKER_WORDS_SIZE];
    cpz_error_format(text, sizeof text, cause);
    return json_string(text);
}

static cpz_status append(json_t *answer, const char *key, json_t *item)
{
    return json_array_append_new(json_object_get(answer, key), item) == 0 ? CPZ_OK : CPZ_NO_MEMORY;
}

static cpz_status add_hand(json_t *answer, cpz_tracker *tracker, size_t index)
{
    cpz_tracker_hand hand;
    cpz_status status = cpz_tracker_get_hand(tracker, &hand, index);
    if (status == CPZ_OK)
        status = append(answer, "hands", answer_cards(&hand.known));
    if (status == CPZ_OK && hand.open)
        status = append(answer, "open_turns", json_integer((json_int_t)hand.turn));
    return status;
}

static cpz_status add_signal(json_t *answer, cpz_tracker *tracker, size_t index, bool with_reason)
{
    cpz_tracker_signal signal;
    cpz_tracker_reason reason = {0};
    cpz_status status = cpz_tracker_get_signal(tracker, &signal, index);
    with_reason = with_reason && status == CPZ_OK && signal.verdict == CPZ_TRACKER_FAKE;
    if (with_reason)
        status = cpz_tracker_explain(tracker, &reason, index);
    if (status != CPZ_OK)
        return status;
    return append(answer, "signals",
                  json_pack("{sI sI sI ss so so so}", "line", (json_int_t)signal.line, "turn",
                            (json_int_t)signal.turn, "number", (json_int_t)signal.number, "verdict",
                            answer_verdict(signal.verdict), "reason",
                            with_reason ? cause_text(&reason.cause) : json_null(), "code",
                            with_reason ? json_integer(reason.cause.code) : json_null(), "lines",
                            answer_cited_lines(&reason)));
}

static json_t *start_answer(cpz_status outcome, const cpz_error *error)
{
    if (outcome == CPZ_NO_ANSWER)
        return json_pack("{ss sn s[] s{sI so si} s[]}", "status", "contradiction", "hands",
                         "open_turns", "contradiction", "line", (json_int_t)error->line, "reason",
                         cause_text(error), "code", error->code, "signals");
    return json_pack("{ss s[] s[] sn s[]}", "status", outcome == CPZ_OK ? "unique" : "ambiguous",
                     "hands", "open_turns", "contradiction", "signals");
}

cpz_status answer_tracker(json_t **answer, cpz_tracker *tracker, bool with_reasons)
{
    cpz_error error;
    cpz_status outcome = cpz_tracker_check(tracker, &error);
    *answer = NULL;
    if (outcome != CPZ_OK && outcome != CPZ_AMBIGUOUS && outcome != CPZ_NO_ANSWER)
        return outcome;
    json_t *whole = start_answer(outcome, &error);
    cpz_status status = whole ? CPZ_OK : CPZ_NO_MEMORY;
    size_t hand_count = outcome == CPZ_NO_ANSWER ? 0 : cpz_tracker_hand_count(tracker);
    for (size_t i = 0; status == CPZ_OK && i < hand_count; i++)
        status = add_hand(whole, tracker, i);
    for (size_t i = 0; status == CPZ_OK && i < cpz_tracker_signal_count(tracker); i++)
        status = add_signal(whole, tracker, i, with_reasons);
    if (status == CPZ_OK)
        *answer = whole;
    else
        json_decref(whole);
    return status;
}
