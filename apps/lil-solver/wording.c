#include "wording.h"

#include "cli/language.h"

const char *lil_language(void)
{
    return cli_language_is_spanish() ? "es" : "en";
}

void lil_print_cards(FILE *stream, const cpz_tracker_cards *cards)
{
    char text[CPZ_TRACKER_CARDS_TEXT_SIZE];
    cpz_tracker_cards_format(text, sizeof text, cards);
    fputs(text, stream);
}

cpz_status lil_print_verdict(FILE *stream, const char *indent, cpz_tracker *tracker, size_t index)
{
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
            cpz_translate(cpz_tracker_verdict_text(signal.verdict), lil_language()));
    if (is_fake) {
        char words[CPZ_TRACKER_WORDS_SIZE];
        cpz_tracker_reason_format(words, sizeof words, &reason, lil_language());
        fprintf(stream, ": %s", words);
    }
    fputc('\n', stream);
    return CPZ_OK;
}
