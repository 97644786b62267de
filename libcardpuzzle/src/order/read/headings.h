/* What the rows of a table say about its first one: that it is headings, such as `from,to`, or
 * data, or may be either. */
#ifndef CPZ_ORDER_READ_HEADINGS_H
#define CPZ_ORDER_READ_HEADINGS_H

#include "order/read/kept_text.h"

/* All zero before the first row. */
typedef struct cpz_headings {
    uint64_t rows;
    cpz_text_cursor first_row;
    cpz_span first[2];
    bool stands_elsewhere[2];
    bool is_alone;           /* on its line */
    uint64_t highest_number; /* in the other rows, or UINT64_MAX if they have more than numbers */
    cpz_text_cursor stray;   /* a later row of the usual headings, if its number is not 0 */
    uint32_t stray_words;
    uint32_t words_in_data; /* the usual words that stand in rows of other kinds */
} cpz_headings;

/* `second` is empty in a row of one cell. The cells must outlive `headings`. */
void cpz_headings_add(cpz_headings *headings, const cpz_text_cursor *row, cpz_span first,
                      cpz_span second);

/* Whether the first row has the usual words, and they stand nowhere else. */
bool cpz_headings_are_usual(const cpz_headings *headings);

/* Fills `doubt`, and returns true, if a later row may be the headings. */
bool cpz_headings_doubt_stray(const cpz_headings *headings, cpz_error *doubt);

/* The same if the first row may be no data. Only in a table may any words be headings. */
bool cpz_headings_doubt_first(const cpz_headings *headings, bool is_table, cpz_error *doubt);

#endif
