/* Stanley's order polynomial, by variable elimination.
 *
 * A labelling gives each item one of m values, so that no pair goes down. Their number is a
 * polynomial in m of degree n, whose n-th difference is the number of orders. At -m it is, but for
 * its sign, the number of strict labellings, in which every pair goes up. So n + 1 points will do,
 * and they can all be near 0. With a < b the points -1, 0 and 1 have 0, 0 and 1 labellings, and
 * 1 - 2 * 0 + 0 is its 1 order.
 *
 * Labellings are counted one bag at a time (bags.h). For all values of a bag's other items, a table
 * says in how many ways its own item, and those that went into it before, can be labelled. That is
 * a sum, over its own item's values, of the product of the tables that it inherits. So a bag of k
 * items costs m^k. The arithmetic is that of modular.h. */
#include "order/exact/elimination.h"

#include "order/exact/bags.h"
#include "order/exact/modular.h"

#include <math.h>
#include <string.h>

#define MOST_STEPS 3e10

enum {
    MOST_ITEMS = 256,
    TRIES = 8,
    PRODUCTS_IN_A_STEP = 16
};

/* What belongs to the bag of one item. */
typedef struct bucket {
    const cpz_bag *bag;
    uint32_t below; /* the items of the longest chain before it */
    uint32_t above;
    int low; /* its values at the point at hand */
    int values;
    uint64_t *table;
    size_t strides[CPZ_BAG_ITEMS]; /* in the table, by place in the bag */
    struct bucket *inherits;       /* the first whose table it does */
    struct bucket *sibling;        /* the next that goes to the same heir */
} bucket;

typedef struct elimination {
    const cpz_poset *poset;
    cpz_scratch scratch;
    cpz_bag *bags;
    bucket *buckets; /* by item */
    int last_point;  /* the points are the n + 1 that end here */
    int shortest;    /* the fewest values that allow a strict labelling */
    double steps;
    double table_words;

    const cpz_modulus *modulus;
    int rise; /* the least that a pair goes up by: 1 if strict */
    uint64_t *tables;
    int *value_of;
    uint64_t *products; /* a row of values for each place in a bag, and one that is all 1 */
    size_t row;
    uint64_t work;
} elimination;

static void set_point(elimination *work, int point)
{
    work->rise = point < 0;
    for (uint32_t item = 0; item < work->poset->size; item++) {
        bucket *own = &work->buckets[item];
        own->low = work->rise * (int)own->below;
        own->values = point < 0 ? -point - (int)(own->below + own->above) : point;
    }
}

/* Lays the table out with the next item to go as its last index, and returns its size. */
static double lay_out_table(const elimination *work, bucket *own)
{
    double size = 1;
    for (int place = 1; place < own->bag->size; place++) {
        own->strides[place] = size < (double)PTRDIFF_MAX ? (size_t)size : 0;
        size *= work->buckets[own->bag->items[place]].values;
    }
    return size;
}

/* Of a bag's labellings, roughly one in so many keeps the pairs among its items. */
static double sparsity(const cpz_poset *poset, const cpz_bag *bag)
{
    double hooks = 1;
    for (int i = 0; i < bag->size; i++) {
        int later = 1;
        for (int j = 0; j < bag->size; j++)
            later += cpz_poset_precedes(poset, bag->items[i], bag->items[j]);
        hooks *= later;
    }
    return sqrt(hooks);
}

/* The products that a point takes. It notes the room that its tables need. */
static double weigh_point(elimination *work, int point)
{
    double products = 0;
    double words = 0;
    set_point(work, point);
    for (uint32_t item = 0; item < work->poset->size; item++) {
        bucket *own = &work->buckets[item];
        double size = lay_out_table(work, own);
        words += size;
        products += size * (own->values + PRODUCTS_IN_A_STEP) / sparsity(work->poset, own->bag);
    }
    work->table_words = fmax(work->table_words, words);
    return products;
}

/* Takes points from whichever side of 0 is the cheaper. */
static void choose_points(elimination *work)
{
    uint32_t size = work->poset->size;
    for (uint32_t turn = 0; turn < size; turn++)
        work->buckets[work->bags[turn].items[0]].bag = &work->bags[turn];
    work->table_words = 0;
    int next[] = {1, -work->shortest};
    double costs[] = {weigh_point(work, next[0]), weigh_point(work, next[1])};
    double products = 0;
    while (next[0] - next[1] <= (int)size + 1) {
        int side = costs[1] < costs[0];
        products += costs[side];
        next[side] += side ? -1 : 1;
        costs[side] = weigh_point(work, next[side]);
    }
    work->last_point = next[0] - 1;
    work->steps = products * cpz_primes_needed(size) / PRODUCTS_IN_A_STEP;
}

