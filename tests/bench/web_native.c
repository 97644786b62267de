/* Prints the milliseconds that the page's bridge takes over the request on standard input, when it
 * is built for this machine, and then its answer. */
#include "bridge/bridge.h"

#include <stdio.h>
#include <time.h>

int main(void)
{
    static char request[1 << 20];
    size_t length = fread(request, 1, sizeof request, stdin);
    web_bridge *bridge = web_bridge_create(&(cpz_options)CPZ_OPTIONS_INIT);
    if (!bridge)
        return 1;
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    const char *answer = web_bridge_answer(bridge, request, length);
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%f\n%s",
           (double)(end.tv_sec - start.tv_sec) * 1e3 + (double)(end.tv_nsec - start.tv_nsec) / 1e6,
           answer ? answer : "");
    web_bridge_destroy(bridge);
    return 0;
}
