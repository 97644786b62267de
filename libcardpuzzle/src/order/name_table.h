/* Gives each different name a number, from 0 in the order in which they come. */
#ifndef CPZ_ORDER_NAME_TABLE_H
#define CPZ_ORDER_NAME_TABLE_H

#include "core/budget.h"
#include "core/span.h"

/* All zero is an empty table. */
typedef struct cpz_name_table {
    uint32_t count;
    struct cpz_name_slot *slots; /* a hash table, at most half full */
    size_t slot_count;           /* a power of two */
    uint32_t *records;           /* for each name: its number, its length and its bytes */
    size_t records_used;
    size_t records_room;
} cpz_name_table;

uint32_t cpz_name_hash(cpz_span name);

/* Makes room, so that so many new names, of so many bytes in all, can be added. */
CPZ_CHECKED cpz_status cpz_name_table_reserve(cpz_name_table *table, size_t count, size_t bytes,
                                              cpz_budget *budget);

enum {
    CPZ_MOST_EXPECTED = 64
};

/* Fetches the memory that searches for up to so many names will need. Among a million names, that
 * is quicker for all at once than for each in turn. */
void cpz_name_table_expect(const cpz_name_table *table, const cpz_span *names, size_t count);

/* The name's number, or CPZ_NO_ITEM. The table must have had room made. */
uint32_t cpz_name_table_find(const cpz_name_table *table, cpz_span name, uint32_t hash);

/* Adds a name that is not there and has no NUL, and returns its number. */
uint32_t cpz_name_table_add(cpz_name_table *table, cpz_span name, uint32_t hash);

/* Writes the names in the order of their bytes, and for each number its place among them. */
CPZ_CHECKED cpz_status cpz_name_table_sort(const cpz_name_table *table, cpz_span *names,
                                           uint32_t *places, cpz_budget *budget);

void cpz_name_table_clear(cpz_name_table *table, cpz_budget *budget);

#endif
