#include "terminal/state.h"

#include "os/interrupt.h"

console_reply console_check(console *ui, cli_exit status)
{
    if (status == CLI_DONE)
        return CONSOLE_OK;
    ui->failure = status;
    ui->closed = true;
    return CONSOLE_CLOSED;
}

bool console_is_full_screen(const console *ui)
{
    return !ui->manner.plain;
}

console_reply console_tick(console *ui)
{
    if (os_interrupted() || ui->closed)
        return CONSOLE_CLOSED;
    return !ui->watcher || ui->watcher(ui->watcher_context) ? CONSOLE_OK : CONSOLE_INTERRUPTED;
}

void console_watch(console *ui, console_watcher watcher, void *context)
{
    ui->watcher = watcher;
    ui->watcher_context = context;
}
