/* One pass of one format's reader over a kept text. A trial has no builder: it shows whether the
 * text fits the format, and whether it may all the same mean something else. */
#ifndef CPZ_ORDER_READ_READING_H
#define CPZ_ORDER_READ_READING_H

#include "core/refusal.h"
#include "order/order.h"
#include "order/read/headings.h"
#include "order/set_map.h"

typedef struct cpz_reading {
    cpz_kept_text *text;
    cpz_order_builder *builder; /* NULL in a trial */
    char *scratch;              /* room for the longest line */
    cpz_text_cursor at;
    char separator; /* of a table's cells */
    bool is_headed; /* so the first row is passed over */

    /* Pairs go to the builder in batches, so that it waits for their names' memory only once. */
    cpz_span batch[CPZ_MOST_EXPECTED]; /* two names for each */
    uint64_t batch_lines[CPZ_MOST_EXPECTED / 2];
    size_t batch_size;

    cpz_error error;
    /* What a trial found. */
    bool is_marked;  /* the text has the format's own marks: its arrows, colons or separators */
    cpz_error doubt; /* the first sign of another meaning; it has no code if there is none */
    cpz_headings headings;
    cpz_set_map *spellings; /* if asked: each name's hash, under its hash with case ignored */
} cpz_reading;

/* The readers. The words are tsort's. */
CPZ_CHECKED cpz_status cpz_read_words(cpz_reading *reading);
CPZ_CHECKED cpz_status cpz_read_table(cpz_reading *reading);
CPZ_CHECKED cpz_status cpz_read_arrows(cpz_reading *reading);
CPZ_CHECKED cpz_status cpz_read_needs(cpz_reading *reading);
CPZ_CHECKED cpz_status cpz_read_matrix(cpz_reading *reading);

/* Takes a pair from the current line. Two equal names declare an item. Names that are not in the
 * text itself must last until the next flush. */
CPZ_CHECKED cpz_status cpz_reading_add(cpz_reading *reading, cpz_span earlier, cpz_span later);
CPZ_CHECKED cpz_status cpz_reading_flush(cpz_reading *reading);

/* Says that `culprit`, on the current line, does not fit the format. Returns CPZ_BAD_INPUT. */
CPZ_CHECKED cpz_status cpz_reading_refuse(cpz_reading *reading, cpz_span culprit,
                                          const char *pattern);

/* Notes that it fits, but may mean something else. The pattern's {text1} is the way to choose. */
void cpz_reading_doubt(cpz_reading *reading, cpz_span culprit, const char *pattern);

/* Doubts a name with marks that belong to some other format, such as `"a"`, `- a` or `[a`. */
void cpz_reading_weigh_name(cpz_reading *reading, cpz_span name);

static inline bool cpz_reading_seeks_doubt(const cpz_reading *reading)
{
    return !reading->builder && !reading->doubt.code;
}

/* Whether a name has only ASCII letters, digits and `_`, and so needs no closer look. */
bool cpz_is_simple(cpz_span name);

/* Whether a name has an arrow of any kind or direction. */
bool cpz_has_arrow(cpz_span name);

/* Whether it opens a bracket or a quote that it does not close, or the reverse. */
bool cpz_is_unbalanced(cpz_span name);

#endif
