#include "order/exact/peel.h"

#include <string.h>

enum {
    TESTS_IN_A_STEP = 16,  /* of a bit, or products of words */
    MOST_OVERRUN = 1 << 14 /* steps, past those that a call was given */
};

typedef struct cpz_peel_frame {
    cpz_component *component;
    size_t start; /* of its splits in `links` */
    size_t next;  /* the first of those links that may lack a count */
} frame;

/* Those that meet an item at a later one are those that meet one of its next items. */
static cpz_status find_meetings(cpz_peeler *peeler)
{
    const cpz_poset *poset = &peeler->poset;
    cpz_scratch scratch = {.budget = peeler->budget};
    uint32_t *sorted;
    if (CPZ_TAKE(&scratch, sorted, poset->size))
        scratch.status = cpz_graph_sort(&poset->previous, sorted, peeler->budget);
    for (uint32_t place = 0; place < poset->size && scratch.status == CPZ_OK; place++) {
        uint32_t item = sorted[place];
        uint64_t *meets = peeler->meets + item * poset->words;
        memcpy(meets, cpz_poset_before(poset, item), poset->words * sizeof *meets);
        cpz_set_add(meets, item);
        CPZ_EACH_ARROW (arrow, &poset->next, item)
            cpz_set_add_all(meets, peeler->meets + poset->next.targets[arrow] * poset->words,
                            poset->words);
    }
    return cpz_scratch_clear(&scratch);
}

static uint32_t size_of(cpz_peeler *peeler, const uint16_t *firsts, uint32_t count)
{
    size_t words = peeler->poset.words;
    memset(peeler->members, 0, words * sizeof *peeler->members);
    for (uint32_t i = 0; i < count; i++)
        cpz_set_add_all(peeler->members, cpz_poset_after(&peeler->poset, firsts[i]), words);
    return count + cpz_set_size(peeler->members, words);
}

static void sort_firsts(uint16_t *firsts, uint32_t count)
{
    for (uint32_t done = 1; done < count; done++) {
        uint16_t moved = firsts[done];
        uint32_t at = done;
        for (; at > 0 && firsts[at - 1] > moved; at--)
            firsts[at] = firsts[at - 1];
        firsts[at] = moved;
    }
}

/* The component with these firsts, made if it is new; NULL as cpz_allocate. A `size` of 0 says that
 * it is not known. Components whose hashes are equal take the keys that follow. */
static cpz_component *find_component(cpz_peeler *peeler, uint16_t *firsts, uint32_t count,
                                     uint32_t size)
{
    sort_firsts(firsts, count);
    uint64_t key = 0;
    for (uint32_t i = 0; i < count; i++)
        key = (key + firsts[i]) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    cpz_component *found;
    for (key |= 1; (found = cpz_set_map_find(&peeler->components, key)) != NULL; key += 2)
        if (found->first_count == count && !memcmp(found->firsts, firsts, count * sizeof *firsts))
            return found;
    found = cpz_arena_take(&peeler->arena, peeler->budget, sizeof *found + count * sizeof *firsts);
    cpz_set_entry *entry =
        found ? cpz_set_map_enter(&peeler->components, peeler->budget, key) : NULL;
    if (!entry)
        return NULL;
    found->size = (uint16_t)(size ? size : size_of(peeler, firsts, count));
    found->first_count = (uint16_t)count;
    memcpy(found->firsts, firsts, count * sizeof *firsts);
    return entry->value = found;
}

/* Moves to the front the firsts that share a component with the front one, and counts them. */
static uint32_t gather(cpz_peeler *peeler, uint16_t *firsts, uint32_t count)
{
    uint32_t found = 1;
    for (uint32_t done = 0; done < found && found < count; done++) {
        const uint64_t *meets = peeler->meets + firsts[done] * peeler->poset.words;
        for (uint32_t i = found; i < count; i++) {
            uint16_t other = firsts[i];
            bool is_met = cpz_set_has(meets, other);
            firsts[i] = firsts[found];
            firsts[found] = other;
            found += is_met;
        }
    }
    return found;
}

