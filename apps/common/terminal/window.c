/* The picture within the terminal, which may be larger than it or too small for it. */
#include "terminal/state.h"

enum {
    CONTROL_L = 12
};

static console_size margin(void)
{
    console_size size = console_terminal_size();
    return (console_size){(size.rows - CANVAS_ROWS) / 2, (size.columns - CANVAS_COLUMNS) / 2};
}

static bool is_too_small(void)
{
    console_size size = console_terminal_size();
    return size.rows < CANVAS_ROWS || size.columns < CANVAS_COLUMNS;
}

void console_window_draw(const console *ui)
{
    if (!is_too_small()) {
        console_terminal_draw(&ui->shown, margin());
        return;
    }
    console_size size = console_terminal_size();
    console_phrase request = console_phrase_of(
        tr("The terminal is too small: %dx%d. Make it at least %dx%d, or use --plain."),
        size.columns, size.rows, CANVAS_COLUMNS, CANVAS_ROWS);
    canvas picture = {.ascii = ui->manner.ascii};
    canvas_clear(&picture);
    int width = size.columns < CANVAS_COLUMNS ? size.columns : CANVAS_COLUMNS;
    canvas_paragraphs(&picture, (canvas_place){0, 0, width}, CANVAS_ROWS, CANVAS_PLAIN,
                      request.text);
    console_terminal_draw(&picture, (console_size){0, 0});
}

static int key_of_click(const console *ui, console_event click)
{
    int row = click.row - margin().rows;
    int column = click.column - margin().columns;
    bool inside = row >= 0 && row < CANVAS_ROWS && column >= 0 && column < CANVAS_COLUMNS;
    int key = inside ? ui->shown.cells[row][column].key : CONSOLE_NO_KEY;
    return key ? key : CONSOLE_KEY_CLICK;
}

int console_window_key(const console *ui, int milliseconds)
{
    console_event event = console_terminal_event(milliseconds);
    int key = event.key;
    if (key == CONSOLE_NO_KEY || key == CONSOLE_KEY_HANG_UP)
        return key;
    if (event.pasted && (!ui->takes_paste || key == CONSOLE_KEY_BACKSPACE || key >= CONSOLE_KEY_UP))
        return CONSOLE_KEY_IGNORED;
    if (event.pasted)
        return key < ' ' ? ' ' : key;
    if (key == CONSOLE_KEY_REDRAW || key == CONTROL_L) {
        console_terminal_draw(NULL, (console_size){0, 0});
        console_window_draw(ui);
        return CONSOLE_KEY_IGNORED;
    }
    /* No move is made blind. */
    if (is_too_small() && key != 'q' && key != CONSOLE_KEY_ESCAPE)
        return CONSOLE_KEY_IGNORED;
    return key == CONSOLE_KEY_CLICK ? key_of_click(ui, event) : key;
}
