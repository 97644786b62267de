/* An object's account of the memory and steps that its cpz_options allow. */
#ifndef CPZ_CORE_BUDGET_H
#define CPZ_CORE_BUDGET_H

#include <cardpuzzle/options.h>
#include <cardpuzzle/status.h>

#define CPZ_UNLIMITED UINT64_MAX

typedef struct cpz_budget {
    cpz_options options; /* with the defaults filled in */
    uint64_t memory_used;
    uint64_t steps_used;
    uint64_t next_check; /* the step at which to look at the limit and report progress */
    cpz_status failure;  /* why the last allocation gave NULL */
} cpz_budget;

/* CPZ_BAD_ARGUMENT if `options` has half an allocator. */
CPZ_CHECKED cpz_status cpz_budget_init(cpz_budget *budget, const cpz_options *options,
                                       uint64_t default_memory, uint64_t default_steps);

/* `count` zeroed items, or NULL with the reason in `budget->failure`. */
CPZ_CHECKED void *cpz_allocate(cpz_budget *budget, size_t count, size_t item_size);

/* Accepts NULL. The block may be the one that holds `budget`. */
void cpz_release(cpz_budget *budget, void *block, size_t count, size_t item_size);

/* Returns `items`, or its move to a block of at least `needed` items, the new ones zeroed. On
 * failure it returns NULL as cpz_allocate does, and `items` is still good. */
CPZ_CHECKED void *cpz_reserve(cpz_budget *budget, void *items, size_t *capacity, size_t needed,
                              size_t item_size);

/* Gives the next public call the whole of max_steps. */
void cpz_budget_restart(cpz_budget *budget);

/* Tells the progress callback how far the work is; CPZ_CANCELLED if it says to stop. */
CPZ_CHECKED cpz_status cpz_budget_report(const cpz_budget *budget, uint64_t done, uint64_t total);

CPZ_CHECKED cpz_status cpz_budget_check(cpz_budget *budget);

/* What `steps_used` will be after so many more steps, which may be CPZ_UNLIMITED. */
static inline uint64_t cpz_budget_after(const cpz_budget *budget, uint64_t steps)
{
    return steps < CPZ_UNLIMITED - budget->steps_used ? budget->steps_used + steps : CPZ_UNLIMITED;
}

/* Counts steps of work whose total is not known, and now and then reports them. */
static inline CPZ_CHECKED cpz_status cpz_budget_spend(cpz_budget *budget, uint64_t steps)
{
    budget->steps_used += steps;
    return budget->steps_used < budget->next_check ? CPZ_OK : cpz_budget_check(budget);
}

#endif
