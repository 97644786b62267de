/* Baseline: the plain memoised count over downsets. It counts modulo 2^64, which spares it the cost
 * of big numbers, and gives up with status 3 when its table is full. Usage: pw_downsets < input */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_TABLE_BITS = 24
};

typedef struct entry {
    uint64_t remaining;
    uint64_t count;
} entry;

static uint64_t before[62];
static entry *table;
static int table_bits;
static size_t used;

static entry *find(uint64_t remaining)
{
    size_t slot = (size_t)(remaining * UINT64_C(0x9e3779b97f4a7c15) >> (64 - table_bits));
    while (table[slot].remaining && table[slot].remaining != remaining)
        slot = (slot + 1) & (((size_t)1 << table_bits) - 1);
    return &table[slot];
}

static void grow(void)
{
    entry *old = table;
    size_t old_size = old ? (size_t)1 << table_bits : 0;
    table_bits += 2;
    table = table_bits <= MOST_TABLE_BITS ? calloc((size_t)1 << table_bits, sizeof *table) : NULL;
    if (!table)
        exit(3);
    for (size_t slot = 0; slot < old_size; slot++)
        if (old[slot].remaining)
            *find(old[slot].remaining) = old[slot];
    free(old);
}

static uint64_t count(uint64_t remaining)
{
    if (!remaining)
        return 1;
    const entry *known = find(remaining);
    if (known->remaining)
        return known->count;
    uint64_t total = 0;
    for (uint64_t rest = remaining; rest; rest &= rest - 1)
        if (!(before[__builtin_ctzll(rest)] & remaining))
            total += count(remaining ^ (rest & -rest));
    if (++used > (size_t)1 << (table_bits - 1))
        grow();
    *find(remaining) = (entry){remaining, total};
    return total;
}

int main(void)
{
    int number_of[256] = {0};
    int characters = 0;
    for (int c, previous = 0; (c = getchar()) != EOF; previous = number_of[c]) {
        if (isalnum(c) && !number_of[c])
            number_of[c] = ++characters;
        if (previous && number_of[c])
            before[number_of[c] - 1] |= UINT64_C(1) << (previous - 1);
    }
    grow();
    printf("%" PRIu64 "\n", count((UINT64_C(1) << characters) - 1));
    return 0;
}
