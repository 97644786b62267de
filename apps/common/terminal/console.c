#include "terminal/console.h"

#include "cli/system.h"
#include "terminal/charset.h"
#include "terminal/dialogue.h"
#include "terminal/state.h"
#include "terminal/text.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const int closing_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t caught_signal;

static void catch_signal(int number)
{
    caught_signal = number;
}

/* A signal that was ignored from the start, as under nohup, stays ignored. */
static void handle_closing_signals(void (*handler)(int))
{
    for (size_t i = 0; i < sizeof closing_signals / sizeof *closing_signals; i++) {
        struct sigaction action = {.sa_handler = handler};
        struct sigaction old;
        sigemptyset(&action.sa_mask);
        if (sigaction(closing_signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(closing_signals[i], &action, NULL);
    }
}

console_manner console_manner_of(const cli_arguments *arguments)
{
    return (console_manner){.plain = cli_given(arguments, "plain"),
                            .ascii = cli_given(arguments, "ascii")};
}

console *console_open(console_manner manner)
{
    console *ui = calloc(1, sizeof *ui);
    if (!ui || cpz_scanner_create(&ui->lines.scanner, CONSOLE_TEXT_SIZE - 1, NULL) != CPZ_OK) {
        free(ui);
        cli_report(NULL, CPZ_NO_MEMORY, NULL);
        return NULL;
    }
    bool utf8 = console_charset_load() && console_charset_is_utf8();
    manner.ascii = manner.ascii || (isatty(STDOUT_FILENO) && !utf8);
    handle_closing_signals(catch_signal);
    manner.plain = manner.plain || manner.unattended || !isatty(STDIN_FILENO) ||
                   !console_output_can_be_erased();
    const char *obstacle = manner.plain ? NULL : console_terminal_open();
    manner.plain = manner.plain || obstacle;
    ui->manner = manner;
    ui->drawing.ascii = manner.ascii;
    if (obstacle)
        console_warn(ui, "%s", obstacle);
    else if (!manner.plain)
        console_begin_screen(ui, "", "");
    return ui;
}

static void give_warning(console *ui)
{
    if (ui->warning[0])
        cli_message("%s", ui->warning);
    ui->warning[0] = '\0';
}

void console_warn(console *ui, const char *format, ...)
{
    char text[CONSOLE_PAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    console_make_safe(ui->warning, sizeof ui->warning, text, ui->manner.ascii);
    if (ui->manner.plain)
        give_warning(ui);
}

void console_close(console *ui)
{
    if (ui->manner.plain)
        console_end_private(ui);
    else
        console_terminal_close();
    fflush(stdout);
    give_warning(ui);
    cpz_scanner_destroy(ui->lines.scanner);
    free(ui);
    handle_closing_signals(SIG_DFL);
    if (caught_signal)
        raise(caught_signal);
}

bool console_is_full_screen(const console *ui)
{
    return !ui->manner.plain;
}

console_reply console_tick(console *ui)
{
    if (caught_signal || ui->closed)
        return CONSOLE_CLOSED;
    return !ui->watcher || ui->watcher(ui->watcher_context) ? CONSOLE_OK : CONSOLE_INTERRUPTED;
}

void console_watch(console *ui, console_watcher watcher, void *context)
{
    ui->watcher = watcher;
    ui->watcher_context = context;
}

console_reply console_poll(console *ui)
{
    console_reply reply = console_tick(ui);
    if (reply != CONSOLE_OK)
        return reply;
    return ui->manner.plain ? console_dialogue_poll(ui) : console_screen_poll(ui);
}

console_reply console_keep_alive(console *ui)
{
    double now = cli_now();
    if (now < ui->next_keep_alive)
        return CONSOLE_OK;
    ui->next_keep_alive = now + CONSOLE_TICK_MILLISECONDS / 1000.0;
    console_reply reply = console_tick(ui);
    return reply != CONSOLE_OK || ui->manner.plain ? reply : console_screen_keep_alive(ui);
}

void console_set_status(console *ui, const char *status)
{
    if (strncmp(ui->status, status, sizeof ui->status - 1) == 0)
        return;
    snprintf(ui->status, sizeof ui->status, "%s", status);
    if (!ui->manner.plain)
        console_show(ui);
    else if (*status)
        console_say(ui, "%s", status);
}

__attribute__((format(printf, 3, 0))) static void post(console *ui, bool refusal,
                                                       const char *format, va_list values)
{
    vsnprintf(ui->notice, sizeof ui->notice, format, values);
    ui->notice_is_refusal = refusal;
    if (refusal)
        memcpy(ui->notice, console_as_sentence(ui->notice).text, sizeof ui->notice);
    if (ui->manner.plain && ui->notice[0])
        console_say(ui, "%s", ui->notice);
}

void console_notice(console *ui, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    post(ui, false, format, values);
    va_end(values);
}

void console_refuse(console *ui, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    post(ui, true, format, values);
    va_end(values);
}

void console_refuse_for(console *ui, const cpz_error *error)
{
    char cause[CLI_CAUSE_SIZE];
    console_refuse(ui, "%s", cli_word_error(cause, error));
}

void console_clean_name(char name[CONSOLE_NAME_SIZE], const char *text)
{
    char line[CONSOLE_NAME_SIZE];
    console_make_line(line, sizeof line, text);
    line[console_fitting_length(line, CONSOLE_NAME_COLUMNS)] = '\0';
    console_make_line(name, CONSOLE_NAME_SIZE, console_width(line) > 0 ? line : "");
}
