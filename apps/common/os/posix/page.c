#include "os/page.h"

#include <stdio.h>

/* Where the terminal has one page only, the erasing still works. */
#define ERASE "\033[H\033[2J"

void os_open_second_page(void)
{
    fputs("\033[?1049h" ERASE, stdout);
}

void os_close_second_page(void)
{
    fputs(ERASE "\033[?1049l", stdout);
}
