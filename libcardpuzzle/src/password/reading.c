/* Takes a text of samples a line at a time, and hands each line to its format's reader. The syntax
 * chooses the format, and the first line says whether the text is a list in brackets. */
#include "core/lines.h"
#include "core/refusal.h"
#include "password/samples.h"

static cpz_status next_sample(const cpz_password_samples *samples, cpz_sample_reader *reader,
                              cpz_sample *sample, cpz_error *error)
{
    return samples->syntax == CPZ_PASSWORD_TRIPLES ? cpz_read_triple(reader, sample, error)
                                                   : cpz_read_any_length(reader, sample, error);
}

/* Tries the line on a copy of the reader, and makes room, so that a refused line adds nothing. */
static cpz_status try_line(cpz_password_samples *samples, cpz_sample_reader reader, size_t *count,
                           cpz_error *error)
{
    cpz_sample sample;
    cpz_status status;
    for (*count = 0; (status = next_sample(samples, &reader, &sample, error)) == CPZ_OK; ++*count) {
        if (samples->allows_repeats)
            status = cpz_endings_enter(&samples->endings, &samples->budget,
                                       cpz_span_of(sample.text), sample.line, error);
        if (status != CPZ_OK)
            return status;
    }
    return status == CPZ_END ? cpz_samples_reserve(samples, *count) : status;
}

/* The line without the quotes and empty cells that a spreadsheet puts round one word. Other lines
 * keep what follows their first word. */
static cpz_span text_of(cpz_words words, bool *has_words)
{
    cpz_span text = cpz_span_trim(words.rest);
    cpz_span word;
    *has_words = false;
    if (text.length == 0 || cpz_words_take(&words, &word, NULL) != CPZ_OK)
        return text;
    *has_words = word.length == CPZ_TRIPLE && words.gap <= CPZ_GAP_TAB;
    return words.rest.length == 0 ? word : text;
}

static cpz_status add_plain_line(cpz_password_samples *samples, const cpz_line *line,
                                 cpz_error *error)
{
    cpz_doubts *doubts = &samples->doubts;
    cpz_sample_reader reader = samples->reader;
    bool has_triples = samples->syntax == CPZ_PASSWORD_TRIPLES;
    bool is_first = doubts->lines == 0 && !reader.words.is_list;
    if (is_first && cpz_span_separator_named((cpz_span){line->text, line->length}))
        return CPZ_OK;
    reader.words.is_list |= has_triples && is_first && cpz_words_start_list(line);
    cpz_status status = cpz_words_open(&reader.words, line, has_triples, error);
    if (status != CPZ_OK)
        return status;
    bool has_words;
    cpz_span text = text_of(reader.words, &has_words);
    if (is_first && !reader.words.is_list && text.length > 0 &&
        cpz_doubts_take_count(doubts, text, line->number, has_triples))
        return CPZ_OK;

    size_t count;
    status = try_line(samples, reader, &count, error);
    if (status != CPZ_OK)
        return status;
    /* Brackets leave no doubt of what a line is. */
    if (count > 0)
        cpz_doubts_note_line(doubts, reader.words.is_list ? (cpz_span){0} : text, line->number,
                             has_words && !reader.words.is_list);
    for (cpz_sample sample; next_sample(samples, &reader, &sample, NULL) == CPZ_OK;) {
        cpz_samples_add(samples, &sample);
        cpz_doubts_note_sample(doubts, cpz_span_of(sample.text));
        if (samples->allows_repeats)
            cpz_endings_mark(&samples->endings, cpz_span_of(sample.text), sample.line);
    }
    samples->reader = reader;
    return CPZ_OK;
}

static cpz_status add_symbols_line(cpz_password_samples *samples, const cpz_line *line,
                                   cpz_error *error)
{
    cpz_doubts *doubts = &samples->doubts;
    cpz_span text = cpz_span_trim((cpz_span){line->text, line->length});
    if (text.length == 0 ||
        (doubts->lines == 0 && cpz_doubts_take_count(doubts, text, line->number,
                                                     samples->syntax == CPZ_PASSWORD_SYMBOLS)))
        return CPZ_OK;
    cpz_status status = cpz_read_symbols(samples, line, error);
    if (status == CPZ_OK) {
        cpz_doubts_note_line(doubts, text, line->number, false);
        cpz_doubts_note_sample(doubts, text);
    }
    return status;
}

cpz_status cpz_password_samples_add_line(cpz_password_samples *samples, const cpz_line *line,
                                         cpz_error *error)
{
    return samples->names.are_plain ? add_plain_line(samples, line, error)
                                    : add_symbols_line(samples, line, error);
}

cpz_status cpz_password_samples_finish(const cpz_password_samples *samples, cpz_error *error)
{
    if (samples->reader.words.open_brackets > 0)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_UNCLOSED,
                          .line = samples->reader.words.line.number,
                          .pattern = CPZ_PATTERN("the text ends with a bracket still open"));
    return cpz_doubts_finish(&samples->doubts, samples->allows_repeats, error);
}

static cpz_status add_line(void *samples, const cpz_line *line, cpz_error *error)
{
    return cpz_password_samples_add_line(samples, line, error);
}

cpz_status cpz_password_samples_parse(cpz_password_samples **samples, const char *text,
                                      size_t length, cpz_password_syntax syntax,
                                      const cpz_options *options, cpz_error *error)
{
    cpz_status status = cpz_password_samples_create(samples, syntax, options);
    if (!*samples)
        return status;
    status = cpz_for_each_line((cpz_span){text, length}, CPZ_PASSWORD_MAX_LINE_LENGTH, options,
                               add_line, *samples, error);
    if (status == CPZ_OK)
        status = cpz_password_samples_finish(*samples, error);
    if (status != CPZ_OK) {
        cpz_password_samples_destroy(*samples);
        *samples = NULL;
    }
    return status;
}
