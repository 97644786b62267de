#include "terminal/text.h"

#include "os/characters.h"

#include <cardpuzzle/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_ACCENTED = 0xC0
};

/* Latin-1 and Latin Extended-A, without their accents. */
static const char bare_letters[] =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";

/* Screens are drawn once, in Unicode; each of these stands in for its sign in ASCII. */
static const char signs[] = "━─│╭╮╰╯═║╔╗╚╝●·░▶▼✓…←→↑↓«»\u00a0";
static const char plain_signs[] = "=-|++++=#####O.:>v*~<>^v\"\" ";

uint32_t console_next_character(const char **text)
{
    uint32_t character;
    *text += cpz_utf8_decode(&character, *text, strnlen(*text, CPZ_UTF8_MAX));
    return character;
}

void console_append_character(char *text, size_t size, uint32_t character)
{
    char bytes[CPZ_UTF8_MAX + 1] = "";
    size_t length = strlen(text);
    size_t count = cpz_utf8_encode(bytes, character);
    if (length + count < size)
        memcpy(text + length, bytes, count + 1);
}

void console_drop_last_character(char *text)
{
    const char *last = text;
    for (const char *rest = text; *rest; console_next_character(&rest))
        last = rest;
    text[last - text] = '\0';
}

void console_append(char *text, size_t size, const char *format, ...)
{
    size_t length = strlen(text);
    va_list values;
    va_start(values, format);
    vsnprintf(text + length, size - length, format, values);
    va_end(values);
}

console_phrase console_phrase_of(const char *format, ...)
{
    console_phrase phrase;
    va_list values;
    va_start(values, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

int console_character_width(uint32_t character)
{
    int width = os_character_width(character);
    return width < 0 ? 1 : width;
}

int console_width(const char *text)
{
    int width = 0;
    while (*text)
        width += console_character_width(console_next_character(&text));
    return width;
}

/* 0 for a character that ASCII does without. */
static char ascii_for(uint32_t character)
{
    if (character < 0x80)
        return (char)character;
    if (character == U'¿' || character == U'¡' || console_character_width(character) == 0)
        return 0;
    if (character - FIRST_ACCENTED < sizeof bare_letters - 1)
        return bare_letters[character - FIRST_ACCENTED];
    const char *plain = plain_signs;
    for (const char *sign = signs; *sign; plain++)
        if (console_next_character(&sign) == character)
            return *plain;
    return '?';
}

static void make_ascii(char *text)
{
    char *end = text;
    for (const char *rest = text; *rest;) {
        char plain = ascii_for(console_next_character(&rest));
        if (plain)
            *end++ = plain;
    }
    *end = '\0';
}

void console_make_safe(char *safe, size_t size, const char *text, bool ascii)
{
    size_t used = 0;
    for (;;) {
        size_t length = strcspn(text, "\n");
        cpz_printable_format(safe + used, size - used, text, length);
        used += strlen(safe + used);
        if (!text[length] || used + 1 == size)
            break;
        safe[used++] = '\n';
        text += length + 1;
    }
    if (ascii)
        make_ascii(safe);
}

/* The bytes of the blank, a no-break space included, that the text starts with. */
static size_t blank_length(const char *text)
{
    if (*text && strchr(" \t\r\n", *text))
        return 1;
    return strncmp(text, "\u00a0", 2) == 0 ? 2 : 0;
}

console_phrase console_as_sentence(const char *cause)
{
    console_phrase sentence = console_phrase_of("%s.", cause);
    if (*cause >= 'a' && *cause <= 'z')
        sentence.text[0] = (char)(*cause - 'a' + 'A');
    return sentence;
}

void console_make_line(char *line, size_t size, const char *text)
{
    while (blank_length(text) > 0)
        text += blank_length(text);
    size_t length = 0;
    for (size_t i = 0; text[i];)
        if (blank_length(text + i) > 0)
            i += blank_length(text + i);
        else
            length = ++i;
    cpz_printable_format(line, size, text, length);
}

void console_make_capitals(char *capitals, size_t size, const char *text)
{
    capitals[0] = '\0';
    while (*text) {
        uint32_t character = console_next_character(&text);
        /* Spanish letters get their capitals even where no locale could be loaded. */
        bool latin = character >= U'à' && character <= U'þ' && character != U'÷';
        console_append_character(capitals, size, latin ? character - 0x20 : os_capital(character));
    }
}

size_t console_fitting_length(const char *text, int columns)
{
    const char *end = text;
    for (const char *next = text; *next && *next != '\n'; end = next) {
        columns -= console_character_width(console_next_character(&next));
        if (columns < 0)
            break;
    }
    return (size_t)(end - text);
}

void console_next_line(char *line, size_t size, const char **text, int columns)
{
    const char *start = *text;
    size_t length = console_fitting_length(start, columns < 2 ? 2 : columns);
    if (start[length] && start[length] != '\n') {
        size_t space = length;
        while (space > 0 && start[space] != ' ')
            space--;
        length = space > 0 ? space : length;
    }
    cpz_printable_format(line, size, start, length);
    *text = start + length + (start[length] == ' ' || start[length] == '\n');
}
