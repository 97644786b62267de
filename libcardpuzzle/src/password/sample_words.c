#include "password/sample_words.h"

#include "core/refusal.h"
#include "core/unicode.h"
#include "password/order.h"

#include <string.h>

static bool is_plain(char character)
{
    return cpz_character_index((unsigned char)character) >= 0;
}

static bool is_among(uint32_t character, const char *set)
{
    return character > 0 && character < 0x80 && strchr(set, (int)character);
}

/* Word processors put in the angled and curled ones. */
static bool is_quote(uint32_t character)
{
    return is_among(character, "\"'") || character == 0xAB || character == 0xBB ||
           character == 0x2018 || character == 0x2019 || character == 0x201C || character == 0x201D;
}

static unsigned mark_of(uint32_t character, bool is_list)
{
    return character == '\t'                          ? CPZ_GAP_TAB
           : character == ','                         ? CPZ_GAP_COMMA
           : character == ';'                         ? CPZ_GAP_SEMICOLON
           : is_quote(character)                      ? CPZ_GAP_QUOTE
           : is_list && is_among(character, "[](){}") ? CPZ_GAP_BRACKET
                                                      : 0;
}

static void take_gap(cpz_words *words)
{
    words->gap = 0;
    for (cpz_span ahead = words->rest; ahead.length > 0; words->rest = ahead) {
        uint32_t character = cpz_span_take_character(&ahead);
        unsigned mark = mark_of(character, words->is_list);
        if (!mark && !cpz_is_blank(character))
            return;
        if (mark == CPZ_GAP_BRACKET)
            words->open_brackets += is_among(character, "[({") ? 1 : -1;
        words->gap |= mark;
    }
    words->gap |= CPZ_GAP_LINE_END;
}

bool cpz_words_start_list(const cpz_line *line)
{
    cpz_span text = cpz_span_trim((cpz_span){line->text, line->length});
    return text.length > 0 && is_among((unsigned char)text.text[0], "[({");
}

/* Whether text with a `#` in it is written as a sample is: all together, as `#ca`, or all apart,
 * as `#,c,a`. */
static bool has_sample_shape(cpz_span text, bool has_triples)
{
    bool has_plain = false;
    bool is_apart = true;
    size_t count = 0;
    cpz_words words = {.rest = text};
    for (take_gap(&words); words.rest.length > 0; count++) {
        unsigned earlier_gap = words.gap;
        has_plain |= is_plain(words.rest.text[0]);
        cpz_span_take_character(&words.rest);
        const char *end = words.rest.text;
        take_gap(&words);
        is_apart &= words.rest.length == 0 ||
                    (words.rest.text > end && (count == 0 || words.gap == earlier_gap));
    }
    cpz_span rest = text;
    bool is_together = cpz_span_take_word(&rest).length == text.length;
    size_t length = cpz_span_column(text, text.text + text.length) - 1;
    return has_plain && ((is_together && (!has_triples || length == CPZ_TRIPLE)) ||
                         (is_apart && (!has_triples || count == CPZ_TRIPLE)));
}

cpz_status cpz_words_open(cpz_words *words, const cpz_line *line, bool has_triples,
                          cpz_error *error)
{
    cpz_span whole = {line->text, line->length};
    words->line = *line;
    words->rest = whole;
    const char *hash = whole.length > 0 ? memchr(whole.text, '#', whole.length) : NULL;
    cpz_span comment = {hash, hash ? whole.length - (size_t)(hash - whole.text) : 0};
    if (hash && (hash == whole.text || !is_plain(hash[-1])) && !cpz_span_is_sheet_error(comment)) {
        words->rest.length -= comment.length;
        cpz_span sample = cpz_span_trim(has_triples ? comment : whole);
        if (has_sample_shape(sample, has_triples))
            return CPZ_REFUSE(
                error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_COMMENT, .line = line->number,
                .column = cpz_span_column(whole, hash), .text = {sample},
                .pattern = CPZ_PATTERN("'{text0}' may be a comment, or a sample with # in it: "
                                       "start a comment with '## ', or use --symbols"));
    }
    take_gap(words);
    return CPZ_OK;
}

cpz_span cpz_words_peek(const cpz_words *words)
{
    cpz_span word = {words->rest.text, 0};
    while (word.length < words->rest.length && is_plain(word.text[word.length]))
        word.length++;
    return word;
}

static cpz_status refuse_character(const cpz_line *line, const char *place, cpz_error *error)
{
    cpz_span rest = {place, line->length - (size_t)(place - line->text)};
    cpz_span_take_character(&rest);
    return CPZ_REFUSE(
        error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_CHARACTER, .line = line->number,
        .column = cpz_span_column((cpz_span){line->text, line->length}, place),
        .text = {{place, (size_t)(rest.text - place)}},
        .pattern = CPZ_PATTERN("'{text0}' cannot be in a sample, whose characters are 0-9, A-Z and "
                               "a-z: for punctuation and accents, use --symbols; for named items, "
                               "--pairs; to pass over a line, start it with '# '"));
}

cpz_status cpz_words_take(cpz_words *words, cpz_span *word, cpz_error *error)
{
    *word = cpz_words_peek(words);
    const char *end = word->text + word->length;
    words->rest = (cpz_span){end, words->rest.length - word->length};
    cpz_span after_one = words->rest;
    take_gap(words);
    if (words->rest.length > 0 && !is_plain(words->rest.text[0]))
        return refuse_character(&words->line, words->rest.text, error);
    /* The quote in `It's` is an apostrophe, and a bare word in brackets is a heading: `[log]`. */
    if (words->rest.length > 0 && is_quote(cpz_span_take_character(&after_one)) &&
        after_one.text == words->rest.text)
        return refuse_character(&words->line, end, error);
    if (word->length > 1 && word->text[0] > '9' && word->text > words->line.text &&
        is_among((unsigned char)word->text[-1], "[({") &&
        end < words->line.text + words->line.length && is_among((unsigned char)*end, "])}"))
        return refuse_character(&words->line, word->text - 1, error);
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
            .pattern = syntax == CPZ_PASSWORD_SYMBOLS
                           ? CPZ_PATTERN("a sample has 3 characters, and '{text0}' has {number0}: "
                                         "for other lengths, use --any-length; with --symbols, "
                                         "quotes and commas are characters too")
                           : CPZ_PATTERN("a sample has 3 characters, and '{text0}' has {number0}: "
                                         "for other lengths, use --any-length; for named items, "
                                         "--pairs; to pass over a title, start it with '# '"));
    if (length > CPZ_PASSWORD_MAX_LENGTH)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_TOO_LONG,
                          .line = line->number, .column = cpz_span_column(whole, written.text),
                          .number = {(int64_t)length, CPZ_PASSWORD_MAX_LENGTH},
                          .pattern = CPZ_PATTERN("a sample has at most {number1} characters, "
                                                 "and this one has {number0}"));
    return CPZ_OK;
}
