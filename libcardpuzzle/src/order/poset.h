/* A partial order with no names, of up to some thousands of items: all that its pairs imply (the
 * transitive closure), and the fewest pairs that imply as much (the covers). With a < b, b < c and
 * a < c, the covers are the first two. */
#ifndef CPZ_ORDER_POSET_H
#define CPZ_ORDER_POSET_H

#include "core/bits.h"
#include "order/graph.h"

/* All zero is a poset to clear, and so is what a failed call leaves. */
typedef struct cpz_poset {
    uint32_t size;
    size_t words;       /* of a set of items, which has a bit for each */
    uint32_t *sorted;   /* one order of the items */
    cpz_graph next;     /* the covers, sorted by target, with lines if the graph had them */
    cpz_graph previous; /* the same, turned round */
    uint64_t *after;    /* for each item, the set of all that must come after it */
    uint64_t *before;
} cpz_poset;

static inline bool cpz_set_has(const uint64_t *set, uint32_t item)
{
    return set[item / 64] >> item % 64 & 1;
}

static inline void cpz_set_add(uint64_t *set, uint32_t item)
{
    set[item / 64] |= cpz_bit((int)(item % 64));
}

static inline void cpz_set_remove(uint64_t *set, uint32_t item)
{
    set[item / 64] &= ~cpz_bit((int)(item % 64));
}

static inline void cpz_set_add_all(uint64_t *restrict set, const uint64_t *restrict more,
                                   size_t words)
{
    for (size_t word = 0; word < words; word++)
        set[word] |= more[word];
}

static inline uint32_t cpz_set_size(const uint64_t *set, size_t words)
{
    int size = 0;
    for (size_t word = 0; word < words; word++)
        size += cpz_bit_count(set[word]);
    return (uint32_t)size;
}

static inline const uint64_t *cpz_poset_after(const cpz_poset *poset, uint32_t item)
{
    return poset->after + item * poset->words;
}

static inline const uint64_t *cpz_poset_before(const cpz_poset *poset, uint32_t item)
{
    return poset->before + item * poset->words;
}

static inline bool cpz_poset_precedes(const cpz_poset *poset, uint32_t earlier, uint32_t later)
{
    return cpz_set_has(cpz_poset_after(poset, earlier), later);
}

/* The same order read backwards, but for `sorted`. It borrows from `poset`, and is not cleared. */
static inline cpz_poset cpz_poset_mirror(const cpz_poset *poset)
{
    return (cpz_poset){poset->size, poset->words,  NULL,        poset->previous,
                       poset->next, poset->before, poset->after};
}

/* CPZ_NO_ANSWER if the graph has a cycle. */
CPZ_CHECKED cpz_status cpz_poset_init(cpz_poset *poset, const cpz_graph *graph, cpz_budget *budget);

/* The order among some items, in which `items[i]` becomes item i. With any two of them, they must
 * have all that lie between, as a part of split.h does. */
CPZ_CHECKED cpz_status cpz_poset_restrict(cpz_poset *part, const cpz_poset *poset,
                                          const uint32_t *items, uint32_t count,
                                          cpz_budget *budget);

void cpz_poset_clear(cpz_poset *poset, cpz_budget *budget);

#endif
