/* The chance of each item at each position, by the inside-outside (forward-backward) method.
 *
 * The kernel has done the inside pass: it knows in how many ways each set of items can finish
 * an order. This is the outside pass, which finds how likely a uniform order is to come to
 * each set. With the chains `ab` and `c`, the orders are abc, acb and cab. Taking `a` first
 * leaves {b, c}, which can finish in 2 of the 3 ways, so `a` is first with chance 2/3, and that
 * chance flows on to {b, c}, where `b` and `c` share it for the second place.
 *
 * The kernel's sets are parts, with openers set aside (see tally.h), so the chances are finer. A
 * order comes to a part with some of its openers placed earlier and some places left. The part's
 * other items have any of those places, all alike; the rest are spare, and go to other parts.
 * A flow holds the chance of each such arrival. Parts pass their flows on, largest first. */
#include "order/kernel/kernel.h"

#include <string.h>

enum {
    PLACES = CPZ_SMALL_ITEMS + 1
};

typedef struct item_chances {
    double at[CPZ_SMALL_ITEMS][CPZ_SMALL_ITEMS]; /* by item and position */
} item_chances;

typedef struct flow {
    struct flow *next; /* of a part of the same size */
    uint64_t part;
    int openers;
    int spares; /* one more than the most spare places */
    /* First the part's density: its tally with term j divided by (size - j)!, so that tallies join
     * as polynomials multiply. Then the chances, by [openers set aside][spare places]. */
    double density[];
} flow;

/* The density of several parts together. */
typedef struct joint_density {
    int openers;
    double terms[CPZ_MAX_TERMS];
} joint_density;

typedef struct weighing {
    cpz_piece *piece;
    cpz_set_map flows;
    flow *waiting[PLACES];
    double factorials[PLACES];
    double reciprocals[PLACES];
    /* The chance that the part at hand puts its first item, by [aside][spare], over the number
     * of ways in which it can. */
    double start[CPZ_MAX_TERMS][PLACES];
    /* By item, and by how many places follow: the chance that it is there; that it is an
     * opener first needed there; and that it is a single, free to go anywhere after. */
    double placed[CPZ_SMALL_ITEMS][PLACES];
    double needed[CPZ_SMALL_ITEMS][PLACES];
    double freed[CPZ_SMALL_ITEMS][PLACES];
} weighing;

static size_t flow_size(int openers, int spares)
{
    return sizeof(flow) + (size_t)((openers + 1) * (1 + spares)) * sizeof(double);
}

static double *arrivals_at(flow *target, int aside)
{
    return target->density + target->openers + 1 + aside * target->spares;
}

static flow *make_flow(weighing *work, uint64_t part)
{
    cpz_tally tally = cpz_piece_part_tally(work->piece, part);
    int spares = work->piece->order.length - tally.size + 1;
    flow *made = cpz_allocate(work->piece->space->budget, 1, flow_size(tally.openers, spares));
    if (!made)
        return NULL;
    *made = (flow){work->waiting[tally.size], part, tally.openers, spares};
    work->waiting[tally.size] = made;
    for (int j = 0; j <= tally.openers; j++)
        made->density[j] =
            cpz_number_to_double(cpz_tally_term(tally, j)) / work->factorials[tally.size - j];
    return made;
}

static flow *flow_of(weighing *work, uint64_t part)
{
    cpz_set_entry *entry = cpz_set_map_enter(&work->flows, work->piece->space->budget, part);
    if (entry && !entry->value)
        entry->value = make_flow(work, part);
    return entry ? entry->value : NULL;
}

/* Joins `count` parts, but for the one numbered `left_out`. */
static void join_densities(joint_density *joined, flow *const *parts, int count, int left_out)
{
    joined->openers = 0;
    joined->terms[0] = 1;
    for (int i = 0; i < count; i++) {
        const flow *part = parts[i];
        if (i == left_out)
            continue;
        for (int total = joined->openers + part->openers; total >= 0; total--) {
            double sum = 0;
            for (int j = total > joined->openers ? total - joined->openers : 0;
                 j <= part->openers && j <= total; j++)
                sum += part->density[j] * joined->terms[total - j];
            joined->terms[total] = sum;
        }
        joined->openers += part->openers;
    }
}

