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
    if (first_page < 0)
        return;
    /* Wine would leave the page's text on the terminal. */
    CONSOLE_SCREEN_BUFFER_INFO page = {0};
    HANDLE output = os_handle_of(stdout);
    DWORD count;
    fflush(stdout);
    GetConsoleScreenBufferInfo(output, &page);
    DWORD cells = (DWORD)(page.dwSize.X * page.dwSize.Y);
    FillConsoleOutputCharacterW(output, ' ', cells, (COORD){0, 0}, &count);
    FillConsoleOutputAttribute(output, page.wAttributes, cells, (COORD){0, 0}, &count);
    show(first_page);
    first_page = -1;
}
