#include "order/name_table.h"

#include "core/bits.h"
#include "order/graph.h"

#include <string.h>

enum {
    HEAD_WORDS = 2, /* of a record: its number and its length */
    FIRST_SLOTS = 64,
    KEY_BYTES = sizeof(uint64_t),
    FEW_NAMES = 48
};

typedef struct cpz_name_slot {
    uint32_t hash;
    uint32_t bytes_at; /* in `records`, and so never 0 in a slot that is taken */
} slot;

uint32_t cpz_name_hash(cpz_span name)
{
    uint64_t hash = name.length;
    uint64_t word = 0;
    for (; name.length >= sizeof word; name.text += sizeof word, name.length -= sizeof word) {
        memcpy(&word, name.text, sizeof word);
        hash = cpz_mix_bits(hash ^ word);
    }
    for (word = 0; name.length > 0;)
        word = word << 8 | (unsigned char)name.text[--name.length];
    return (uint32_t)cpz_mix_bits(hash ^ word << 8);
}

static cpz_span name_at(const cpz_name_table *table, size_t bytes_at)
{
    return (cpz_span){(const char *)(table->records + bytes_at), table->records[bytes_at - 1]};
}

static size_t words_for(size_t bytes)
{
    return (bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t);
}

static void place_slot(slot *slots, size_t count, slot placed)
{
    size_t at = placed.hash & (count - 1);
    while (slots[at].bytes_at)
        at = (at + 1) & (count - 1);
    slots[at] = placed;
}

cpz_status cpz_name_table_reserve(cpz_name_table *table, size_t count, size_t bytes,
                                  cpz_budget *budget)
{
    size_t words = table->records_used + count * (HEAD_WORDS + 1) + words_for(bytes);
    if (words > UINT32_MAX / sizeof(uint32_t))
        return CPZ_MEMORY_LIMIT;
    uint32_t *records =
        cpz_reserve(budget, table->records, &table->records_room, words, sizeof *records);
    if (!records)
        return budget->failure;
    table->records = records;
    size_t slot_count = table->slots ? table->slot_count : FIRST_SLOTS;
    while (slot_count < 2 * (table->count + count))
        slot_count *= 2;
    if (slot_count == table->slot_count)
        return CPZ_OK;
    slot *slots = cpz_allocate(budget, slot_count, sizeof *slots);
    if (!slots)
        return budget->failure;
    for (size_t at = 0; table->slots && at < table->slot_count; at++)
        if (table->slots[at].bytes_at)
            place_slot(slots, slot_count, table->slots[at]);
    cpz_release(budget, table->slots, table->slot_count, sizeof *slots);
    table->slots = slots;
    table->slot_count = slot_count;
    return CPZ_OK;
}

void cpz_name_table_expect(const cpz_name_table *table, const cpz_span *names, size_t count)
{
    uint32_t hashes[CPZ_MOST_EXPECTED];
    size_t last = table->slot_count - 1;
    count = table->slots ? count : 0;
    for (size_t i = 0; i < count; i++) {
        hashes[i] = cpz_name_hash(names[i]);
        CPZ_PREFETCH(&table->slots[hashes[i] & last]);
    }
    for (size_t i = 0; i < count; i++) {
        size_t at = hashes[i] & last;
        while (table->slots[at].bytes_at && table->slots[at].hash != hashes[i])
            at = (at + 1) & last;
        if (table->slots[at].bytes_at) {
            CPZ_PREFETCH(table->records + table->slots[at].bytes_at - HEAD_WORDS);
            CPZ_PREFETCH(table->records + table->slots[at].bytes_at + words_for(names[i].length));
        }
    }
}

uint32_t cpz_name_table_find(const cpz_name_table *table, cpz_span name, uint32_t hash)
{
    for (size_t at = hash;; at++) {
        slot found = table->slots[at & (table->slot_count - 1)];
        if (!found.bytes_at)
            return CPZ_NO_ITEM;
        if (found.hash != hash)
            continue;
        cpz_span other = name_at(table, found.bytes_at);
        if (other.length == name.length && memcmp(other.text, name.text, name.length) == 0)
            return table->records[found.bytes_at - HEAD_WORDS];
    }
}

