/* The second page is a screen buffer, which every console has; not all understand escape codes. */
#include "os/page.h"

#include "os/windows/native.h"

static int first_page = -1;

static void show(int page)
{
    fflush(stdout);
    _dup2(page, _fileno(stdout));
    _close(page);
    SetConsoleActiveScreenBuffer(os_handle_of(stdout));
}

void os_open_second_page(void)
{
    HANDLE page =
        CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                  NULL, CONSOLE_TEXTMODE_BUFFER, NULL);
    if (page == INVALID_HANDLE_VALUE)
        return;
    first_page = _dup(_fileno(stdout));
    show(_open_osfhandle((intptr_t)page, 0));
}

void os_close_second_page(void)
{
    if (first_page >= 0)
        show(first_page);
    first_page = -1;
}
