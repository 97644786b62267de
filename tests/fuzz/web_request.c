/* Any request gets one JSON object, whose brackets and strings all close. */
#include "target.h"

#include "bridge/bridge.h"

#include <string.h>

static bool stop_long_work(void *context, uint64_t done, uint64_t total)
{
    (void)done;
    (void)total;
    return ++*(int *)context < 4;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_steps = 20000;
    options.max_memory = 1 << 20;
    options.progress = stop_long_work;
    options.progress_context = &(int){0};
    web_bridge *bridge = web_bridge_create(&options);
    const char *answer = web_bridge_answer(bridge, (const char *)data, size);
    REQUIRE(answer && answer[0] == '{');
    int depth = 0;
    bool in_string = false;
    for (const char *at = answer; *at; at++) {
        REQUIRE((unsigned char)*at >= ' ');
        if (*at == '\\')
            at++;
        else if (*at == '"')
            in_string = !in_string;
        else if (!in_string)
            depth += (strchr("{[", *at) != NULL) - (strchr("}]", *at) != NULL);
        REQUIRE((depth == 0) == (at[1] == '\0'));
    }
    web_bridge_destroy(bridge);
    return 0;
}
