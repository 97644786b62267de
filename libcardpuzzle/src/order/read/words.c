/* The format of POSIX `tsort`: words, two at a time whatever the lines. Nearly any text fits, so it
 * is taken unasked only where each line has an even number of plain words. */
#include "order/read/reading.h"

#include <string.h>

static bool may_have_marks(const cpz_kept_text *text)
{
    for (const char *mark = ",;\"{}:<>#(['\xC2\xE2"; *mark; mark++)
        if (text->has_byte[(unsigned char)*mark])
            return true;
    return false;
}

/* `place` counts the words before it on its line. A `#` after a pair may start a comment. */
static bool is_plain(cpz_span word, size_t place)
{
    bool may_be_comment = word.text[0] == '#' &&
                          (word.length == 1 || place % 2 == 0 || cpz_span_is_sheet_error(word));
    bool opens = place == 0 && (cpz_find_any((cpz_span){word.text, 1}, "(['") ||
                                cpz_starts_with(word, "“") || cpz_starts_with(word, "«"));
    return !cpz_find_any(word, ",;\"{}") && word.text[word.length - 1] != ':' &&
           !cpz_has_arrow(word) && !may_be_comment && !(opens && cpz_is_unbalanced(word));
}

/* Tabs between words, and spaces too, may be a table whose names have spaces. */
typedef struct gaps {
    uint64_t lines_with_tabs;
    cpz_text_cursor mixed; /* the first line with a space between two words and a tab after one */
} gaps;

static void note_gaps(gaps *found, const cpz_text_cursor *cursor)
{
    cpz_span line = cpz_strip(cursor->line);
    found->lines_with_tabs += memchr(line.text, '\t', line.length) != NULL;
    if (found->mixed.number ||
        !cpz_find_any(cpz_span_between(line.text, cpz_span_end(cursor->line)), "\t"))
        return;
    for (const char *end = cpz_span_end(cpz_next_word(&line)); line.length > 0;) {
        cpz_span word = cpz_next_word(&line);
        if (!cpz_find_any(cpz_span_between(end, word.text), "\t"))
            found->mixed = *cursor;
        end = cpz_span_end(word);
    }
}

/* `My steps` is a title above rows that all have tabs, if they have neither word. */
static bool has_title(const cpz_reading *reading, const gaps *found)
{
    const cpz_headings *headings = &reading->headings;
    return found->lines_with_tabs > 1 && found->lines_with_tabs + 1 == reading->text->data_lines &&
           !cpz_find_any(cpz_strip(headings->first_row.line), "\t") &&
           !headings->stands_elsewhere[0] && !headings->stands_elsewhere[1];
}

static void doubt_line(cpz_reading *reading)
{
    cpz_reading_doubt(reading, reading->at.line,
                      CPZ_PATTERN("'{text0}' is not plainly pairs of words, so the format is in "
                                  "doubt: choose it with {text1}"));
}

cpz_status cpz_read_words(cpz_reading *reading)
{
    bool seeks_marks = !reading->builder && may_have_marks(reading->text);
    gaps found = {0};
    cpz_span earlier = {0};
    cpz_text_cursor last = reading->at;
    if (reading->is_headed)
        cpz_text_next(&reading->at);
    while (cpz_text_next(&reading->at)) {
        cpz_span rest = reading->at.line;
        size_t count = 0;
        for (cpz_span word; (word = cpz_next_word(&rest)).length > 0; count++) {
            if (seeks_marks && !reading->doubt.code && !is_plain(word, count))
                doubt_line(reading);
            if (earlier.length == 0) {
                earlier = word;
                last = reading->at;
                continue;
            }
            if (!reading->builder)
                cpz_headings_add(&reading->headings, &reading->at, earlier, word);
            cpz_status status = cpz_reading_add(reading, earlier, word);
            if (status != CPZ_OK)
                return status;
            earlier.length = 0;
        }
        if (count % 2 == 1)
            doubt_line(reading);
        if (!reading->builder && reading->text->has_byte['\t'] && count > 0)
            note_gaps(&found, &reading->at);
    }
    reading->is_marked = found.lines_with_tabs > 0;
    if (reading->is_marked && (found.mixed.number || has_title(reading, &found))) {
        reading->at = found.mixed.number ? found.mixed : reading->headings.first_row;
        doubt_line(reading);
    }
    reading->at = last;
    if (earlier.length == 0)
        return CPZ_OK;
    return cpz_reading_refuse(
        reading, earlier,
        CPZ_PATTERN("the number of words is odd: the last, '{text0}', has no partner"));
}
