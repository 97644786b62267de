/* What the console's own files share. */
#ifndef CONSOLE_STATE_H
#define CONSOLE_STATE_H

#include "terminal/screen.h"
#include "terminal/text.h"

#include <cardpuzzle/text.h>

enum {
    CONSOLE_TICK_MILLISECONDS = 50
};

typedef struct console_lines {
    cpz_scanner *scanner;
    char piece[4096];
    char next[CONSOLE_TEXT_SIZE]; /* a line that has arrived, if `has_next` */
    bool has_next;
    bool ended;
    bool prompting; /* the last thing printed is a question, with no line feed */
    bool in_private;
} console_lines;

struct console {
    console_manner manner; /* as it turned out, not as it was asked for */
    bool closed;
    console_watcher watcher;
    void *watcher_context;
    double next_keep_alive;
    char status[CONSOLE_TEXT_SIZE];
    char notice[CONSOLE_TEXT_SIZE];
    bool notice_is_refusal;
    char known_keys[CONSOLE_TEXT_SIZE]; /* named after a stray key, until the next */
    cli_exit failure;
    cli_held messages; /* for when the full screen is closed */

    console_lines lines;

    canvas drawing;
    canvas shown; /* the drawing with the status on it */
    int status_row;
    int key_bar_end;
    int held_key; /* typed ahead, for the next wait */
    bool takes_paste;
};

/* Looks for a signal and calls the watcher. Every wait does so on each tick. */
console_reply console_tick(console *ui);

void console_window_draw(const console *ui);
/* A click comes as the key that it stands for. */
int console_window_key(const console *ui, int milliseconds);

char console_key_of_entry(const console_choices *choices, int index);
/* -1 if no entry has it. */
int console_entry_of_key(const console_choices *choices, int key);
/* Such as "1-9, p". The last entry has the highest number, which `range` takes as a %c. */
console_phrase console_name_keys(const console_choices *choices, const char *range);

/* The two forms of each prompt. */
console_reply console_screen_choose(console *ui, int *choice, const console_choices *choices,
                                    console_picture banner);
console_reply console_screen_ask(console *ui, char *answer, size_t size, const char *question,
                                 const char *usual);
console_reply console_screen_read(console *ui, const console_page *pages, int count);
console_reply console_screen_tell(console *ui, const char *title, const char *text);
void console_screen_wait(console *ui, const char *title, const char *text);
console_reply console_screen_poll(console *ui);
console_reply console_screen_keep_alive(console *ui);
console_reply console_dialogue_poll(console *ui);

#endif