static void measure_chains(elimination *work)
{
    const cpz_poset *poset = work->poset;
    bucket *buckets = work->buckets;
    for (uint32_t place = 0; place < poset->size; place++) {
        uint32_t item = poset->sorted[place];
        CPZ_EACH_ARROW (arrow, &poset->previous, item)
            if (buckets[poset->previous.targets[arrow]].below >= buckets[item].below)
                buckets[item].below = buckets[poset->previous.targets[arrow]].below + 1;
        if ((int)buckets[item].below >= work->shortest)
            work->shortest = (int)buckets[item].below + 1;
        item = poset->sorted[poset->size - 1 - place];
        CPZ_EACH_ARROW (arrow, &poset->next, item)
            if (buckets[poset->next.targets[arrow]].above >= buckets[item].above)
                buckets[item].above = buckets[poset->next.targets[arrow]].above + 1;
    }
}

/* Keeps the best of a few sets of bags. CPZ_END if none is within reach. */
static cpz_status make_plan(elimination *work)
{
    uint32_t size = work->poset->size;
    cpz_budget *budget = work->scratch.budget;
    if (size > MOST_ITEMS)
        return CPZ_END;
    if (!CPZ_TAKE(&work->scratch, work->bags, size) ||
        !CPZ_TAKE(&work->scratch, work->buckets, size))
        return work->scratch.status;
    measure_chains(work);
    uint64_t best_seed = TRIES;
    double least = MOST_STEPS;
    for (uint64_t seed = 0; seed <= TRIES && (seed < TRIES || best_seed < TRIES); seed++) {
        cpz_status status =
            cpz_find_bags(work->bags, work->poset, seed < TRIES ? seed : best_seed, budget);
        if (status != CPZ_OK)
            return status;
        choose_points(work);
        if (work->steps < least &&
            work->table_words * sizeof(uint64_t) < (double)budget->options.max_memory) {
            least = work->steps;
            best_seed = seed;
        }
    }
    return best_seed < TRIES ? CPZ_OK : CPZ_END;
}

typedef struct range {
    int from;
    int to; /* past its end */
} range;

/* The values of a bag's item that keep its pairs with the bag's items from place `set` on. */
static range range_of(const elimination *work, const cpz_bag *bag, int place, int set)
{
    uint32_t item = bag->items[place];
    range allowed = {work->buckets[item].low, work->buckets[item].low + work->buckets[item].values};
    for (; set < bag->size; set++) {
        int value = work->value_of[bag->items[set]];
        if (cpz_poset_precedes(work->poset, bag->items[set], item) &&
            value + work->rise > allowed.from)
            allowed.from = value + work->rise;
        if (cpz_poset_precedes(work->poset, item, bag->items[set]) &&
            value + 1 - work->rise < allowed.to)
            allowed.to = value + 1 - work->rise;
    }
    return allowed;
}

/* The entry of a table for the values that are set. */
static uint64_t *entry_of(const elimination *work, const bucket *own)
{
    uint64_t *entry = own->table;
    for (int place = 1; place < own->bag->size; place++) {
        uint32_t item = own->bag->items[place];
        entry += (size_t)(work->value_of[item] - work->buckets[item].low) * own->strides[place];
    }
    return entry;
}

/* The bag's items from place `set` on have their values, and `product` has, for each value of its
 * own item, the product of the tables that needed no others. This brings in those that needed only
 * the last, and goes on to the next item. So it recurses only as deep as a bag is large. Entries
 * that break a pair are neither written nor read. */
