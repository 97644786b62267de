/* Menus, questions and pages of text on the full screen. */
#include "terminal/state.h"
#include "terminal/text.h"

#include <stdio.h>
#include <string.h>

enum {
    BODY_ROW = 2,
    BODY_ROWS = 20,
    MARGIN = 3,
    BODY_WIDTH = CANVAS_COLUMNS - 2 * MARGIN,
    FIELD_WIDTH = 64,
    CONTROL_U = 21,
    MOST_PAGES = 8
};

static int draw_body(canvas *picture, int row, const char *text)
{
    return canvas_paragraphs(picture, (canvas_place){row, MARGIN, BODY_WIDTH},
                             BODY_ROW + BODY_ROWS - row, CANVAS_PLAIN, text);
}

static void draw_entries(canvas *picture, int row, const console_choices *choices, int cursor)
{
    int width = 0;
    for (int i = 0; i < choices->count; i++)
        if (console_width(choices->entries[i]) > width)
            width = console_width(choices->entries[i]);
    width += (int)strlen(" > 1    ");
    width = width < CANVAS_COLUMNS ? width : CANVAS_COLUMNS;
    for (int i = 0; i < choices->count; i++) {
        canvas_place line = {row + i, (CANVAS_COLUMNS - width) / 2, width};
        canvas_style style = i == cursor ? CANVAS_CURSOR : CANVAS_PLAIN;
        canvas_fill(picture, line, style, " ");
        canvas_print(picture, line, style, " %s %c  %s", i == cursor ? "▶" : " ",
                     console_key_of_entry(choices, i), choices->entries[i]);
        canvas_make_clickable(picture, line, console_key_of_entry(choices, i));
    }
}

static void draw_menu(console *ui, const console_choices *choices, console_picture banner,
                      int cursor)
{
    canvas *picture = console_begin_screen(ui, choices->title, "");
    int row = BODY_ROW;
    if (banner) {
        banner(picture, row);
        row += CANVAS_TILE_ROWS;
        row += row + 1 + choices->count < BODY_ROW + BODY_ROWS; /* a gap, if there is room */
    }
    if (choices->text && !strchr(choices->text, '\n') && console_width(choices->text) <= BODY_WIDTH)
        canvas_centre(picture, (canvas_place){row++, 0, CANVAS_COLUMNS}, CANVAS_PLAIN,
                      choices->text);
    else if (choices->text)
        row += draw_body(picture, row, choices->text);
    draw_entries(picture, row + (row + choices->count < BODY_ROW + BODY_ROWS), choices, cursor);
    console_draw_key(ui, CONSOLE_KEY_DOWN, console_name_keys(choices, "↑↓ 1-%c").text,
                     tr("choose"));
    console_draw_enter_key(ui, tr("accept"));
    if (banner)
        console_draw_quit_key(ui);
    else
        console_draw_back_key(ui);
}

console_reply console_screen_choose(console *ui, int *choice, const console_choices *choices,
                                    console_picture banner)
{
    for (;;) {
        int key;
        draw_menu(ui, choices, banner, *choice);
        console_reply reply = console_wait_key(ui, &key);
        if (reply != CONSOLE_OK || key == CONSOLE_KEY_ENTER || key == ' ')
            return reply;
        if (console_entry_of_key(choices, key) >= 0) {
            *choice = console_entry_of_key(choices, key);
            return CONSOLE_OK;
        }
        if (console_is_stray(key))
            console_refuse_key(ui, console_name_keys(choices, "1-%c").text);
        *choice = console_moved_cursor(*choice, choices->count, key);
    }
}

