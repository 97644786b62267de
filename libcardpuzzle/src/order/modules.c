/* Partition refinement. Start with one module and all the other items as two runs. An item outside
 * a run cuts it into those before that item, those after it, and the rest. When no item cuts any
 * run, each run is a module, and is as large as it can be.
 *
 * With a < c, b < c, b < e and b < f, start from {a} and {b, c, e, f}. Then a cuts off {c}, and c
 * cuts off {b}. Nothing cuts {e, f}. */
#include "order/modules.h"

#include <string.h>

/* A run that has yet to meet the other items of the run that it was cut from. */
typedef struct cpz_module_task {
    uint32_t start;
    uint32_t outer_start;
    uint32_t outer_end;
} task;

bool cpz_modules_init(cpz_modules *modules, uint32_t size, cpz_scratch *scratch)
{
    return CPZ_TAKE(scratch, modules->items, size) && CPZ_TAKE(scratch, modules->start_of, size) &&
           CPZ_TAKE(scratch, modules->ends, size) && CPZ_TAKE(scratch, modules->tasks, size);
}

static void swap(uint32_t *items, uint32_t one, uint32_t other)
{
    uint32_t item = items[one];
    items[one] = items[other];
    items[other] = item;
}

/* Cuts each run from `start` to `end` into its members of `set` and the others. */
static void cut_runs(cpz_modules *modules, uint32_t start, uint32_t end, const uint64_t *set)
{
    while (start < end) {
        uint32_t run_end = modules->ends[start];
        uint32_t members_end = start;
        for (uint32_t i = start; i < run_end; i++)
            if (cpz_set_has(set, modules->items[i]))
                swap(modules->items, i, members_end++);
        if (members_end > start && members_end < run_end) {
            modules->ends[start] = members_end;
            modules->ends[members_end] = run_end;
        }
        start = run_end;
    }
}

/* The first `seed` items are a module. */
static void refine(cpz_modules *modules, const cpz_poset *poset, uint32_t seed, uint32_t count)
{
    modules->ends[0] = seed;
    modules->ends[seed] = count;
    modules->tasks[0] = (task){seed, 0, count};
    for (uint32_t waiting = 1; waiting > 0;) {
        task next = modules->tasks[--waiting];
        uint32_t end = modules->ends[next.start];
        for (uint32_t i = next.outer_start; i < next.outer_end && end > next.start + 1; i++) {
            if (i >= next.start && i < end)
                continue;
            cut_runs(modules, next.start, end, cpz_poset_before(poset, modules->items[i]));
            cut_runs(modules, next.start, end, cpz_poset_after(poset, modules->items[i]));
        }
        for (uint32_t start = next.start; modules->ends[next.start] < end && start < end;
             start = modules->ends[start])
            modules->tasks[waiting++] = (task){start, next.start, end};
    }
    for (uint32_t start = 0; start < count; start = modules->ends[start])
        for (uint32_t i = start; i < modules->ends[start]; i++)
            modules->start_of[modules->items[i]] = start;
}

/* The first pass cuts up the first item's module, but finds that of the last. The second starts
 * from that one, and so finds all of the others whole. */
void cpz_modules_find(cpz_modules *modules, const cpz_poset *poset, const uint32_t *items,
                      uint32_t count)
{
    memcpy(modules->items, items, count * sizeof *items);
    refine(modules, poset, 1, count);
    uint32_t start = modules->start_of[items[count - 1]];
    uint32_t size = modules->ends[start] - start;
    for (uint32_t i = 0; i < size; i++)
        swap(modules->items, i, start + i);
    refine(modules, poset, size, count);
}
