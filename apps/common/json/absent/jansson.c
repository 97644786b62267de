#include <jansson.h>

#include <stddef.h>

void *json_absent_pointer(int unused, ...)
{
    (void)unused;
    return NULL;
}

int json_absent_failure(int unused, ...)
{
    (void)unused;
    return -1;
}

unsigned json_absent_size(int unused, ...)
{
    (void)unused;
    return 0;
}
