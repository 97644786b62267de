/* A hash table whose keys are words other than zero, such as sets of characters. */
#ifndef CPZ_PASSWORD_SET_TABLE_H
#define CPZ_PASSWORD_SET_TABLE_H

#include "core/bits.h"
#include "core/budget.h"

/* A macro, since GCC drops calls to a function that does nothing else. */
#if defined(__GNUC__)
#define CPZ_PREFETCH(address) __builtin_prefetch(address)
#else
#define CPZ_PREFETCH(address) ((void)(address))
#endif

typedef struct cpz_set_entry {
    uint64_t key; /* zero in a free entry */
    union {
        void *record;
        uint64_t weight;
    };
} cpz_set_entry;

/* All zero is an empty table. */
typedef struct cpz_set_table {
    cpz_set_entry *entries;
    size_t capacity; /* a power of two */
    size_t count;
} cpz_set_table;

/* The key's entry, or the free one where it would go. The table must have entries. */
static inline cpz_set_entry *cpz_set_table_probe(const cpz_set_table *table, uint64_t key)
{
    size_t slot = (size_t)cpz_mix_bits(key);
    for (;; slot++) {
        cpz_set_entry *entry = &table->entries[slot & (table->capacity - 1)];
        if (entry->key == key || entry->key == 0)
            return entry;
    }
}

/* Where a search for the key starts, or NULL. */
static inline const cpz_set_entry *cpz_set_table_home(const cpz_set_table *table, uint64_t key)
{
    return table->entries ? &table->entries[cpz_mix_bits(key) & (table->capacity - 1)] : NULL;
}

/* The key's record, or NULL. */
static inline void *cpz_set_table_find(const cpz_set_table *table, uint64_t key)
{
    return table->entries ? cpz_set_table_probe(table, key)->record : NULL;
}

/* The key's entry, zeroed if it is new, and good until the next call; NULL as cpz_allocate. */
CPZ_CHECKED cpz_set_entry *cpz_set_table_enter(cpz_set_table *table, cpz_budget *budget,
                                               uint64_t key);

void cpz_set_table_clear(cpz_set_table *table, cpz_budget *budget);

#endif
