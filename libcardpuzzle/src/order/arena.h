/* Memory for many small objects that are all freed together. */
#ifndef CPZ_ORDER_ARENA_H
#define CPZ_ORDER_ARENA_H

#include "core/budget.h"

/* All zero is an empty arena. */
typedef struct cpz_arena {
    struct cpz_arena_chunk *newest;
    size_t left; /* bytes of the newest chunk */
} cpz_arena;

/* Zeroed and aligned for a pointer or a 64-bit word, or NULL as cpz_allocate gives it. */
CPZ_CHECKED void *cpz_arena_take(cpz_arena *arena, cpz_budget *budget, size_t size);

void cpz_arena_clear(cpz_arena *arena, cpz_budget *budget);

#endif
