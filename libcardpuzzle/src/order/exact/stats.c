/* Each part shuffles the links of its children (plan.h), so all follows from the chance that a link
 * is at each position of its part: its row.
 *
 * With a < b and c, the chain's first link is first with chance 2/3, and else second. Means go down
 * the parts: a link's mean is that of the positions of its row, here 1/3. The chances of items go
 * up: an item that is k-th in its child is wherever the child's k-th link is. */
#include "order/exact/stats.h"

#include "order/exact/pairwise.h"

#include <math.h>
#include <string.h>

enum {
    PRODUCTS_IN_A_STEP = 32
};

typedef struct knot_chances {
    double *at; /* by link and position */
    double *before;
} knot_chances;

typedef struct weighing {
    cpz_plan *plan;
    cpz_scratch scratch;
    uint32_t size;
    knot_chances *knots; /* by part */
    double *row;
    double *at; /* by item, and by position in the largest part that is done */
    double *before;
    double *rows; /* of the links of a child, or of one child's against another's */
} weighing;

static cpz_status weigh_by_peeling(cpz_knot *knot, knot_chances chances)
{
    int end;
    cpz_dag dag = {.scratch.budget = knot->budget};
    cpz_status status = cpz_knot_peel(knot, &end, CPZ_UNLIMITED);
    if (status == CPZ_OK)
        status = cpz_dag_init(&dag, knot->ends[end]);
    /* The graph has all that the chances need. */
    cpz_knot_forget(knot);
    if (status == CPZ_OK)
        status = cpz_dag_positions(&dag, chances.at, end == 1);
    if (status == CPZ_OK && chances.before)
        status = cpz_dag_pairwise(&dag, chances.before, end == 1);
    cpz_dag_clear(&dag);
    return status;
}

static cpz_status weigh_knot(weighing *work, uint32_t part, bool wants_before)
{
    cpz_knot *knot = work->plan->knots[part];
    knot_chances *chances = &work->knots[part];
    size_t cells = (size_t)knot->poset.size * knot->poset.size;
    if (!CPZ_TAKE(&work->scratch, chances->at, cells) ||
        (wants_before && !CPZ_TAKE(&work->scratch, chances->before, cells)))
        return work->scratch.status;
    if (wants_before || knot->poset.size > knot->thresholds.kernel_items) {
        cpz_kernel_destroy(knot->kernel);
        knot->kernel = NULL;
        return weigh_by_peeling(knot, *chances);
    }
    cpz_number count;
    cpz_status status = cpz_knot_start_kernel(knot);
    if (status == CPZ_OK)
        status = cpz_kernel_count_all(knot->kernel, &count, CPZ_UNLIMITED);
    if (status == CPZ_OK)
        status = cpz_kernel_chances(knot->kernel, chances->at);
    cpz_knot_forget(knot);
    return status;
}

/* Where the k-th of `some` items is when they are shuffled freely into `all`: from position k on.
 * Each chance is a simple multiple of the last. They are found outwards from about the likeliest,
 * so that none overflows. */
static void shuffle_row(double *row, uint32_t k, uint32_t some, uint32_t all)
{
    uint32_t others = all - some;
    uint32_t later = some - 1 - k;
    uint32_t peak = some > 1 ? others * k / (some - 1) : 0;
    double sum = row[peak] = 1;
    for (uint32_t i = peak; i < others; i++)
        sum += row[i + 1] = row[i] * ((double)(k + i + 1) * (others - i) /
                                      ((double)(i + 1) * (later + others - i)));
    for (uint32_t i = peak; i-- > 0;)
        sum += row[i] = row[i + 1] * ((double)(i + 1) * (later + others - i) /
                                      ((double)(k + i + 1) * (others - i)));
    for (uint32_t i = 0; i <= others; i++)
        row[i] /= sum;
}

/* The row of a child's k-th link, from position k, for one more than the part's other items. */
static const double *row_of(const weighing *work, double *room, uint32_t index,
                            const cpz_part *child, uint32_t k)
{
    const cpz_part *part = &work->plan->tree.parts[index];
    if (part->kind == CPZ_PART_KNOT)
        return work->knots[index].at + (size_t)(child->first - part->first + k) * part->size + k;
    shuffle_row(room, k, child->size, part->size);
    return room;
}

