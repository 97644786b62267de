/* Borrowed runs of UTF-8, and the steps that every parser takes through them. */
#ifndef CPZ_CORE_SPAN_H
#define CPZ_CORE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cpz_span {
    const char *text;
    size_t length;
} cpz_span;

cpz_span cpz_span_of(const char *string);

/* Removes and returns the first character of a span that is not empty. */
uint32_t cpz_span_take_character(cpz_span *rest);

/* Removes and returns the first run of characters that are not blank; it is empty at the end. */
cpz_span cpz_span_take_word(cpz_span *rest);

cpz_span cpz_span_trim(cpz_span span);

/* Whether a line is blank, or a `#` comment. */
bool cpz_span_is_idle(cpz_span line);

/* The `;` of Excel's first line `sep=;`, or 0 for any other line. */
char cpz_span_separator_named(cpz_span line);

/* Whether text starts with a spreadsheet's error, such as `#N/A` or `#REF!`, and so is no comment.
 */
bool cpz_span_is_sheet_error(cpz_span text);

/* Compares ASCII letters in any case, whatever the locale. */
bool cpz_span_equals_folded(cpz_span span, const char *string);

/* False unless the word is all digits, and fits. */
bool cpz_span_read_digits(cpz_span word, uint64_t *number);

/* The column, in characters from 1, of a place inside `line`. */
size_t cpz_span_column(cpz_span line, const char *place);

static inline uint32_t cpz_fold_case(uint32_t character)
{
    return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

#endif
