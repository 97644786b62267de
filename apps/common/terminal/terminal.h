/* The full-screen terminal: ncursesw or, in a build without it, one that never opens. */
#ifndef CONSOLE_TERMINAL_H
#define CONSOLE_TERMINAL_H

#include "terminal/canvas.h"

/* A key is a character, one of these, or what a screen gave to canvas_make_clickable. */
enum {
    CONSOLE_NO_KEY = 0,
    CONSOLE_KEY_ENTER = '\n',
    CONSOLE_KEY_ESCAPE = 27,
    CONSOLE_KEY_BACKSPACE = 127,
    CONSOLE_KEY_UP = 0x110000,
    CONSOLE_KEY_DOWN,
    CONSOLE_KEY_LEFT,
    CONSOLE_KEY_RIGHT,
    CONSOLE_KEY_CLICK,   /* on nothing in particular */
    CONSOLE_KEY_HANG_UP, /* the terminal is gone */
    CONSOLE_KEY_ITEM     /* and up: a screen's own things to click on */
};

/* NULL once it is open, or else why there can be no full screen. */
const char *console_terminal_open(void);
void console_terminal_close(void);

/* Shows the picture, which must last until the next one: a resize draws it again. */
void console_terminal_show(const canvas *picture);

int console_terminal_key(int milliseconds);

#endif
