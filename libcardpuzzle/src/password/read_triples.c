/* Samples of three characters, any number to a line. A word of three is a sample. Characters that
 * stand apart make one up to where the gap changes, so `3,1,9; 6,8,0` has two, and `3,1,9,6,8,0`
 * is refused. */
#include "password/sample_reader.h"

#include <string.h>

/* A list may be printed with one character a line. Its line ends are then like its commas. */
static bool ends_sample(cpz_sample_reader *reader, bool is_alone_on_line)
{
    const cpz_words *words = &reader->words;
    unsigned earlier_gap = reader->lone_gap;
    reader->lone_gap = words->gap;
    if (words->gap & CPZ_GAP_BRACKET)
        return true;
    if (words->gap & CPZ_GAP_LINE_END)
        return words->open_brackets <= 0 || (reader->lone_count == CPZ_TRIPLE && !is_alone_on_line);
    return cpz_words_peek(words).length > 1 ||
           (reader->lone_count == CPZ_TRIPLE && words->gap != earlier_gap);
}

/* `written` is as much of the sample as this line has. */
static cpz_status take_lone(cpz_sample_reader *reader, cpz_sample *sample, cpz_span written,
                            cpz_error *error)
{
    size_t length = reader->lone_count;
    cpz_line line = reader->words.line;
    *sample = reader->lone;
    reader->lone_count = 0;
    if (written.length < length) {
        written = cpz_span_of(sample->text);
        line = (cpz_line){written.text, written.length, sample->line};
    }
    return cpz_sample_check_length(&line, written, length, CPZ_PASSWORD_TRIPLES, error);
}

cpz_status cpz_read_triple(cpz_sample_reader *reader, cpz_sample *sample, cpz_error *error)
{
    cpz_words *words = &reader->words;
    const char *start = words->rest.text;
    if (reader->lone_count > 0 &&
        (words->gap & CPZ_GAP_BRACKET || cpz_words_peek(words).length > 1))
        return take_lone(reader, sample, (cpz_span){0}, error);
    while (words->rest.length > 0) {
        cpz_span word;
        cpz_status status = cpz_words_take(words, &word, error);
        if (status != CPZ_OK)
            return status;
        if (word.length > 1) {
            *sample = (cpz_sample){.line = words->line.number};
            memcpy(sample->text, word.text, word.length == CPZ_TRIPLE ? CPZ_TRIPLE : 0);
            return cpz_sample_check_length(&words->line, word, word.length, CPZ_PASSWORD_TRIPLES,
                                           error);
        }
        if (reader->lone_count == 0)
            reader->lone = (cpz_sample){.line = words->line.number};
        if (reader->lone_count < CPZ_PASSWORD_MAX_LENGTH)
            reader->lone.text[reader->lone_count] = word.text[0];
        reader->lone_count++;
        if (ends_sample(reader, word.text == start))
            return take_lone(reader, sample, (cpz_span){start, (size_t)(word.text + 1 - start)},
                             error);
    }
    return CPZ_END;
}