static uint64_t steps_to_split(uint64_t firsts)
{
    return 1 + firsts * (firsts + TESTS_IN_A_STEP) / 4 / TESTS_IN_A_STEP;
}

/* Pushes the split of the `size` items that have the first `count` of `peeler->firsts`. */
static cpz_status push_split(cpz_peeler *peeler, uint32_t count, uint32_t size)
{
    cpz_component **links = cpz_reserve(peeler->budget, peeler->links, &peeler->link_room,
                                        peeler->link_count + count + 1, sizeof(cpz_component *));
    if (!links)
        return peeler->budget->failure;
    peeler->links = links;
    size_t end = peeler->link_count;
    uint64_t steps = steps_to_split(count);
    for (uint16_t *firsts = peeler->firsts; count > 0; end++) {
        uint32_t found = gather(peeler, firsts, count);
        links[end] = find_component(peeler, firsts, found, found == count ? size : 0);
        if (!links[end])
            return peeler->budget->failure;
        size -= links[end]->size;
        firsts += found;
        count -= found;
    }
    links[end] = NULL;
    peeler->link_count = end + 1;
    return cpz_budget_spend(peeler->budget, steps);
}

cpz_status cpz_peeler_take(cpz_peeler *peeler, const cpz_component *component, uint32_t first)
{
    const cpz_poset *poset = &peeler->poset;
    uint32_t others = component->first_count - 1U;
    uint16_t *firsts = peeler->firsts;
    for (uint32_t i = 0; i < others; i++)
        firsts[i] = component->firsts[i + (i >= first)];
    uint32_t count = others;
    CPZ_EACH_ARROW (arrow, &poset->next, component->firsts[first]) {
        const uint64_t *before = cpz_poset_before(poset, poset->next.targets[arrow]);
        bool waits = false;
        for (uint32_t i = 0; i < others; i++)
            waits |= cpz_set_has(before, firsts[i]);
        if (!waits)
            firsts[count++] = (uint16_t)poset->next.targets[arrow];
    }
    return push_split(peeler, count, component->size - 1U);
}

cpz_big cpz_peeler_ways(cpz_peeler *peeler, cpz_component *const *split)
{
    if (split[0] && !split[1])
        return split[0]->count;
    cpz_big_set(&peeler->product, 1);
    for (uint32_t size = 0; *split; split++) {
        size += (*split)->size;
        cpz_big_scale_by_binomial(&peeler->product, size, (*split)->size);
        cpz_big_multiply(&peeler->product, (*split)->count);
    }
    return peeler->product;
}

/* It cannot pause, and takes seconds with thousands of firsts, so it first weighs its steps. */
static cpz_status open_frame(cpz_peeler *peeler, cpz_component *component, uint64_t steps)
{
    uint64_t needed = component->first_count * steps_to_split(component->first_count);
    if (needed > MOST_OVERRUN && needed > steps)
        return CPZ_END;
    size_t start = peeler->link_count;
    cpz_status status = CPZ_OK;
    for (uint32_t first = 0; first < component->first_count && status == CPZ_OK; first++)
        status = cpz_peeler_take(peeler, component, first);
    if (status == CPZ_OK)
        peeler->frames[peeler->depth++] = (frame){component, start, start};
    else
        peeler->link_count = start;
    return status;
}

static cpz_status close_frame(cpz_peeler *peeler, const frame *top)
{
    uint64_t work = 0;
    peeler->sum.length = 0;
    for (size_t link = top->start; link < peeler->link_count; link++) {
        cpz_big ways = cpz_peeler_ways(peeler, peeler->links + link);
        cpz_big_add_scaled(&peeler->sum, ways, 1);
        for (work += ways.length; peeler->links[link]; link++)
            if (peeler->links[link + 1])
                work += ways.length * (1 + peeler->links[link + 1]->count.length);
    }
    cpz_component *counted = top->component;
    if (!cpz_big_keep(&counted->count, peeler->sum, &peeler->arena, peeler->budget))
        return peeler->budget->failure;
    counted->older = peeler->newest;
    counted->index = peeler->newest ? peeler->newest->index + 1 : 0;
    peeler->newest = counted;
    peeler->link_count = top->start;
    peeler->depth--;
    return cpz_budget_spend(peeler->budget, work / TESTS_IN_A_STEP);
}

