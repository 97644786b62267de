#include "terminal/terminal.h"

#include "cli/language.h"

const char *console_terminal_open(void)
{
    return tr("this build has no full screen: install libncurses-dev and build again");
}

void console_terminal_close(void)
{
}

void console_terminal_show(const canvas *picture)
{
    (void)picture;
}

int console_terminal_key(int milliseconds)
{
    (void)milliseconds;
    return CONSOLE_KEY_HANG_UP;
}
