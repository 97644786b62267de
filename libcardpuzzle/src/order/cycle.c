/* A shortest cycle of a tangle.
 *
 * A breadth-first search from an item finds the shortest cycle through it. A search from every item
 * would take too long, so three things cut the work. Each cycle has a back arrow of a depth-first
 * search, so only the items that those point at are tried. No search goes deeper than the best
 * cycle so far. And an item that has been tried is dropped, with all that are then left with no
 * arrow in or no arrow out. In the ring a -> b -> c -> a, dropping a drops them all. */
#include "order/order.h"
#include "order/scratch.h"

typedef struct note {
    uint32_t item;      /* of the order; here the tangle's items are numbered from 0 */
    uint32_t degree[2]; /* out and in, among the items that are not dropped */
    uint32_t seen_from; /* the last start that reached it, plus 1 */
    uint32_t parent;
    uint32_t arrow; /* the next to follow, or the one that reached it */
    bool is_on_path;
    bool is_start;
    bool is_dropped;
} note;

typedef struct search {
    cpz_budget budget;
    uint32_t size;
    cpz_graph sides[2]; /* the arrows, and the same turned round */
    note *notes;
    uint32_t *met; /* in the order of the depth-first search */
    uint32_t *queue;
    cpz_order_step *best; /* the shortest cycle so far, from its end */
    uint32_t best_length;
} search;

static cpz_status copy_tangle(search *state, const cpz_order *order, uint32_t tangle)
{
    uint32_t *numbers = cpz_allocate(&state->budget, order->size, sizeof *numbers);
    if (!numbers)
        return state->budget.failure;
    const cpz_graph *pairs = &order->pairs;
    uint32_t room = 0;
    for (uint32_t item = 0, count = 0; item < order->size; item++) {
        if (order->tangle_of[item] != tangle)
            continue;
        state->notes[count].item = item;
        numbers[item] = ++count;
        room += cpz_graph_degree(pairs, item);
    }
    cpz_graph *graph = &state->sides[0];
    cpz_status status = cpz_graph_allocate(graph, state->size, room, true, &state->budget);
    for (uint32_t member = 0, count = 0; member < state->size && status == CPZ_OK; member++) {
        CPZ_EACH_ARROW (arrow, pairs, state->notes[member].item) {
            if (!numbers[pairs->targets[arrow]])
                continue;
            graph->lines[count] = pairs->lines[arrow];
            graph->targets[count++] = numbers[pairs->targets[arrow]] - 1;
        }
        graph->starts[member + 1] = count;
    }
    cpz_release(&state->budget, numbers, order->size, sizeof *numbers);
    return status == CPZ_OK ? cpz_graph_reverse(&state->sides[1], graph, &state->budget) : status;
}

static void meet(search *state, uint32_t *count, uint32_t member, uint32_t parent)
{
    note *met = &state->notes[member];
    for (int side = 0; side < 2; side++)
        met->degree[side] = cpz_graph_degree(&state->sides[side], member);
    met->parent = parent;
    met->arrow = state->sides[0].starts[member];
    met->is_on_path = true;
    state->met[(*count)++] = member;
}

static void find_starts(search *state)
{
    const cpz_graph *graph = &state->sides[0];
    note *notes = state->notes;
    uint32_t count = 0;
    meet(state, &count, 0, CPZ_NO_ITEM);
    for (uint32_t member = 0; member != CPZ_NO_ITEM;) {
        if (notes[member].arrow == graph->starts[member + 1]) {
            notes[member].is_on_path = false;
            member = notes[member].parent;
            continue;
        }
        uint32_t target = graph->targets[notes[member].arrow++];
        notes[target].is_start |= notes[target].is_on_path;
        if (notes[target].degree[0] == 0) {
            meet(state, &count, target, member);
            member = target;
        }
    }
}

static void keep_cycle(search *state, uint32_t start, uint32_t last, uint32_t arrow)
{
    const note *notes = state->notes;
    state->best_length = 0;
    uint32_t later = start;
    do {
        state->best[state->best_length++] =
            (cpz_order_step){notes[last].item, notes[later].item, state->sides[0].lines[arrow]};
        later = last;
        arrow = notes[later].arrow;
        last = notes[later].parent;
    } while (later != start);
}

