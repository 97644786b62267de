#include "order/exact/shares.h"

enum {
    WORTH_REMEMBERING = 16, /* times the steps of a knot's count */
    WORDS_IN_A_STEP = 8
};

typedef struct cpz_part_state {
    uint32_t parent;
    uint32_t next;   /* its child that has the item that is being placed */
    uint32_t lowest; /* of its ready items, or CPZ_NO_ITEM */
    uint32_t highest;
    uint64_t left; /* how many of its items are */
    cpz_big ways;  /* in a knot: the shuffles after its next link; of length 0 until known */
    /* Of a knot: */
    uint64_t *placed; /* its links that are */
    cpz_big shuffles; /* of the others */
    bool has_tried_peeling;
} part_state;

cpz_status cpz_shares_init(cpz_shares *shares, cpz_plan *plan)
{
    *shares = (cpz_shares){.plan = plan, .scratch.budget = plan->scratch.budget};
    cpz_scratch *scratch = &shares->scratch;
    const cpz_part_tree *tree = &plan->tree;
    scratch->status = cpz_plan_count(plan, CPZ_UNLIMITED);
    if (!cpz_backtrack_init(&shares->start, &plan->poset->next, scratch) ||
        !CPZ_TAKE(scratch, shares->states, tree->count) ||
        !CPZ_TAKE(scratch, shares->leaves, tree->size) ||
        !CPZ_TAKE(scratch, shares->rest, tree->size) ||
        !cpz_big_take(&shares->orders, tree->size, scratch) ||
        !cpz_big_take(&shares->walked, tree->size, scratch) ||
        !cpz_big_take(&shares->weight, tree->size, scratch) ||
        !cpz_big_take(&shares->term, tree->size, scratch))
        return scratch->status;
    cpz_big_copy(&shares->orders, plan->count);
    for (uint32_t index = 0; index < tree->count; index++) {
        const cpz_part *part = &tree->parts[index];
        part_state *state = &shares->states[index];
        state->left = part->size;
        for (uint32_t i = 0; i < part->children; i++)
            shares->states[part->first_child + i].parent = index;
        if (part->kind == CPZ_PART_SINGLE)
            shares->leaves[tree->items[part->first]] = index;
        if (part->kind == CPZ_PART_KNOT &&
            CPZ_TAKE(scratch, state->placed, plan->knots[index]->poset.words) &&
            cpz_big_take(&state->shuffles, part->size, scratch))
            cpz_big_copy(&state->shuffles, plan->knots[index]->count);
    }
    return scratch->status;
}

void cpz_shares_clear(cpz_shares *shares)
{
    cpz_arena_clear(&shares->arena, shares->scratch.budget);
    cpz_scratch_clear(&shares->scratch);
}

/* Finds where the ready items are. */
static void survey(cpz_shares *shares)
{
    if (shares->is_surveyed)
        return;
    shares->is_surveyed = true;
    cpz_arena_clear(&shares->arena, shares->scratch.budget);
    part_state *states = shares->states;
    for (uint32_t index = 0; index < shares->plan->tree.count; index++) {
        states[index].lowest = CPZ_NO_ITEM;
        states[index].highest = 0;
        states[index].ways.length = 0;
    }
    for (uint32_t item = 0; (item = cpz_backtrack_ready(&shares->start, item)) != CPZ_NO_ITEM;
         item++)
        states[shares->leaves[item]].lowest = states[shares->leaves[item]].highest = item;
    for (uint32_t index = shares->plan->tree.count - 1; index > 0; index--) {
        part_state *parent = &states[states[index].parent];
        if (states[index].lowest < parent->lowest)
            parent->lowest = states[index].lowest;
        if (states[index].highest > parent->highest)
            parent->highest = states[index].highest;
    }
}

static cpz_status keep(cpz_shares *shares, cpz_big *kept, cpz_big count)
{
    cpz_budget *budget = shares->scratch.budget;
    return cpz_big_keep(kept, count, &shares->arena, budget) ? CPZ_OK : budget->failure;
}

