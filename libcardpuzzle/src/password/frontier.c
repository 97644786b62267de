#include "password/frontier.h"

/* Keeps the empty set from being a map's free key. */
#define KEY_MARK (UINT64_C(1) << 63)

/* The sets that one set leaves when a symbol is taken from it: none, one or two. */
typedef struct successors {
    int count;
    uint64_t sets[2];
    uint64_t spellings; /* of each */
} successors;

static cpz_budget *budget_of(const cpz_frontier *frontier)
{
    return &frontier->counter->budget;
}

static void find_peer_groups(cpz_frontier *frontier, const cpz_cased_order *order)
{
    for (uint64_t rest = order->plain.present; rest;) {
        int model = cpz_take_lowest_bit(&rest);
        uint64_t peers = 0;
        for (uint64_t others = rest; others;) {
            int other = cpz_take_lowest_bit(&others);
            if (order->plain.before[other] == order->plain.before[model] &&
                order->plain.after[other] == order->plain.after[model])
                peers |= cpz_bit(other);
        }
        if (peers)
            frontier->peer_groups[frontier->peer_group_count++] = peers | cpz_bit(model);
        rest ^= peers;
    }
}

/* The set with as many of each group of peers, but always the last ones. */
static uint64_t standard_set(const cpz_frontier *frontier, uint64_t set)
{
    for (int i = 0; i < frontier->peer_group_count; i++) {
        uint64_t group = frontier->peer_groups[i];
        uint64_t kept = group;
        for (uint64_t gone = group & ~set; gone; gone &= gone - 1)
            kept &= kept - 1;
        set = (set & ~group) | kept;
    }
    return set;
}

static cpz_status add_spellings(cpz_budget *budget, cpz_set_map *sets, uint64_t set,
                                uint64_t spellings)
{
    cpz_set_entry *entry = cpz_set_map_enter(sets, budget, set | KEY_MARK);
    if (!entry)
        return budget->failure;
    entry->weight += spellings;
    return cpz_budget_spend(budget, 1);
}

cpz_status cpz_frontier_init(cpz_frontier *frontier, cpz_password_counter *counter)
{
    *frontier = (cpz_frontier){.counter = counter};
    find_peer_groups(frontier, &counter->order);
    return add_spellings(budget_of(frontier), &frontier->sets, counter->order.plain.present, 1);
}

void cpz_frontier_clear(cpz_frontier *frontier)
{
    cpz_set_map_clear(&frontier->sets, budget_of(frontier));
    cpz_set_map_clear(&frontier->counts, budget_of(frontier));
    cpz_arena_clear(&frontier->kept_counts, budget_of(frontier));
}

static successors successors_of(const cpz_cased_order *order, cpz_set_entry entry, uint64_t symbol)
{
    successors next = {.spellings = entry.weight};
    uint64_t set = entry.key & ~KEY_MARK;
    uint64_t ready = cpz_small_order_ready(&order->plain, symbol & set, set);
    /* Twins with the same characters after them leave the same future, so one stands for both. */
    int upper = cpz_lowest_bit(symbol);
    if (ready & (ready - 1) && order->plain.after[upper] == order->plain.after[upper + 1]) {
        ready = cpz_bit(upper);
        next.spellings *= 2;
    }
    while (ready)
        next.sets[next.count++] = set ^ cpz_bit(cpz_take_lowest_bit(&ready));
    return next;
}

cpz_status cpz_frontier_extend(cpz_frontier *frontier, uint64_t symbol)
{
    cpz_set_map longer = {0};
    cpz_status status = CPZ_OK;
    for (size_t slot = 0; slot < frontier->sets.capacity && status == CPZ_OK; slot++) {
        successors next =
            successors_of(&frontier->counter->order, frontier->sets.entries[slot], symbol);
        for (int i = 0; i < next.count && status == CPZ_OK; i++)
            status = add_spellings(budget_of(frontier), &longer, next.sets[i], next.spellings);
    }
    cpz_frontier_clear(frontier);
    frontier->sets = longer;
    return status;
}

static cpz_status count_and_keep(cpz_frontier *frontier, const cpz_number **count, uint64_t set)
{
    cpz_budget *budget = budget_of(frontier);
    cpz_number *kept = cpz_arena_take(&frontier->kept_counts, budget, sizeof *kept);
    cpz_set_entry *entry =
        kept ? cpz_set_map_enter(&frontier->counts, budget, set | KEY_MARK) : NULL;
    if (!entry)
        return budget->failure;
    cpz_status status = cpz_kernel_count_set(frontier->counter->kernel, kept, set, CPZ_UNLIMITED);
    /* Most of what the counter remembers was for other prefixes, and is of no more use. */
    if (status == CPZ_MEMORY_LIMIT) {
        cpz_kernel_forget(frontier->counter->kernel);
        status = cpz_kernel_count_set(frontier->counter->kernel, kept, set, CPZ_UNLIMITED);
    }
    if (status == CPZ_OK)
        *count = entry->value = kept;
    return status;
}

static bool is_past(const cpz_number *total, const cpz_number *enough)
{
    return enough && cpz_number_compare(*total, *enough) > 0;
}

static cpz_status add_passwords(cpz_frontier *frontier, cpz_number *total, uint64_t set,
                                uint64_t spellings, const cpz_number *enough)
{
    set = standard_set(frontier, set);
    const cpz_number *count = cpz_set_map_find(&frontier->counts, set | KEY_MARK);
    if (!count && enough) {
        cpz_number least = cpz_least_count(&frontier->counter->order, set);
        cpz_number bound = *total;
        cpz_number_add_scaled(&bound, &least, spellings);
        if (is_past(&bound, enough)) {
            *total = bound;
            return CPZ_OK;
        }
    }
    cpz_status status =
        count ? cpz_budget_spend(budget_of(frontier), 1) : count_and_keep(frontier, &count, set);
    if (status == CPZ_OK)
        cpz_number_add_scaled(total, count, spellings);
    return status;
}

cpz_status cpz_frontier_count(cpz_frontier *frontier, cpz_number *total, const cpz_number *enough)
{
    *total = (cpz_number){{0}};
    cpz_status status = CPZ_OK;
    for (size_t slot = 0; slot < frontier->sets.capacity && status == CPZ_OK; slot++) {
        cpz_set_entry entry = frontier->sets.entries[slot];
        if (entry.key && !is_past(total, enough))
            status = add_passwords(frontier, total, entry.key & ~KEY_MARK, entry.weight, enough);
    }
    return status;
}

cpz_status cpz_frontier_count_with(cpz_frontier *frontier, cpz_number *total, uint64_t symbol,
                                   const cpz_number *enough)
{
    *total = (cpz_number){{0}};
    cpz_status status = CPZ_OK;
    for (size_t slot = 0; slot < frontier->sets.capacity && status == CPZ_OK; slot++) {
        successors next =
            successors_of(&frontier->counter->order, frontier->sets.entries[slot], symbol);
        for (int i = 0; i < next.count && status == CPZ_OK && !is_past(total, enough); i++)
            status = add_passwords(frontier, total, next.sets[i], next.spellings, enough);
    }
    return status;
}
