/* UTF-8 as it takes up room on a terminal. */
#ifndef CONSOLE_TEXT_H
#define CONSOLE_TEXT_H

#include "terminal/console.h"

enum {
    CONSOLE_PAGE_SIZE = 8192 /* holds any text that is shown at once */
};

/* A short text as a value, so that a function can return it. */
typedef struct console_phrase {
    char text[CONSOLE_TEXT_SIZE];
} console_phrase;

CLI_PRINTF(1) console_phrase console_phrase_of(const char *format, ...);

/* Gives a message's cause the capital and the full stop that a screen needs. */
console_phrase console_as_sentence(const char *cause);

/* Makes anyone's text safe to show, and ASCII if asked. Line feeds stay. */
void console_make_safe(char *safe, size_t size, const char *text, bool ascii);

/* Makes anyone's text one printable line with no blanks at its ends. */
void console_make_line(char *line, size_t size, const char *text);

/* Adds to the end of a string, as far as there is room. */
CLI_PRINTF(3) void console_append(char *text, size_t size, const char *format, ...);

/* The rest take text that is safe. */

/* Steps over one character, and returns it. */
uint32_t console_next_character(const char **text);
void console_append_character(char *text, size_t size, uint32_t character);
void console_drop_last_character(char *text);
void console_make_capitals(char *capitals, size_t size, const char *text);

int console_character_width(uint32_t character);
int console_width(const char *text);

/* How many bytes of the first line fit in `columns`. */
size_t console_fitting_length(const char *text, int columns);

/* Copies the next line of at most `columns`, broken at a space if it can be, and steps past it. */
void console_next_line(char *line, size_t size, const char **text, int columns);

#endif
