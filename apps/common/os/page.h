/* A terminal's *second page* has no scrollback, so what was shown on it can be taken away. */
#ifndef OS_PAGE_H
#define OS_PAGE_H

/* Standard output, which must be a terminal, goes to a blank second page between these two. */
void os_open_second_page(void);
void os_close_second_page(void);

#endif
