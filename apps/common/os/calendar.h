/* The date and the time of day. */
#ifndef OS_CALENDAR_H
#define OS_CALENDAR_H

#include <stdint.h>

enum {
    OS_DATE_SIZE = 32
};

int64_t os_seconds_since_1970(void);

/* "2026-12-31 23:59" in the user's time zone, or "" for a time that has no date. */
void os_format_date(char date[OS_DATE_SIZE], int64_t seconds_since_1970);

#endif
