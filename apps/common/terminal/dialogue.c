#include "terminal/dialogue.h"

#include "terminal/state.h"
#include "terminal/text.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* The terminal's second page has no scrollback. Where there is none, the erasing still works. */
#define ERASE "\033[H\033[2J"
#define OPEN_SECOND_PAGE "\033[?1049h"
#define CLOSE_SECOND_PAGE "\033[?1049l"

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
    fflush(stdout);
}

void console_skip_line(console *ui)
{
    console_say(ui, "%s", "");
}

/* False if nothing came in time. */
static bool feed_scanner(console_lines *lines, int milliseconds)
{
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) <= 0)
        return false;
    ssize_t length = read(STDIN_FILENO, lines->piece, sizeof lines->piece);
    if (length < 0 && (errno == EINTR || errno == EAGAIN))
        return false;
    lines->ended = length <= 0;
    if (lines->ended)
        cpz_scanner_finish(lines->scanner);
    else
        cpz_scanner_feed(lines->scanner, lines->piece, (size_t)length);
    return true;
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
        ui->lines.has_next = ui->lines.next[0] != '#' || isatty(STDIN_FILENO);
    } else if (status == CPZ_NO_MEMORY) {
        ui->closed = true;
    } else if (status == CPZ_BAD_INPUT) {
        console_refuse(ui, "%s", tr("that line is not plain text: arrow keys do not work here"));
    } else if (status != CPZ_END) {
        console_refuse_for(ui, &error);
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

/* On the private page Ctrl-Z waits, or the shell would come up under what is on it. */
static void hold_stops(int how)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    sigprocmask(how, &stop, NULL);
}

static bool stop_is_waiting(void)
{
    sigset_t waiting;
    return sigpending(&waiting) == 0 && sigismember(&waiting, SIGTSTP) == 1;
}

console_reply console_read(console *ui, char answer[CONSOLE_TEXT_SIZE], const char *format, ...)
{
    console_reply reply;
    while ((reply = console_tick(ui)) == CONSOLE_OK) {
        if (ui->lines.in_private && stop_is_waiting()) {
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
        if (fflush(stdout) != 0 || ui->manner.unattended ||
            !fetch_line(ui, CONSOLE_TICK_MILLISECONDS)) {
            ui->closed = true;
        } else if (ui->lines.has_next) {
            memcpy(answer, ui->lines.next, CONSOLE_TEXT_SIZE);
            ui->lines.has_next = false;
            /* A terminal has echoed the line feed itself. */
            ui->lines.prompting = !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO);
            break;
        }
    }
    finish_prompt(ui);
    return reply;
}

/* Other lines are left for the questions to come, and a script's end is met only by a question. */
console_reply console_dialogue_poll(console *ui)
{
    if (ui->manner.unattended)
        return CONSOLE_OK;
    bool typed = isatty(STDIN_FILENO);
    if (!fetch_line(ui, 0) && typed)
        ui->closed = true;
    if (ui->closed)
        return CONSOLE_CLOSED;
    bool leaving = ui->lines.has_next && console_request_in(ui->lines.next) == CONSOLE_BACK;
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

console_reply console_request_in(const char *answer)
{
    if (console_is_word(answer, TR_LATER("quit")))
        return CONSOLE_BACK;
    if (console_is_word(answer, TR_LATER("hint")))
        return CONSOLE_HINT;
    if (console_is_word(answer, TR_LATER("undo")))
        return CONSOLE_UNDO;
    return console_is_word(answer, TR_LATER("rules")) ? CONSOLE_RULES : CONSOLE_OK;
}

console_reply console_wait_for_enter(console *ui, const char *prompt)
{
    char answer[CONSOLE_TEXT_SIZE];
    console_reply reply = console_read(ui, answer, "%s", prompt);
    return reply == CONSOLE_OK && console_request_in(answer) == CONSOLE_BACK ? CONSOLE_BACK : reply;
}

bool console_output_can_be_erased(void)
{
    const char *type = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(type && strcmp(type, "dumb") == 0);
}

void console_begin_private(console *ui)
{
    ui->lines.in_private = true;
    hold_stops(SIG_BLOCK);
    if (console_output_can_be_erased())
        fputs(OPEN_SECOND_PAGE ERASE, stdout);
}

void console_end_private(console *ui)
{
    if (!ui->lines.in_private)
        return;
    ui->lines.in_private = false;
    if (console_output_can_be_erased())
        fputs(ERASE CLOSE_SECOND_PAGE, stdout);
    else if (isatty(STDIN_FILENO) || isatty(STDOUT_FILENO))
        for (int i = 0; i < LINES_THAT_HIDE; i++)
            putchar('\n');
    fflush(stdout);
    hold_stops(SIG_UNBLOCK);
}
