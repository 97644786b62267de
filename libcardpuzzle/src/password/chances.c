/* The chance of each character at each position: what draw.c does to one password, done to all.
 *
 * A draw comes to a part with some of its openers set aside and some places of the password left.
 * The part's other characters then have any of those places, all alike; the rest of the places are
 * spare. A flow holds the chance of each such arrival. Parts pass their flows on, largest first. */
#include "password/counter.h"

#include <string.h>

enum {
    PLACES = CPZ_CHARACTERS + 1
};

typedef struct flow {
    struct flow *next; /* of a part of the same size */
    uint64_t part;
    size_t bytes;
    double chance[]; /* [openers set aside][spare places] */
} flow;

/* A tally with term j divided by (size - j)!, so that tallies join as polynomials multiply. */
typedef struct density {
    int openers;
    double terms[CPZ_MAX_TERMS];
} density;

typedef struct survey {
    cpz_piece *piece;
    cpz_set_table flows;
    flow *waiting[PLACES];
    double factorials[PLACES];
    /* The chance that the part at hand puts its first character, by [aside][spare], over the number
     * of ways in which it can. */
    double start[CPZ_MAX_TERMS][PLACES];
    density parts[CPZ_MAX_PARTS];
    /* By character and position: the chance that it is there; that it is an opener first needed
     * there; and that it is a single, free to go from there on. */
    double placed[CPZ_CHARACTERS][PLACES];
    double needed[CPZ_CHARACTERS][PLACES];
    double freed[CPZ_CHARACTERS][PLACES];
} survey;

static int spare_count(const survey *work, uint64_t part)
{
    return work->piece->order.length - cpz_bit_count(part) + 1;
}

static flow *flow_of(survey *work, uint64_t part)
{
    cpz_budget *budget = &work->piece->space->budget;
    cpz_set_entry *entry = cpz_set_table_enter(&work->flows, budget, part);
    if (!entry || entry->record)
        return entry ? entry->record : NULL;
    int terms = cpz_bit_count(part & work->piece->openers) + 1;
    size_t bytes = sizeof(flow) + (size_t)(terms * spare_count(work, part)) * sizeof(double);
    flow *made = cpz_allocate(budget, 1, bytes);
    if (!made)
        return NULL;
    made->next = work->waiting[cpz_bit_count(part)];
    made->part = part;
    made->bytes = bytes;
    work->waiting[cpz_bit_count(part)] = made;
    entry->record = made;
    return made;
}

static void find_density(const survey *work, density *found, uint64_t part)
{
    cpz_tally tally = cpz_piece_part_tally(work->piece, part);
    found->openers = tally.openers;
    for (int j = 0; j <= tally.openers; j++)
        found->terms[j] =
            cpz_password_number_to_double(tally.terms[j]) / work->factorials[tally.size - j];
}

/* Joins the first `count` of `work->parts`, but for the one numbered `left_out`. */
static void join_densities(const survey *work, density *joined, int count, int left_out)
{
    joined->openers = 0;
    joined->terms[0] = 1;
    for (int i = 0; i < count; i++) {
        const density *part = &work->parts[i];
        if (i == left_out)
            continue;
        for (int total = joined->openers + part->openers; total >= 0; total--) {
            double sum = 0;
            for (int j = total > joined->openers ? total - joined->openers : 0;
                 j <= part->openers && j <= total; j++)
                sum += part->terms[j] * joined->terms[total - j];
            joined->terms[total] = sum;
        }
        joined->openers += part->openers;
    }
}

static void add_scaled(double *sums, const double *terms, double factor, int count)
{
    for (int i = 0; i < count; i++)
        sums[i] += terms[i] * factor;
}

/* Passes on to the parts of `split`, which has `size` characters, the chances in `start`: its row j
 * is for j of their openers set aside, and has `spares` entries. */
