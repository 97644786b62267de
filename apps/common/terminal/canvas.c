#include "terminal/canvas.h"

#include "os/characters.h"
#include "terminal/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    LINE_SIZE = 1024
};

static const canvas_cell blank = {{' '}, CANVAS_PLAIN, 0};

void canvas_clear(canvas *picture)
{
    for (int row = 0; row < CANVAS_ROWS; row++)
        for (int column = 0; column < CANVAS_COLUMNS; column++)
            picture->cells[row][column] = blank;
}

static canvas_place clipped(canvas_place place)
{
    if (place.row < 0 || place.row >= CANVAS_ROWS || place.column < 0 ||
        place.column >= CANVAS_COLUMNS)
        return (canvas_place){0};
    if (place.width > CANVAS_COLUMNS - place.column)
        place.width = CANVAS_COLUMNS - place.column;
    return place;
}

static void add_accent(canvas_cell *cell, uint32_t accent)
{
    for (int i = 1; i < CANVAS_CELL_CHARACTERS; i++)
        if (!cell->characters[i]) {
            cell->characters[i] = accent;
            return;
        }
}

/* The text is safe, and fits. Cells stay as clickable as they were. */
static int put(canvas *picture, canvas_place place, canvas_style style, const char *text)
{
    canvas_cell *cells = &picture->cells[place.row][place.column];
    canvas_cell *last = NULL;
    int used = 0;
    while (*text) {
        uint32_t character = console_next_character(&text);
        int width = console_character_width(character);
        if (width == 0) {
            if (last)
                add_accent(last, character);
            continue;
        }
        last = &cells[used];
        *last =
            (canvas_cell){{os_character_width(character) > 0 ? character : '?'}, style, last->key};
        if (width == 2)
            last[1] = (canvas_cell){{0}, style, last[1].key};
        used += width;
    }
    return used;
}

int canvas_print(canvas *picture, canvas_place place, canvas_style style, const char *format, ...)
{
    char text[LINE_SIZE];
    char safe[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    place = clipped(place);
    if (place.width <= 0)
        return 0;
    console_make_safe(safe, sizeof safe, text, picture->ascii);
    if (safe[console_fitting_length(safe, place.width)]) {
        safe[console_fitting_length(safe, place.width - 1)] = '\0';
        console_append_character(safe, sizeof safe, picture->ascii ? '~' : U'…');
    }
    return put(picture, place, style, safe);
}

static int width_on(const canvas *picture, const char *text)
{
    char safe[LINE_SIZE];
    console_make_safe(safe, sizeof safe, text, picture->ascii);
    return console_width(safe);
}

void canvas_centre(canvas *picture, canvas_place place, canvas_style style, const char *text)
{
    int spare = place.width - width_on(picture, text);
    if (spare > 0) {
        place.column += spare / 2;
        place.width -= spare / 2;
    }
    canvas_print(picture, place, style, "%s", text);
}

void canvas_fill(canvas *picture, canvas_place place, canvas_style style, const char *character)
{
    char safe[8];
    console_make_safe(safe, sizeof safe, character, picture->ascii);
    place = clipped(place);
    for (int i = 0; i < place.width; i++)
        put(picture, (canvas_place){place.row, place.column + i, 1}, style, safe);
}

int canvas_paragraphs(canvas *picture, canvas_place place, int rows, canvas_style style,
                      const char *text)
{
    char safe[CONSOLE_PAGE_SIZE];
    console_make_safe(safe, sizeof safe, text, picture->ascii);
    int used = 0;
    for (const char *rest = safe; *rest && used < rows; used++, place.row++) {
        char line[LINE_SIZE];
        const char *whole_rest = rest;
        console_next_line(line, sizeof line, &rest, place.width);
        canvas_print(picture, place, style, "%s", used == rows - 1 && *rest ? whole_rest : line);
    }
    return used;
}

void canvas_heading(canvas *picture, canvas_place place, canvas_style style, const char *title,
                    const char *remark)
{
    int remark_width = *remark ? width_on(picture, remark) + 3 : 0;
    canvas_fill(picture, place, CANVAS_FAINT, "─");
    canvas_print(picture,
                 (canvas_place){place.row, place.column + 1, place.width - remark_width - 1}, style,
                 " %s ", title);
    canvas_print(picture,
                 (canvas_place){place.row, place.column + place.width - remark_width, remark_width},
                 CANVAS_PLAIN, " %s ", remark);
}

void canvas_make_clickable(canvas *picture, canvas_place place, int key)
{
    place = clipped(place);
    for (int i = 0; i < place.width; i++)
        picture->cells[place.row][place.column + i].key = key;
}

static void set_into_edge(canvas *picture, canvas_place edge, canvas_style style, const char *text)
{
    int width = width_on(picture, text);
    canvas_print(picture,
                 (canvas_place){edge.row, edge.column + (edge.width - width + 1) / 2, width}, style,
                 "%s", text);
}

void canvas_draw_tile(canvas *picture, const canvas_tile *tile)
{
    static const char *const outlines[2][3][3] = {
        {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}},
        {{"╔", "═", "╗"}, {"║", " ", "║"}, {"╚", "═", "╝"}},
    };
    static const char *const signs[2][2] = {{"", " ✓ "}, {" ▼ ", "▼ ✓"}};
    canvas_style resting = tile->chosen || tile->lit ? CANVAS_CHOSEN : tile->face;
    canvas_style edge = tile->pointed ? CANVAS_CURSOR : resting;
    for (int i = 0; i < CANVAS_TILE_ROWS; i++) {
        int part = i == 0 ? 0 : i < CANVAS_TILE_ROWS - 1 ? 1 : 2;
        const char *const *pieces = outlines[tile->doubled][part];
        canvas_place line = {tile->place.row + i, tile->place.column, tile->place.width};
        canvas_fill(picture, line, part == 1 ? tile->face : edge, pieces[1]);
        canvas_fill(picture, (canvas_place){line.row, line.column, 1}, edge, pieces[0]);
        canvas_fill(picture, (canvas_place){line.row, line.column + line.width - 1, 1}, edge,
                    pieces[2]);
        if (part == 0)
            set_into_edge(picture, line, edge, signs[tile->pointed][tile->chosen]);
        if (part == 2 && tile->label)
            set_into_edge(picture, line, edge, tile->label);
        canvas_make_clickable(picture, line, tile->key);
    }
}
