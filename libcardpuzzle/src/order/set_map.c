#include "order/set_map.h"

enum {
    FIRST_CAPACITY = 8,
    HUGE_CAPACITY = 1 << 24
};

static bool grow(cpz_set_map *map, cpz_budget *budget)
{
    cpz_set_map grown = {.capacity = map->capacity ? map->capacity * 2 : FIRST_CAPACITY,
                         .count = map->count};
    grown.entries = cpz_allocate(budget, grown.capacity, sizeof *grown.entries);
    if (!grown.entries)
        return false;
    for (size_t slot = 0; slot < map->capacity; slot++)
        if (map->entries[slot].key)
            *cpz_set_map_probe(&grown, map->entries[slot].key) = map->entries[slot];
    cpz_set_map_clear(map, budget);
    *map = grown;
    return true;
}

cpz_set_entry *cpz_set_map_enter(cpz_set_map *map, cpz_budget *budget, uint64_t key)
{
    /* A huge map is kept fuller, since it is memory that ends a hard count. */
    size_t spare = map->capacity / (map->capacity < HUGE_CAPACITY ? 2 : 4);
    if (map->count >= map->capacity - spare && !grow(map, budget))
        return NULL;
    cpz_set_entry *entry = cpz_set_map_probe(map, key);
    map->count += entry->key == 0;
    entry->key = key;
    return entry;
}

void cpz_set_map_clear(cpz_set_map *map, cpz_budget *budget)
{
    cpz_release(budget, map->entries, map->capacity, sizeof *map->entries);
    *map = (cpz_set_map){0};
}
