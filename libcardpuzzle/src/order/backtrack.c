#include "order/backtrack.h"

#include "core/bits.h"

static void add_ready(cpz_backtrack *walk, uint32_t item)
{
    for (int level = 0; level < walk->levels; level++, item /= 64)
        walk->ready[level][item / 64] |= cpz_bit((int)(item % 64));
}

static void remove_ready(cpz_backtrack *walk, uint32_t item)
{
    for (int level = 0; level < walk->levels; level++, item /= 64)
        if (walk->ready[level][item / 64] &= ~cpz_bit((int)(item % 64)))
            break;
}

bool cpz_backtrack_init(cpz_backtrack *walk, const cpz_graph *graph, cpz_scratch *scratch)
{
    *walk = (cpz_backtrack){.graph = graph};
    uint32_t words = graph->size;
    do {
        words = (words + 63) / 64;
        /* A search may start one word past the end. */
        if (!CPZ_TAKE(scratch, walk->ready[walk->levels], words + 1))
            return false;
        walk->levels++;
    } while (words > 1);
    if (!CPZ_TAKE(scratch, walk->items, graph->size) ||
        !CPZ_TAKE(scratch, walk->waits, graph->size))
        return false;
    for (uint32_t arrow = 0; arrow < graph->starts[graph->size]; arrow++)
        walk->waits[graph->targets[arrow]]++;
    for (uint32_t item = 0; item < graph->size; item++)
        if (walk->waits[item] == 0)
            add_ready(walk, item);
    return true;
}

uint32_t cpz_backtrack_ready(const cpz_backtrack *walk, uint32_t from)
{
    for (int level = 0; level < walk->levels; level++, from = from / 64 + 1) {
        uint64_t later = walk->ready[level][from / 64] >> from % 64;
        if (!later)
            continue;
        for (from += (uint32_t)cpz_lowest_bit(later); level > 0; level--)
            from = from * 64 + (uint32_t)cpz_lowest_bit(walk->ready[level - 1][from]);
        return from;
    }
    return CPZ_NO_ITEM;
}

void cpz_backtrack_place(cpz_backtrack *walk, uint32_t item)
{
    walk->items[walk->length++] = item;
    remove_ready(walk, item);
    CPZ_EACH_ARROW (arrow, walk->graph, item)
        if (--walk->waits[walk->graph->targets[arrow]] == 0)
            add_ready(walk, walk->graph->targets[arrow]);
}

uint32_t cpz_backtrack_take_back(cpz_backtrack *walk)
{
    uint32_t item = walk->items[--walk->length];
    CPZ_EACH_ARROW (arrow, walk->graph, item)
        if (walk->waits[walk->graph->targets[arrow]]++ == 0)
            remove_ready(walk, walk->graph->targets[arrow]);
    add_ready(walk, item);
    return item;
}

void cpz_backtrack_finish(cpz_backtrack *walk)
{
    while (walk->length < walk->graph->size)
        cpz_backtrack_place(walk, cpz_backtrack_ready(walk, 0));
}
