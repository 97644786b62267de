/* Prints text that is safe to show in columns, on standard output. Call console_charset_load
 * first, for the widths of accents and ideographs. */
#ifndef TOURNAMENT_COLUMNS_H
#define TOURNAMENT_COLUMNS_H

/* Each fills `width` columns. The first cuts a text that is wider. */
void column_print_left(const char *text, int width);
void column_print_right(const char *text, int width);

#endif
