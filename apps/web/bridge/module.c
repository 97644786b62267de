/* What the WebAssembly module adds to the bridge: its budget, and progress sent to the page. */
#include "bridge.h"

enum {
    MOST_MEMORY = 1 << 30 /* browsers on phones grant little more */
};

/* The page supplies this. `total` is 0 where it is not known. */
void web_show_progress(double done, double total);

web_bridge *web_module_start(void);

static bool watch(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    web_show_progress((double)done, (double)total);
    return true;
}

web_bridge *web_module_start(void)
{
    cpz_options options = CPZ_OPTIONS_INIT;
    options.max_memory = MOST_MEMORY;
    options.progress = watch;
    return web_bridge_create(&options);
}
