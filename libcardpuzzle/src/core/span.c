#include "core/span.h"

#include "core/unicode.h"

#include <string.h>

cpz_span cpz_span_of(const char *string)
{
    return (cpz_span){string, strlen(string)};
}

uint32_t cpz_span_take_character(cpz_span *rest)
{
    uint32_t character;
    size_t width = cpz_utf8_decode(&character, rest->text, rest->length);
    rest->text += width;
    rest->length -= width;
    return character;
}

static void skip_while(cpz_span *rest, bool blank)
{
    cpz_span ahead = *rest;
    while (ahead.length > 0 && cpz_is_blank(cpz_span_take_character(&ahead)) == blank)
        *rest = ahead;
}

cpz_span cpz_span_take_word(cpz_span *rest)
{
    skip_while(rest, true);
    cpz_span word = *rest;
    skip_while(rest, false);
    word.length -= rest->length;
    return word;
}

cpz_span cpz_span_trim(cpz_span span)
{
    skip_while(&span, true);
    cpz_span trimmed = {span.text, 0};
    for (cpz_span rest = span; cpz_span_take_word(&rest).length > 0;)
        trimmed.length = span.length - rest.length;
    return trimmed;
}

bool cpz_span_is_idle(cpz_span line)
{
    skip_while(&line, true);
    return line.length == 0 || line.text[0] == '#';
}

bool cpz_span_equals_folded(cpz_span span, const char *string)
{
    if (span.length != strlen(string))
        return false;
    for (size_t i = 0; i < span.length; i++)
        if (cpz_fold_case((unsigned char)span.text[i]) != cpz_fold_case((unsigned char)string[i]))
            return false;
    return true;
}

char cpz_span_separator_named(cpz_span line)
{
    size_t start = line.length > 0 && line.text[0] == '"';
    if (line.length != 5 + 2 * start ||
        !cpz_span_equals_folded((cpz_span){line.text + start, 4}, "sep="))
        return '\0';
    return line.text[start + 4];
}

bool cpz_span_is_sheet_error(cpz_span text)
{
    static const char *const errors[] = {"#N/A",     "#N/D",     "#REF!",     "#VALUE!",
                                         "#DIV/0!",  "#NAME?",   "#NUM!",     "#¡REF!",
                                         "#¡VALOR!", "#¡DIV/0!", "#¿NOMBRE?", "#¡NUM!"};
    for (size_t i = 0; text.length > 0 && text.text[0] == '#' && i < sizeof errors / sizeof *errors;
         i++)
        if (text.length >= strlen(errors[i]) &&
            memcmp(text.text, errors[i], strlen(errors[i])) == 0)
            return true;
    return false;
}

size_t cpz_span_column(cpz_span line, const char *place)
{
    size_t column = 1;
    for (; line.length > 0 && line.text < place; column++)
        cpz_span_take_character(&line);
    return column;
}

bool cpz_span_read_digits(cpz_span word, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < word.length; i++) {
        unsigned digit = (unsigned)(word.text[i] - '0');
        if (digit > 9 || value > UINT64_MAX / 10 || value * 10 > UINT64_MAX - digit)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return word.length > 0;
}