static void add_scaled(double *restrict sums, const double *restrict terms, double factor,
                       int count)
{
    for (int i = 0; i < count; i++)
        sums[i] += terms[i] * factor;
}

/* Passes on to the parts of `split`, which has `size` items, the chances in `start`: its row j
 * is for j of their openers set aside, and has `spares` entries. Gives their density in `whole`. */
static bool pass_to_parts(weighing *work, joint_density *whole, const cpz_split *split, int size,
                          double (*start)[PLACES], int spares)
{
    flow *parts[CPZ_MAX_PARTS];
    for (int i = 0; i < split->count; i++) {
        parts[i] = flow_of(work, split->parts[i]);
        if (!parts[i])
            return false;
    }
    for (int i = 0; i < split->count; i++) {
        joint_density others;
        join_densities(&others, parts, split->count, i);
        int others_size = size - cpz_bit_count(split->parts[i]);
        for (int own = 0; own <= parts[i]->openers; own++)
            for (int j = 0; j <= others.openers; j++)
                add_scaled(arrivals_at(parts[i], own) + others_size - j, start[own + j],
                           parts[i]->density[own] * others.terms[j], spares);
    }
    join_densities(whole, parts, split->count, -1);
    return true;
}

static void add_to_each(double (*sums)[PLACES], uint64_t items, const double *chances, int from,
                        int to)
{
    while (items)
        add_scaled(sums[cpz_take_lowest_bit(&items)] + from, chances + from, 1, to - from);
}

static bool take_first(weighing *work, const flow *source, int first)
{
    uint64_t its_openers = source->part & work->piece->order.before[first];
    uint64_t left = cpz_piece_without(work->piece, source->part, first);
    double(*start)[PLACES] = work->start + cpz_bit_count(its_openers);
    int size = cpz_bit_count(left);
    cpz_split rest;
    cpz_piece_split(work->piece, &rest, left);
    joint_density whole;
    if (!pass_to_parts(work, &whole, &rest, size, start, source->spares))
        return false;

    double at[PLACES] = {0}; /* by how many places follow */
    for (int j = 0; j <= whole.openers; j++)
        add_scaled(at + size - j, start[j], whole.terms[j], source->spares);
    int from = size - whole.openers;
    int to = size + source->spares;
    add_to_each(work->placed, cpz_bit(first), at, from, to);
    add_to_each(work->needed, its_openers, at, from, to);
    add_to_each(work->freed, rest.singles, at, from, to);
    return true;
}

/* Each next place is the part's in proportion to the places that it still needs. */
static void find_start(weighing *work, flow *source)
{
    for (int aside = 0; aside <= source->openers; aside++) {
        double *arrivals = arrivals_at(source, aside);
        double density = source->density[aside];
        int own_places = cpz_bit_count(source->part) - aside;
        /* The part's first item was an opener. */
        if (aside > 0)
            add_scaled(arrivals, work->start[aside - 1], aside * density, source->spares);
        double passed_over = 0;
        for (int spare = source->spares - 1; spare >= 0; spare--) {
            double share = work->reciprocals[own_places + spare];
            double each_place = (arrivals[spare] + passed_over) * share;
            work->start[aside][spare] = each_place * (1 / density);
            passed_over = each_place * spare;
        }
    }
}

static void drop_flow(weighing *work, int size)
{
    flow *done = work->waiting[size];
    work->waiting[size] = done->next;
    cpz_release(work->piece->space->budget, done, 1, flow_size(done->openers, done->spares));
}

static cpz_status pass_on(weighing *work, flow *source)
{
    cpz_budget *budget = work->piece->space->budget;
    uint64_t firsts = cpz_piece_firsts(work->piece, source->part);
    cpz_status status = cpz_budget_spend(budget, (uint64_t)cpz_bit_count(firsts));
    for (uint64_t soon = firsts; soon;) {
        uint64_t likely =
            cpz_piece_likely_part(work->piece, source->part, cpz_take_lowest_bit(&soon));
        CPZ_PREFETCH(cpz_set_map_home(&work->flows, likely));
    }
    find_start(work, source);
    while (firsts && status == CPZ_OK)
        if (!take_first(work, source, cpz_take_lowest_bit(&firsts)))
            status = budget->failure;
    return status;
}

