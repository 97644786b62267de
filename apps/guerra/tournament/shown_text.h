/* Makes what bots and file names say safe to show. */
#ifndef TOURNAMENT_SHOWN_TEXT_H
#define TOURNAMENT_SHOWN_TEXT_H

#include <stdio.h>

/* These return `shown`: valid UTF-8 with no control characters, but for the second's line feeds. */
const char *shown_line(char *shown, size_t size, const char *text);
const char *shown_lines(char *shown, size_t size, const char *text);

/* Prints the last lines of a bot's output, each behind a bar so that none can pass for ours. */
void shown_quote(FILE *stream, const char *text);

/* These fill `width` columns of standard output. The first cuts a text that is wider. Call
 * console_charset_load first, for the widths of accents and ideographs. */
void shown_print_left(const char *text, int width);
void shown_print_right(const char *text, int width);

#endif
