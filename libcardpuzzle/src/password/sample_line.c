#include "password/sample_line.h"

#include "core/refusal.h"
#include "core/unicode.h"
#include "password/order.h"

enum {
    TRIPLE = 3
};

static bool is_quote(uint32_t character)
{
    switch (character) {
    case '"':
    case '\'':
    case 0xAB: /* the angled and curled quotes that word processors put in */
    case 0xBB:
    case 0x2018:
    case 0x2019:
    case 0x201C:
    case 0x201D:
        return true;
    default:
        return false;
    }
}

static bool starts_with_character(cpz_span text)
{
    return text.length > 0 && cpz_character_index((unsigned char)text.text[0]) >= 0;
}

/* Stops at the end, at a sample's character, or at one that has no place in a line. */
static cpz_gap take_gap(cpz_sample_line *reader)
{
    cpz_gap gap = CPZ_GAP_NONE;
    while (reader->rest.length > 0 && !starts_with_character(reader->rest)) {
        cpz_span ahead = reader->rest;
        uint32_t character = cpz_span_take_character(&ahead);
        cpz_gap kind = CPZ_GAP_BLANK;
        if (character == ',')
            kind = reader->quoted ? CPZ_GAP_QUOTED_MARK : CPZ_GAP_COMMA;
        else if (character == ';')
            kind = reader->quoted ? CPZ_GAP_QUOTED_MARK : CPZ_GAP_SEMICOLON;
        else if (is_quote(character))
            reader->quoted = !reader->quoted;
        else if (!cpz_is_blank(character))
            return gap;
        gap = kind > gap ? kind : gap;
        reader->rest = ahead;
    }
    return reader->rest.length > 0 ? gap : CPZ_GAP_LINE_END;
}

static char take_character(cpz_sample_line *reader)
{
    reader->rest.length--;
    return *reader->rest.text++;
}

/* Returns the sample's length, and in `written` its place on the line. */
static size_t take_sample(cpz_sample_line *reader, cpz_sample *sample, cpz_span *written)
{
    size_t length = 0;
    *sample = (cpz_sample){.line = reader->number};
    written->text = reader->rest.text;
    do {
        char character = take_character(reader);
        if (length < CPZ_PASSWORD_MAX_LENGTH)
            sample->text[length] = character;
        length++;
        written->length = (size_t)(reader->rest.text - written->text);
    } while (take_gap(reader) < reader->divider);
    return length;
}

/* The quote in `It's` marks a word, which is no sample. */
static bool starts_with_apostrophe(cpz_span text)
{
    return text.length > 0 && is_quote(cpz_span_take_character(&text)) &&
           starts_with_character(text);
}

static cpz_status refuse_character(cpz_span line, cpz_span rest, uint64_t number, cpz_error *error)
{
    cpz_span culprit = rest;
    cpz_span_take_character(&rest);
    culprit.length -= rest.length;
    return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_CHARACTER, .line = number,
                      .column = cpz_span_column(line, culprit.text), .text = {culprit},
                      .pattern = CPZ_PATTERN("'{text0}' cannot be in a sample, whose characters "
                                             "are 0-9, A-Z and a-z"));
}

/* Three characters that all stand apart are one sample. Otherwise the weakest gap on the line is
 * inside samples and any stronger mark is between them, as in `319,680` and `3,1,9; 6,8,0`. */
static cpz_gap choose_divider(uint64_t gaps, size_t length)
{
    if (gaps & cpz_bit(CPZ_GAP_NONE))
        gaps &= ~cpz_bit(CPZ_GAP_BLANK);
    else if (length <= TRIPLE)
        return CPZ_GAP_LINE_END;
    cpz_take_lowest_bit(&gaps);
    return (cpz_gap)cpz_lowest_bit(gaps | cpz_bit(CPZ_GAP_LINE_END));
}

static cpz_status find_divider(cpz_sample_line reader, cpz_span line, cpz_gap *divider,
                               cpz_error *error)
{
    uint64_t gaps = 0;
    size_t length = 0;
    for (; reader.rest.length > 0; length++) {
        if (!starts_with_character(reader.rest))
            return refuse_character(line, reader.rest, reader.number, error);
        take_character(&reader);
        if (starts_with_apostrophe(reader.rest))
            return refuse_character(line, reader.rest, reader.number, error);
        gaps |= cpz_bit((int)take_gap(&reader));
    }
    *divider = choose_divider(gaps, length);
    return CPZ_OK;
}

cpz_status cpz_sample_check_length(const cpz_line *line, cpz_span written, size_t length,
                                   cpz_password_syntax syntax, cpz_error *error)
{
    cpz_span whole = {line->text, line->length};
    if ((syntax == CPZ_PASSWORD_TRIPLES || syntax == CPZ_PASSWORD_SYMBOLS) && length != TRIPLE)
        return CPZ_REFUSE(
            error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_NOT_THREE, .line = line->number,
            .column = cpz_span_column(whole, written.text), .text = {written},
            .number = {(int64_t)length},
            .pattern = CPZ_PATTERN("a sample has 3 characters, and '{text0}' has {number0}"));
    if (length > CPZ_PASSWORD_MAX_LENGTH)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_TOO_LONG,
                          .line = line->number, .column = cpz_span_column(whole, written.text),
                          .number = {(int64_t)length, CPZ_PASSWORD_MAX_LENGTH},
                          .pattern = CPZ_PATTERN("a sample has at most {number1} characters, "
                                                 "and this one has {number0}"));
    return CPZ_OK;
}

static cpz_status count_samples(cpz_sample_line reader, const cpz_line *line, cpz_password_syntax syntax,
                                size_t *count, cpz_error *error)
{
    cpz_status status = CPZ_OK;
    for (; reader.rest.length > 0 && status == CPZ_OK; ++*count) {
        cpz_sample sample;
        cpz_span written;
        size_t length = take_sample(&reader, &sample, &written);
        status = cpz_sample_check_length(line, written, length, syntax, error);
    }
    return status;
}

cpz_status cpz_sample_line_open(cpz_sample_line *reader, const cpz_line *line,
                                cpz_password_syntax syntax, cpz_error *error)
{
    cpz_span whole = {line->text, line->length};
    *reader = (cpz_sample_line){.rest = whole, .number = line->number};
    take_gap(reader);
    /* A spreadsheet saves a comment in quotes, or after empty cells. */
    if (cpz_span_is_idle(reader->rest))
        return CPZ_OK;
    cpz_status status = find_divider(*reader, whole, &reader->divider, error);
    if (status != CPZ_OK)
        return status;
    if (syntax == CPZ_PASSWORD_ANY_LENGTH)
        reader->divider = CPZ_GAP_LINE_END;
    return count_samples(*reader, line, syntax, &reader->count, error);
}

void cpz_sample_line_take(cpz_sample_line *reader, cpz_sample *sample)
{
    cpz_span written;
    take_sample(reader, sample, &written);
}