static cpz_status run_flows(weighing *work)
{
    const cpz_small_order *order = &work->piece->order;
    work->factorials[0] = 1;
    for (int n = 1; n < PLACES; n++) {
        work->factorials[n] = work->factorials[n - 1] * n;
        work->reciprocals[n] = 1.0 / n;
    }

    cpz_number count;
    cpz_status status = cpz_piece_count(work->piece, &count, order->present);
    if (status != CPZ_OK)
        return status;
    cpz_split whole;
    cpz_piece_split(work->piece, &whole, order->present);
    work->start[0][0] = work->factorials[order->length] / cpz_number_to_double(count);
    joint_density unused;
    if (!pass_to_parts(work, &unused, &whole, order->length, work->start, 1))
        status = work->piece->space->budget->failure;
    while (whole.singles)
        work->freed[cpz_take_lowest_bit(&whole.singles)][order->length] = 1;

    for (int size = order->length; size > 0; size--)
        for (; work->waiting[size]; drop_flow(work, size))
            if (status == CPZ_OK)
                status = pass_on(work, work->waiting[size]);
    return status;
}

/* An opener is anywhere before the place that needs it, and a single anywhere it is free to be. */
static void total_chances(const weighing *work, double *chances, int item)
{
    int length = work->piece->order.length;
    double spread = 0;
    for (int place = 0; place < length; place++) {
        int following = length - place - 1;
        spread += work->freed[item][following + 1] / (following + 1);
        chances[place] = work->placed[item][following] + spread;
    }
    spread = 0;
    for (int place = length - 1; place > 0; place--) {
        spread += work->needed[item][length - place - 1] / place;
        chances[place - 1] += spread;
    }
}

/* Fills the rows of the piece's items, by their numbers. */
static cpz_status weigh_piece(cpz_piece *piece, item_chances *chances)
{
    cpz_budget *budget = piece->space->budget;
    weighing *work = cpz_allocate(budget, 1, sizeof *work);
    if (!work)
        return budget->failure;
    work->piece = piece;
    cpz_status status = run_flows(work);
    for (uint64_t rest = piece->order.present; rest;) {
        int item = cpz_take_lowest_bit(&rest);
        total_chances(work, chances->at[item], item);
    }
    cpz_set_map_clear(&work->flows, budget);
    cpz_release(budget, work, 1, sizeof *work);
    return status;
}

/* A chain stood for the module in its parent. An item that comes k-th within the module takes
 * the place of the chain's k-th link, so its chances are the links', weighted by its own for each
 * k. */
static void put_back(item_chances *parent, item_chances *own, const cpz_module *module)
{
    int length = module->piece.order.length;
    for (int i = 0; i < length; i++) {
        double *row = own->at[module->chain[i]];
        double placed[CPZ_SMALL_ITEMS] = {0};
        for (int link = 0; link < length; link++)
            add_scaled(placed, parent->at[module->chain[link]], row[link], CPZ_SMALL_ITEMS);
        memcpy(row, placed, sizeof placed);
    }
    for (int i = 0; i < length; i++)
        memcpy(parent->at[module->chain[i]], own->at[module->chain[i]], sizeof *own->at);
}

static void publish(double *at, const item_chances *found, const cpz_small_order *order,
                    bool is_backward)
{
    for (uint64_t rest = order->present; rest;) {
        const double *row = found->at[cpz_take_lowest_bit(&rest)];
        for (int place = 0; place < order->length; place++)
            *at++ = row[is_backward ? order->length - 1 - place : place];
    }
}

cpz_status cpz_kernel_chances(cpz_kernel *kernel, double *at)
{
    cpz_budget *budget = kernel->space.budget;
    cpz_status status = CPZ_OK;
    kernel->space.pause_at = CPZ_UNLIMITED;
    cpz_cut *cut = kernel->easier;
    size_t count = (size_t)cut->module_count;
    item_chances *found = cpz_allocate(budget, count, sizeof *found);
    if (!found)
        return budget->failure;
    for (size_t i = 0; i < count && status == CPZ_OK; i++)
        status = weigh_piece(&cut->modules[i].piece, &found[i]);
    if (status == CPZ_OK) {
        for (size_t i = count - 1; i > 0; i--)
            put_back(&found[cut->modules[i].parent], &found[i], &cut->modules[i]);
        publish(at, found, &kernel->order, cut == kernel->backward);
    }
    cpz_release(budget, found, count, sizeof *found);
    return status;
}
