#include "os/calendar.h"

#include <time.h>

int64_t os_seconds_since_1970(void)
{
    return time(NULL);
}

void os_format_date(char date[OS_DATE_SIZE], int64_t seconds_since_1970)
{
    const struct tm *local = localtime(&(time_t){(time_t)seconds_since_1970});
    if (!local || strftime(date, OS_DATE_SIZE, "%Y-%m-%d %H:%M", local) == 0)
        date[0] = '\0';
}
