#include "terminal/dialogue.h"

#include "os/file.h"
#include "os/interrupt.h"
#include "os/page.h"
#include "terminal/state.h"
#include "terminal/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINES_THAT_HIDE = 100
};

static void finish_prompt(console *ui)
{
    if (ui->lines.prompting)
        putchar('\n');
    ui->lines.prompting = false;
}

__attribute__((format(printf, 2, 0))) static void print(console *ui, const char *format,
                                                        va_list values)
{
    char text[CONSOLE_PAGE_SIZE];
    char safe[CONSOLE_PAGE_SIZE];
    vsnprintf(text, sizeof text, format, values);
    console_make_safe(safe, sizeof safe, text, ui->manner.ascii);
    finish_prompt(ui);
    fputs(safe, stdout);
}

void console_say(console *ui, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print(ui, format, values);
    va_end(values);
    putchar('\n');
    cli_flush();
}

void console_skip_line(console *ui)
{
    console_say(ui, "%s", "");
}

/* False if nothing came in time. */
static bool feed_scanner(console_lines *lines, int milliseconds)
{
    ptrdiff_t length = os_read(stdin, lines->piece, sizeof lines->piece, milliseconds);
    if (length < 0 && errno == EAGAIN)
        return false;
    lines->ended = length <= 0;
    if (lines->ended)
        cpz_scanner_finish(lines->scanner);
    else
        cpz_scanner_feed(lines->scanner, lines->piece, (size_t)length);
    return true;
}

static void say_cause(console *ui, const char *cause)
{
    console_say(ui, "%s", console_as_sentence(cause).text);
}

/* Whether the scanner had a line, or else the refusal of one, which is reported. */
static bool scan_line(console *ui)
{
    cpz_line line;
    cpz_error error;
    cpz_status status = cpz_scanner_next(ui->lines.scanner, &line, &error);
    if (status == CPZ_OK) {
        console_make_line(ui->lines.next, sizeof ui->lines.next, line.text);
        /* A script may have comments. Its blank lines count: they are the Enter key. */
        ui->lines.has_next = ui->lines.next[0] != '#' || os_is_terminal(stdin);
    } else if (status == CPZ_NO_MEMORY) {
        console_check(ui, cli_report(NULL, status, NULL));
    } else if (status == CPZ_BAD_INPUT) {
        say_cause(ui, tr("that line is not plain text: arrow keys do not work here"));
    } else if (status != CPZ_END) {
        char cause[CLI_CAUSE_SIZE];
        say_cause(ui, cli_word_error(cause, &error));
    }
    return status != CPZ_END;
}

/* Waits a little for a line. False once the input is over. */
static bool fetch_line(console *ui, int milliseconds)
{
    if (ui->lines.has_next || scan_line(ui))
        return true;
    if (ui->lines.ended)
        return false;
    if (feed_scanner(&ui->lines, milliseconds))
        scan_line(ui);
    return true;
}

console_reply console_read(console *ui, char answer[CONSOLE_TEXT_SIZE], const char *format, ...)
{
    console_reply reply;
    while ((reply = console_tick(ui)) == CONSOLE_OK) {
        if (ui->lines.in_private && os_suspension_waits()) {
            reply = CONSOLE_INTERRUPTED;
            break;
        }
        /* The question is put again after any news that came in between. */
        if (!ui->lines.prompting) {
            va_list values;
            va_start(values, format);
            print(ui, format, values);
            va_end(values);
            putchar(' ');
            ui->lines.prompting = true;
        }
        if (!cli_flush() || ui->manner.unattended || !fetch_line(ui, CONSOLE_TICK_MILLISECONDS)) {
            ui->closed = true;
        } else if (ui->lines.has_next) {
            memcpy(answer, ui->lines.next, CONSOLE_TEXT_SIZE);
            ui->lines.has_next = false;
            /* A terminal has echoed the line feed itself. */
            ui->lines.prompting = !os_is_terminal(stdin) || !os_is_terminal(stdout);
            break;
        }
    }
    finish_prompt(ui);
    return reply;
}

/* Other lines are left for the questions to come, and a script's end is met only by a question. */
console_reply console_dialogue_poll(console *ui)
{
    /* Nobody can see a question, or a join code, that could not be written. */
    ui->closed = ui->closed || !cli_flush();
    if (ui->manner.unattended)
        return ui->closed ? CONSOLE_CLOSED : CONSOLE_OK;
    bool typed = os_is_terminal(stdin);
    if (!fetch_line(ui, 0) && typed)
        ui->closed = true;
    if (ui->closed)
        return CONSOLE_CLOSED;
    bool leaving = ui->lines.has_next && console_asks_to_leave(ui->lines.next);
    if (leaving || (typed && !ui->lines.next[0]))
        ui->lines.has_next = false;
    return leaving ? CONSOLE_BACK : CONSOLE_OK;
}

bool console_is_word(const char *answer, const char *word)
{
    return strcasecmp(answer, word) == 0 || strcasecmp(answer, tr(word)) == 0 ||
           (tolower((unsigned char)answer[0]) == word[0] && !answer[1]);
}

bool console_asks_for_help(const char *answer)
{
    return strcmp(answer, "?") == 0 ||
           (answer[0] && answer[1] && console_is_word(answer, TR_LATER("help")));
}

bool console_asks_to_leave(const char *answer)
{
    return console_is_word(answer, TR_LATER("quit"));
}

console_reply console_wait_for_enter(console *ui, const char *prompt)
{
    char answer[CONSOLE_TEXT_SIZE];
    console_reply reply = console_read(ui, answer, "%s", prompt);
    return reply == CONSOLE_OK && console_asks_to_leave(answer) ? CONSOLE_BACK : reply;
}

bool console_output_can_be_erased(void)
{
    const char *type = getenv("TERM");
    return os_is_terminal(stdout) && !(type && strcmp(type, "dumb") == 0);
}

void console_begin_private(console *ui)
{
    ui->lines.in_private = true;
    /* Or the shell would come up under what is on the private page. */
    os_hold_suspension(true);
    if (console_output_can_be_erased())
        os_open_second_page();
}

void console_end_private(console *ui)
{
    if (!ui->lines.in_private)
        return;
    ui->lines.in_private = false;
    if (console_output_can_be_erased())
        os_close_second_page();
    else if (os_is_terminal(stdin) || os_is_terminal(stdout))
        for (int i = 0; i < LINES_THAT_HIDE; i++)
            putchar('\n');
    cli_flush();
    os_hold_suspension(false);
}