static bool pass_to_parts(survey *work, const cpz_split *split, int size, double (*start)[PLACES],
                          int spares)
{
    for (int i = 0; i < split->count; i++)
        find_density(work, &work->parts[i], split->parts[i]);
    for (int i = 0; i < split->count; i++) {
        flow *target = flow_of(work, split->parts[i]);
        if (!target)
            return false;
        density others;
        join_densities(work, &others, split->count, i);
        int others_size = size - cpz_bit_count(target->part);
        for (int own = 0; own <= work->parts[i].openers; own++) {
            double *row = target->chance + own * spare_count(work, target->part);
            for (int j = 0; j <= others.openers; j++)
                add_scaled(row + others_size - j, start[own + j],
                           work->parts[i].terms[own] * others.terms[j], spares);
        }
    }
    return true;
}

static void add_to_each(double (*table)[PLACES], uint64_t characters, const double *chances)
{
    while (characters)
        add_scaled(table[cpz_take_lowest_bit(&characters)], chances, 1, CPZ_CHARACTERS);
}

static bool take_first(survey *work, uint64_t part, int first)
{
    uint64_t its_openers = part & work->piece->order.before[first];
    uint64_t left = part ^ its_openers ^ cpz_bit(first);
    double(*start)[PLACES] = work->start + cpz_bit_count(its_openers);
    int spares = spare_count(work, part);
    int size = cpz_bit_count(left);
    cpz_split rest;
    cpz_piece_split(work->piece, &rest, left);
    if (!pass_to_parts(work, &rest, size, start, spares))
        return false;

    density whole;
    join_densities(work, &whole, rest.count, -1);
    double at[PLACES + 1] = {0}; /* by position, from 1 */
    for (int j = 0; j <= whole.openers; j++)
        for (int spare = 0; spare < spares; spare++)
            at[work->piece->order.length - (size - j) - spare] += start[j][spare] * whole.terms[j];
    add_to_each(work->placed, cpz_bit(first), at + 1);
    add_to_each(work->needed, its_openers, at + 1);
    add_to_each(work->freed, rest.singles, at);
    return true;
}

/* Each next place is the part's in proportion to the places that it still needs. */
static void find_start(survey *work, flow *source)
{
    density own;
    find_density(work, &own, source->part);
    int spares = spare_count(work, source->part);
    for (int aside = 0; aside <= own.openers; aside++) {
        double *arrivals = source->chance + aside * spares;
        int own_places = cpz_bit_count(source->part) - aside;
        /* The part's first character was an opener. */
        if (aside > 0)
            add_scaled(arrivals, work->start[aside - 1], aside * own.terms[aside], spares);
        double passed_over = 0;
        for (int spare = spares - 1; spare >= 0; spare--) {
            double each_place = (arrivals[spare] + passed_over) / (own_places + spare);
            work->start[aside][spare] = each_place / own.terms[aside];
            passed_over = each_place * spare;
        }
    }
}

static void drop_flow(survey *work, int size)
{
    flow *done = work->waiting[size];
    work->waiting[size] = done->next;
    cpz_release(&work->piece->space->budget, done, 1, done->bytes);
}

static cpz_status pass_on(survey *work, flow *source)
{
    cpz_budget *budget = &work->piece->space->budget;
    uint64_t firsts = cpz_piece_firsts(work->piece, source->part);
    cpz_status status = cpz_budget_spend(budget, (uint64_t)cpz_bit_count(firsts));
    find_start(work, source);
    while (firsts && status == CPZ_OK)
        if (!take_first(work, source->part, cpz_take_lowest_bit(&firsts)))
            status = budget->failure;
    return status;
}

static cpz_status run_survey(survey *work)
{
    const cpz_order *order = &work->piece->order;
    work->factorials[0] = 1;
    for (int n = 1; n < PLACES; n++)
        work->factorials[n] = work->factorials[n - 1] * n;

    cpz_number count;
    cpz_status status = cpz_piece_count(work->piece, &count, order->present);
    if (status != CPZ_OK)
        return status;
    cpz_split whole;
    cpz_piece_split(work->piece, &whole, order->present);
    work->start[0][0] = work->factorials[order->length] / cpz_password_number_to_double(count);
    if (!pass_to_parts(work, &whole, order->length, work->start, 1))
        status = work->piece->space->budget.failure;
    while (whole.singles)
        work->freed[cpz_take_lowest_bit(&whole.singles)][0] = 1;

    for (int size = order->length; size > 0; size--)
        for (; work->waiting[size]; drop_flow(work, size))
            if (status == CPZ_OK)
                status = pass_on(work, work->waiting[size]);
    return status;
}

