#include "password/sample_line.h"

#include "core/refusal.h"
#include "core/unicode.h"
#include "password/order.h"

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

static bool is_bracket(uint32_t character)
{
    return character == '[' || character == ']' || character == '(' || character == ')';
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
        else if (reader->has_triples && is_bracket(character))
            kind = CPZ_GAP_BRACKET;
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

/* How a sample stands on its line. */
typedef struct extent {
    cpz_span written;
    size_t length;
    uint64_t gaps; /* each kind inside it */
    bool ends_in_blank;
} extent;

/* Blanks end a sample only after three characters side by side, as in `319 680`. */
static extent take_sample(cpz_sample_line *reader, cpz_sample *sample)
{
    extent taken = {.written.text = reader->rest.text};
    *sample = (cpz_sample){.line = reader->number};
    for (;;) {
        char character = take_character(reader);
        if (taken.length < CPZ_PASSWORD_MAX_LENGTH)
            sample->text[taken.length] = character;
        taken.length++;
        taken.written.length = (size_t)(reader->rest.text - taken.written.text);
        cpz_gap gap = take_gap(reader);
        taken.ends_in_blank = reader->has_triples && gap == CPZ_GAP_BLANK &&
                              taken.length == CPZ_TRIPLE && taken.gaps == cpz_bit(CPZ_GAP_NONE);
        if (gap >= reader->divider || taken.ends_in_blank)
            return taken;
        taken.gaps |= cpz_bit((int)gap);
    }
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
    else if (length <= CPZ_TRIPLE)
        return CPZ_GAP_LINE_END;
    cpz_take_lowest_bit(&gaps);
    return (cpz_gap)cpz_lowest_bit(gaps | cpz_bit(CPZ_GAP_LINE_END));
}

static cpz_status find_divider(cpz_sample_line *reader, cpz_span line, cpz_error *error)
{
    cpz_sample_line ahead = *reader;
    uint64_t gaps = 0;
    size_t length = 0;
    for (; ahead.rest.length > 0; length++) {
        if (!starts_with_character(ahead.rest))
            return refuse_character(line, ahead.rest, ahead.number, error);
        take_character(&ahead);
        if (starts_with_apostrophe(ahead.rest))
            return refuse_character(line, ahead.rest, ahead.number, error);
        gaps |= cpz_bit((int)take_gap(&ahead));
    }
    reader->gaps = gaps & ~cpz_bit(CPZ_GAP_LINE_END);
    reader->divider = reader->has_triples ? choose_divider(gaps, length) : CPZ_GAP_LINE_END;

    /* A bare word in brackets, such as `[log]`, is a heading and no list. */
    const char *first = reader->rest.text;
    if (first > line.text && is_bracket((unsigned char)first[-1]) && *first > '9' &&
        reader->gaps == cpz_bit(CPZ_GAP_NONE))
        return refuse_character(line, (cpz_span){first - 1, 1}, ahead.number, error);
    return CPZ_OK;
}

cpz_status cpz_sample_check_length(const cpz_line *line, cpz_span written, size_t length,
                                   cpz_password_syntax syntax, cpz_error *error)
{
    cpz_span whole = {line->text, line->length};
    if ((syntax == CPZ_PASSWORD_TRIPLES || syntax == CPZ_PASSWORD_SYMBOLS) && length != CPZ_TRIPLE)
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

static cpz_status count_samples(cpz_sample_line *reader, const cpz_line *line,
                                cpz_password_syntax syntax, cpz_error *error)
{
    const uint64_t uneven = cpz_bit(CPZ_GAP_NONE) | cpz_bit(CPZ_GAP_BLANK);
    for (cpz_sample_line ahead = *reader; ahead.rest.length > 0; reader->count++) {
        cpz_sample sample;
        extent taken = take_sample(&ahead, &sample);
        reader->is_split_by_blanks |= taken.ends_in_blank;
        cpz_status status =
            cpz_sample_check_length(line, taken.written, taken.length, syntax, error);
        if (status != CPZ_OK)
            return status;
        if (reader->has_triples && taken.gaps == uneven)
            return CPZ_REFUSE(
                error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_UNEVEN, .line = line->number,
                .column = cpz_span_column((cpz_span){line->text, line->length}, taken.written.text),
                .text = {taken.written},
                .pattern = CPZ_PATTERN("'{text0}' is two words, not a sample: write its 3 "
                                       "characters all together or all apart"));
    }
    return CPZ_OK;
}

/* Whether the `#` and the characters after it are evenly spaced, and as many as a sample's. */
static bool has_sample_shape(cpz_sample_line comment)
{
    uint64_t gaps = 0;
    size_t length = 0;
    do {
        take_character(&comment);
        length++;
        gaps |= cpz_bit((int)take_gap(&comment));
    } while (starts_with_character(comment.rest));
    gaps &= ~cpz_bit(CPZ_GAP_LINE_END);
    return comment.rest.length == 0 && cpz_bit_count(gaps) == 1 &&
           (!comment.has_triples || length == CPZ_TRIPLE);
}

cpz_status cpz_sample_line_open(cpz_sample_line *reader, const cpz_line *line,
                                cpz_password_syntax syntax, cpz_error *error)
{
    cpz_span whole = {line->text, line->length};
    *reader = (cpz_sample_line){
        .rest = whole, .number = line->number, .has_triples = syntax == CPZ_PASSWORD_TRIPLES};
    take_gap(reader);
    /* A spreadsheet saves a comment in quotes, or after empty cells. */
    if (cpz_span_is_idle(reader->rest)) {
        reader->hides_sample = reader->rest.length > 0 && has_sample_shape(*reader);
        return CPZ_OK;
    }
    cpz_status status = find_divider(reader, whole, error);
    return status == CPZ_OK ? count_samples(reader, line, syntax, error) : status;
}

void cpz_sample_line_take(cpz_sample_line *reader, cpz_sample *sample)
{
    take_sample(reader, sample);
}
