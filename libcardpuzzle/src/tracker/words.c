/* Verdicts, reasons and outcomes in words, for any front end. */
#include "core/refusal.h"
#include "core/writer.h"

#include <cardpuzzle/tracker.h>

#include <string.h>

enum {
    LIST_SIZE = 768,
    RUN_SIZE = 48 /* holds a separator and two numbers */
};

/* Rising numbers as "3, 5-9, 12". A list too long for a message ends in "...". */
typedef struct number_list {
    char text[LIST_SIZE];
    size_t count;
    size_t last_run; /* where its text starts */
    uint64_t run_first, run_last;
} number_list;

static void add_number(number_list *list, uint64_t number)
{
    if (list->count++ == 0 || number != list->run_last + 1) {
        if (list->last_run < LIST_SIZE - 2 * RUN_SIZE)
            list->last_run = strlen(list->text);
        list->run_first = number;
    }
    list->run_last = number;
    cpz_writer run = cpz_writer_on(list->text + list->last_run, RUN_SIZE);
    cpz_write_string(&run, list->last_run > 0 ? ", " : "");
    if (list->last_run >= LIST_SIZE - 2 * RUN_SIZE) {
        cpz_write_string(&run, "...");
    } else {
        cpz_write_number(&run, (int64_t)list->run_first);
        if (number != list->run_first) {
            cpz_write_string(&run, number == list->run_first + 1 ? ", " : "-");
            cpz_write_number(&run, (int64_t)number);
        }
    }
    cpz_writer_finish(&run);
}

/* Writes a translated pattern, with the two texts for `{text0}` and `{text1}`. */
static void write_sentence(cpz_writer *writer, const char *pattern, const char *language,
                           const char *first, const char *second)
{
    for (const char *rest = cpz_translate(pattern, language); *rest; rest++) {
        if (*rest == '{') {
            rest = strchr(rest, '}');
            cpz_write_string(writer, rest[-1] == '0' ? first : second);
        } else {
            cpz_write_char(writer, *rest);
        }
    }
}

static void word_cause(char text[CPZ_TRACKER_WORDS_SIZE], cpz_error cause, const char *language)
{
    cause.pattern = cpz_translate(cause.pattern, language);
    cpz_error_format(text, CPZ_TRACKER_WORDS_SIZE, &cause);
}

const char *cpz_tracker_verdict_text(cpz_tracker_verdict verdict)
{
    switch (verdict) {
    case CPZ_TRACKER_TRUE:
        return CPZ_PATTERN("true");
    case CPZ_TRACKER_POSSIBLE:
        return CPZ_PATTERN("possible");
    case CPZ_TRACKER_FAKE:
        return CPZ_PATTERN("fake");
    default:
        return CPZ_PATTERN("ignored: its turn hides no card");
    }
}

size_t cpz_tracker_reason_format(char *buffer, size_t size, const cpz_tracker_reason *reason,
                                 const char *language)
{
    number_list lines = {0};
    for (size_t i = 0; i < reason->line_count; i++)
        add_number(&lines, reason->lines[i]);
    const char *pattern = lines.count == 1 ? CPZ_PATTERN("{text0} (see line {text1})")
                                           : CPZ_PATTERN("{text0} (see lines {text1})");
    if (reason->cause.code == CPZ_ERROR_TRACKER_COMBINATION)
        pattern = lines.count == 1
                      ? CPZ_PATTERN("it contradicts line {text1}, whatever the hidden cards are")
                      : CPZ_PATTERN("it contradicts lines {text1} taken together, whatever the "
                                    "hidden cards are");
    else if (lines.count <= (reason->cause.number[0] > 0 ? 1U : 0U))
        pattern = "{text0}"; /* the cause itself names one line, if it has a number */
    char cause[CPZ_TRACKER_WORDS_SIZE];
    word_cause(cause, reason->cause, language);
    cpz_writer writer = cpz_writer_on(buffer, size);
    write_sentence(&writer, pattern, language, cause, lines.text);
    return cpz_writer_finish(&writer);
}

static cpz_status write_open_turns(cpz_writer *writer, cpz_tracker *tracker, const char *language)
{
    number_list turns = {0};
    number_list lines = {0};
    for (size_t i = 0; i < cpz_tracker_hand_count(tracker); i++) {
        cpz_tracker_hand hand;
        cpz_status status = cpz_tracker_get_hand(tracker, &hand, i);
        if (status != CPZ_OK)
            return status;
        if (hand.open) {
            add_number(&turns, hand.turn);
            add_number(&lines, hand.line);
        }
    }
    write_sentence(writer,
                   turns.count == 1 ? CPZ_PATTERN("ambiguous: Lil may have more than one hand "
                                                  "after her turn {text0} (line {text1})")
                                    : CPZ_PATTERN("ambiguous: Lil may have more than one hand "
                                                  "after her turns {text0} (lines {text1})"),
                   language, turns.text, lines.text);
    return CPZ_AMBIGUOUS;
}

cpz_status cpz_tracker_word_outcome(cpz_tracker *tracker, char words[CPZ_TRACKER_WORDS_SIZE],
                                    const char *language)
{
    cpz_writer writer = cpz_writer_on(words, CPZ_TRACKER_WORDS_SIZE);
    cpz_error error;
    cpz_status status = cpz_tracker_check(tracker, &error);
    if (status == CPZ_AMBIGUOUS) {
        status = write_open_turns(&writer, tracker, language);
    } else if (status == CPZ_NO_ANSWER) {
        char cause[CPZ_TRACKER_WORDS_SIZE];
        word_cause(cause, error, language);
        write_sentence(&writer, CPZ_PATTERN("nothing fits after this turn: {text0}"), language,
                       cause, "");
    }
    cpz_writer_finish(&writer);
    return status;
}