/* An opener is anywhere before the place that needs it, and a single anywhere it is free to be. */
static void total_chances(const survey *work, double *chances, int character)
{
    const cpz_order *order = &work->piece->order;
    double spread = 0;
    for (int place = 0; place < order->length; place++) {
        spread += work->freed[character][place] / (order->length - place);
        chances[place] = work->placed[character][place] + spread;
    }
    spread = 0;
    for (int place = order->length - 1; place > 0; place--) {
        spread += work->needed[character][place] / place;
        chances[place - 1] += spread;
    }
}

/* Fills the rows of the piece's characters, by their index in the alphabet. */
static cpz_status survey_piece(cpz_piece *piece, cpz_password_chances *chances)
{
    cpz_budget *budget = &piece->space->budget;
    survey *work = cpz_allocate(budget, 1, sizeof *work);
    if (!work)
        return budget->failure;
    work->piece = piece;
    cpz_status status = run_survey(work);
    for (uint64_t rest = piece->order.present; rest;) {
        int character = cpz_take_lowest_bit(&rest);
        total_chances(work, chances->at[character], character);
    }
    cpz_set_table_clear(&work->flows, budget);
    cpz_release(budget, work, 1, sizeof *work);
    return status;
}

/* A module's character is where link k of its chain is, as often as it is k-th in the module. */
static void put_back(cpz_password_chances *parent, cpz_password_chances *own,
                     const cpz_module *module)
{
    int length = module->piece.order.length;
    for (int i = 0; i < length; i++) {
        double *row = own->at[module->chain[i]];
        double placed[CPZ_CHARACTERS] = {0};
        for (int link = 0; link < length; link++)
            add_scaled(placed, parent->at[module->chain[link]], row[link], CPZ_CHARACTERS);
        memcpy(row, placed, sizeof placed);
    }
    for (int i = 0; i < length; i++)
        memcpy(parent->at[module->chain[i]], own->at[module->chain[i]], sizeof *own->at);
}

static void publish(cpz_password_chances *chances, const cpz_password_chances *by_index,
                    const cpz_order *order)
{
    memset(chances, 0, sizeof *chances);
    uint64_t rest = order->present;
    for (int i = 0; rest; i++) {
        int character = cpz_take_lowest_bit(&rest);
        memcpy(chances->at[i], by_index->at[character], sizeof *chances->at);
        /* Rounding must not blur what is certain. */
        int earliest = cpz_bit_count(order->before[character]);
        if (earliest + cpz_bit_count(order->after[character]) == order->length - 1)
            chances->at[i][earliest] = 1;
    }
}

cpz_status cpz_password_counter_chances(cpz_password_counter *counter,
                                        cpz_password_chances *chances)
{
    if (!counter->order.has_passwords)
        return CPZ_NO_ANSWER;
    cpz_budget *budget = &counter->space.budget;
    size_t count = (size_t)counter->module_count;
    cpz_password_chances *found = cpz_allocate(budget, count, sizeof *found);
    if (!found)
        return budget->failure;
    cpz_budget_restart(budget);
    cpz_status status = CPZ_OK;
    for (size_t i = 0; i < count && status == CPZ_OK; i++)
        status = survey_piece(&counter->modules[i].piece, &found[i]);
    if (status == CPZ_OK) {
        for (size_t i = count - 1; i > 0; i--)
            put_back(&found[counter->modules[i].parent], &found[i], &counter->modules[i]);
        publish(chances, found, &counter->order);
    }
    cpz_release(budget, found, count, sizeof *found);
    return status;
}
