/* A uniform order of a part is a uniform order of each child, in a uniform shuffle (see plan.h). A
 * knot's shuffle comes from its counts where peeling is quick, and else from coupling.h. A small
 * poset that the kernel counts quickly is drawn by the kernel as a whole.
 *
 * A seed promises its draws. So quick is a matter of steps, never of time or of what was asked
 * before, and the drawer has a plan of its own. */
#include "order/drawer.h"

#include "core/draw.h"
#include "order/coupling.h"
#include "order/exact/plan.h"

#include <string.h>

/* The kernel's guess at its own work, past which it is not tried. */
#define HOPELESS_EFFORT 2e9

enum {
    KERNEL_STEPS = 1 << 26,
    LEAST_PEELING = 16, /* times the first steps */
    MOST_PEELING = 1 << 26
};

typedef struct waiting_component {
    const cpz_component *component;
    uint32_t first; /* of its run of `places` */
} waiting_component;

struct cpz_drawer {
    cpz_scratch scratch;
    cpz_kernel *kernel; /* if it draws the whole */
    cpz_plan plan;
    cpz_coupling **couplings; /* by part, for the knots that need one */
    uint32_t *links;          /* the shuffle of the part at hand */
    uint32_t *moved;
    uint32_t *places;
    waiting_component *waiting;
    cpz_big ticket;
};

static cpz_status try_kernel(cpz_drawer *drawer, const cpz_poset *poset, uint64_t first_steps)
{
    cpz_kernel *kernel = cpz_kernel_of_poset(poset, drawer->scratch.budget);
    if (!kernel)
        return drawer->scratch.budget->failure;
    cpz_number count;
    cpz_status status = cpz_kernel_count_set(kernel, &count, kernel->order.present, first_steps);
    if (status == CPZ_END && cpz_kernel_effort(kernel) < HOPELESS_EFFORT)
        status = cpz_kernel_count_set(kernel, &count, kernel->order.present, KERNEL_STEPS);
    if (status == CPZ_OK)
        drawer->kernel = kernel;
    else
        cpz_kernel_destroy(kernel);
    return status;
}

/* Coupling costs the items times the square of the height, so peeling gets a few draws' worth. */
static uint64_t peeling_steps(const cpz_knot *knot, uint32_t *heights)
{
    const cpz_poset *poset = &knot->poset;
    uint64_t tallest = 0;
    for (uint32_t link = 0; link < poset->size; link++) {
        heights[link] = 1;
        CPZ_EACH_ARROW (arrow, &poset->previous, link)
            if (heights[poset->previous.targets[arrow]] >= heights[link])
                heights[link] = heights[poset->previous.targets[arrow]] + 1;
        tallest = heights[link] > tallest ? heights[link] : tallest;
    }
    uint64_t steps = poset->size * tallest * tallest / 2;
    steps += knot->thresholds.first_steps * LEAST_PEELING;
    return knot->thresholds.search_share <= 0 ? 0 : steps < MOST_PEELING ? steps : MOST_PEELING;
}

static cpz_status prepare_parts(cpz_drawer *drawer, const cpz_poset *poset,
                                cpz_thresholds thresholds)
{
    cpz_scratch *scratch = &drawer->scratch;
    scratch->status = cpz_plan_init(&drawer->plan, poset, thresholds, scratch->budget);
    drawer->couplings = cpz_scratch_take(scratch, drawer->plan.tree.count, sizeof(cpz_coupling *));
    if (!CPZ_TAKE(scratch, drawer->links, poset->size) ||
        !CPZ_TAKE(scratch, drawer->moved, poset->size) ||
        !CPZ_TAKE(scratch, drawer->places, poset->size) ||
        !CPZ_TAKE(scratch, drawer->waiting, poset->size) ||
        !cpz_big_take(&drawer->ticket, poset->size, scratch))
        return scratch->status;
    cpz_status status = CPZ_OK;
    for (uint32_t part = 0; part < drawer->plan.tree.count && status == CPZ_OK; part++) {
        cpz_knot *knot = drawer->plan.knots[part];
        int end;
        status = knot ? cpz_knot_peel(knot, &end, peeling_steps(knot, drawer->places)) : CPZ_OK;
        if (status == CPZ_END || status == CPZ_MEMORY_LIMIT) {
            cpz_knot_forget(knot);
            status = cpz_coupling_create(&drawer->couplings[part], &knot->poset, scratch->budget);
        }
    }
    return status;
}

cpz_status cpz_drawer_create(cpz_drawer **drawer, const cpz_poset *poset, cpz_thresholds thresholds,
                             cpz_budget *budget)
{
    cpz_drawer *made = cpz_allocate(budget, 1, sizeof *made);
    if (!made)
        return budget->failure;
    made->scratch.budget = budget;
    cpz_status status = poset->size <= thresholds.kernel_items
                            ? try_kernel(made, poset, thresholds.first_steps)
                            : CPZ_END;
    if (status == CPZ_END || status == CPZ_MEMORY_LIMIT)
        status = prepare_parts(made, poset, thresholds);
    if (status == CPZ_OK)
        *drawer = made;
    else
        cpz_drawer_destroy(made);
    return status;
}

