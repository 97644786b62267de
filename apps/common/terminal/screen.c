#include "terminal/screen.h"

#include "os/interrupt.h"
#include "os/system.h"
#include "terminal/state.h"
#include "terminal/text.h"

#include <stdio.h>
#include <string.h>

enum {
    KEY_BAR_ROW = CANVAS_ROWS - 1,
    TEXT_WIDTH = CANVAS_COLUMNS - 2,
    SETTLING_MILLISECONDS = 600
};

canvas *console_begin_screen(console *ui, const char *title, const char *remark)
{
    canvas *picture = &ui->drawing;
    int remark_column = CANVAS_COLUMNS - 1 - console_width(remark);
    canvas_clear(picture);
    canvas_fill(picture, (canvas_place){0, 0, CANVAS_COLUMNS}, CANVAS_BAR, " ");
    canvas_print(picture, (canvas_place){0, 1, remark_column - 2}, CANVAS_BAR, "%s", title);
    canvas_print(picture, (canvas_place){0, remark_column, CANVAS_COLUMNS}, CANVAS_BAR, "%s",
                 remark);
    ui->status_row = KEY_BAR_ROW - 1;
    ui->key_bar_end = 1;
    return picture;
}

void console_draw_seat(canvas *picture, int row, const char *name, const char *remark, bool due)
{
    char title[CONSOLE_TEXT_SIZE];
    snprintf(title, sizeof title, "%s%s", due ? "▶ " : "", name);
    canvas_heading(picture, (canvas_place){row, 0, CONSOLE_BAND_WIDTH},
                   due ? CANVAS_ACCENT : CANVAS_STRONG, title, remark);
}

void console_draw_note(canvas *picture, int row, int end, const char *title, const char *text)
{
    canvas_heading(picture, (canvas_place){row, CONSOLE_PANEL_COLUMN, CONSOLE_PANEL_WIDTH},
                   CANVAS_STRONG, title, "");
    canvas_paragraphs(picture,
                      (canvas_place){row + 1, CONSOLE_PANEL_COLUMN + 1, CONSOLE_PANEL_WIDTH - 1},
                      end - row - 1, CANVAS_PLAIN, text);
}

void console_draw_messages(console *ui, const char *prompt, const char *detail)
{
    canvas *picture = &ui->drawing;
    canvas_place line = {CONSOLE_BANDS_END + 1, 1, TEXT_WIDTH};
    ui->status_row = CONSOLE_BANDS_END;
    canvas_fill(picture, (canvas_place){CONSOLE_BANDS_END, 0, CANVAS_COLUMNS}, CANVAS_FAINT, "─");
    int notice_rows = canvas_paragraphs(
        picture, line, 2, ui->notice_is_refusal ? CANVAS_WARNING : CANVAS_PLAIN, ui->notice);
    line.row += notice_rows > 1 ? notice_rows : 1;
    canvas_print(picture, line, CANVAS_STRONG, "%s", prompt);
    if (++line.row < KEY_BAR_ROW)
        canvas_print(picture, line, CANVAS_ACCENT, "%s", detail);
}

void console_draw_key(console *ui, int key, const char *label, const char *meaning)
{
    canvas_place place = {KEY_BAR_ROW, ui->key_bar_end, CANVAS_COLUMNS};
    int width = canvas_print(&ui->drawing, place, CANVAS_ACCENT, "%s ", label);
    canvas_place rest = {place.row, place.column + width, CANVAS_COLUMNS};
    place.width = width + canvas_print(&ui->drawing, rest, CANVAS_PLAIN, "%s", meaning);
    canvas_make_clickable(&ui->drawing, place, key);
    ui->key_bar_end += place.width + 2;
}

void console_draw_enter_key(console *ui, const char *meaning)
{
    console_draw_key(ui, CONSOLE_KEY_ENTER, tr("Enter"), meaning);
}

void console_draw_quit_key(console *ui)
{
    console_draw_key(ui, 'q', "q", tr("quit"));
}

void console_draw_back_key(console *ui)
{
    console_draw_key(ui, 'q', "q", tr("back"));
}

void console_show(console *ui)
{
    ui->shown = ui->drawing;
    if (ui->known_keys[0] || ui->status[0]) {
        canvas_place line = {ui->status_row, 0, CANVAS_COLUMNS};
        canvas_fill(&ui->shown, line, CANVAS_PLAIN, " ");
        canvas_print(&ui->shown, line, CANVAS_WARNING, " %s",
                     ui->known_keys[0] ? ui->known_keys : ui->status);
    }
    console_window_draw(ui);
}

static bool key_leaves(int key)
{
    return key == 'q' || key == 'Q' || key == CONSOLE_KEY_ESCAPE;
}

bool console_key_goes_on(int key)
{
    return key == CONSOLE_KEY_ENTER || key == ' ' || key == CONSOLE_KEY_CLICK;
}

