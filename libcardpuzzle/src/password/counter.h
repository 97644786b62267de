/* Counts the orders of a set of characters: take a first character in each way, split what is left
 * into parts that do not constrain each other, and remember each part.
 *
 * Most of the branching would come from the openers, the characters that nothing must precede. So
 * an opener is never taken by itself: it leaves the set with the first character that needs it. In
 * return a set has not one count but a tally, whose term j is the number of ways to set aside j of
 * its openers, as placed somewhere earlier, and put the rest in order. Term 0 is the plain count.
 */
#ifndef CPZ_PASSWORD_COUNTER_H
#define CPZ_PASSWORD_COUNTER_H

#include "password/arena.h"
#include "password/number.h"
#include "password/order.h"
#include "password/set_table.h"

#include <cardpuzzle/password_count.h>

enum {
    CPZ_MAX_TERMS = CPZ_CHARACTERS,
    CPZ_MAX_PARTS = CPZ_CHARACTERS / 2
};

typedef struct cpz_tally {
    const cpz_number *terms;
    int openers; /* the last term */
    int size;
} cpz_tally;

/* A set cut where no constraint crosses. */
typedef struct cpz_split {
    uint64_t singles; /* characters with no constraint left; none is an opener */
    int count;
    uint64_t parts[CPZ_MAX_PARTS];
} cpz_split;

struct cpz_password_counter {
    cpz_budget budget;
    cpz_order order;
    uint64_t openers;
    uint64_t related[CPZ_CHARACTERS];
    cpz_set_table tallies; /* the terms of each part met so far */
    cpz_arena arena;
    uint64_t binomials[CPZ_CHARACTERS + 1][CPZ_CHARACTERS + 1];
    cpz_number scratch[2][CPZ_MAX_TERMS];
};

CPZ_CHECKED cpz_status cpz_counter_create(cpz_password_counter **counter, const cpz_order *order,
                                          const cpz_options *options);

/* The characters, openers apart, that can be taken first from a part. */
static inline uint64_t cpz_counter_firsts(const cpz_password_counter *counter, uint64_t part)
{
    uint64_t others = part & ~counter->openers;
    return cpz_order_ready(&counter->order, others, others);
}

/* With each character, `set` must have all that come after it. */
void cpz_counter_split(const cpz_password_counter *counter, cpz_split *split, uint64_t set);

/* Counts such a set, and so works out the tally of every part that can come of it. */
CPZ_CHECKED cpz_status cpz_counter_count_set(cpz_password_counter *counter, cpz_number *count,
                                             uint64_t set);

/* The tally of a part that is worked out. */
cpz_tally cpz_counter_part_tally(const cpz_password_counter *counter, uint64_t part);

/* The tally of a whole split whose parts are worked out. It lasts until the next call. */
cpz_tally cpz_counter_split_tally(cpz_password_counter *counter, const cpz_split *split);

/* Adds to `*sum` the ways in which two unrelated sets together set aside `i` and `j` openers. */
static inline void cpz_counter_add_shuffles(const cpz_password_counter *counter, cpz_number *sum,
                                            cpz_tally one, int i, cpz_tally other, int j)
{
    uint64_t shuffles = counter->binomials[one.size - i + other.size - j][other.size - j];
    bool one_is_larger = one.size > other.size;
    cpz_number smaller =
        cpz_number_scaled(one_is_larger ? &other.terms[j] : &one.terms[i], shuffles);
    cpz_number_add_product(sum, one_is_larger ? &one.terms[i] : &other.terms[j], &smaller);
}

/* A lower bound on a set's count that takes no search. */
cpz_number cpz_least_count(const cpz_order *order, uint64_t set);

#endif
