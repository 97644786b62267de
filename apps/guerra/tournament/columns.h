/* Prints text that is safe to show in columns, on standard output. Call os_load_characters
 * first, for the widths of accents and ideographs. */
#ifndef TOURNAMENT_COLUMNS_H
#define TOURNAMENT_COLUMNS_H

#include "terminal/text.h"

/* A text that is too wide keeps its start and its end, where homework files differ. */
console_phrase column_cut(const char *text, int width);

/* Each fills `width` columns. The first cuts a text that is wider. */
void column_print_left(const char *text, int width);
void column_print_right(const char *text, int width);

#endif
