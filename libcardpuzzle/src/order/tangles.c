/* Tarjan's method, with its path in the items' notes instead of on the stack.
 *
 * A depth-first search numbers the items as it meets them. An item's low is the lowest number that
 * it can reach among the items that have no component yet. If that is its own when the search
 * leaves it, then it and all such items met since are a component. With a -> b -> a and b -> c, the
 * item c is one by itself, and b has a's low, so it waits for a. */
#include "order/tangles.h"

typedef struct note {
    uint32_t number; /* from 1; CPZ_NO_ITEM once it has a component */
    uint32_t low;
    uint32_t arrow;   /* its next to follow */
    uint32_t parent;  /* on the search's path */
    uint32_t waiting; /* the last item met before it that had no component */
} note;

typedef struct search {
    const cpz_graph *graph;
    note *notes;
    uint32_t *roots; /* the first item met of each item's tangle */
    uint32_t met;
    uint32_t waiting;
} search;

static void meet(search *state, uint32_t item, uint32_t parent)
{
    state->met++;
    state->notes[item] =
        (note){state->met, state->met, state->graph->starts[item], parent, state->waiting};
    state->waiting = item;
}

static bool points_at_itself(const cpz_graph *graph, uint32_t item)
{
    CPZ_EACH_ARROW (arrow, graph, item)
        if (graph->targets[arrow] == item)
            return true;
    return false;
}

static void close_component(search *state, uint32_t root)
{
    bool is_tangle = state->waiting != root || points_at_itself(state->graph, root);
    uint32_t member;
    do {
        member = state->waiting;
        state->waiting = state->notes[member].waiting;
        state->notes[member].number = state->notes[member].low = CPZ_NO_ITEM;
        state->roots[member] = is_tangle ? root : CPZ_NO_ITEM;
    } while (member != root);
}

static void lower(uint32_t *low, uint32_t number)
{
    *low = number < *low ? number : *low;
}

static void search_from(search *state, uint32_t item)
{
    note *notes = state->notes;
    for (meet(state, item, CPZ_NO_ITEM); item != CPZ_NO_ITEM;) {
        if (notes[item].arrow < state->graph->starts[item + 1]) {
            uint32_t target = state->graph->targets[notes[item].arrow++];
            if (notes[target].number) {
                lower(&notes[item].low, notes[target].number);
            } else {
                meet(state, target, item);
                item = target;
            }
            continue;
        }
        if (notes[item].low == notes[item].number)
            close_component(state, item);
        else
            lower(&notes[notes[item].parent].low, notes[item].low);
        item = notes[item].parent;
    }
}

cpz_status cpz_find_tangles(const cpz_graph *graph, uint32_t *tangle_of, uint32_t *count,
                            cpz_budget *budget)
{
    note *notes = cpz_allocate(budget, graph->size, sizeof *notes);
    if (!notes)
        return budget->failure;
    search state = {graph, notes, tangle_of, 0, CPZ_NO_ITEM};
    for (uint32_t item = 0; item < graph->size; item++)
        if (!notes[item].number)
            search_from(&state, item);
    *count = 0;
    for (uint32_t item = 0; item < graph->size; item++) {
        if (tangle_of[item] == CPZ_NO_ITEM)
            continue;
        uint32_t *tangle = &notes[tangle_of[item]].number;
        if (*tangle == CPZ_NO_ITEM)
            *tangle = (*count)++;
        tangle_of[item] = *tangle;
    }
    cpz_release(budget, notes, graph->size, sizeof *notes);
    return CPZ_OK;
}
