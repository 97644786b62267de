/* A text of pairs, kept whole so that each format can be tried on it. Its only blanks are spaces
 * and tabs, so the readers can work on bytes. */
#ifndef CPZ_ORDER_READ_KEPT_TEXT_H
#define CPZ_ORDER_READ_KEPT_TEXT_H

#include "core/budget.h"
#include "core/span.h"

#include <cardpuzzle/order_text.h>

typedef struct cpz_text_block cpz_text_block;

/* All zero but for the first two members when it is empty. */
typedef struct cpz_kept_text {
    cpz_budget budget;
    bool skips_comments;
    cpz_text_block *first;
    cpz_text_block *last;
    uint64_t lines;
    uint64_t data_lines;
    bool has_comments;
    size_t longest;
    bool has_byte[256]; /* outside comments */
    uint64_t composed_line;
    uint64_t decomposed_line;
} cpz_kept_text;

/* Refuses a line with characters that would merge two names, or split one in two. */
CPZ_CHECKED cpz_status cpz_kept_text_add(cpz_kept_text *text, const cpz_line *line,
                                         cpz_error *error);
void cpz_kept_text_clear(cpz_kept_text *text);

typedef struct cpz_text_cursor {
    const cpz_text_block *block;
    size_t offset;
    cpz_span line;
    uint64_t number;
} cpz_text_cursor;

/* A cursor before the first line. */
static inline cpz_text_cursor cpz_text_start(const cpz_kept_text *text)
{
    return (cpz_text_cursor){.block = text->first};
}

/* Moves to the next line that is neither blank nor a comment. False at the end. */
bool cpz_text_next(cpz_text_cursor *cursor);

static inline bool cpz_is_space(char byte)
{
    return byte == ' ' || byte == '\t';
}

static inline cpz_span cpz_span_between(const char *start, const char *end)
{
    return (cpz_span){start, (size_t)(end - start)};
}

static inline const char *cpz_span_end(cpz_span span)
{
    return span.text + span.length;
}

/* These two do for kept text what cpz_span_trim and cpz_span_take_word do, but faster. */
static inline cpz_span cpz_strip(cpz_span span)
{
    for (; span.length > 0 && cpz_is_space(*span.text); span.length--)
        span.text++;
    while (span.length > 0 && cpz_is_space(span.text[span.length - 1]))
        span.length--;
    return span;
}

static inline cpz_span cpz_next_word(cpz_span *rest)
{
    const char *start = rest->text;
    const char *end = cpz_span_end(*rest);
    while (start < end && cpz_is_space(*start))
        start++;
    const char *stop = start;
    while (stop < end && !cpz_is_space(*stop))
        stop++;
    *rest = cpz_span_between(stop, end);
    return cpz_span_between(start, stop);
}

/* The first of the bytes of `set` in `span`, or NULL. */
const char *cpz_find_any(cpz_span span, const char *set);

/* Where `string` first stands in `span`, or NULL. */
const char *cpz_find_string(cpz_span span, const char *string);

bool cpz_starts_with(cpz_span span, const char *string);

#endif
