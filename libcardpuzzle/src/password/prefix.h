/* The start of a word, which is a password with case ignored, and all the ways to spell it.
 *
 * A spelling is one choice for each loose letter: which twin comes first. Every constraint ties at
 * most two such choices, so the spellings are the solutions of a 2-SAT formula, however many they
 * are. Its literals are character indices: x stands for "x comes before its twin", and that twin
 * for the opposite. */
#ifndef CPZ_PASSWORD_PREFIX_H
#define CPZ_PASSWORD_PREFIX_H

#include "password/order.h"

enum {
    CPZ_LITERAL_TRUE = CPZ_CHARACTERS,
    CPZ_LITERAL_FALSE,
    CPZ_LITERALS
};

typedef struct cpz_prefix {
    uint64_t placed;                /* the characters that it has in every spelling */
    uint64_t open;                  /* both twins of each loose letter that it has once */
    uint64_t implies[CPZ_LITERALS]; /* all that follows from each literal, itself included */
} cpz_prefix;

void cpz_prefix_init(cpz_prefix *prefix);

/* Has every character that can come next in some spelling, and perhaps more. */
static inline uint64_t cpz_prefix_candidates(const cpz_prefix *prefix, const cpz_cased_order *order)
{
    uint64_t unplaced = order->plain.present & ~prefix->placed;
    return cpz_small_order_ready(&order->plain, unplaced, unplaced & ~prefix->open);
}

/* Appends a candidate's symbol. False if no spelling is left, and the prefix is then spoilt. */
bool cpz_prefix_extend(cpz_prefix *prefix, const cpz_cased_order *order, uint64_t symbol);

#endif
