/* Which characters the terminal and the C library know. */
#ifndef CONSOLE_CHARSET_H
#define CONSOLE_CHARSET_H

#include <stdbool.h>

/* Gives the C library a UTF-8 locale, for widths and capitals; false if none can be found. */
bool console_charset_load(void);

/* Whether the user's settings ask for UTF-8, even by a locale that is not installed. */
bool console_charset_is_utf8(void);

#endif