/* Counts the links that are left as a poset of their own. */
static cpz_status count_afresh(cpz_shares *shares, cpz_big *ways, const cpz_knot *knot,
                               const uint64_t *placed)
{
    uint32_t count = 0;
    for (uint32_t link = 0; link < knot->poset.size; link++)
        if (!cpz_set_has(placed, link))
            shares->rest[count++] = link;
    cpz_poset rest;
    cpz_plan plan = {0};
    cpz_status status = cpz_poset_restrict(&rest, &knot->poset, shares->rest, count, knot->budget);
    if (status == CPZ_OK)
        status = cpz_plan_init(&plan, &rest, knot->thresholds, knot->budget);
    if (status == CPZ_OK)
        status = cpz_plan_count(&plan, CPZ_UNLIMITED);
    if (status == CPZ_OK)
        status = keep(shares, ways, plan.count);
    cpz_plan_clear(&plan);
    cpz_poset_clear(&rest, knot->budget);
    return status;
}

/* A search from the knot's start answers every such question from what it remembers. CPZ_END if
 * that is much slower than the count was. */
static cpz_status count_by_search(cpz_shares *shares, cpz_big *ways, cpz_knot *knot,
                                  part_state *state)
{
    uint64_t steps = knot->thresholds.search_share > 0 ? knot->steps * WORTH_REMEMBERING : 0;
    if (knot->method == CPZ_BY_KERNEL) {
        cpz_number count;
        cpz_status status = cpz_knot_start_kernel(knot);
        if (status == CPZ_OK)
            status = cpz_kernel_count_set(knot->kernel, &count,
                                          knot->kernel->order.present & ~state->placed[0], steps);
        return status == CPZ_OK ? keep(shares, ways, cpz_big_of_words(count.words, CPZ_WORDS))
                                : status;
    }
    cpz_status status = cpz_knot_peel_from(knot, 0, state->has_tried_peeling ? 0 : steps);
    state->has_tried_peeling = true;
    cpz_big count;
    if (status == CPZ_OK)
        status = cpz_peeler_count_rest(knot->ends[0], &count, state->placed);
    return status == CPZ_OK ? keep(shares, ways, count) : status;
}

static uint32_t next_link(const cpz_shares *shares, uint32_t child)
{
    const cpz_part *parts = shares->plan->tree.parts;
    const part_state *state = &shares->states[child];
    return parts[child].first + parts[child].size - (uint32_t)state->left -
           parts[state->parent].first;
}

/* A child's share of its parent's orders is its weight over the parent's whole. */
static cpz_big whole_of(const cpz_shares *shares, uint32_t part)
{
    part_state *state = &shares->states[part];
    return state->placed ? state->shuffles : (cpz_big){&state->left, 1};
}

static cpz_status weigh(cpz_shares *shares, cpz_big *weight, uint32_t child)
{
    part_state *state = &shares->states[child];
    part_state *parent = &shares->states[state->parent];
    cpz_knot *knot = shares->plan->knots[state->parent];
    cpz_status status = CPZ_OK;
    if (knot && state->ways.length == 0) {
        cpz_set_add(parent->placed, next_link(shares, child));
        status = count_by_search(shares, &state->ways, knot, parent);
        if (status == CPZ_MEMORY_LIMIT)
            cpz_knot_forget(knot);
        if (status == CPZ_END || status == CPZ_MEMORY_LIMIT)
            status = count_afresh(shares, &state->ways, knot, parent->placed);
        cpz_set_remove(parent->placed, next_link(shares, child));
    }
    *weight = knot ? state->ways : (cpz_big){&state->left, 1};
    return status;
}

/* Whether a child has all of its parent's ready items, and so all of its orders. */
static bool is_only_choice(const cpz_shares *shares, uint32_t child)
{
    const cpz_part *parent = &shares->plan->tree.parts[shares->states[child].parent];
    for (uint32_t other = parent->first_child; other < parent->first_child + parent->children;
         other++)
        if (other != child && shares->states[other].lowest != CPZ_NO_ITEM)
            return false;
    return true;
}

