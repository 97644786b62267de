/* The full-screen terminal: ncursesw, the Windows console or, with neither, one that never opens.
 */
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
    CONSOLE_KEY_IGNORED, /* something that means nothing here */
    CONSOLE_KEY_REDRAW,  /* the terminal has a new size, or has lost its picture */
    CONSOLE_KEY_HANG_UP, /* the terminal is gone */
    CONSOLE_KEY_ITEM     /* and up: a screen's own things to click on */
};

typedef struct console_event {
    int key;
    bool pasted;
    int row; /* of a click, from 0 */
    int column;
} console_event;

typedef struct console_size {
    int rows;
    int columns;
} console_size;

/* A failure says why there can be no full screen. */
cli_exit console_terminal_open(void);
void console_terminal_close(void);

console_size console_terminal_size(void);
/* Draws as much as fits, with so many empty rows above it and columns at its left. With no
 * picture, it forgets what the terminal shows, so that the next is drawn whole. */
void console_terminal_draw(const canvas *picture, console_size margin);
console_event console_terminal_event(int milliseconds);

#endif