static void fill_table(elimination *work, const bucket *own, int set, const uint64_t *product)
{
    const cpz_bag *bag = own->bag;
    range allowed = range_of(work, bag, 0, set);
    int count = allowed.to - allowed.from;
    uint64_t *row = work->products + (size_t)set * work->row;
    const uint64_t *ones = work->products;
    const uint64_t *factor = NULL;
    work->value_of[bag->items[0]] = allowed.from;
    for (const bucket *other = own->inherits; other && count > 0; other = other->sibling) {
        if (other->bag->size == 2 ? set < bag->size
                                  : set == bag->size || other->bag->items[2] != bag->items[set])
            continue;
        for (int i = 0; i < count && factor; i++)
            row[allowed.from + i] =
                cpz_modular_multiply(work->modulus, product[allowed.from + i], factor[i]);
        product = factor ? row : product;
        factor = entry_of(work, other);
    }
    work->work += (uint64_t)(count > 0 ? count : 0) + PRODUCTS_IN_A_STEP;
    if (set == 1) {
        *entry_of(work, own) = cpz_modular_dot(work->modulus, product + allowed.from,
                                               factor ? factor : ones, 1, count);
        return;
    }
    for (int i = 0; i < count && factor; i++)
        row[allowed.from + i] =
            cpz_modular_multiply(work->modulus, product[allowed.from + i], factor[i]);
    range next = range_of(work, bag, set - 1, set);
    for (int value = next.from; value < next.to && work->scratch.status == CPZ_OK; value++) {
        work->value_of[bag->items[set - 1]] = value;
        fill_table(work, own, set - 1, factor ? row : product);
    }
    if (work->scratch.status == CPZ_OK)
        work->scratch.status =
            cpz_budget_spend(work->scratch.budget, work->work / PRODUCTS_IN_A_STEP);
    work->work = 0;
}

static uint64_t count_labellings(elimination *work, int point)
{
    set_point(work, point);
    uint64_t *next_table = work->tables;
    for (uint32_t turn = 0; turn < work->poset->size; turn++) {
        bucket *own = &work->buckets[work->bags[turn].items[0]];
        own->table = next_table;
        next_table += (size_t)lay_out_table(work, own);
        fill_table(work, own, own->bag->size, work->products);
    }
    return next_table[-1];
}

static cpz_status take_difference(void *context, const cpz_modulus *modulus, uint64_t *residue)
{
    elimination *work = context;
    int size = (int)work->poset->size;
    work->modulus = modulus;
    for (size_t value = 0; value < work->row; value++)
        work->products[value] = modulus->one;
    uint64_t sum = 0;
    for (int k = 0; k <= size && work->scratch.status == CPZ_OK; k++) {
        int point = work->last_point - k;
        if (point <= 0 && point > -work->shortest)
            continue;
        uint64_t weight = cpz_modular_multiply(modulus, modulus->inverse_factorials[k],
                                               modulus->inverse_factorials[size - k]);
        uint64_t term = cpz_modular_multiply(modulus, count_labellings(work, point), weight);
        bool is_negative = (k + (point < 0 ? size : 0)) % 2;
        sum = is_negative ? cpz_modular_subtract(modulus, sum, term)
                          : cpz_modular_add(modulus, sum, term);
    }
    *residue = cpz_modular_multiply(modulus, sum, modulus->factorials[size]);
    return work->scratch.status;
}

cpz_status cpz_elimination_steps(uint64_t *steps, const cpz_poset *poset, cpz_budget *budget)
{
    elimination work = {.poset = poset, .scratch.budget = budget};
    cpz_status status = make_plan(&work);
    cpz_scratch_clear(&work.scratch);
    *steps = status == CPZ_OK ? (uint64_t)work.steps : CPZ_UNLIMITED;
    return status == CPZ_END ? CPZ_OK : status;
}

cpz_status cpz_elimination_count(cpz_big *count, const cpz_poset *poset, cpz_budget *budget)
{
    elimination work = {.poset = poset, .scratch.budget = budget, .row = poset->size + 2};
    cpz_scratch *scratch = &work.scratch;
    scratch->status = make_plan(&work);
    if (scratch->status != CPZ_OK ||
        !CPZ_TAKE(scratch, work.tables, (size_t)fmin(work.table_words, (double)PTRDIFF_MAX)) ||
        !CPZ_TAKE(scratch, work.value_of, poset->size) ||
        !CPZ_TAKE(scratch, work.products, (CPZ_BAG_ITEMS + 1) * work.row))
        return cpz_scratch_clear(scratch);
    for (uint32_t turn = 0; turn + 1 < poset->size; turn++) {
        bucket *own = &work.buckets[work.bags[turn].items[0]];
        bucket *heir = &work.buckets[own->bag->items[1]];
        own->sibling = heir->inherits;
        heir->inherits = own;
    }
    scratch->status = cpz_count_by_primes(count, poset->size, take_difference, &work, budget);
    return cpz_scratch_clear(scratch);
}
