/* Builds the text of a `_format` call: writes what fits, and counts all of it. */
#ifndef CPZ_CORE_WRITER_H
#define CPZ_CORE_WRITER_H

#include <stddef.h>
#include <stdint.h>

typedef struct cpz_writer {
    char *buffer;
    size_t size;
    size_t length;
} cpz_writer;

cpz_writer cpz_writer_on(char *buffer, size_t size);
void cpz_write_char(cpz_writer *writer, char character);
void cpz_write_string(cpz_writer *writer, const char *string);
void cpz_write_digits(cpz_writer *writer, uint64_t magnitude);
void cpz_write_number(cpz_writer *writer, int64_t number);

/* Ends the text with a NUL, and returns its whole length. */
size_t cpz_writer_finish(cpz_writer *writer);

#endif
