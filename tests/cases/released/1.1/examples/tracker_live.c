/* Feeds a tracker a line at a time, and asks it what Lil holds and why a signal is fake. */
#include <cardpuzzle/tracker.h>

#include <stdio.h>
#include <string.h>

static cpz_status print_last_hand(cpz_tracker *tracker)
{
    cpz_tracker_hand hand;
    cpz_status status = cpz_tracker_get_hand(tracker, &hand, cpz_tracker_hand_count(tracker) - 1);
    if (status == CPZ_OK) {
        char cards[CPZ_TRACKER_CARDS_TEXT_SIZE];
        cpz_tracker_cards_format(cards, sizeof cards, &hand.known);
        printf("Lil holds %s\n", cards);
    }
    return status;
}

static cpz_status print_reason(cpz_tracker *tracker, size_t signal)
{
    cpz_tracker_reason reason;
    cpz_status status = cpz_tracker_explain(tracker, &reason, signal);
    if (status == CPZ_OK) {
        char words[256];
        cpz_error_format(words, sizeof words, &reason.cause);
        puts(words);
    }
    return status;
}

int main(void)
{
    static const char *const lines[] = {"Shady +?? +??", "Rocky +QH +7D", "Danny +?? +??",
                                        "Lil +8H +3C",   "Lil +??",       "* +KS",
                                        "* +AS",         "Shady +??",     "Rocky +KS"};
    cpz_tracker *tracker = NULL;
    cpz_status status = cpz_tracker_create(&tracker, NULL);
    for (size_t i = 0; status == CPZ_OK && i < sizeof lines / sizeof *lines; i++) {
        cpz_line line = {lines[i], strlen(lines[i]), i + 1};
        status = cpz_tracker_add_line(tracker, &line, NULL);
        if (status == CPZ_OK && cpz_tracker_signal_count(tracker) > 0)
            status = print_last_hand(tracker);
    }
    if (status == CPZ_OK)
        status = print_reason(tracker, 0);
    cpz_tracker_destroy(tracker);
    return status == CPZ_OK ? 0 : 1;
}
