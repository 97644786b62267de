#include "order/arena.h"

enum {
    SMALLEST_CHUNK = 1 << 12,
    LARGEST_CHUNK = 1 << 20,
    ALIGNMENT = sizeof(uint64_t)
};

typedef struct cpz_arena_chunk {
    struct cpz_arena_chunk *older;
    size_t size;
    _Alignas(ALIGNMENT) char bytes[];
} chunk;

void *cpz_arena_take(cpz_arena *arena, cpz_budget *budget, size_t size)
{
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->newest || size > arena->left) {
        size_t grown = arena->newest ? arena->newest->size * 2 : SMALLEST_CHUNK;
        grown = grown < LARGEST_CHUNK ? grown : LARGEST_CHUNK;
        grown = grown > size ? grown : size;
        chunk *fresh = cpz_allocate(budget, 1, sizeof *fresh + grown);
        if (!fresh)
            return NULL;
        fresh->older = arena->newest;
        fresh->size = grown;
        *arena = (cpz_arena){fresh, grown};
    }
    void *taken = arena->newest->bytes + (arena->newest->size - arena->left);
    arena->left -= size;
    return taken;
}

void cpz_arena_clear(cpz_arena *arena, cpz_budget *budget)
{
    while (arena->newest) {
        chunk *newest = arena->newest;
        *arena = (cpz_arena){newest->older, 0};
        cpz_release(budget, newest, 1, sizeof *newest + newest->size);
    }
}