/* Returns the work that it took. */
static uint64_t search_from(search *state, uint32_t start)
{
    const cpz_graph *graph = &state->sides[0];
    uint64_t work = 0;
    uint32_t found = 1;
    state->queue[0] = start;
    for (uint32_t length = 1, done = 0; length < state->best_length && done < found; length++) {
        for (uint32_t end = found; done < end; done++) {
            uint32_t member = state->queue[done];
            work += cpz_graph_degree(graph, member);
            CPZ_EACH_ARROW (arrow, graph, member) {
                if (graph->targets[arrow] == start) {
                    keep_cycle(state, start, member, arrow);
                    return work;
                }
                note *reached = &state->notes[graph->targets[arrow]];
                if (length + 1 == state->best_length || reached->is_dropped ||
                    reached->seen_from == start + 1)
                    continue;
                reached->seen_from = start + 1;
                reached->parent = member;
                reached->arrow = arrow;
                state->queue[found++] = graph->targets[arrow];
            }
        }
    }
    return work;
}

static void drop(search *state, uint32_t start)
{
    uint32_t found = 1;
    state->queue[0] = start;
    state->notes[start].is_dropped = true;
    for (uint32_t done = 0; done < found; done++)
        for (int side = 0; side < 2; side++)
            CPZ_EACH_ARROW (arrow, &state->sides[side], state->queue[done]) {
                uint32_t other = state->sides[side].targets[arrow];
                if (!state->notes[other].is_dropped && --state->notes[other].degree[!side] == 0) {
                    state->notes[other].is_dropped = true;
                    state->queue[found++] = other;
                }
            }
}

/* The starts that were met last go first. Where one wrong pair makes all the cycles, they are the
 * nearest to it. */
static cpz_status find_shortest(search *state)
{
    find_starts(state);
    cpz_status status = CPZ_OK;
    for (uint32_t i = state->size; i-- > 0 && status == CPZ_OK;) {
        uint32_t start = state->met[i];
        if (!state->notes[start].is_start || state->notes[start].is_dropped)
            continue;
        status = cpz_budget_spend(&state->budget, search_from(state, start));
        drop(state, start);
    }
    return status;
}

static void write_cycle(const search *state, cpz_order_step *steps, size_t capacity)
{
    uint32_t length = state->best_length;
    uint32_t lowest = 0;
    for (uint32_t i = 1; i < length; i++)
        lowest = state->best[i].earlier < state->best[lowest].earlier ? i : lowest;
    for (uint32_t i = 0; i < length && i < capacity; i++)
        steps[i] = state->best[(lowest + length - i) % length];
}

cpz_status cpz_order_cycle(const cpz_order *order, cpz_order_step *steps, size_t capacity,
                           size_t *length, size_t tangle)
{
    if (tangle >= order->tangles)
        return CPZ_BAD_ARGUMENT;
    search state = {.budget = order->budget, .best_length = UINT32_MAX};
    cpz_budget *budget = &state.budget;
    for (uint32_t item = 0; item < order->size; item++)
        state.size += order->tangle_of[item] == tangle;
    cpz_scratch scratch = {.budget = budget};
    if (CPZ_TAKE(&scratch, state.notes, state.size) && CPZ_TAKE(&scratch, state.met, state.size) &&
        CPZ_TAKE(&scratch, state.queue, state.size) && CPZ_TAKE(&scratch, state.best, state.size))
        scratch.status = copy_tangle(&state, order, (uint32_t)tangle);
    if (scratch.status == CPZ_OK)
        scratch.status = find_shortest(&state);
    if (scratch.status == CPZ_OK) {
        write_cycle(&state, steps, capacity);
        *length = state.best_length;
    }
    cpz_graph_clear(&state.sides[0], budget);
    cpz_graph_clear(&state.sides[1], budget);
    return cpz_scratch_clear(&scratch);
}
