/* Cuts a line of plain samples into words, which are runs of letters and digits, and the gaps
 * between them. `3,1,9; 680 # Monday` has four words and a comment. */
#ifndef CPZ_PASSWORD_SAMPLE_WORDS_H
#define CPZ_PASSWORD_SAMPLE_WORDS_H

#include "core/span.h"

#include <cardpuzzle/password.h>

enum {
    CPZ_TRIPLE = 3
};

/* A gap is the set of the marks in it, so one of spaces alone is 0. */
enum {
    CPZ_GAP_TAB = 1,
    CPZ_GAP_COMMA = 2,
    CPZ_GAP_SEMICOLON = 4,
    CPZ_GAP_QUOTE = 8,
    CPZ_GAP_BRACKET = 16,
    CPZ_GAP_LINE_END = 32
};

typedef struct cpz_words {
    cpz_line line;
    cpz_span rest; /* starts with the next word */
    unsigned gap;  /* the one before `rest` */
    bool is_list;  /* so brackets are marks too */
    int64_t open_brackets;
} cpz_words;

/* Whether the line starts with a bracket, as JSON and the arrays of most languages do. */
bool cpz_words_start_list(const cpz_line *line);

/* Moves to a new line, and drops its comment. It refuses a comment that may be a sample. */
CPZ_CHECKED cpz_status cpz_words_open(cpz_words *words, const cpz_line *line, bool has_triples,
                                      cpz_error *error);

/* The next word, which is empty at the end and before a character that no sample may have. */
cpz_span cpz_words_peek(const cpz_words *words);

/* Takes that word and the gap after it, from a line that has not ended. */
CPZ_CHECKED cpz_status cpz_words_take(cpz_words *words, cpz_span *word, cpz_error *error);

/* Refuses a sample of `length` characters, `written` on `line`, unless it may have so many. */
CPZ_CHECKED cpz_status cpz_sample_check_length(const cpz_line *line, cpz_span written,
                                               size_t length, cpz_password_syntax syntax,
                                               cpz_error *error);

#endif