static void draw_question(console *ui, const char *question, const char *typed, const char *usual)
{
    canvas *picture = console_begin_screen(ui, "", "");
    canvas_place field = {7, (CANVAS_COLUMNS - FIELD_WIDTH) / 2, FIELD_WIDTH};
    field.row += canvas_paragraphs(picture, field, 6, CANVAS_STRONG, question) + 1;
    const char *tail = typed;
    while (console_width(tail) >= FIELD_WIDTH)
        console_next_character(&tail);
    int width = canvas_print(picture, field, CANVAS_ACCENT, "%s", tail);
    canvas_print(picture, (canvas_place){field.row, field.column + width, 1}, CANVAS_CURSOR, "_");
    field.row++;
    canvas_fill(picture, field, CANVAS_FAINT, "─");
    field.row++;
    if (*usual && !*typed)
        canvas_print(picture, field, CANVAS_PLAIN, tr("Enter alone gives: %s"), usual);
    console_draw_enter_key(ui, tr("accept"));
    console_draw_key(ui, CONSOLE_KEY_ESCAPE, "Esc", tr("back"));
}

console_reply console_screen_ask(console *ui, char *answer, size_t size, const char *question,
                                 const char *usual)
{
    answer[0] = '\0';
    for (;;) {
        int key;
        draw_question(ui, question, answer, usual);
        ui->takes_paste = true;
        console_reply reply = console_wait_raw_key(ui, &key);
        ui->takes_paste = false;
        if (reply != CONSOLE_OK || key == CONSOLE_KEY_ENTER)
            return reply;
        if (key == CONSOLE_KEY_ESCAPE)
            return CONSOLE_BACK;
        if (key == CONSOLE_KEY_BACKSPACE)
            console_drop_last_character(answer);
        else if (key == CONTROL_U)
            answer[0] = '\0';
        else if (key >= ' ' && key < CONSOLE_KEY_UP)
            console_append_character(answer, size, (uint32_t)key);
    }
}

static void draw_page(console *ui, const console_page *page, int index, int count)
{
    char place[CONSOLE_TEXT_SIZE] = "";
    if (count > 1)
        snprintf(place, sizeof place, tr("Page %d of %d"), index + 1, count);
    canvas *picture = console_begin_screen(ui, page->title, place);
    int rows = draw_body(picture, BODY_ROW, page->text);
    if (page->illustration)
        page->illustration(picture, BODY_ROW + rows + 1);
    console_draw_enter_key(ui, index + 1 < count ? tr("next") : tr("go on"));
    if (index > 0)
        console_draw_key(ui, CONSOLE_KEY_LEFT, "←", tr("previous"));
    if (count > 1)
        console_draw_back_key(ui);
}

console_reply console_screen_read(console *ui, const console_page *pages, int count)
{
    for (int index = 0; index < count;) {
        int key;
        draw_page(ui, &pages[index], index, count);
        console_reply reply = console_wait_key(ui, &key);
        if (reply != CONSOLE_OK)
            return reply == CONSOLE_BACK ? CONSOLE_OK : reply;
        index = console_turned_page(index, key);
    }
    return CONSOLE_OK;
}

console_reply console_screen_tell(console *ui, const char *title, const char *text)
{
    char safe[CONSOLE_PAGE_SIZE];
    console_page pages[MOST_PAGES] = {{title, safe, NULL}};
    int count = 1;
    console_make_safe(safe, sizeof safe, text, ui->manner.ascii);
    const char *rest = safe;
    for (int rows = 1; *rest && count < MOST_PAGES; rows++) {
        char line[CONSOLE_TEXT_SIZE];
        console_next_line(line, sizeof line, &rest, BODY_WIDTH);
        if (rows >= BODY_ROWS && *rest && strchr(" \n", rest[-1])) {
            safe[rest - safe - 1] = '\0';
            pages[count++] = (console_page){title, rest, NULL};
            rows = 0;
        }
    }
    return console_screen_read(ui, pages, count);
}

void console_screen_wait(console *ui, const char *title, const char *text)
{
    draw_body(console_begin_screen(ui, title, ""), BODY_ROW, text);
    console_draw_back_key(ui);
    console_show(ui);
}
