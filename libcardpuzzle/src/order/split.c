#include "order/split.h"

#include "order/modules.h"

#include <string.h>

enum {
    TESTS_IN_A_STEP = 16
};

typedef struct item_note {
    int32_t lead;   /* how many more items come after it than before it */
    uint32_t part;  /* the smallest so far that has it */
    uint32_t moved; /* scratch: a queue of items, and then their new run */
} item_note;

typedef struct splitting {
    cpz_part_tree *tree;
    const cpz_poset *poset;
    item_note *notes;
    cpz_modules *modules; /* NULL to leave knots whole */
} splitting;

static void add_child(cpz_part_tree *tree, cpz_part *parent, uint32_t first, uint32_t size)
{
    tree->parts[tree->count++] = (cpz_part){.first = first, .size = size};
    parent->children++;
}

/* Pairs within the first k items add as much to their leads as they take away. So the leads sum to
 * k (size - k) just when each of the k comes before all of the rest. Items outside the part add the
 * same to every lead, which is the mean. */
static void split_in_series(splitting *work, cpz_part *part)
{
    const uint32_t *items = work->tree->items + part->first;
    int64_t outside = 0;
    for (uint32_t i = 0; i < part->size; i++)
        outside += work->notes[items[i]].lead;
    outside /= part->size;
    int64_t sum = 0;
    for (uint32_t k = 1, start = 0; k <= part->size; k++) {
        sum += work->notes[items[k - 1]].lead - outside;
        if (sum != (int64_t)k * (part->size - k) || k - start == part->size)
            continue;
        for (uint32_t i = start; i < k; i++)
            work->notes[items[i]].part = work->tree->count;
        add_child(work->tree, part, part->first + start, k - start);
        start = k;
    }
}

/* Moves all that covers link to `item` from its part to the next new one, and counts them. */
static uint32_t claim_component(splitting *work, uint32_t item)
{
    item_note *notes = work->notes;
    const cpz_graph *sides[] = {&work->poset->next, &work->poset->previous};
    uint32_t parent = notes[item].part;
    uint32_t found = 1;
    notes[0].moved = item;
    notes[item].part = work->tree->count;
    for (uint32_t done = 0; done < found; done++)
        for (int side = 0; side < 2; side++)
            CPZ_EACH_ARROW (arrow, sides[side], notes[done].moved) {
                uint32_t other = sides[side]->targets[arrow];
                if (notes[other].part == parent) {
                    notes[other].part = work->tree->count;
                    notes[found++].moved = other;
                }
            }
    return found;
}

/* Each child's `first` goes back from its end, so its items keep their order. */
static void sort_by_child(splitting *work, const cpz_part *part)
{
    cpz_part_tree *tree = work->tree;
    uint32_t *items = tree->items + part->first;
    for (uint32_t i = part->size; i-- > 0;)
        work->notes[--tree->parts[work->notes[items[i]].part].first].moved = items[i];
    for (uint32_t i = 0; i < part->size; i++)
        items[i] = work->notes[part->first + i].moved;
}

static void split_in_parallel(splitting *work, cpz_part *part)
{
    cpz_part_tree *tree = work->tree;
    uint32_t *items = tree->items + part->first;
    uint32_t end = part->first;
    for (uint32_t i = 0; i < part->size; i++) {
        if (work->notes[items[i]].part >= part->first_child)
            continue;
        uint32_t size = claim_component(work, items[i]);
        if (size == part->size)
            return;
        end += size;
        add_child(tree, part, end, size);
    }
    sort_by_child(work, part);
}

/* Taken in the order of their first items, modules still make one order of the poset. */
static void split_in_modules(splitting *work, cpz_part *part)
{
    cpz_part_tree *tree = work->tree;
    const uint32_t *items = tree->items + part->first;
    cpz_modules *modules = work->modules;
    cpz_modules_find(modules, work->poset, items, part->size);
    for (uint32_t i = 0, end = part->first; i < part->size; i++) {
        if (work->notes[items[i]].part >= part->first_child)
            continue;
        uint32_t start = modules->start_of[items[i]];
        for (uint32_t member = start; member < modules->ends[start]; member++)
            work->notes[modules->items[member]].part = tree->count;
        end += modules->ends[start] - start;
        add_child(tree, part, end, modules->ends[start] - start);
    }
    sort_by_child(work, part);
}

static void split_part(splitting *work, cpz_part *part)
{
    part->first_child = work->tree->count;
    part->kind = CPZ_PART_SERIES;
    split_in_series(work, part);
    if (part->children > 0)
        return;
    split_in_parallel(work, part);
    part->kind = part->children > 0 ? CPZ_PART_PARALLEL : CPZ_PART_KNOT;
    if (part->kind == CPZ_PART_PARALLEL)
        return;
    for (uint32_t i = 0; i < part->size; i++)
        work->notes[work->tree->items[part->first + i]].part = (uint32_t)(part - work->tree->parts);
    if (work->modules)
        split_in_modules(work, part);
}

static cpz_status split_whole(cpz_part_tree *tree, const cpz_poset *poset, cpz_modules *modules,
                              cpz_budget *budget)
{
    uint32_t size = poset->size;
    *tree = (cpz_part_tree){.size = size};
    tree->items = cpz_allocate(budget, size, sizeof *tree->items);
    tree->parts = cpz_allocate(budget, 2 * (size_t)size, sizeof *tree->parts);
    if (!tree->items || !tree->parts)
        return budget->failure;
    splitting work = {.tree = tree, .poset = poset, .modules = modules};
    cpz_scratch scratch = {.budget = budget};
    if (!CPZ_TAKE(&scratch, work.notes, size) ||
        (modules && !cpz_modules_init(modules, size, &scratch)))
        return cpz_scratch_clear(&scratch);
    memcpy(tree->items, poset->sorted, size * sizeof *tree->items);
    for (uint32_t item = 0; item < size; item++)
        work.notes[item].lead = (int32_t)cpz_set_size(cpz_poset_after(poset, item), poset->words) -
                                (int32_t)cpz_set_size(cpz_poset_before(poset, item), poset->words);
    tree->parts[tree->count++].size = size;
    for (uint32_t done = 0; done < tree->count && scratch.status == CPZ_OK; done++) {
        cpz_part *part = &tree->parts[done];
        if (part->size > 1)
            split_part(&work, part);
        if (part->kind == CPZ_PART_KNOT && modules)
            scratch.status = cpz_budget_spend(budget, part->size * part->size / TESTS_IN_A_STEP);
    }
    return cpz_scratch_clear(&scratch);
}

cpz_status cpz_part_tree_init(cpz_part_tree *tree, const cpz_poset *poset, cpz_budget *budget)
{
    return split_whole(tree, poset, NULL, budget);
}

cpz_status cpz_part_tree_with_modules(cpz_part_tree *tree, const cpz_poset *poset,
                                      cpz_budget *budget)
{
    cpz_modules modules;
    return split_whole(tree, poset, &modules, budget);
}

void cpz_part_tree_clear(cpz_part_tree *tree, cpz_budget *budget)
{
    cpz_release(budget, tree->items, tree->size, sizeof *tree->items);
    cpz_release(budget, tree->parts, 2 * (size_t)tree->size, sizeof *tree->parts);
    *tree = (cpz_part_tree){0};
}
