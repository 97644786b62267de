#include "password/doubts.h"

#include "core/refusal.h"

enum {
    MOST_COUNT_DIGITS = 12
};

static const uint64_t digits = (1 << CPZ_DIGITS) - 1;
static const uint64_t capitals = UINT64_C(0x1555555555555400);

static uint64_t characters_of(cpz_span text)
{
    uint64_t characters = 0;
    for (size_t i = 0; i < text.length; i++) {
        int index = cpz_character_index((unsigned char)text.text[i]);
        characters |= index < 0 ? 0 : cpz_bit(index);
    }
    return characters;
}

/* -1 unless the text is written as a count is. */
static int64_t count_of(cpz_span text)
{
    if (text.length > MOST_COUNT_DIGITS || (text.length > 1 && text.text[0] == '0'))
        return -1;
    int64_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] < '0' || text.text[i] > '9')
            return -1;
        count = count * 10 + (text.text[i] - '0');
    }
    return count;
}

bool cpz_doubts_take_count(cpz_doubts *doubts, cpz_span text, uint64_t line, bool has_triples)
{
    if (!has_triples || text.length == CPZ_TRIPLE || doubts->count.code || count_of(text) < 0)
        return false;
    cpz_error_set(
        &doubts->count,
        &(cpz_refusal){.code = CPZ_ERROR_SAMPLE_COUNT,
                       .line = line,
                       .column = 1,
                       .number = {count_of(text)},
                       .pattern = CPZ_PATTERN(
                           "'{number0}' is neither a sample of 3 characters nor the number of "
                           "samples after it, which is {number1}: mend or delete the line, or use "
                           "--any-length")});
    return true;
}

static bool is_known_heading(cpz_span text)
{
    static const char *const headings[] = {"key",    "log",     "pin",     "pwd",
                                           "sample", "samples", "muestra", "muestras"};
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++)
        if (cpz_span_equals_folded(text, headings[i]))
            return true;
    return false;
}

/* Whether the first word has a capital, and no word has one inside. */
static bool is_capitalised(cpz_span text)
{
    for (size_t i = 1; i < text.length; i++)
        if (text.text[i] >= 'A' && text.text[i] <= 'Z' && text.text[i - 1] >= '0')
            return false;
    return text.text[0] <= 'Z';
}

static void suspect_first(cpz_doubts *doubts, cpz_span text, uint64_t line)
{
    int64_t count = doubts->count.code ? -1 : count_of(text);
    if (text.length == 0 ||
        (count < 0 && (characters_of(text) & digits || text.length < CPZ_TRIPLE)))
        return;
    doubts->current = CPZ_OF_FIRST;
    doubts->is_known_heading = is_known_heading(text);
    cpz_error_set(
        &doubts->first.refusal,
        &(cpz_refusal){
            .code = count < 0 ? CPZ_ERROR_SAMPLE_TITLE : CPZ_ERROR_SAMPLE_COUNT,
            .line = line,
            .text = {text},
            .number = {count, count},
            .pattern = count < 0 ? CPZ_PATTERN("'{text0}' may be a heading, or data: start a "
                                               "heading with '# ', or move data to the last line")
                                 : CPZ_PATTERN("'{text0}' may be the count of the samples after "
                                               "it, or a sample itself: delete a count, or move a "
                                               "sample to the last line")});
}

static void add_evidence(cpz_evidence *sum, const cpz_evidence *more)
{
    sum->present |= more->present;
    for (int index = 0; index < CPZ_CHARACTERS; index++)
        sum->later[index] |= more->later[index];
}

/* The suspect is the first line of words, or else the first with the text's first capital. */
static void suspect_title(cpz_doubts *doubts, cpz_span text, uint64_t line)
{
    uint64_t seen =
        doubts->others.present | doubts->first.says.present | doubts->title.says.present;
    bool stands_out = is_capitalised(text) && !(seen & capitals);
    if (doubts->title.refusal.code && !stands_out)
        return;
    add_evidence(&doubts->others, &doubts->title.says);
    doubts->title.says = (cpz_evidence){0};
    doubts->current = CPZ_OF_TITLE;
    doubts->is_capitalised = is_capitalised(text);
    doubts->title_is_first = doubts->lines == 0;
    cpz_error_set(
        &doubts->title.refusal,
        &(cpz_refusal){.code = CPZ_ERROR_SAMPLE_TITLE,
                       .line = line,
                       .text = {text},
                       .pattern = CPZ_PATTERN("'{text0}' may be a title, or samples: start a title "
                                              "with '# ', or write one sample a line")});
}