uint32_t cpz_name_table_add(cpz_name_table *table, cpz_span name, uint32_t hash)
{
    uint32_t *record = table->records + table->records_used;
    record[0] = table->count;
    record[1] = (uint32_t)name.length;
    memcpy(record + HEAD_WORDS, name.text, name.length);
    place_slot(table->slots, table->slot_count,
               (slot){hash, (uint32_t)table->records_used + HEAD_WORDS});
    table->records_used += HEAD_WORDS + words_for(name.length);
    return table->count++;
}

/* Names are sorted by eight bytes at a time, with a radix sort; those that tie go on to their next
 * eight. */
typedef struct sorted_name {
    uint64_t key;
    uint32_t bytes_at;
    uint32_t shared; /* how many bytes it is known to share with the name before it */
} sorted_name;

static uint64_t key_of(cpz_span name, size_t from)
{
    uint64_t key = 0;
    for (size_t i = from; i < from + KEY_BYTES; i++)
        key = key << 8 | (i < name.length ? (unsigned char)name.text[i] : 0);
    return key;
}

static void sort_few(sorted_name *names, size_t count)
{
    for (size_t done = 1; done < count; done++) {
        sorted_name moved = names[done];
        size_t at = done;
        for (; at > 0 && names[at - 1].key > moved.key; at--)
            names[at] = names[at - 1];
        names[at] = moved;
    }
}

static void sort_many(sorted_name *names, sorted_name *spare, size_t count)
{
    uint64_t differing = 0;
    for (size_t i = 0; i < count; i++)
        differing |= names[i].key ^ names[0].key;
    sorted_name *from = names;
    for (int shift = 0; shift < 64; shift += 8) {
        if (!(differing >> shift & UINT8_MAX))
            continue;
        uint32_t starts[UINT8_MAX + 2] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(from[i].key >> shift & UINT8_MAX) + 1]++;
        for (int byte = 0; byte < UINT8_MAX; byte++)
            starts[byte + 1] += starts[byte];
        sorted_name *to = from == names ? spare : names;
        for (size_t i = 0; i < count; i++)
            to[starts[from[i].key >> shift & UINT8_MAX]++] = from[i];
        from = to;
    }
    if (from != names)
        memcpy(names, from, count * sizeof *names);
}

/* Sorts a run of names that share `shared` bytes by their next eight. */
static void sort_run(const cpz_name_table *table, sorted_name *run, size_t count, uint32_t shared,
                     sorted_name *spare)
{
    for (size_t i = 0; i < count; i++)
        run[i].key = key_of(name_at(table, run[i].bytes_at), shared);
    if (count <= FEW_NAMES)
        sort_few(run, count);
    else
        sort_many(run, spare, count);
    for (size_t i = 1; i < count; i++)
        run[i].shared = run[i].key == run[i - 1].key ? shared + KEY_BYTES : 0;
}

cpz_status cpz_name_table_sort(const cpz_name_table *table, cpz_span *names, uint32_t *places,
                               cpz_budget *budget)
{
    size_t count = table->count;
    sorted_name *sorted = cpz_allocate(budget, 2 * count, sizeof *sorted);
    if (!sorted)
        return budget->failure;
    for (size_t i = 0, at = HEAD_WORDS; i < count; i++) {
        sorted[i].bytes_at = (uint32_t)at;
        at += HEAD_WORDS + words_for(name_at(table, at).length);
    }
    sort_run(table, sorted, count, 0, sorted + count);
    for (size_t first = 0; first + 1 < count;) {
        size_t end = first + 1;
        while (end < count && sorted[end].shared)
            end++;
        if (end - first > 1)
            sort_run(table, sorted + first, end - first, sorted[first + 1].shared, sorted + count);
        else
            first++;
    }
    for (size_t i = 0; i < count; i++) {
        names[i] = name_at(table, sorted[i].bytes_at);
        places[table->records[sorted[i].bytes_at - HEAD_WORDS]] = (uint32_t)i;
    }
    cpz_release(budget, sorted, 2 * count, sizeof *sorted);
    return CPZ_OK;
}

void cpz_name_table_clear(cpz_name_table *table, cpz_budget *budget)
{
    cpz_release(budget, table->slots, table->slot_count, sizeof *table->slots);
    cpz_release(budget, table->records, table->records_room, sizeof *table->records);
    *table = (cpz_name_table){0};
}