static console_reply read_key(console *ui, int *key, int milliseconds)
{
    *key = ui->held_key ? ui->held_key : console_window_key(ui, milliseconds);
    ui->held_key = CONSOLE_NO_KEY;
    ui->closed = ui->closed || *key == CONSOLE_KEY_HANG_UP;
    return ui->closed ? CONSOLE_CLOSED : CONSOLE_OK;
}

static console_reply tick_for_key(console *ui, int *key)
{
    console_reply reply = console_tick(ui);
    if (reply == CONSOLE_OK)
        reply = read_key(ui, key, CONSOLE_TICK_MILLISECONDS);
    if (reply == CONSOLE_OK && *key == CONSOLE_KEY_IGNORED)
        *key = CONSOLE_NO_KEY;
    return reply;
}

console_reply console_wait_raw_key(console *ui, int *key)
{
    console_reply reply = CONSOLE_OK;
    console_show(ui);
    for (*key = CONSOLE_NO_KEY; reply == CONSOLE_OK && *key == CONSOLE_NO_KEY;)
        reply = tick_for_key(ui, key);
    ui->known_keys[0] = '\0';
    return reply;
}

console_reply console_wait_key(console *ui, int *key)
{
    console_reply reply = console_wait_raw_key(ui, key);
    if (ui->notice_is_refusal)
        ui->notice[0] = '\0';
    if (*key >= 'A' && *key <= 'Z')
        *key += 'a' - 'A';
    return reply == CONSOLE_OK && key_leaves(*key) ? CONSOLE_BACK : reply;
}

/* The keypad's signs are easily brushed. Its minus is left out, being the 6 of a French keyboard.
 */
bool console_is_stray(int key)
{
    return key > ' ' && key != CONSOLE_KEY_BACKSPACE && key < CONSOLE_KEY_UP &&
           (key >= 0x80 || !strchr("+*/.,", key));
}

void console_refuse_key(console *ui, const char *keys)
{
    int key;
    snprintf(ui->known_keys, sizeof ui->known_keys, tr("That key does nothing here. Use: %s"),
             keys);
    while (!os_interrupted() && read_key(ui, &key, 0) == CONSOLE_OK && key != CONSOLE_NO_KEY)
        continue;
}

console_reply console_wait_to_go_on(console *ui)
{
    int key;
    console_reply reply;
    do
        reply = console_wait_key(ui, &key);
    while (reply == CONSOLE_OK && !console_key_goes_on(key));
    return reply;
}

console_reply console_settle(console *ui)
{
    console_show(ui);
    double end = os_now() + (double)SETTLING_MILLISECONDS / 1000.0;
    do {
        int key;
        console_reply reply = tick_for_key(ui, &key);
        if (reply != CONSOLE_OK)
            return reply;
        if (key != CONSOLE_KEY_ENTER && key != CONSOLE_KEY_CLICK)
            ui->held_key = key;
    } while (!ui->held_key && os_now() < end);
    return CONSOLE_OK;
}

/* A key that starts a move is held, so that one typed early is not played without its first
 * letter. Enter, spaces and clicks are dropped: they could make a move by themselves. */
static console_reply hold_key(console *ui, int key)
{
    if (key_leaves(key))
        return CONSOLE_BACK;
    if (console_is_stray(key) || (key >= CONSOLE_KEY_UP && key <= CONSOLE_KEY_RIGHT))
        ui->held_key = key;
    return CONSOLE_OK;
}

console_reply console_pause(console *ui, int milliseconds)
{
    int key = CONSOLE_NO_KEY;
    console_reply reply = CONSOLE_OK;
    console_show(ui);
    double end = os_now() + milliseconds / 1000.0;
    while (reply == CONSOLE_OK && key == CONSOLE_NO_KEY && os_now() < end)
        reply = tick_for_key(ui, &key);
    return reply == CONSOLE_CLOSED ? reply : hold_key(ui, key);
}

console_reply console_screen_keep_alive(console *ui)
{
    int key;
    console_reply reply = read_key(ui, &key, 0);
    return reply == CONSOLE_OK ? hold_key(ui, key) : reply;
}

console_reply console_screen_poll(console *ui)
{
    int key;
    console_reply reply;
    do
        reply = read_key(ui, &key, 0);
    while (reply == CONSOLE_OK && key != CONSOLE_NO_KEY && !key_leaves(key));
    return reply == CONSOLE_OK && key_leaves(key) ? CONSOLE_BACK : reply;
}

int console_turned_page(int page, int key)
{
    if (key == CONSOLE_KEY_LEFT || key == CONSOLE_KEY_UP)
        return page - (page > 0);
    return page + (console_key_goes_on(key) || key == CONSOLE_KEY_RIGHT || key == CONSOLE_KEY_DOWN);
}

int console_moved_cursor(int cursor, int count, int key)
{
    if (key == CONSOLE_KEY_LEFT || key == CONSOLE_KEY_UP)
        return cursor > 0 ? cursor - 1 : count - 1;
    if (key == CONSOLE_KEY_RIGHT || key == CONSOLE_KEY_DOWN || key == '\t')
        return cursor + 1 < count ? cursor + 1 : 0;
    return cursor;
}
