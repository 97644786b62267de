/* A hash map whose keys are words other than zero, such as sets of characters. */
#ifndef CPZ_ORDER_SET_MAP_H
#define CPZ_ORDER_SET_MAP_H

#include "core/bits.h"
#include "core/budget.h"

typedef struct cpz_set_entry {
    uint64_t key; /* zero in a free entry */
    union {
        void *value;
        uint64_t weight;
    };
} cpz_set_entry;

/* All zero is an empty map. */
typedef struct cpz_set_map {
    cpz_set_entry *entries;
    size_t capacity; /* a power of two */
    size_t count;
} cpz_set_map;

/* The key's entry, or the free one where it would go. The map must have entries. */
static inline cpz_set_entry *cpz_set_map_probe(const cpz_set_map *map, uint64_t key)
{
    size_t slot = (size_t)cpz_mix_bits(key);
    for (;; slot++) {
        cpz_set_entry *entry = &map->entries[slot & (map->capacity - 1)];
        if (entry->key == key || entry->key == 0)
            return entry;
    }
}

/* Where a search for the key starts, or NULL. */
static inline const cpz_set_entry *cpz_set_map_home(const cpz_set_map *map, uint64_t key)
{
    return map->entries ? &map->entries[cpz_mix_bits(key) & (map->capacity - 1)] : NULL;
}

/* The key's value, or NULL. */
static inline void *cpz_set_map_find(const cpz_set_map *map, uint64_t key)
{
    return map->entries ? cpz_set_map_probe(map, key)->value : NULL;
}

/* The key's entry, zeroed if it is new, and good until the next call; NULL as cpz_allocate. */
CPZ_CHECKED cpz_set_entry *cpz_set_map_enter(cpz_set_map *map, cpz_budget *budget, uint64_t key);

void cpz_set_map_clear(cpz_set_map *map, cpz_budget *budget);

#endif