void cpz_doubts_note_line(cpz_doubts *doubts, cpz_span text, uint64_t line, bool has_words)
{
    doubts->current = CPZ_OF_OTHERS;
    /* `Key log` and `top 100` start with a word, and `319 680` does not. */
    if (has_words && !(characters_of((cpz_span){text.text, CPZ_TRIPLE}) & digits))
        suspect_title(doubts, text, line);
    else if (doubts->lines == 0)
        suspect_first(doubts, text, line);
    if (doubts->lines++ == 0)
        doubts->matrix_line = line;
    doubts->lines_of_words += has_words;
}

void cpz_doubts_note_sample(cpz_doubts *doubts, cpz_span sample)
{
    cpz_evidence *evidence = doubts->current == CPZ_OF_FIRST   ? &doubts->first.says
                             : doubts->current == CPZ_OF_TITLE ? &doubts->title.says
                                                               : &doubts->others;
    uint64_t behind = 0;
    bool is_row = doubts->samples++ == 0 || sample.length == doubts->matrix_width;
    for (size_t i = sample.length; i-- > 0;) {
        int index = cpz_character_index((unsigned char)sample.text[i]);
        is_row &= index == 0 || index == 1;
        if (index < 0)
            continue;
        evidence->later[index] |= behind;
        behind |= cpz_bit(index);
    }
    doubts->others_overlap |= evidence == &doubts->others && evidence->present & behind;
    evidence->present |= behind;
    doubts->matrix_width = is_row ? sample.length : 0;
}

static bool follows_from(const cpz_evidence *claim, cpz_evidence known)
{
    for (int middle = 0; middle < CPZ_CHARACTERS; middle++)
        for (int index = 0; index < CPZ_CHARACTERS; index++)
            known.later[index] |= known.later[index] >> middle & 1 ? known.later[middle] : 0;
    uint64_t news = claim->present & ~known.present;
    for (int index = 0; index < CPZ_CHARACTERS; index++)
        news |= claim->later[index] & ~known.later[index];
    return !news;
}

static bool counts(const cpz_doubts *doubts, int64_t count)
{
    return (uint64_t)count == doubts->samples || (uint64_t)count == doubts->lines;
}

/* A heading is one of the usual words, or letters above the samples of a number. */
static bool doubts_first(const cpz_doubts *doubts, uint64_t elsewhere)
{
    const cpz_suspect *first = &doubts->first;
    if (first->refusal.code == CPZ_ERROR_SAMPLE_COUNT)
        return counts(doubts, first->refusal.number[0] + 1);
    return (doubts->is_known_heading && !(first->says.present & elsewhere)) ||
           (doubts->is_known_heading && cpz_bit_count(first->says.present) > CPZ_TRIPLE) ||
           (!(elsewhere & ~digits) && doubts->others_overlap);
}

/* Samples that were wrapped leave one short line at most, so two below it show a title too. */
static bool doubts_title(const cpz_doubts *doubts, uint64_t elsewhere)
{
    return doubts->is_capitalised || !(doubts->title.says.present & elsewhere) ||
           (doubts->lines > doubts->lines_of_words + 1 &&
            (doubts->lines_of_words == 1 || doubts->title_is_first));
}

/* A line that only repeats what the others say gives the same answer either way. */
static bool matters(const cpz_doubts *doubts, const cpz_suspect *suspect, const cpz_suspect *other,
                    bool allows_repeats)
{
    cpz_evidence rest = doubts->others;
    add_evidence(&rest, &other->says);
    return suspect->refusal.code && doubts->lines > 1 &&
           (suspect == &doubts->first ? doubts_first : doubts_title)(doubts, rest.present) &&
           (allows_repeats || !follows_from(&suspect->says, rest));
}

cpz_status cpz_doubts_finish(const cpz_doubts *doubts, bool allows_repeats, cpz_error *error)
{
    if (doubts->matrix_width == doubts->lines && doubts->lines > 1 && !allows_repeats)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_SAMPLE_MATRIX,
                          .line = doubts->matrix_line,
                          .pattern = CPZ_PATTERN("this square of 0 and 1 may be a matrix, or a "
                                                 "sample a row: use --from matrix, or --repeats"));
    cpz_error refusal = {0};
    if (doubts->count.code && !counts(doubts, doubts->count.number[0])) {
        refusal = doubts->count;
        refusal.number[1] = (int64_t)doubts->samples;
    } else if (matters(doubts, &doubts->first, &doubts->title, allows_repeats)) {
        refusal = doubts->first.refusal;
    } else if (matters(doubts, &doubts->title, &doubts->first, allows_repeats)) {
        refusal = doubts->title.refusal;
    }
    if (refusal.code && error)
        *error = refusal;
    return refusal.code ? CPZ_BAD_INPUT : CPZ_OK;
}