typedef struct spread {
    double mean;
    double variance;
} spread;

/* Each run of `spreads` starts with those of its part's positions, and ends with those of its
 * links. A single item's is then its own. */
static void pass_spreads_down(weighing *work, uint32_t index, spread *spreads, spread *old)
{
    const cpz_part *part = &work->plan->tree.parts[index];
    memcpy(old, spreads + part->first, part->size * sizeof *old);
    for (uint32_t i = 0; i < part->children; i++) {
        const cpz_part *child = &work->plan->tree.parts[part->first_child + i];
        uint32_t length = part->size - child->size + 1;
        for (uint32_t k = 0; k < child->size; k++) {
            const double *row = row_of(work, work->row, index, child, k);
            spread link = {0, 0};
            for (uint32_t j = 0; j < length; j++)
                link.mean += row[j] * old[k + j].mean;
            for (uint32_t j = 0; j < length; j++) {
                double offset = old[k + j].mean - link.mean;
                link.variance += row[j] * (old[k + j].variance + offset * offset);
            }
            spreads[child->first + k] = link;
        }
    }
}

static cpz_status find_means(weighing *work, const cpz_order_stats *stats)
{
    const cpz_part_tree *tree = &work->plan->tree;
    spread *spreads;
    if (!CPZ_TAKE(&work->scratch, spreads, 2 * (size_t)work->size))
        return work->scratch.status;
    for (uint32_t place = 0; place < work->size; place++)
        spreads[place].mean = place;
    for (uint32_t index = 0; index < tree->count; index++)
        if (tree->parts[index].kind == CPZ_PART_PARALLEL ||
            tree->parts[index].kind == CPZ_PART_KNOT)
            pass_spreads_down(work, index, spreads, spreads + work->size);
    for (uint32_t place = 0; place < work->size; place++) {
        if (stats->means)
            stats->means[tree->items[place]] = spreads[place].mean;
        if (stats->deviations)
            stats->deviations[tree->items[place]] = sqrt(spreads[place].variance);
    }
    return CPZ_OK;
}

static double *chances_of(const weighing *work, const cpz_part *child, uint32_t member)
{
    return work->at + (size_t)work->plan->tree.items[child->first + member] * work->size;
}

/* `rows[k * other->size + l]` is given the chance that one's k-th link precedes the other's l-th.
 * In a free shuffle of the two, that is the chance that it has at most l of the others before. */
static void compare_links(weighing *work, uint32_t index, const cpz_part *one,
                          const cpz_part *other)
{
    const cpz_part *part = &work->plan->tree.parts[index];
    for (uint32_t k = 0; k < one->size; k++) {
        double *compared = work->rows + (size_t)k * other->size;
        if (part->kind == CPZ_PART_KNOT) {
            size_t cell = (size_t)(one->first - part->first + k) * part->size;
            memcpy(compared, work->knots[index].before + cell + (other->first - part->first),
                   other->size * sizeof *compared);
            continue;
        }
        shuffle_row(work->row, k, one->size, one->size + other->size);
        for (uint32_t l = 0; l < other->size; l++)
            compared[l] = work->row[l] + (l > 0 ? compared[l - 1] : 0);
    }
}

static void compare_children(weighing *work, uint32_t index, const cpz_part *one,
                             const cpz_part *other)
{
    const uint32_t *items = work->plan->tree.items;
    compare_links(work, index, one, other);
    for (uint32_t i = 0; i < one->size; i++) {
        memset(work->row, 0, other->size * sizeof *work->row);
        for (uint32_t k = 0; k < one->size; k++)
            cpz_add_scaled(work->row, work->rows + (size_t)k * other->size,
                           chances_of(work, one, i)[k], other->size);
        for (uint32_t j = 0; j < other->size; j++) {
            double chance = 0;
            for (uint32_t l = 0; l < other->size; l++)
                chance += work->row[l] * chances_of(work, other, j)[l];
            work->before[(size_t)items[one->first + i] * work->size + items[other->first + j]] =
                fmin(chance, 1);
        }
    }
}

