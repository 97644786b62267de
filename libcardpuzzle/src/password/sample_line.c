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
    cpz_gap gap = CPZ_GAP_BLANK;
    while (reader->rest.length > 0 && !starts_with_character(reader->rest)) {
        cpz_span ahead = reader->rest;
        uint32_t character = cpz_span_take_character(&ahead);
        if (character == ',' || character == ';') {
            cpz_gap mark = character == ',' ? CPZ_GAP_COMMA : CPZ_GAP_SEMICOLON;
            mark = reader->quoted ? CPZ_GAP_QUOTED_MARK : mark;
            gap = mark > gap ? mark : gap;
        } else if (is_quote(character)) {
            reader->quoted = !reader->quoted;
        } else if (!cpz_is_blank(character)) {
            return gap;
        }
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

/* The strongest mark on the line divides samples, as in `319,680` and `3,1,9; 6,8,0`, unless it
 * stands between every two characters, as in `3,1,9`. */
static cpz_status find_divider(cpz_sample_line reader, cpz_span line, cpz_gap *divider,
                               cpz_error *error)
{
    cpz_gap weakest = CPZ_GAP_LINE_END;
    cpz_gap strongest = CPZ_GAP_BLANK;
    while (reader.rest.length > 0) {
        if (!starts_with_character(reader.rest))
            return refuse_character(line, reader.rest, reader.number, error);
        take_character(&reader);
        if (starts_with_apostrophe(reader.rest))
            return refuse_character(line, reader.rest, reader.number, error);
        cpz_gap gap = take_gap(&reader);
        weakest = gap < weakest ? gap : weakest;
        strongest = gap > strongest && gap != CPZ_GAP_LINE_END ? gap : strongest;
    }
    *divider = strongest > weakest ? strongest : CPZ_GAP_LINE_END;
    return CPZ_OK;
}

static cpz_status count_samples(cpz_sample_line reader, cpz_span line, cpz_password_syntax syntax,
                                size_t *count, cpz_error *error)
{
    for (; reader.rest.length > 0; ++*count) {
        cpz_sample sample;
        cpz_span written;
        size_t length = take_sample(&reader, &sample, &written);
        if (syntax == CPZ_PASSWORD_TRIPLES && length != TRIPLE)
            return CPZ_REFUSE(
                error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_NOT_THREE, .line = reader.number,
                .column = cpz_span_column(line, written.text), .text = {written},
                .number = {(int64_t)length},
                .pattern = CPZ_PATTERN("a sample has 3 characters, and '{text0}' has {number0}"));
        if (length > CPZ_PASSWORD_MAX_LENGTH)
            return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_TOO_LONG,
                              .line = reader.number, .column = cpz_span_column(line, written.text),
                              .number = {(int64_t)length, CPZ_PASSWORD_MAX_LENGTH},
                              .pattern = CPZ_PATTERN("a sample has at most {number1} characters, "
                                                     "and this one has {number0}"));
    }
    return CPZ_OK;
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
    return count_samples(*reader, whole, syntax, &reader->count, error);
}

void cpz_sample_line_take(cpz_sample_line *reader, cpz_sample *sample)
{
    cpz_span written;
    take_sample(reader, sample, &written);
}
