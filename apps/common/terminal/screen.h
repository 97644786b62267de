/* The full screen, for a game's own drawing: its frame, its keys and its pauses. */
#ifndef CONSOLE_SCREEN_H
#define CONSOLE_SCREEN_H

#include "terminal/prompts.h"
#include "terminal/terminal.h"

/* A table has three bands, each a heading over a row of tiles, and a panel at their right. */
enum {
    CONSOLE_TOP_BAND = 1,
    CONSOLE_MIDDLE_BAND = 7,
    CONSOLE_BOTTOM_BAND = 13,
    CONSOLE_BANDS_END = 19,
    CONSOLE_BAND_WIDTH = 56,
    CONSOLE_PANEL_COLUMN = 58,
    CONSOLE_PANEL_WIDTH = 22
};

/* Clears the drawing, and gives it a title bar. */
canvas *console_begin_screen(console *ui, const char *title, const char *remark);

/* The heading of a player's band, pointed at if it is their turn. */
void console_draw_seat(canvas *picture, int row, const char *name, const char *remark, bool due);

/* Text in the panel, from `row` down to the row before `end`. */
void console_draw_note(canvas *picture, int row, int end, const char *title, const char *text);

/* What stands under a table: a prompt, the latest notice and, if there is room, a lesser line. */
void console_draw_messages(console *ui, const char *prompt, const char *detail);

/* These add to the key bar, where a click presses `key`. */
void console_draw_key(console *ui, int key, const char *label, const char *meaning);
void console_draw_enter_key(console *ui, const char *meaning);
void console_draw_quit_key(console *ui);
void console_draw_back_key(console *ui);

void console_show(console *ui);

/* Shows the drawing and waits for a key, which comes in lower case. Escape and q are CONSOLE_BACK.
 * A refusal lasts until this key. */
console_reply console_wait_key(console *ui, int *key);

/* Whether a key that a screen has no use for deserves console_refuse_key. */
bool console_is_stray(int key);
/* Names the keys that do work. It drops what was typed ahead, which may be a paste that the
 * terminal did not mark. */
void console_refuse_key(console *ui, const char *keys);
/* Shows the drawing until Enter, a space or a click. */
console_reply console_wait_to_go_on(console *ui);

/* Shows the drawing for a moment, and drops each Enter and idle click: it may be the tail of the
 * last choice. Any other key ends the moment, and is kept for the next wait. */
console_reply console_settle(console *ui);

/* Shows the drawing for a while. Any key cuts it short, and so does the watcher. */
console_reply console_pause(console *ui, int milliseconds);

/* Any key as it was typed, with no meaning given to it. */
console_reply console_wait_raw_key(console *ui, int *key);

bool console_key_goes_on(int key);

/* Where a key takes a reader: back to the first page at most, or on past the last. */
int console_turned_page(int page, int key);

/* Where an arrow takes a cursor that goes round `count` things. */
int console_moved_cursor(int cursor, int count, int key);

#endif
