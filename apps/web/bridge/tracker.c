/* Lil's hands, the verdict on each signal, and new logs. */
#include "json/tracker.h"
#include "call.h"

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
        web_set(call, "log", json_stringn(text, cpz_tracker_format(text, size, puzzle)));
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

/* Where each hand stands in the log, and what else it may hold. */
static cpz_status add_turns(web_call *call, cpz_tracker *tracker)
{
    json_t *turns = json_array();
    cpz_status status = CPZ_OK;
    size_t count = json_array_size(json_object_get(call->answer, "hands"));
    for (size_t i = 0; status == CPZ_OK && i < count; i++) {
        cpz_tracker_hand hand = {0};
        status = cpz_tracker_get_hand(tracker, &hand, i);
        turns =
            answer_with(turns, NULL,
                        json_pack("{sI sI so}", "turn", (json_int_t)hand.turn, "line",
                                  (json_int_t)hand.line, "perhaps", answer_cards(&hand.perhaps)));
    }
    web_set(call, "turns", turns);
    return status;
}

static json_t *warnings(const cpz_tracker *tracker)
{
    json_t *all = json_array();
    cpz_error warning;
    for (size_t i = 0; cpz_tracker_get_warning(tracker, &warning, i) == CPZ_OK; i++)
        all = answer_with(all, NULL, web_error(&warning));
    return all;
}

static json_t *verdict_words(void)
{
    json_t *words = json_object();
    for (cpz_tracker_verdict each = CPZ_TRACKER_TRUE; each <= CPZ_TRACKER_IGNORED; each++)
        words = answer_with(words, answer_verdict(each),
                            web_translations(cpz_tracker_verdict_text(each)));
    return words;
}

cpz_status web_track(web_call *call)
{
    json_t *result;
    cpz_status status = read_log(call);
    cpz_tracker *tracker = call->bridge->tracker;
    if (status == CPZ_OK)
        status = answer_tracker(&result, tracker, false);
    if (status != CPZ_OK)
        return status;
    web_add(call, result);
    json_t *doubt = json_array();
    for (int i = 0; i < WEB_LANGUAGES; i++) {
        char words[CPZ_TRACKER_WORDS_SIZE];
        status = cpz_tracker_word_outcome(tracker, words, web_languages[i]);
        doubt = answer_with(doubt, NULL, json_string(words));
    }
    web_add(call, json_pack("{so so so}", "doubt", doubt, "warnings", warnings(tracker), "verdicts",
                            verdict_words()));
    if (status != CPZ_OK && status != CPZ_AMBIGUOUS && status != CPZ_NO_ANSWER)
        return status;
    return add_turns(call, tracker);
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
    json_t *all = json_array();
    for (int i = 0; i < WEB_LANGUAGES; i++) {
        char words[CPZ_TRACKER_WORDS_SIZE];
        cpz_tracker_reason_format(words, sizeof words, &reason, web_languages[i]);
        all = answer_with(all, NULL, json_string(words));
    }
    web_add(call, json_pack("{so so}", "words", all, "lines", answer_cited_lines(&reason)));
    return CPZ_OK;
}
