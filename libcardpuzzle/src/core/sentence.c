#include "core/sentence.h"

#include <string.h>

/* If `*pattern` starts with `opening`, an index below `count` and `}`, takes them. Else -1. */
static int take_placeholder(const char **pattern, const char *opening, int count)
{
    size_t length = strlen(opening);
    if (strncmp(*pattern, opening, length) != 0)
        return -1;
    int index = (*pattern)[length] - '0';
    if (index < 0 || index >= count || (*pattern)[length + 1] != '}')
        return -1;
    *pattern += length + 2;
    return index;
}

void cpz_write_pattern(cpz_writer *writer, const char *pattern, const cpz_values *values)
{
    while (*pattern) {
        const char *rest = pattern;
        int text = take_placeholder(&rest, "{text", CPZ_SENTENCE_TEXTS);
        int number = text < 0 ? take_placeholder(&rest, "{number", CPZ_ERROR_NUMBERS) : -1;
        if (text >= 0 && values->text[text]) {
            cpz_write_string(writer, values->text[text]);
        } else if (number >= 0) {
            cpz_write_number(writer, values->number[number]);
        } else {
            cpz_write_char(writer, *pattern);
            rest = pattern + 1;
        }
        pattern = rest;
    }
}

void cpz_say(cpz_speaker *speaker, const char *pattern, const cpz_values *values)
{
    cpz_say_text(speaker, "");
    cpz_write_pattern(&speaker->writer, cpz_translate(pattern, speaker->language), values);
}

void cpz_say_text(cpz_speaker *speaker, const char *text)
{
    cpz_write_string(&speaker->writer, speaker->gap);
    cpz_write_string(&speaker->writer, text);
    speaker->gap = " ";
}
