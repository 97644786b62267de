/* Any bytes as a log: what is accepted reads back the same, and its answers agree with each other.
 */
#include "target.h"

#include <cardpuzzle/tracker.h>

#include <string.h>

static cpz_tracker *read_log(const char *text, size_t size)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 20000;
    cpz_tracker *tracker = NULL;
    cpz_scanner *scanner = NULL;
    REQUIRE(cpz_tracker_create(&tracker, &options) == CPZ_OK);
    REQUIRE(cpz_scanner_create(&scanner, CPZ_TRACKER_MAX_LINE_LENGTH, NULL) == CPZ_OK);
    cpz_scanner_feed(scanner, text, size);
    cpz_scanner_finish(scanner);
    cpz_line line;
    for (cpz_status got; (got = cpz_scanner_next(scanner, &line, NULL)) != CPZ_END;) {
        cpz_error error;
        if (got != CPZ_OK)
            continue;
        if (cpz_tracker_add_line(tracker, &line, &error) != CPZ_OK)
            REQUIRE(error.line > 0 && cpz_error_format(NULL, 0, &error) > 0);
        else
            REQUIRE(cpz_tracker_classify(&line) != CPZ_TRACKER_OTHER_LINE ||
                    strchr(line.text, '#'));
    }
    cpz_scanner_destroy(scanner);
    if (cpz_tracker_end_turn(tracker, NULL) != CPZ_OK)
        cpz_tracker_drop_turn(tracker);
    return tracker;
}

static char *text_of(const cpz_tracker *tracker)
{
    size_t size = cpz_tracker_format(NULL, 0, tracker) + 1;
    char *text = malloc(size);
    REQUIRE(text);
    cpz_tracker_format(text, size, tracker);
    return text;
}

static void question(cpz_tracker *tracker)
{
    cpz_error error;
    cpz_tracker_thread thread;
    for (size_t i = 0; cpz_tracker_get_warning(tracker, &error, i) == CPZ_OK; i++)
        REQUIRE(i < 13 && error.line > 0);
    cpz_status outcome = cpz_tracker_check(tracker, &error);
    cpz_status first = cpz_tracker_next(tracker, &thread);
    if (outcome == CPZ_STEP_LIMIT || first == CPZ_STEP_LIMIT)
        return;
    REQUIRE((outcome == CPZ_NO_ANSWER) == (first == CPZ_END));
    for (size_t i = 0; i < cpz_tracker_signal_count(tracker) && i < 20; i++) {
        cpz_tracker_signal signal;
        cpz_tracker_reason reason;
        if (cpz_tracker_get_signal(tracker, &signal, i) != CPZ_OK)
            return;
        cpz_status status = cpz_tracker_explain(tracker, &reason, i);
        REQUIRE((status == CPZ_BAD_ARGUMENT) == (signal.verdict != CPZ_TRACKER_FAKE));
        REQUIRE(status != CPZ_OK || cpz_error_format(NULL, 0, &reason.cause) > 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpz_tracker *tracker = read_log((const char *)data, size);
    char *text = text_of(tracker);
    cpz_tracker *again = read_log(text, strlen(text));
    char *same = text_of(again);
    REQUIRE(strcmp(text, same) == 0);
    question(tracker);
    free(text);
    free(same);
    cpz_tracker_destroy(again);
    cpz_tracker_destroy(tracker);
    return 0;
}
