/* Integration over a tree, in time that grows as the square of its size (Atkinson).
 *
 * Give each item a coordinate, uniform from 0 to 1. The chance that they keep every pair is the
 * count over n!. Hang the tree from a root. Given that an item is at x, the chance that all below
 * it keep their pairs is a polynomial in x: the product, over its children, of the integral of
 * theirs, from 0 to x for a child that comes first, and from x to 1 for one that comes after.
 *
 * With a < b < c, hung from b, that is x times (1 - x). Its integral is 1/6, so there is 1 order.
 *
 * A polynomial is kept as its multiples of x^k / k!, the highest first, so to integrate it is to
 * append a constant. The arithmetic is that of modular.h. */
#include "order/exact/tree.h"

#include "order/exact/modular.h"

#include <string.h>

enum {
    PRODUCTS_IN_A_STEP = 32
};

typedef struct node {
    uint32_t item;
    uint32_t parent; /* a place among the nodes */
    uint32_t size;   /* with all below it */
    uint32_t children;
    bool is_after_parent;
} node;

typedef struct integration {
    const cpz_poset *poset;
    cpz_budget *budget;
    node *nodes;   /* each is followed by all below it */
    node *waiting; /* to be hung */
    /* A stack of polynomials, one for each node that is done while its parent is not. */
    uint64_t *terms;
    uint32_t *lengths;
    uint64_t *product;
    uint64_t *spare;
} integration;

static void hang_from(integration *work, uint32_t root)
{
    const cpz_graph *sides[] = {&work->poset->previous, &work->poset->next};
    node *nodes = work->nodes;
    work->waiting[0] = (node){.item = root, .size = 1};
    for (uint32_t place = 0, waiting = 1; waiting > 0; place++) {
        node *hung = &nodes[place];
        *hung = work->waiting[--waiting];
        for (int side = 0; side < 2; side++)
            CPZ_EACH_ARROW (arrow, sides[side], hung->item) {
                uint32_t item = sides[side]->targets[arrow];
                if (item == nodes[hung->parent].item)
                    continue;
                work->waiting[waiting++] = (node){item, place, 1, 0, side == 1};
                hung->children++;
            }
    }
    for (uint32_t place = work->poset->size - 1; place > 0; place--)
        nodes[nodes[place].parent].size += nodes[place].size;
}

/* The root that leaves at most half of the tree on any side keeps the polynomials short. */
static void hang_from_middle(integration *work)
{
    hang_from(work, 0);
    uint32_t place = work->poset->size - 1;
    while (work->nodes[place].size * 2 <= work->poset->size)
        place--;
    hang_from(work, work->nodes[place].item);
}

static void scale_terms(const cpz_modulus *modulus, uint64_t *terms, uint32_t length,
                        const uint64_t *factors)
{
    for (uint32_t i = 0; i < length; i++)
        terms[i] = cpz_modular_multiply(modulus, terms[i], factors[length - 1 - i]);
}

/* Replaces the two polynomials at `terms`, as plain multiples of x^k, with their product. */
static void multiply(integration *work, const cpz_modulus *modulus, uint64_t *terms,
                     uint32_t length, uint32_t other_length)
{
    memset(work->product, 0, (length + other_length - 1) * sizeof *terms);
    cpz_modular_convolve(modulus, work->product, terms, length, terms + length, other_length,
                         work->spare);
    memcpy(terms, work->product, (length + other_length - 1) * sizeof *terms);
}

/* Replaces the `count` polynomials that end at `end` with their product, and returns its length. */
static uint32_t multiply_all(integration *work, const cpz_modulus *modulus, uint64_t *end,
                             const uint32_t *lengths, uint32_t count)
{
    uint32_t length = lengths[--count];
    uint64_t *terms = end - length;
    if (count == 0)
        return length;
    scale_terms(modulus, terms, length, modulus->inverse_factorials);
    while (count-- > 0) {
        terms -= lengths[count];
        scale_terms(modulus, terms, lengths[count], modulus->inverse_factorials);
        multiply(work, modulus, terms, lengths[count], length);
        length += lengths[count] - 1;
    }
    scale_terms(modulus, terms, length, modulus->factorials);
    return length;
}

static uint64_t integral_to_one(const cpz_modulus *modulus, const uint64_t *terms, uint32_t length)
{
    return cpz_modular_dot(modulus, terms, modulus->inverse_factorials + length, -1,
                           (ptrdiff_t)length);
}

static cpz_status integrate(void *context, const cpz_modulus *modulus, uint64_t *residue)
{
    integration *work = context;
    uint32_t size = work->poset->size;
    uint32_t stacked = 0;
    uint64_t *end = work->terms;
    /* An integral from 1 to x stands for one from x to 1, so only the sign need change. */
    bool is_negated = false;
    for (uint32_t place = size; place-- > 0;) {
        const node *done = &work->nodes[place];
        uint32_t length = 1;
        stacked -= done->children;
        if (done->children == 0)
            *end = modulus->one;
        else
            length = multiply_all(work, modulus, end, work->lengths + stacked, done->children);
        uint64_t *terms = end - (done->size - 1 + done->children);
        end = terms + length;
        *end++ = done->is_after_parent
                     ? cpz_modular_subtract(modulus, 0, integral_to_one(modulus, terms, length))
                     : 0;
        is_negated ^= done->is_after_parent;
        work->lengths[stacked++] = length + 1;
    }
    *residue = cpz_modular_multiply(modulus, integral_to_one(modulus, work->terms, size),
                                    modulus->factorials[size]);
    if (is_negated)
        *residue = cpz_modular_subtract(modulus, 0, *residue);
    return cpz_budget_spend(work->budget, cpz_tree_steps(work->poset) / cpz_primes_needed(size));
}

uint64_t cpz_tree_steps(const cpz_poset *poset)
{
    uint64_t size = poset->size;
    if (poset->next.starts[size] != size - 1)
        return CPZ_UNLIMITED;
    return (size * size / 2 / PRODUCTS_IN_A_STEP + size) * cpz_primes_needed(poset->size);
}

cpz_status cpz_tree_count(cpz_big *count, const cpz_poset *poset, cpz_budget *budget)
{
    cpz_scratch scratch = {.budget = budget};
    integration work = {.poset = poset, .budget = budget};
    uint32_t size = poset->size;
    if (CPZ_TAKE(&scratch, work.nodes, size) && CPZ_TAKE(&scratch, work.waiting, size) &&
        CPZ_TAKE(&scratch, work.terms, 2 * size) && CPZ_TAKE(&scratch, work.lengths, size) &&
        CPZ_TAKE(&scratch, work.product, size) && CPZ_TAKE(&scratch, work.spare, 3 * size)) {
        hang_from_middle(&work);
        scratch.status = cpz_count_by_primes(count, size, integrate, &work, budget);
    }
    return cpz_scratch_clear(&scratch);
}