static cpz_status scale(cpz_shares *shares, cpz_big *orders, cpz_big above, cpz_big below)
{
    cpz_big_multiply(orders, above);
    cpz_big_divide_exactly(orders, below);
    return cpz_budget_spend(shares->scratch.budget,
                            1 + orders->length * below.length / WORDS_IN_A_STEP);
}

/* Turns a parent's orders into its child's share, or the other way. */
static cpz_status cross(cpz_shares *shares, cpz_big *orders, uint32_t child, bool is_down)
{
    if (is_only_choice(shares, child))
        return CPZ_OK;
    cpz_big weight;
    cpz_big whole = whole_of(shares, shares->states[child].parent);
    cpz_status status = weigh(shares, &weight, child);
    if (status != CPZ_OK)
        return status;
    return is_down ? scale(shares, orders, weight, whole) : scale(shares, orders, whole, weight);
}

/* Adds the shares of the children whose ready items are all below `bound`. */
static cpz_status add_children(cpz_shares *shares, cpz_big *count, uint32_t index, uint32_t bound)
{
    const cpz_part *part = &shares->plan->tree.parts[index];
    cpz_big_set(&shares->weight, 0);
    for (uint32_t child = part->first_child; child < part->first_child + part->children; child++) {
        if (shares->states[child].lowest >= bound || shares->states[child].highest >= bound)
            continue;
        cpz_big weight;
        cpz_status status = weigh(shares, &weight, child);
        if (status != CPZ_OK)
            return status;
        cpz_big_add_scaled(&shares->weight, weight, 1);
    }
    if (shares->weight.length == 0)
        return CPZ_OK;
    cpz_big_copy(&shares->term, shares->walked);
    cpz_status status = scale(shares, &shares->term, shares->weight, whole_of(shares, index));
    cpz_big_add_scaled(count, shares->term, 1);
    return status;
}

/* Walks depth first over the parts that have ready items on both sides of `bound`. */
cpz_status cpz_shares_below(cpz_shares *shares, cpz_big *count, uint32_t bound)
{
    cpz_big_set(count, 0);
    if (cpz_backtrack_ready(&shares->start, 0) >= bound)
        return CPZ_OK;
    survey(shares);
    const part_state *states = shares->states;
    const cpz_part *parts = shares->plan->tree.parts;
    cpz_big_copy(&shares->walked, shares->orders);
    cpz_status status = add_children(shares, count, 0, bound);
    for (uint32_t part = 0, child = parts[0].first_child; status == CPZ_OK;) {
        if (child == parts[part].first_child + parts[part].children) {
            if (part == 0)
                break;
            status = cross(shares, &shares->walked, part, false);
            child = part + 1;
            part = states[part].parent;
        } else if (states[child].lowest < bound && states[child].highest >= bound) {
            status = cross(shares, &shares->walked, child, true);
            part = child;
            child = parts[part].first_child;
            if (status == CPZ_OK)
                status = add_children(shares, count, part, bound);
        } else {
            child++;
        }
    }
    return status;
}

cpz_status cpz_shares_place(cpz_shares *shares, uint32_t item)
{
    part_state *states = shares->states;
    bool is_choice = cpz_backtrack_ready(&shares->start, 0) != item ||
                     cpz_backtrack_ready(&shares->start, item + 1) != CPZ_NO_ITEM;
    if (is_choice)
        survey(shares);
    for (uint32_t part = shares->leaves[item]; part > 0; part = states[part].parent)
        states[states[part].parent].next = part;
    /* From the top, so that each share is a whole number. */
    for (uint32_t part = 0; part != shares->leaves[item]; part = states[part].next) {
        uint32_t child = states[part].next;
        cpz_status status = is_choice ? cross(shares, &shares->orders, child, true) : CPZ_OK;
        if (status != CPZ_OK)
            return status;
        if (states[part].placed && is_choice && !is_only_choice(shares, child))
            cpz_big_copy(&states[part].shuffles, states[child].ways);
        if (states[part].placed)
            cpz_set_add(states[part].placed, next_link(shares, child));
        states[part].left--;
    }
    states[shares->leaves[item]].left--;
    cpz_backtrack_place(&shares->start, item);
    shares->is_surveyed = false;
    return CPZ_OK;
}
