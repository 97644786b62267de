/* A line as fields: words, numbers and quoted texts, with blanks between them. */
#ifndef TOURNAMENT_FIELDS_H
#define TOURNAMENT_FIELDS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Writes a space, then any bytes in quotes, with the escapes \" \\ \n and \xHH. */
void fields_write_text(FILE *stream, const char *text);

typedef struct fields {
    const char *next;
    const char *end;
} fields;

/* Each takes the next field if it is what is asked for, and otherwise returns false. */
bool fields_take_word(fields *line, const char *word);
bool fields_take_number(fields *line, uint64_t *value, uint64_t most);
bool fields_take_text(fields *line, char *text, size_t size);

/* True at the end of the line, or at a `#` comment. */
bool fields_are_done(fields *line);

#endif
