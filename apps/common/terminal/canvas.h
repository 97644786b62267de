/* An 80x24 picture in memory. Screens are drawn here, and the terminal only copies them. */
#ifndef CONSOLE_CANVAS_H
#define CONSOLE_CANVAS_H

#include "cli/message.h"

#include <stdbool.h>

enum {
    CANVAS_COLUMNS = 80,
    CANVAS_ROWS = 24,
    CANVAS_CELL_CHARACTERS = 4, /* a letter and its accents */
    CANVAS_TILE_ROWS = 5
};

/* No style carries a meaning alone: a shape or a word always goes with it. */
typedef enum canvas_style {
    CANVAS_PLAIN,
    CANVAS_STRONG,
    CANVAS_FAINT,
    CANVAS_ACCENT,
    CANVAS_WARNING,
    CANVAS_RED,
    CANVAS_BAR,
    CANVAS_CURSOR,
    CANVAS_CHOSEN,
    CANVAS_FACE,
    CANVAS_RED_FACE,
    CANVAS_MARKED_FACE,
    CANVAS_CARD_BACK,
    CANVAS_STYLES
} canvas_style;

typedef struct canvas_cell {
    uint32_t characters[CANVAS_CELL_CHARACTERS]; /* none in the right half of a wide one */
    canvas_style style;
    int key; /* what a click here presses, or 0 */
} canvas_cell;

typedef struct canvas {
    canvas_cell cells[CANVAS_ROWS][CANVAS_COLUMNS];
    bool ascii;
} canvas;

/* A stretch of one row. What does not fit is cut, and ends in an ellipsis. */
typedef struct canvas_place {
    int row;
    int column;
    int width;
} canvas_place;

/* The outline of a die or a card, CANVAS_TILE_ROWS tall. */
typedef struct canvas_tile {
    canvas_place place; /* of its top edge */
    canvas_style face;
    bool doubled; /* a double line instead of a single one */
    bool pointed; /* the cursor is on it */
    bool chosen;
    bool lit;          /* it has just changed */
    const char *label; /* set into the bottom edge, or NULL */
    int key;
} canvas_tile;

void canvas_clear(canvas *picture);

/* Returns the columns that the text took. */
CLI_PRINTF(4)
int canvas_print(canvas *picture, canvas_place place, canvas_style style, const char *format, ...);
void canvas_centre(canvas *picture, canvas_place place, canvas_style style, const char *text);
void canvas_fill(canvas *picture, canvas_place place, canvas_style style, const char *character);

/* Wraps text over at most `rows` rows, and returns how many it took. */
int canvas_paragraphs(canvas *picture, canvas_place place, int rows, canvas_style style,
                      const char *text);

/* A line across the place, with a title at its left and a remark, which may be "", at its right. */
void canvas_heading(canvas *picture, canvas_place place, canvas_style style, const char *title,
                    const char *remark);

void canvas_draw_tile(canvas *picture, const canvas_tile *tile);
void canvas_make_clickable(canvas *picture, canvas_place place, int key);

#endif
