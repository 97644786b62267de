/* The greedy min-fill rule: next comes the item whose neighbours need the fewest new joins. */
#include "order/exact/bags.h"

#include "order/scratch.h"

typedef struct graph {
    size_t words;
    uint64_t *neighbours; /* a set for each item */
    uint32_t *turns;      /* at which each item went, from 1 */
} graph;

/* False if the item has too many neighbours. */
static bool fill_bag(cpz_bag *bag, const graph *joins, uint32_t item)
{
    *bag = (cpz_bag){1, {item}};
    for (uint32_t word = 0; word < joins->words; word++) {
        for (uint64_t rest = joins->neighbours[item * joins->words + word]; rest;) {
            if (bag->size == CPZ_BAG_ITEMS)
                return false;
            bag->items[bag->size++] = word * 64 + (uint32_t)cpz_take_lowest_bit(&rest);
        }
    }
    return true;
}

static uint64_t lacking_joins(const graph *joins, const cpz_bag *bag)
{
    uint64_t lacking = 0;
    for (int i = 1; i < bag->size; i++)
        for (int j = 1; j < i; j++)
            lacking +=
                !cpz_set_has(joins->neighbours + bag->items[i] * joins->words, bag->items[j]);
    return lacking;
}

static void eliminate(graph *joins, const cpz_bag *bag)
{
    for (int i = 1; i < bag->size; i++) {
        uint64_t *neighbours = joins->neighbours + bag->items[i] * joins->words;
        cpz_set_add_all(neighbours, joins->neighbours + bag->items[0] * joins->words, joins->words);
        cpz_set_remove(neighbours, bag->items[i]);
        cpz_set_remove(neighbours, bag->items[0]);
    }
}

static bool choose_bag(cpz_bag *chosen, const graph *joins, uint32_t size, uint64_t seed)
{
    uint64_t least = UINT64_MAX;
    for (uint32_t item = 0; item < size; item++) {
        cpz_bag bag;
        if (joins->turns[item] || !fill_bag(&bag, joins, item))
            continue;
        uint64_t cost = (lacking_joins(joins, &bag) + (uint64_t)bag.size) << 32 |
                        cpz_mix_bits(seed << 32 | item) >> 32;
        if (cost < least) {
            least = cost;
            *chosen = bag;
        }
    }
    return least < UINT64_MAX;
}

static void sort_bag(cpz_bag *bag, const uint32_t *turns)
{
    for (int done = 2; done < bag->size; done++) {
        uint32_t moved = bag->items[done];
        int at = done;
        for (; turns[bag->items[at - 1]] > turns[moved]; at--)
            bag->items[at] = bag->items[at - 1];
        bag->items[at] = moved;
    }
}

cpz_status cpz_find_bags(cpz_bag *bags, const cpz_poset *poset, uint64_t seed, cpz_budget *budget)
{
    cpz_scratch scratch = {.budget = budget};
    graph joins = {.words = poset->words};
    if (!CPZ_TAKE(&scratch, joins.neighbours, poset->size * poset->words) ||
        !CPZ_TAKE(&scratch, joins.turns, poset->size))
        return cpz_scratch_clear(&scratch);
    for (uint32_t item = 0; item < poset->size; item++)
        CPZ_EACH_ARROW (arrow, &poset->next, item) {
            cpz_set_add(joins.neighbours + item * joins.words, poset->next.targets[arrow]);
            cpz_set_add(joins.neighbours + poset->next.targets[arrow] * joins.words, item);
        }
    uint32_t turn = 0;
    for (; turn < poset->size && choose_bag(&bags[turn], &joins, poset->size, seed); turn++) {
        eliminate(&joins, &bags[turn]);
        joins.turns[bags[turn].items[0]] = turn + 1;
    }
    scratch.status = turn == poset->size ? CPZ_OK : CPZ_END;
    for (turn = 0; turn < poset->size && scratch.status == CPZ_OK; turn++)
        sort_bag(&bags[turn], joins.turns);
    return cpz_scratch_clear(&scratch);
}