void cpz_drawer_destroy(cpz_drawer *drawer)
{
    if (!drawer)
        return;
    for (uint32_t part = 0; part < drawer->plan.tree.count && drawer->couplings; part++)
        cpz_coupling_destroy(drawer->couplings[part]);
    cpz_kernel_destroy(drawer->kernel);
    cpz_plan_clear(&drawer->plan);
    cpz_scratch_clear(&drawer->scratch);
    cpz_release(drawer->scratch.budget, drawer, 1, sizeof *drawer);
}

/* Moves a uniform choice of `some` of `all` places to the front. Both groups keep their order. */
static void choose_places(cpz_drawer *drawer, uint32_t *places, uint32_t all, uint32_t some,
                          cpz_random *random)
{
    uint32_t chosen = 0;
    uint32_t passed = 0;
    for (; chosen < some && some < all;) {
        uint32_t place = places[chosen + passed];
        if (cpz_draw_below(random, all - chosen - passed) < some - chosen)
            places[chosen++] = place;
        else
            drawer->moved[passed++] = place;
    }
    memcpy(places + chosen, drawer->moved, passed * sizeof *places);
}

/* Retraces the peeler's sums, and takes each first with its share of the component's count. */
static cpz_status shuffle_by_counts(cpz_drawer *drawer, cpz_peeler *peeler, bool is_backward,
                                    cpz_random *random)
{
    uint32_t size = peeler->poset.size;
    for (uint32_t place = 0; place < size; place++)
        drawer->places[place] = is_backward ? size - 1 - place : place;
    drawer->waiting[0] = (waiting_component){peeler->whole, 0};
    for (uint32_t waiting = 1; waiting > 0;) {
        waiting_component next = drawer->waiting[--waiting];
        uint32_t first = 0;
        for (cpz_big_draw_below(&drawer->ticket, next.component->count, random);; first++) {
            peeler->link_count = 0;
            cpz_status status = cpz_peeler_take(peeler, next.component, first);
            if (status != CPZ_OK)
                return status;
            if (!cpz_big_deduct(&drawer->ticket, cpz_peeler_ways(peeler, peeler->links)))
                break;
        }
        drawer->links[drawer->places[next.first]] = next.component->firsts[first];
        uint32_t start = next.first + 1;
        for (cpz_component **split = peeler->links; *split; start += (*split++)->size) {
            choose_places(drawer, drawer->places + start, next.first + next.component->size - start,
                          (*split)->size, random);
            drawer->waiting[waiting++] = (waiting_component){*split, start};
        }
    }
    return CPZ_OK;
}

/* Shuffles a mark for each link's child, and gives each child's marks its links in turn. */
static void shuffle_freely(cpz_drawer *drawer, const cpz_part *part, cpz_random *random)
{
    uint32_t *next_links = drawer->places;
    for (uint32_t i = 0, link = 0; i < part->children; i++) {
        next_links[i] = link;
        for (uint32_t end = link + drawer->plan.tree.parts[part->first_child + i].size; link < end;
             link++) {
            uint32_t other = cpz_draw_below(random, link + 1);
            drawer->links[link] = drawer->links[other];
            drawer->links[other] = i;
        }
    }
    for (uint32_t place = 0; place < part->size; place++)
        drawer->links[place] = next_links[drawer->links[place]]++;
}

static cpz_status shuffle(cpz_drawer *drawer, uint32_t part, cpz_random *random)
{
    const cpz_knot *knot = drawer->plan.knots[part];
    if (drawer->couplings[part])
        return cpz_coupling_draw(drawer->couplings[part], drawer->links, random);
    if (knot)
        return shuffle_by_counts(drawer, knot->ends[!knot->ends[0]], !knot->ends[0], random);
    shuffle_freely(drawer, &drawer->plan.tree.parts[part], random);
    return CPZ_OK;
}

cpz_status cpz_drawer_draw(cpz_drawer *drawer, uint32_t *items, cpz_random *random)
{
    if (drawer->kernel) {
        uint8_t drawn[CPZ_SMALL_ITEMS];
        cpz_kernel_draw(drawer->kernel, drawn, random);
        for (int place = 0; place < drawer->kernel->order.length; place++)
            items[place] = drawn[place];
        return CPZ_OK;
    }
    const cpz_part_tree *tree = &drawer->plan.tree;
    memcpy(items, tree->items, tree->size * sizeof *items);
    for (uint32_t index = tree->count; index-- > 0;) {
        const cpz_part *part = &tree->parts[index];
        if (part->kind == CPZ_PART_SINGLE || part->kind == CPZ_PART_SERIES)
            continue;
        cpz_status status = shuffle(drawer, index, random);
        if (status != CPZ_OK)
            return status;
        for (uint32_t place = 0; place < part->size; place++)
            drawer->moved[place] = items[part->first + drawer->links[place]];
        memcpy(items + part->first, drawer->moved, part->size * sizeof *items);
    }
    return CPZ_OK;
}
