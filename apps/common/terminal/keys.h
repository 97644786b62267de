/* Turns the bytes that a terminal sends into keys, clicks and pasted text.
 *
 * Most keys that are no character come as an escape sequence: Left is ESC [ D, and Ctrl-Right is
 * ESC [ 1 ; 5 C. The form of a sequence (ECMA-48) shows where it ends, so one that means nothing
 * here is read whole and dropped, and no part of it is taken for a key. */
#ifndef CONSOLE_KEYS_H
#define CONSOLE_KEYS_H

#include "terminal/terminal.h"

/* What asks a terminal to report clicks and to mark pastes, and what undoes that. */
#define CONSOLE_START_REPORTS "\033[?1000h\033[?1006h\033[?2004h"
#define CONSOLE_STOP_REPORTS "\033[?2004l\033[?1006l\033[?1000l"

typedef struct console_keyboard {
    int (*read_byte)(int milliseconds); /* negative if none comes in time */
    int escape_milliseconds;            /* an ESC with nothing behind it for so long is that key */
    bool pasting;
    int unread; /* a byte that turned out to begin the next event, or 0 */
} console_keyboard;

/* Waits at most `milliseconds` for an event to begin, and then for its end. */
console_event console_decode_event(console_keyboard *keyboard, int milliseconds);

#endif
