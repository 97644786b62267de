/* What only a whole text shows: that a line is a count or a title, or may not mean what it is read
 * as. Where a text has two readings and one is plainly likelier, that one is taken, with a warning.
 */
#ifndef CPZ_PASSWORD_LAYOUT_H
#define CPZ_PASSWORD_LAYOUT_H

#include "password/sample_line.h"

/* All zero before the first line. A cpz_error with no code is one that has not come up. */
typedef struct cpz_layout {
    uint64_t lines; /* that have samples */
    uint64_t samples;

    uint64_t count_line; /* the first line, if it is a number */
    uint64_t count;
    bool count_is_sample;

    /* The first line with blanks between its samples, if it starts with a word. */
    cpz_error title;
    uint64_t title_characters;
    bool title_has_capital;
    bool title_is_first;
    uint64_t split_lines; /* those with blanks between samples */
    uint64_t other_characters;

    size_t matrix_width; /* of the lines, while each is one row of 0 and 1 */
    cpz_error joined;
    cpz_error comment;
    cpz_error odd_name;
} cpz_layout;

/* To be shown every line first. True if it is a leading number that can be no sample, and so is
 * to be passed over. */
bool cpz_layout_takes_count(cpz_layout *layout, const cpz_line *line, cpz_password_syntax syntax);

/* Refuses a line that shows itself, or the first line, to be a title. */
CPZ_CHECKED cpz_status cpz_layout_check(const cpz_layout *layout, const cpz_line *line,
                                        const cpz_sample_line *reader, cpz_error *error);

/* Takes note of a line that is accepted. */
void cpz_layout_add(cpz_layout *layout, const cpz_line *line, const cpz_sample_line *reader);

/* Takes note of the first name among pairs that shows signs of some other format. */
void cpz_layout_add_name(cpz_layout *layout, cpz_span name, uint64_t line);

/* Refuses a count that was passed over, and has turned out wrong. */
CPZ_CHECKED cpz_status cpz_layout_finish(const cpz_layout *layout, cpz_error *error);

#endif
