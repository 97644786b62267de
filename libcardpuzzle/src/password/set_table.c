#include "password/set_table.h"

enum {
    FIRST_CAPACITY = 8
};

static bool grow(cpz_set_table *table, cpz_budget *budget)
{
    cpz_set_table grown = {.capacity = table->capacity ? table->capacity * 2 : FIRST_CAPACITY,
                           .count = table->count};
    grown.entries = cpz_allocate(budget, grown.capacity, sizeof *grown.entries);
    if (!grown.entries)
        return false;
    for (size_t slot = 0; slot < table->capacity; slot++)
        if (table->entries[slot].key)
            *cpz_set_table_probe(&grown, table->entries[slot].key) = table->entries[slot];
    cpz_set_table_clear(table, budget);
    *table = grown;
    return true;
}

cpz_set_entry *cpz_set_table_enter(cpz_set_table *table, cpz_budget *budget, uint64_t key)
{
    if (table->count >= table->capacity / 2 && !grow(table, budget))
        return NULL;
    cpz_set_entry *entry = cpz_set_table_probe(table, key);
    table->count += entry->key == 0;
    entry->key = key;
    return entry;
}

void cpz_set_table_clear(cpz_set_table *table, cpz_budget *budget)
{
    cpz_release(budget, table->entries, table->capacity, sizeof *table->entries);
    *table = (cpz_set_table){0};
}
