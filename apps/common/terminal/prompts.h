/* Prompts that have pictures on the full screen, and only their words in the dialogue. */
#ifndef CONSOLE_PROMPTS_H
#define CONSOLE_PROMPTS_H

#include "terminal/canvas.h"
#include "terminal/console.h"

enum {
    CONSOLE_MOST_ENTRIES = 9 /* one for each number key */
};

/* Draws CANVAS_TILE_ROWS rows from `row` down. */
typedef void (*console_picture)(canvas *picture, int row);

typedef struct console_page {
    const char *title;
    const char *text;
    console_picture illustration; /* below the text, or NULL */
} console_page;

/* With a banner, it is a game's main menu. */
console_reply console_choose_under(console *ui, int *choice, const console_choices *choices,
                                   console_picture banner);

/* Leaving early is CONSOLE_OK too. */
console_reply console_read_pages(console *ui, const console_page *pages, int count);

#endif
