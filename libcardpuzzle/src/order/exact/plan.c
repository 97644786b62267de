#include "order/exact/plan.h"

enum {
    CROWDED = 4 /* one part in so many of the memory */
};

/* `child_of` is scratch, with a place for each item of the poset, and is left all NULL. */
static cpz_status link_knot(cpz_poset *links, const cpz_plan *plan, const cpz_part *knot,
                            const cpz_part **child_of)
{
    const cpz_graph *covers = &plan->poset->next;
    const cpz_part *children = plan->tree.parts + knot->first_child;
    const uint32_t *items = plan->tree.items;
    uint32_t room = knot->size;
    for (const cpz_part *child = children; child < children + knot->children; child++) {
        for (uint32_t place = child->first; place < child->first + child->size; place++)
            child_of[items[place]] = child;
        room += cpz_graph_degree(covers, items[child->first + child->size - 1]);
    }
    cpz_graph graph;
    cpz_status status = cpz_graph_allocate(&graph, knot->size, room, false, plan->scratch.budget);
    for (uint32_t link = 0, count = 0; link < knot->size && status == CPZ_OK; link++) {
        /* A module's last item has a cover to each module that comes right after it. */
        uint32_t item = items[knot->first + link];
        if (knot->first + link + 1 < child_of[item]->first + child_of[item]->size)
            graph.targets[count++] = link + 1;
        else
            CPZ_EACH_ARROW (arrow, covers, item)
                if (child_of[covers->targets[arrow]])
                    graph.targets[count++] = child_of[covers->targets[arrow]]->first - knot->first;
        graph.starts[link + 1] = count;
    }
    if (status == CPZ_OK)
        status = cpz_poset_init(links, &graph, plan->scratch.budget);
    cpz_graph_clear(&graph, plan->scratch.budget);
    for (uint32_t link = 0; link < knot->size; link++)
        child_of[items[knot->first + link]] = NULL;
    return status;
}

cpz_status cpz_plan_init(cpz_plan *plan, const cpz_poset *poset, cpz_thresholds thresholds,
                         cpz_budget *budget)
{
    *plan = (cpz_plan){.poset = poset, .thresholds = thresholds, .scratch.budget = budget};
    cpz_scratch *scratch = &plan->scratch;
    scratch->status = cpz_part_tree_with_modules(&plan->tree, poset, budget);
    const cpz_part **child_of = cpz_scratch_take(scratch, poset->size, sizeof(cpz_part *));
    plan->knots = cpz_scratch_take(scratch, plan->tree.count, sizeof(cpz_knot *));
    bool has_memory = cpz_big_take(&plan->count, poset->size, scratch);
    for (uint32_t part = 0; part < plan->tree.count && has_memory; part++) {
        if (plan->tree.parts[part].kind != CPZ_PART_KNOT ||
            !CPZ_TAKE(scratch, plan->knots[part], 1))
            continue;
        *plan->knots[part] = (cpz_knot){.budget = budget, .thresholds = thresholds};
        scratch->status =
            link_knot(&plan->knots[part]->poset, plan, &plan->tree.parts[part], child_of);
    }
    cpz_status status = scratch->status;
    if (status != CPZ_OK)
        cpz_plan_clear(plan);
    return status;
}

void cpz_plan_make_room(cpz_plan *plan)
{
    const cpz_budget *budget = plan->scratch.budget;
    if (!plan->knots || budget->memory_used < budget->options.max_memory / CROWDED)
        return;
    for (uint32_t part = 0; part < plan->tree.count; part++)
        if (plan->knots[part] && plan->knots[part]->count.length > 0)
            cpz_knot_forget(plan->knots[part]);
}

cpz_status cpz_plan_count(cpz_plan *plan, uint64_t steps)
{
    const cpz_budget *budget = plan->scratch.budget;
    uint64_t end = cpz_budget_after(budget, steps);
    for (uint32_t part = 0; part < plan->tree.count; part++) {
        if (!plan->knots[part] || plan->knots[part]->count.length > 0)
            continue;
        cpz_plan_make_room(plan);
        cpz_status status = budget->steps_used < end
                                ? cpz_knot_count(plan->knots[part], end - budget->steps_used)
                                : CPZ_END;
        if (status != CPZ_OK)
            return status;
    }
    if (plan->count.length > 0)
        return CPZ_OK;
    cpz_big_set(&plan->count, 1);
    for (uint32_t index = 0; index < plan->tree.count; index++) {
        const cpz_part *part = &plan->tree.parts[index];
        if (part->kind == CPZ_PART_KNOT)
            cpz_big_multiply(&plan->count, plan->knots[index]->count);
        for (uint32_t i = 0; i < part->children && part->kind == CPZ_PART_PARALLEL; i++) {
            const cpz_part *child = &plan->tree.parts[part->first_child + i];
            cpz_big_scale_by_binomial(&plan->count, child->first + child->size - part->first,
                                      child->size);
        }
    }
    return CPZ_OK;
}

void cpz_plan_clear(cpz_plan *plan)
{
    for (uint32_t part = 0; part < plan->tree.count && plan->knots; part++)
        if (plan->knots[part])
            cpz_knot_clear(plan->knots[part]);
    cpz_part_tree_clear(&plan->tree, plan->scratch.budget);
    cpz_scratch_clear(&plan->scratch);
    *plan = (cpz_plan){0};
}

cpz_status cpz_exact_log_count(double *natural_log, const cpz_poset *poset, uint64_t steps,
                               cpz_budget *budget)
{
    cpz_plan plan;
    cpz_status status = cpz_plan_init(&plan, poset, CPZ_USUAL_THRESHOLDS, budget);
    if (status == CPZ_OK)
        status = cpz_plan_count(&plan, steps);
    if (status == CPZ_OK)
        *natural_log = cpz_big_log(plan.count);
    cpz_plan_clear(&plan);
    return status;
}