/* Turns the chances of a child's items into those in its part. */
static void pass_chances_up(weighing *work, uint32_t index, const cpz_part *child)
{
    const cpz_part *part = &work->plan->tree.parts[index];
    uint32_t length = part->size - child->size + 1;
    bool is_series = part->kind == CPZ_PART_SERIES;
    for (uint32_t k = 0; k < child->size && !is_series; k++) {
        double *row = work->rows + (size_t)k * length;
        memmove(row, row_of(work, row, index, child, k), length * sizeof *row);
    }
    for (uint32_t member = 0; member < child->size; member++) {
        double *chances = chances_of(work, child, member);
        memcpy(work->row, chances, child->size * sizeof *chances);
        memset(chances, 0, child->size * sizeof *chances);
        if (is_series)
            memcpy(chances + (child->first - part->first), work->row,
                   child->size * sizeof *chances);
        for (uint32_t k = 0; k < child->size && !is_series; k++)
            cpz_add_scaled(chances + k, work->rows + (size_t)k * length, work->row[k], length);
    }
}

/* Rounding must not blur what the pairs settle. A fixed position needs no help: only parts in
 * series hold such an item. */
static void settle_pairs(weighing *work)
{
    for (uint32_t one = 0; one < work->size; one++) {
        double *before = work->before + (size_t)one * work->size;
        before[one] = 0;
        for (uint32_t other = 0; other < work->size; other++)
            if (cpz_poset_precedes(work->plan->poset, one, other))
                before[other] = 1;
            else if (cpz_poset_precedes(work->plan->poset, other, one))
                before[other] = 0;
    }
}

static cpz_status find_chances(weighing *work)
{
    const cpz_part_tree *tree = &work->plan->tree;
    size_t cells = (size_t)work->size * work->size;
    if ((!work->at && !CPZ_TAKE(&work->scratch, work->at, cells)) ||
        !CPZ_TAKE(&work->scratch, work->rows, cells / 4 + work->size))
        return work->scratch.status;
    for (size_t cell = 0; cell < cells; cell++)
        work->at[cell] = cell % work->size == 0;
    cpz_status status = CPZ_OK;
    for (uint32_t index = tree->count; index-- > 0 && status == CPZ_OK;) {
        const cpz_part *part = &tree->parts[index];
        const cpz_part *children = tree->parts + part->first_child;
        bool compares = work->before && part->kind != CPZ_PART_SERIES;
        for (uint32_t i = 0; i < part->children && compares; i++)
            for (uint32_t j = 0; j < part->children; j++)
                if (i != j)
                    compare_children(work, index, &children[i], &children[j]);
        for (uint32_t i = 0; i < part->children && status == CPZ_OK; i++) {
            uint64_t size = children[i].size;
            pass_chances_up(work, index, &children[i]);
            status = cpz_budget_spend(work->scratch.budget,
                                      size * size * (part->size - size) / PRODUCTS_IN_A_STEP);
        }
    }
    if (work->before)
        settle_pairs(work);
    return status;
}

cpz_status cpz_plan_stats(cpz_plan *plan, const cpz_order_stats *stats)
{
    weighing work = {.plan = plan,
                     .scratch.budget = plan->scratch.budget,
                     .size = plan->poset->size,
                     .at = stats->at,
                     .before = stats->before};
    cpz_scratch *scratch = &work.scratch;
    if (!CPZ_TAKE(scratch, work.knots, plan->tree.count) || !CPZ_TAKE(scratch, work.row, work.size))
        return cpz_scratch_clear(scratch);
    for (uint32_t part = 0; part < plan->tree.count && scratch->status == CPZ_OK; part++)
        if (plan->knots[part])
            scratch->status = weigh_knot(&work, part, stats->before);
    if (scratch->status == CPZ_OK)
        scratch->status = find_means(&work, stats);
    if (scratch->status == CPZ_OK && (stats->at || stats->before))
        scratch->status = find_chances(&work);
    return cpz_scratch_clear(scratch);
}
