#include "wording.h"

#include "cli/language.h"

#include <inttypes.h>
#include <string.h>

enum {
    RUN_SIZE = 48 /* holds a separator and two numbers */
};

void lil_list_add(lil_number_list *list, uint64_t number)
{
    if (list->count == 0 || number != list->run_last + 1) {
        list->last_run = strlen(list->text);
        list->run_first = number;
    }
    list->run_last = number;
    list->count++;
    char *run = list->text + list->last_run;
    const char *separator = list->last_run > 0 ? ", " : "";
    if (list->last_run >= LIL_LIST_SIZE - 2 * RUN_SIZE) {
        if (list->text[strlen(list->text) - 1] != '.')
            snprintf(run, RUN_SIZE, ", ...");
    } else if (list->run_first == number) {
        snprintf(run, RUN_SIZE, "%s%" PRIu64, separator, number);
    } else {
        snprintf(run, RUN_SIZE, "%s%" PRIu64 "%s%" PRIu64, separator, list->run_first,
                 number == list->run_first + 1 ? ", " : "-", number);
    }
}

void lil_print_cards(FILE *stream, const cpz_tracker_cards *cards)
{
    char text[CPZ_TRACKER_CARDS_TEXT_SIZE];
    cpz_tracker_cards_format(text, sizeof text, cards);
    fputs(text, stream);
}

cpz_tracker_cards lil_cards_of(cpz_card_set set)
{
    cpz_tracker_cards cards = {0};
    for (int card = 0; card < CPZ_CARDS; card++) {
        if (set >> card & 1)
            cards.cards[cards.count++] = (cpz_card)card;
    }
    return cards;
}

static void print_reason(FILE *stream, const cpz_tracker_reason *reason)
{
    const cpz_error *cause = &reason->cause;
    lil_number_list lines = {0};
    for (size_t i = 0; i < reason->line_count; i++)
        lil_list_add(&lines, reason->lines[i]);
    if (cause->code == CPZ_ERROR_TRACKER_COMBINATION) {
        fprintf(stream,
                tr_plural("it contradicts line %s, whatever the hidden cards are",
                          "it contradicts lines %s taken together, whatever the hidden cards are",
                          lines.count),
                lines.text);
        return;
    }
    char text[CLI_CAUSE_SIZE];
    fputs(cli_word_error(text, cause), stream);
    /* The sentence itself names one line, if it has a number. */
    if (lines.count > (cause->number[0] > 0 ? 1U : 0U))
        fprintf(stream, tr_plural(" (see line %s)", " (see lines %s)", lines.count), lines.text);
}

cpz_status lil_print_verdict(FILE *stream, const char *indent, cpz_tracker *tracker, size_t index)
{
    static const char *const verdicts[] = {[CPZ_TRACKER_TRUE] = TR_LATER("true"),
                                           [CPZ_TRACKER_POSSIBLE] = TR_LATER("possible"),
                                           [CPZ_TRACKER_FAKE] = TR_LATER("fake"),
                                           [CPZ_TRACKER_IGNORED] =
                                               TR_LATER("ignored: its turn hides no card")};
    cpz_tracker_signal signal;
    cpz_tracker_reason reason;
    cpz_status status = cpz_tracker_get_signal(tracker, &signal, index);
    bool is_fake = status == CPZ_OK && signal.verdict == CPZ_TRACKER_FAKE;
    if (is_fake)
        status = cpz_tracker_explain(tracker, &reason, index);
    if (status != CPZ_OK)
        return status;
    fputs(indent, stream);
    fprintf(stream, tr("line %llu: %s"), (unsigned long long)signal.line,
            tr(verdicts[signal.verdict]));
    if (is_fake) {
        fputs(": ", stream);
        print_reason(stream, &reason);
    }
    fputc('\n', stream);
    return CPZ_OK;
}