cpz_status cpz_peeler_count(cpz_peeler *peeler, uint64_t steps)
{
    uint64_t pause_at = cpz_budget_after(peeler->budget, steps);
    cpz_status status = CPZ_OK;
    while (status == CPZ_OK && !cpz_peeler_is_done(peeler)) {
        if (peeler->budget->steps_used >= pause_at)
            return CPZ_END;
        uint64_t left = pause_at - peeler->budget->steps_used;
        if (peeler->depth == 0) {
            status = open_frame(peeler, peeler->whole, left);
            continue;
        }
        frame *top = &peeler->frames[peeler->depth - 1];
        cpz_component **links = peeler->links;
        while (top->next < peeler->link_count &&
               (!links[top->next] || links[top->next]->count.length > 0))
            top->next++;
        status = top->next < peeler->link_count ? open_frame(peeler, links[top->next], left)
                                                : close_frame(peeler, top);
    }
    return status;
}

/* Notes the firsts of the items that are not placed, and counts them. */
static uint32_t find_firsts(cpz_peeler *peeler, const uint64_t *placed)
{
    const cpz_graph *previous = &peeler->poset.previous;
    uint32_t count = 0;
    for (uint32_t item = 0; item < previous->size; item++) {
        if (cpz_set_has(placed, item))
            continue;
        bool waits = false;
        CPZ_EACH_ARROW (arrow, previous, item)
            waits |= !cpz_set_has(placed, previous->targets[arrow]);
        if (!waits)
            peeler->firsts[count++] = (uint16_t)item;
    }
    return count;
}

cpz_status cpz_peeler_count_rest(cpz_peeler *peeler, cpz_big *count, const uint64_t *placed)
{
    peeler->link_count = 0;
    cpz_status status = push_split(peeler, find_firsts(peeler, placed),
                                   peeler->poset.size - cpz_set_size(placed, peeler->poset.words));
    if (status == CPZ_OK)
        *count = cpz_peeler_ways(peeler, peeler->links);
    return status;
}

cpz_status cpz_peeler_create(cpz_peeler **peeler, const cpz_poset *poset, cpz_budget *budget)
{
    cpz_peeler *made = *peeler = cpz_allocate(budget, 1, sizeof *made);
    if (!made)
        return budget->failure;
    *made = (cpz_peeler){.poset = *poset, .budget = budget, .scratch.budget = budget};
    cpz_scratch *scratch = &made->scratch;
    if (!CPZ_TAKE(scratch, made->meets, poset->size * poset->words) ||
        !CPZ_TAKE(scratch, made->members, poset->words) ||
        !CPZ_TAKE(scratch, made->firsts, poset->size) ||
        !CPZ_TAKE(scratch, made->frames, poset->size) ||
        !cpz_big_take(&made->product, poset->size, scratch) ||
        !cpz_big_take(&made->sum, poset->size, scratch))
        return scratch->status;
    cpz_status status = find_meetings(made);
    if (status != CPZ_OK)
        return status;
    made->whole = find_component(made, made->firsts, find_firsts(made, made->members), poset->size);
    return made->whole ? CPZ_OK : budget->failure;
}

void cpz_peeler_destroy(cpz_peeler *peeler)
{
    if (!peeler)
        return;
    cpz_budget *budget = peeler->budget;
    cpz_release(budget, peeler->links, peeler->link_room, sizeof(cpz_component *));
    cpz_set_map_clear(&peeler->components, budget);
    cpz_arena_clear(&peeler->arena, budget);
    cpz_scratch_clear(&peeler->scratch);
    cpz_release(budget, peeler, 1, sizeof *peeler);
}
