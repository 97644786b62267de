#include "core/writer.h"

cpz_writer cpz_writer_on(char *buffer, size_t size)
{
    if (size > 0)
        buffer[0] = '\0';
    return (cpz_writer){buffer, size, 0};
}

void cpz_write_char(cpz_writer *writer, char character)
{
    if (writer->length < writer->size)
        writer->buffer[writer->length] = character;
    writer->length++;
}

void cpz_write_string(cpz_writer *writer, const char *string)
{
    for (; *string; string++)
        cpz_write_char(writer, *string);
}

void cpz_write_digits(cpz_writer *writer, uint64_t magnitude)
{
    if (magnitude >= 10)
        cpz_write_digits(writer, magnitude / 10);
    cpz_write_char(writer, (char)('0' + magnitude % 10));
}

void cpz_write_number(cpz_writer *writer, int64_t number)
{
    if (number < 0)
        cpz_write_char(writer, '-');
    cpz_write_digits(writer, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

size_t cpz_writer_finish(cpz_writer *writer)
{
    if (writer->size > 0)
        writer->buffer[writer->length < writer->size ? writer->length : writer->size - 1] = '\0';
    return writer->length;
}
