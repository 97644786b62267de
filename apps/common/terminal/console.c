#include "terminal/console.h"

#include "os/characters.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "terminal/dialogue.h"
#include "terminal/state.h"
#include "terminal/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

console_manner console_manner_of(const cli_arguments *arguments)
{
    return (console_manner){.plain = cli_given(arguments, "plain"),
                            .ascii = cli_given(arguments, "ascii")};
}

cli_exit console_open(console **opened, console_manner manner)
{
    console *ui = *opened = calloc(1, sizeof *ui);
    if (!ui || cpz_scanner_create(&ui->lines.scanner, CONSOLE_TEXT_SIZE - 1, NULL) != CPZ_OK) {
        free(ui);
        return cli_report(NULL, CPZ_NO_MEMORY, NULL);
    }
    manner.ascii = (!os_load_characters() && os_is_terminal(stdout)) || manner.ascii;
    os_hold_interrupts();
    manner.plain = manner.plain || manner.unattended || !os_is_terminal(stdin) ||
                   !console_output_can_be_erased() || console_terminal_open() != CLI_DONE;
    ui->manner = manner;
    ui->drawing.ascii = manner.ascii;
    if (!manner.plain) {
        cli_hold_messages(&ui->messages);
        ui->shown = *console_begin_screen(ui, "", "");
    }
    return CLI_DONE;
}

cli_exit console_close(console *ui)
{
    cli_exit failure = ui->failure;
    if (ui->manner.plain) {
        console_end_private(ui);
    } else {
        console_terminal_close();
        cli_release_messages(&ui->messages);
        cli_repeat_messages(&ui->messages);
    }
    cli_flush();
    cpz_scanner_destroy(ui->lines.scanner);
    free(ui);
    os_release_interrupts();
    return failure;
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
    double now = os_now();
    if (now < ui->next_keep_alive)
        return CONSOLE_OK;
    ui->next_keep_alive = now + (double)CONSOLE_TICK_MILLISECONDS / 1000.0;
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
