#include "terminal/prompts.h"

#include "terminal/dialogue.h"
#include "terminal/state.h"
#include "terminal/text.h"

#include <ctype.h>
#include <string.h>

static console_reply choose_by_key(console *ui, int *choice, const console_choices *choices,
                                   bool main_menu)
{
    console_phrase keys = console_name_keys(choices, tr("1 to %c"));
    console_skip_line(ui);
    console_say(ui, "%s", choices->title);
    if (choices->text)
        console_say(ui, "%s", choices->text);
    for (int i = 0; i < choices->count; i++)
        console_say(ui, "%c. %s", console_key_of_entry(choices, i), choices->entries[i]);
    for (;;) {
        char answer[CONSOLE_TEXT_SIZE];
        console_reply reply = console_read(ui, answer, tr("Choose %s [%c]:"), keys.text,
                                           console_key_of_entry(choices, *choice));
        if (reply != CONSOLE_OK || !*answer)
            return reply;
        if (console_asks_to_leave(answer))
            return CONSOLE_BACK;
        const char *key = answer + strspn(answer, "0");
        int entry = *key && !key[1] ? console_entry_of_key(choices, tolower((uint8_t)*key)) : -1;
        if (entry >= 0) {
            *choice = entry;
            return CONSOLE_OK;
        }
        console_refuse(ui, tr("'%s' is not one of the choices, %s"), answer, keys.text);
        if (main_menu && !isdigit((unsigned char)*answer))
            console_say(ui, "%s", tr("Choose whom to play first, with 1 or 2."));
    }
}

console_reply console_choose_under(console *ui, int *choice, const console_choices *choices,
                                   console_picture banner)
{
    return ui->manner.plain ? choose_by_key(ui, choice, choices, banner != NULL)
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
    if (ui->manner.plain && strlen(typed) > 1 && console_asks_to_leave(typed))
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
        return console_screen_tell(ui, title, text);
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
    if (!ui->manner.plain)
        return console_screen_read(ui, pages, count);
    for (int i = 0; i < count; i++)
        say_page(ui, &pages[i]);
    return CONSOLE_OK;
}
