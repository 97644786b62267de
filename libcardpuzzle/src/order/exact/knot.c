#include "order/exact/knot.h"

#include "order/exact/elimination.h"
#include "order/exact/tree.h"

enum {
    /* Times the first steps. Planning the algebra takes about so long as the first of these, which
     * the second keeps from slowing the kernel's quick counts. */
    PEELING_BEFORE_ALGEBRA = 64,
    KERNEL_BEFORE_ALGEBRA = 2048,
    TURN_GROWTH = 8 /* a turn is one part in so many of the turns so far */
};

static uint64_t fewer(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

static void drop_end(cpz_knot *knot, int end)
{
    cpz_peeler_destroy(knot->ends[end]);
    knot->ends[end] = NULL;
}

cpz_status cpz_knot_peel_from(cpz_knot *knot, int end, uint64_t steps)
{
    if (!knot->ends[end]) {
        cpz_poset poset = end ? cpz_poset_mirror(&knot->poset) : knot->poset;
        cpz_status status = cpz_peeler_create(&knot->ends[end], &poset, knot->budget);
        if (status != CPZ_OK) {
            drop_end(knot, end);
            return status;
        }
    }
    return cpz_peeler_count(knot->ends[end], steps);
}

cpz_status cpz_knot_peel(cpz_knot *knot, int *end, uint64_t steps)
{
    *end = !cpz_peeler_is_done(knot->ends[0]) && cpz_peeler_is_done(knot->ends[1]);
    for (uint64_t given = 0;; *end = !*end) {
        uint64_t turn = fewer(knot->thresholds.first_steps + given / TURN_GROWTH, steps - given);
        cpz_status status = cpz_knot_peel_from(knot, *end, turn);
        given += turn;
        if (status == CPZ_OK)
            drop_end(knot, !*end);
        if (status != CPZ_END || given == steps)
            return status;
    }
}

cpz_status cpz_knot_start_kernel(cpz_knot *knot)
{
    if (!knot->kernel)
        knot->kernel = cpz_kernel_of_poset(&knot->poset, knot->budget);
    return knot->kernel ? CPZ_OK : knot->budget->failure;
}

static cpz_status count_by_peeling(cpz_knot *knot, uint64_t steps)
{
    int end;
    cpz_status status = cpz_knot_peel(knot, &end, steps);
    knot->method = CPZ_BY_PEELING;
    if (status == CPZ_OK)
        cpz_big_copy(&knot->count, knot->ends[end]->whole->count);
    return status;
}

static cpz_status search(cpz_knot *knot, uint64_t steps)
{
    if (knot->poset.size > knot->thresholds.kernel_items)
        return count_by_peeling(knot, steps);
    cpz_number count;
    cpz_status status = cpz_knot_start_kernel(knot);
    if (status == CPZ_OK)
        status = cpz_kernel_count_all(knot->kernel, &count, steps);
    knot->method = CPZ_BY_KERNEL;
    if (status == CPZ_OK)
        cpz_big_copy(&knot->count, cpz_big_of_words(count.words, CPZ_WORDS));
    return status;
}

static cpz_status count_hard_knot(cpz_knot *knot, uint64_t steps)
{
    uint64_t needed = cpz_tree_steps(&knot->poset);
    bool is_tree = needed != CPZ_UNLIMITED;
    if (!is_tree) {
        uint64_t some = knot->thresholds.first_steps *
                        (knot->poset.size > knot->thresholds.kernel_items ? PEELING_BEFORE_ALGEBRA
                                                                          : KERNEL_BEFORE_ALGEBRA);
        cpz_status status =
            search(knot, fewer(knot->thresholds.search_share > 0 ? some : 0, steps));
        if (status != CPZ_END || steps <= some)
            return status;
        status = cpz_elimination_steps(&needed, &knot->poset, knot->budget);
        if (status != CPZ_OK)
            return status;
    }
    if (needed >= steps)
        return search(knot, steps);
    double share = is_tree ? 0 : knot->thresholds.search_share;
    cpz_status status = search(knot, (uint64_t)((double)needed * share));
    if (status != CPZ_END && status != CPZ_MEMORY_LIMIT)
        return status;
    cpz_knot_forget(knot);
    knot->method = CPZ_BY_ALGEBRA;
    return (is_tree ? cpz_tree_count : cpz_elimination_count)(&knot->count, &knot->poset,
                                                              knot->budget);
}

cpz_status cpz_knot_count(cpz_knot *knot, uint64_t steps)
{
    cpz_budget *budget = knot->budget;
    if (knot->count.length > 0)
        return CPZ_OK;
    if (!knot->count.words)
        knot->count.words = cpz_allocate(budget, cpz_big_room(knot->poset.size), sizeof(uint64_t));
    if (!knot->count.words)
        return budget->failure;
    uint64_t before = budget->steps_used;
    cpz_status status = count_by_peeling(knot, fewer(knot->thresholds.first_steps, steps));
    if (status == CPZ_END)
        status = count_hard_knot(knot, steps);
    knot->steps += budget->steps_used - before;
    if (status != CPZ_OK)
        knot->count.length = 0;
    return status;
}

void cpz_knot_forget(cpz_knot *knot)
{
    drop_end(knot, 0);
    drop_end(knot, 1);
    cpz_kernel_destroy(knot->kernel);
    knot->kernel = NULL;
}

void cpz_knot_clear(cpz_knot *knot)
{
    cpz_knot_forget(knot);
    cpz_release(knot->budget, knot->count.words, cpz_big_room(knot->poset.size), sizeof(uint64_t));
    cpz_poset_clear(&knot->poset, knot->budget);
}
