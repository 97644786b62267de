/* Cuts one line of text into samples. */
#ifndef CPZ_PASSWORD_SAMPLE_LINE_H
#define CPZ_PASSWORD_SAMPLE_LINE_H

#include "core/span.h"

#include <cardpuzzle/password.h>

enum {
    CPZ_TRIPLE = 3
};

typedef struct cpz_sample {
    uint64_t line;
    char text[CPZ_PASSWORD_TEXT_SIZE];
} cpz_sample;

/* What stands between two characters, from the weakest to the strongest. */
typedef enum cpz_gap {
    CPZ_GAP_NONE,
    CPZ_GAP_BLANK,
    CPZ_GAP_QUOTED_MARK,
    CPZ_GAP_COMMA,
    CPZ_GAP_SEMICOLON,
    CPZ_GAP_BRACKET,
    CPZ_GAP_LINE_END
} cpz_gap;

typedef struct cpz_sample_line {
    cpz_span rest;
    uint64_t number;
    bool has_triples;
    bool quoted;
    cpz_gap divider; /* the gap that ends a sample */

    /* What opening it found. */
    size_t count;            /* of the samples */
    uint64_t gaps;           /* each kind that stands between two characters */
    bool is_split_by_blanks; /* as a title's words are */
    bool hides_sample;       /* a comment such as `#ca` */
} cpz_sample_line;

/* Checks the whole line, so that taking its samples cannot fail. */
CPZ_CHECKED cpz_status cpz_sample_line_open(cpz_sample_line *reader, const cpz_line *line,
                                            cpz_password_syntax syntax, cpz_error *error);

/* To be called `count` times. */
void cpz_sample_line_take(cpz_sample_line *reader, cpz_sample *sample);

/* Refuses a sample of `length` characters, `written` on `line`, unless the syntax allows that. */
CPZ_CHECKED cpz_status cpz_sample_check_length(const cpz_line *line, cpz_span written,
                                               size_t length, cpz_password_syntax syntax,
                                               cpz_error *error);

#endif
