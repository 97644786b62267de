#include "core/budget.h"

#include <stdlib.h>
#include <string.h>

enum {
    STEPS_BETWEEN_REPORTS = 1 << 14,
    FIRST_CAPACITY = 16
};

static void schedule_check(cpz_budget *budget)
{
    uint64_t left = budget->options.max_steps - budget->steps_used;
    budget->next_check =
        budget->steps_used + (left < STEPS_BETWEEN_REPORTS ? left + 1 : STEPS_BETWEEN_REPORTS);
}

cpz_status cpz_budget_init(cpz_budget *budget, const cpz_options *options, uint64_t default_memory,
                           uint64_t default_steps)
{
    *budget = (cpz_budget){.failure = CPZ_NO_MEMORY};
    if (options) {
        if (!options->allocator.allocate != !options->allocator.release)
            return CPZ_BAD_ARGUMENT;
        budget->options = *options;
    }
    if (budget->options.max_memory == 0)
        budget->options.max_memory = default_memory;
    if (budget->options.max_steps == 0)
        budget->options.max_steps = default_steps;
    schedule_check(budget);
    return CPZ_OK;
}

/* Allocators are never asked for nothing. */
static size_t block_size(size_t count, size_t item_size)
{
    size_t size = count * item_size;
    return size > 0 ? size : 1;
}

void *cpz_allocate(cpz_budget *budget, size_t count, size_t item_size)
{
    size_t size = block_size(count, item_size);
    if (count > PTRDIFF_MAX / item_size ||
        size > budget->options.max_memory - budget->memory_used) {
        budget->failure = CPZ_MEMORY_LIMIT;
        return NULL;
    }
    const cpz_allocator *allocator = &budget->options.allocator;
    /* calloc leaves a large table's pages untouched until they are used. */
    void *block =
        allocator->allocate ? allocator->allocate(allocator->context, size) : calloc(size, 1);
    if (!block) {
        budget->failure = CPZ_NO_MEMORY;
        return NULL;
    }
    if (allocator->allocate)
        memset(block, 0, size);
    budget->memory_used += size;
    return block;
}

void cpz_release(cpz_budget *budget, void *block, size_t count, size_t item_size)
{
    if (!block)
        return;
    size_t size = block_size(count, item_size);
    cpz_allocator allocator = budget->options.allocator;
    budget->memory_used -= size;
    if (allocator.release)
        allocator.release(allocator.context, block, size);
    else
        free(block);
}

void *cpz_reserve(cpz_budget *budget, void *items, size_t *capacity, size_t needed,
                  size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    size_t grown = *capacity > 0 ? *capacity * 2 : FIRST_CAPACITY;
    if (grown < needed)
        grown = needed;
    void *moved = cpz_allocate(budget, grown, item_size);
    if (!moved)
        return NULL;
    if (items)
        memcpy(moved, items, *capacity * item_size);
    cpz_release(budget, items, *capacity, item_size);
    *capacity = grown;
    return moved;
}

void cpz_budget_restart(cpz_budget *budget)
{
    budget->steps_used = 0;
    schedule_check(budget);
}

cpz_status cpz_budget_report(const cpz_budget *budget, uint64_t done, uint64_t total)
{
    const cpz_options *options = &budget->options;
    if (options->progress && !options->progress(options->progress_context, done, total))
        return CPZ_CANCELLED;
    return CPZ_OK;
}

cpz_status cpz_budget_check(cpz_budget *budget)
{
    if (budget->steps_used > budget->options.max_steps)
        return CPZ_STEP_LIMIT;
    schedule_check(budget);
    return cpz_budget_report(budget, budget->steps_used, 0);
}
