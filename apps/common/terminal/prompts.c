#include "terminal/prompts.h"

#include "terminal/dialogue.h"
#include "terminal/state.h"
#include "terminal/text.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_PAGES = 8
};

static console_reply choose_by_number(console *ui, int *choice, const console_choices *choices,
                                      bool main_menu)
{
    console_skip_line(ui);
    console_say(ui, "%s", choices->title);
    if (choices->text)
        console_say(ui, "%s", choices->text);
    for (int i = 0; i < choices->count; i++)
        console_say(ui, "%d. %s", i + 1, choices->entries[i]);
    for (;;) {
        char answer[CONSOLE_TEXT_SIZE];
        uint64_t number = (uint64_t)*choice + 1;
        console_reply reply =
            console_read(ui, answer, tr("Choose 1 to %d [%d]:"), choices->count, *choice + 1);
        if (reply != CONSOLE_OK)
            return reply;
        if (console_request_in(answer) == CONSOLE_BACK)
            return CONSOLE_BACK;
        if ((!*answer || cli_parse_number(answer, &number)) && number >= 1 &&
            number <= (uint64_t)choices->count) {
            *choice = (int)number - 1;
            return CONSOLE_OK;
        }
        console_refuse(ui, tr("'%s' is not a number from 1 to %d"), answer, choices->count);
        if (main_menu && !isdigit((unsigned char)*answer))
            console_say(ui, "%s",
                        tr("Choose whom to play first, with 1 or 2. Names are asked for next."));
    }
}

console_reply console_choose_under(console *ui, int *choice, const console_choices *choices,
                                   console_picture banner)
{
    return ui->manner.plain ? choose_by_number(ui, choice, choices, banner != NULL)
                            : console_screen_choose(ui, choice, choices, banner);
}

console_reply console_choose(console *ui, int *choice, const console_choices *choices)
{
    return console_choose_under(ui, choice, choices, NULL);
}

console_reply console_ask(console *ui, char *answer, size_t size, const char *question,
                          const char *usual)
{
    char typed[CONSOLE_TEXT_SIZE];
    char line[CONSOLE_TEXT_SIZE];
    console_reply reply = !ui->manner.plain
                              ? console_screen_ask(ui, typed, sizeof typed, question, usual)
                          : *usual ? console_read(ui, typed, "%s [%s]", question, usual)
                                   : console_read(ui, typed, "%s", question);
    if (reply != CONSOLE_OK)
        return reply;
    /* Only the whole word leaves: Q could be a name. */
    if (ui->manner.plain && strlen(typed) > 1 && console_request_in(typed) == CONSOLE_BACK)
        return CONSOLE_BACK;
    console_make_line(line, sizeof line, typed);
    if (!*line)
        console_make_line(line, sizeof line, usual);
    console_make_line(answer, size, line);
    return CONSOLE_OK;
}

void console_show_waiting(console *ui, const char *title, const char *text)
{
    if (ui->manner.plain)
        console_say(ui, "%s\n%s", title, text);
    else
        console_screen_wait(ui, title, text);
}

console_reply console_tell(console *ui, const char *title, const char *text)
{
    if (!ui->manner.plain)
        return console_screen_read(ui, &(console_page){title, text, NULL}, 1);
    console_say(ui, "\n%s\n%s", title, text);
    return CONSOLE_OK;
}

static void say_page(console *ui, const console_page *page)
{
    console_say(ui, "\n%s", page->title);
    for (const char *rest = page->text; *rest;) {
        char line[CONSOLE_TEXT_SIZE];
        console_next_line(line, sizeof line, &rest, CANVAS_COLUMNS - 1);
        console_say(ui, "%s", line);
    }
}

console_reply console_read_pages(console *ui, const console_page *pages, int count)
{
    console_page translated[MOST_PAGES];
    count = count < MOST_PAGES ? count : MOST_PAGES;
    for (int i = 0; i < count; i++)
        translated[i] =
            (console_page){tr(pages[i].title), tr(pages[i].text), pages[i].illustration};
    if (!ui->manner.plain)
        return console_screen_read(ui, translated, count);
    for (int i = 0; i < count; i++)
        say_page(ui, &translated[i]);
    return CONSOLE_OK;
}
