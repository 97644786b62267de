/* Counts the orders of a set of items: take a first item in each way, split what is left
 * into parts that do not constrain each other, and remember each part.
 *
 * Most of the branching would come from the openers, the items that nothing must precede. So
 * an opener is never taken by itself: it leaves the set with the first item that needs it. In
 * return a set has not one count but a tally, whose term j is the number of ways to set aside j of
 * its openers, as placed somewhere earlier, and put the rest in order. Term 0 is the plain count.
 *
 * Siblings are items that must precede the same others. Once nothing is left before them, it
 * only matters how many remain. With the chains `xac` and `ybc`, the sets {a, c} and {b, c} have
 * the same tally, so both are remembered as {a, c}.
 */
#ifndef CPZ_ORDER_TALLY_H
#define CPZ_ORDER_TALLY_H

#include "order/arena.h"
#include "order/kernel/number.h"
#include "order/kernel/small_order.h"
#include "order/set_map.h"

enum {
    CPZ_MAX_TERMS = CPZ_SMALL_ITEMS,
    CPZ_MAX_PARTS = CPZ_SMALL_ITEMS / 2
};

typedef struct cpz_tally {
    const uint64_t *words; /* of each term in turn */
    int width;             /* the words of one term */
    int openers;           /* the last term */
    int size;
} cpz_tally;

static inline cpz_number cpz_tally_term(cpz_tally tally, int j)
{
    cpz_number term = {{0}};
    for (int i = 0; i < tally.width; i++)
        term.words[i] = tally.words[j * tally.width + i];
    return term;
}

/* A set cut where no constraint crosses. */
typedef struct cpz_split {
    uint64_t singles; /* items with no constraint left; none is an opener */
    int count;
    uint64_t parts[CPZ_MAX_PARTS];
} cpz_split;

/* What the pieces of one kernel share. */
typedef struct cpz_tally_space {
    cpz_budget *budget;
    uint64_t pause_at; /* the step past which counting gives CPZ_END, to go on later */
    cpz_arena arena;
    uint64_t binomials[CPZ_SMALL_ITEMS + 1][CPZ_SMALL_ITEMS + 1];
    /* In the arena: the terms so far of the part of each size that is under way. */
    uint64_t *sums[CPZ_SMALL_ITEMS + 1];
    uint64_t scratch[2][CPZ_MAX_TERMS * CPZ_WORDS];
} cpz_tally_space;

/* An order that is counted by itself. */
typedef struct cpz_piece {
    cpz_tally_space *space;
    cpz_small_order order;
    uint64_t openers;
    uint64_t closers;                   /* the items that nothing must follow */
    uint64_t linked[CPZ_SMALL_ITEMS];   /* all that lead to one of the same closers */
    uint64_t frees[CPZ_SMALL_ITEMS];    /* the closers that taking each may leave as singles */
    uint64_t siblings[CPZ_SMALL_ITEMS]; /* with itself; an opener or closer has no other */
    uint64_t with_siblings;             /* the items that have another */
    uint64_t before_siblings;           /* all that come before those */
    cpz_set_map tallies;                /* the terms of each part met so far */
} cpz_piece;

/* Gives a piece that has counted nothing its order, in the terms of cpz_small_order_init. */
void cpz_piece_set_order(cpz_piece *piece, uint64_t present, const uint64_t later[CPZ_SMALL_ITEMS]);

/* The items, openers apart, that can be taken first from a part. */
static inline uint64_t cpz_piece_firsts(const cpz_piece *piece, uint64_t part)
{
    uint64_t others = part & ~piece->openers;
    return cpz_small_order_ready(&piece->order, others, others);
}

/* What is left of a part when one of its firsts is taken, with the openers that it needs. */
static inline uint64_t cpz_piece_without(const cpz_piece *piece, uint64_t part, int first)
{
    return part & ~cpz_bit(first) & ~piece->order.before[first];
}

/* The part that is left then, if only one is: a guess that is quicker than a split. */
uint64_t cpz_piece_likely_part(const cpz_piece *piece, uint64_t part, int first);

/* With each item, `set` must have all that come after it. */
void cpz_piece_split(const cpz_piece *piece, cpz_split *split, uint64_t set);

/* Counts such a set, and so works out the tally of every part that can come of it. */
CPZ_CHECKED cpz_status cpz_piece_count(cpz_piece *piece, cpz_number *count, uint64_t set);

/* The tally of a part that is worked out. */
cpz_tally cpz_piece_part_tally(const cpz_piece *piece, uint64_t part);

/* The tally of a whole split whose parts are worked out. It lasts until the next call. */
cpz_tally cpz_piece_split_tally(cpz_piece *piece, const cpz_split *split);

/* Adds to `*sum` the ways in which two unrelated sets together set aside `i` and `j` openers. */
static inline void cpz_add_shuffles(const cpz_piece *piece, cpz_number *sum, cpz_tally one, int i,
                                    cpz_tally other, int j)
{
    uint64_t shuffles = piece->space->binomials[one.size - i + other.size - j][other.size - j];
    bool one_is_larger = one.size > other.size;
    cpz_number larger = one_is_larger ? cpz_tally_term(one, i) : cpz_tally_term(other, j);
    cpz_number smaller = one_is_larger ? cpz_tally_term(other, j) : cpz_tally_term(one, i);
    smaller = cpz_number_scaled(&smaller, shuffles);
    cpz_number_add_product(sum, &larger, &smaller);
}

#endif
