/* Positions come from the inside-outside (forward-backward) method. The counts were the inside
 * pass, and this is the outside one.
 *
 * An order comes to a component with some positions left. Its items have any of those, all alike,
 * and the rest are spare: they go to other components. With a < b and c, the component {a, b} has
 * one spare position, so a is first with chance 2/3, and {b} then has one spare position too. A
 * node's flow holds the chance of coming to it with each number of spare positions. */
#include "order/exact/dag.h"

enum {
    PRODUCTS_IN_A_STEP = 32
};

static cpz_status add_move(cpz_dag *dag, cpz_peeler *peeler, const cpz_component *component,
                           uint32_t first, cpz_dag_move *move)
{
    peeler->link_count = 0;
    cpz_status status = cpz_peeler_take(peeler, component, first);
    if (status != CPZ_OK)
        return status;
    size_t end = move->first_link + peeler->link_count - 1;
    uint32_t *links = cpz_reserve(peeler->budget, dag->links, &dag->link_room, end, sizeof *links);
    if (!links || end > UINT32_MAX)
        return links ? CPZ_MEMORY_LIMIT : peeler->budget->failure;
    dag->links = links;
    move[1].first_link = (uint32_t)end;
    move->item = component->firsts[first];
    move->chance = cpz_big_ratio(cpz_peeler_ways(peeler, peeler->links), component->count);
    links += move->first_link;
    for (size_t done = 0; peeler->links[done]; done++) {
        size_t at = done;
        for (; at > 0 && dag->nodes[links[at - 1]].size < peeler->links[done]->size; at--)
            links[at] = links[at - 1];
        links[at] = dag->count - 1 - peeler->links[done]->index;
    }
    return CPZ_OK;
}

cpz_status cpz_dag_init(cpz_dag *dag, cpz_peeler *peeler)
{
    dag->count = peeler->whole->index + 1;
    if (!CPZ_TAKE(&dag->scratch, dag->nodes, (size_t)dag->count + 1))
        return dag->scratch.status;
    uint64_t moves = 0;
    cpz_dag_node *node = dag->nodes;
    for (const cpz_component *component = peeler->whole; component; component = component->older) {
        node->size = component->size;
        moves += component->first_count;
        (++node)->first_move = (uint32_t)moves;
    }
    if (moves >= UINT32_MAX)
        return CPZ_MEMORY_LIMIT;
    if (!CPZ_TAKE(&dag->scratch, dag->moves, (size_t)moves + 1))
        return dag->scratch.status;
    cpz_status status = CPZ_OK;
    cpz_dag_move *move = dag->moves;
    for (const cpz_component *component = peeler->whole; component; component = component->older)
        for (uint32_t first = 0; first < component->first_count && status == CPZ_OK; first++)
            status = add_move(dag, peeler, component, first, move++);
    return status;
}

void cpz_dag_clear(cpz_dag *dag)
{
    cpz_release(dag->scratch.budget, dag->links, dag->link_room, sizeof *dag->links);
    cpz_scratch_clear(&dag->scratch);
}

typedef struct flow {
    double *chances; /* by spare positions */
    size_t room;
    uint32_t length;
} flow;

static bool add_to_flow(flow *target, uint32_t offset, const flow *source, double chance,
                        cpz_budget *budget)
{
    uint32_t length = offset + source->length;
    double *chances = cpz_reserve(budget, target->chances, &target->room, length, sizeof *chances);
    if (!chances)
        return false;
    target->chances = chances;
    target->length = length > target->length ? length : target->length;
    cpz_add_scaled(chances + offset, source->chances, chance, source->length);
    return true;
}

/* Turns the chances of coming to a node into those of placing its first item. Each next position is
 * the node's in proportion to its items. */
static void place_first(cpz_dag_node *node, flow *own)
{
    double passed_over = 0;
    for (uint32_t spare = own->length; spare-- > 0;) {
        node->chance += own->chances[spare];
        double each = (own->chances[spare] + passed_over) / (node->size + spare);
        own->chances[spare] = each * node->size;
        passed_over = each * spare;
    }
}

static cpz_status pass_on(cpz_dag *dag, flow *flows, uint32_t index, double *at, bool is_backward)
{
    cpz_budget *budget = dag->scratch.budget;
    cpz_dag_node *node = &dag->nodes[index];
    flow *own = &flows[index];
    size_t size = dag->nodes[0].size;
    place_first(node, own);
    for (const cpz_dag_move *move = dag->moves + node->first_move;
         move < dag->moves + node[1].first_move; move++) {
        for (uint32_t spare = 0; spare < own->length; spare++) {
            size_t following = node->size + spare - 1;
            at[move->item * size + (is_backward ? following : size - 1 - following)] +=
                move->chance * own->chances[spare];
        }
        for (uint32_t link = move->first_link; link < move[1].first_link; link++) {
            uint32_t next = dag->links[link];
            if (!add_to_flow(&flows[next], node->size - 1 - dag->nodes[next].size, own,
                             move->chance, budget))
                return budget->failure;
        }
    }
    return cpz_budget_spend(budget, (uint64_t)(node[1].first_move - node->first_move) *
                                        (1 + own->length / PRODUCTS_IN_A_STEP));
}

cpz_status cpz_dag_positions(cpz_dag *dag, double *at, bool is_backward)
{
    cpz_scratch scratch = {.budget = dag->scratch.budget};
    flow *flows;
    double certain = 1;
    if (!CPZ_TAKE(&scratch, flows, dag->count))
        return cpz_scratch_clear(&scratch);
    if (!add_to_flow(flows, 0, &(flow){&certain, 1, 1}, 1, scratch.budget))
        scratch.status = scratch.budget->failure;
    for (uint32_t index = 0; index < dag->count; index++) {
        if (scratch.status == CPZ_OK)
            scratch.status = pass_on(dag, flows, index, at, is_backward);
        cpz_release(scratch.budget, flows[index].chances, flows[index].room, sizeof(double));
    }
    return cpz_scratch_clear(&scratch);
}
