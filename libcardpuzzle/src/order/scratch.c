#include "order/scratch.h"

typedef struct cpz_scratch_block {
    struct cpz_scratch_block *older;
    size_t size;
    _Alignas(max_align_t) char bytes[];
} block;

void *cpz_scratch_take(cpz_scratch *scratch, size_t count, size_t item_size)
{
    if (scratch->status != CPZ_OK)
        return NULL;
    size_t size = count <= PTRDIFF_MAX / item_size ? sizeof(block) + count * item_size : SIZE_MAX;
    block *taken = cpz_allocate(scratch->budget, size, 1);
    if (!taken) {
        scratch->status = scratch->budget->failure;
        return NULL;
    }
    taken->older = scratch->newest;
    taken->size = size;
    scratch->newest = taken;
    return taken->bytes;
}

cpz_status cpz_scratch_clear(cpz_scratch *scratch)
{
    for (block *newest = scratch->newest; newest;) {
        block *older = newest->older;
        cpz_release(scratch->budget, newest, newest->size, 1);
        newest = older;
    }
    scratch->newest = NULL;
    return scratch->status;
}
