/* Arithmetic for the kernel, inline and with no thought of overflow: no count passes 62!. */
#ifndef CPZ_ORDER_NUMBER_H
#define CPZ_ORDER_NUMBER_H

#include "order/word.h"

#include <cardpuzzle/random.h>

#include <stdbool.h>

enum {
    CPZ_WORDS = 5
};

typedef struct cpz_number {
    uint64_t words[CPZ_WORDS]; /* the least significant first */
} cpz_number;

/* `*sum += *term * factor`. Returns what did not fit. */
static inline uint64_t cpz_number_add_scaled(cpz_number *sum, const cpz_number *term,
                                             uint64_t factor)
{
    uint64_t carry = 0;
    for (int i = 0; i < CPZ_WORDS; i++)
        sum->words[i] = cpz_multiply_words(term->words[i], factor, sum->words[i], &carry);
    return carry;
}

static inline cpz_number cpz_number_scaled(const cpz_number *number, uint64_t factor)
{
    cpz_number product = {{0}};
    cpz_number_add_scaled(&product, number, factor);
    return product;
}

/* `*sum += *one * *other`. It is quickest when `other` is the smaller. */
static inline void cpz_number_add_product(cpz_number *sum, const cpz_number *one,
                                          const cpz_number *other)
{
    for (int shift = 0; shift < CPZ_WORDS; shift++) {
        uint64_t factor = other->words[shift];
        uint64_t carry = 0;
        for (int i = shift; factor && i < CPZ_WORDS; i++)
            sum->words[i] =
                cpz_multiply_words(one->words[i - shift], factor, sum->words[i], &carry);
    }
}

/* These do not overflow: a sum stops at the largest number, and a difference at 0. */
cpz_number cpz_number_add(cpz_number one, cpz_number other);
cpz_number cpz_number_subtract(cpz_number one, cpz_number other);

/* -1, 0 or 1. */
int cpz_number_compare(cpz_number one, cpz_number other);

double cpz_number_to_double(cpz_number number);

/* Returns the remainder. */
uint64_t cpz_number_divide(cpz_number *number, uint64_t divisor);

/* If `*number` is at least `amount`, takes that from it and returns true. */
bool cpz_number_deduct(cpz_number *number, const cpz_number *amount);

/* Exactly uniform from 0 to `bound` - 1; `bound` must not be 0. */
cpz_number cpz_number_draw_below(cpz_random *random, const cpz_number *bound);

#endif
