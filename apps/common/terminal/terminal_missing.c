#include "terminal/terminal.h"

#include "cli/language.h"

cli_exit console_terminal_open(void)
{
    return cli_fail(NULL,
                    tr("this build has no full screen: install libncurses-dev and build again"));
}

void console_terminal_close(void)
{
}

console_size console_terminal_size(void)
{
    return (console_size){0, 0};
}

void console_terminal_draw(const canvas *picture, console_size margin)
{
    (void)picture, (void)margin;
}

console_event console_terminal_event(int milliseconds)
{
    (void)milliseconds;
    return (console_event){.key = CONSOLE_KEY_HANG_UP};
}
