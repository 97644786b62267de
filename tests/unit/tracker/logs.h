/* Trackers made from text, for the tests. */
#ifndef TRACKER_LOGS_H
#define TRACKER_LOGS_H

#include "support/allocator.h"

#include <cardpuzzle/tracker.h>

#include <string.h>

#define DEAL                                                                                       \
    "Shady +?? +?? +?? +??\nRocky +2S +3S +4S +5S\nDanny +?? +?? +?? +??\nLil +2C +3C +4C +5C\n"

/* Each line must end in a line feed, and be accepted. */
static inline void add_lines(cpz_tracker *tracker, const char *text)
{
    for (size_t length; *text; text += length + 1) {
        length = strcspn(text, "\n");
        assert_ok_when_retried(cpz_tracker_add_line(tracker, &(cpz_line){text, length, 0}, NULL));
    }
}

static inline cpz_tracker *tracker_of(const char *text, const cpz_options *options)
{
    cpz_tracker *tracker = NULL;
    assert_ok_when_retried(cpz_tracker_create(&tracker, options));
    add_lines(tracker, text);
    assert_ok(cpz_tracker_end_turn(tracker, NULL));
    return tracker;
}

static inline void assert_cards(const cpz_tracker_cards *cards, const char *expected)
{
    char text[CPZ_TRACKER_CARDS_TEXT_SIZE];
    assert_int_equal(cpz_tracker_cards_format(text, sizeof text, cards), strlen(expected));
    assert_string_equal(text, expected);
}

static inline void assert_wording(const cpz_error *error, const char *expected)
{
    char text[256];
    cpz_error_format(text, sizeof text, error);
    assert_string_equal(text, expected);
}

/* The seeded games to try: `usual`, or the number in CARDPUZZLE_GAMES for a longer run. */
static inline uint64_t game_count(uint64_t usual)
{
    const char *asked = getenv("CARDPUZZLE_GAMES");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

#endif
