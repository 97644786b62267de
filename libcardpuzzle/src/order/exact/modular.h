/* Counts by remainders. Sums and products of huge numbers are slow, and fractions slower, but their
 * remainders on division by a prime take one word. A count's remainders for enough primes give the
 * count (the Chinese remainder theorem): below 15, only 11 leaves 2 by 3 and 1 by 5.
 *
 * A residue is a remainder in Montgomery's form: times 2^64, so that products need no division. */
#ifndef CPZ_ORDER_MODULAR_H
#define CPZ_ORDER_MODULAR_H

#include "order/big.h"
#include "order/word.h"

typedef struct cpz_modulus {
    uint64_t prime;
    uint64_t inverse; /* of the prime, as a word */
    uint64_t one;
    uint64_t word;                /* the residue of 2^64 */
    uint64_t *factorials;         /* up to that of the number of items */
    uint64_t *inverse_factorials; /* 1 over each */
} cpz_modulus;

static inline uint64_t cpz_modular_add(const cpz_modulus *modulus, uint64_t one, uint64_t other)
{
    return one + other - (one + other >= modulus->prime ? modulus->prime : 0);
}

static inline uint64_t cpz_modular_subtract(const cpz_modulus *modulus, uint64_t one,
                                            uint64_t other)
{
    return one - other + (one < other ? modulus->prime : 0);
}

/* Two words, over 2^64. `high` must be below the prime. */
static inline uint64_t cpz_modular_reduce(const cpz_modulus *modulus, uint64_t high, uint64_t low)
{
    uint64_t multiple = 0;
    cpz_multiply_words(low * modulus->inverse, modulus->prime, 0, &multiple);
    return cpz_modular_subtract(modulus, high, multiple);
}

static inline uint64_t cpz_modular_multiply(const cpz_modulus *modulus, uint64_t one,
                                            uint64_t other)
{
    uint64_t high = 0;
    uint64_t low = cpz_multiply_words(one, other, 0, &high);
    return cpz_modular_reduce(modulus, high, low);
}

enum {
    CPZ_PRIME_BITS = 59,
    CPZ_PRODUCTS_AT_ONCE = 1 << (64 - CPZ_PRIME_BITS) /* whose sum can still be reduced */
};

/* The sum of `one[i] * other[i * stride]`. */
static inline uint64_t cpz_modular_dot(const cpz_modulus *modulus, const uint64_t *one,
                                       const uint64_t *other, ptrdiff_t stride, ptrdiff_t count)
{
    uint64_t sum = 0;
    for (ptrdiff_t i = 0; i < count;) {
        ptrdiff_t end = count - i < CPZ_PRODUCTS_AT_ONCE ? count : i + CPZ_PRODUCTS_AT_ONCE;
        uint64_t high = 0;
        uint64_t low = 0;
        for (; i < end; i++)
            cpz_add_product(&high, &low, one[i], other[i * stride]);
        sum = cpz_modular_add(modulus, sum, cpz_modular_reduce(modulus, high, low));
    }
    return sum;
}

/* Adds the product of two polynomials to `sum`. `spare` has room for three times the longer. */
void cpz_modular_convolve(const cpz_modulus *modulus, uint64_t *sum, const uint64_t *one,
                          size_t length, const uint64_t *other, size_t other_length,
                          uint64_t *spare);

/* Gives the residue of a count. */
typedef cpz_status (*cpz_residue_fn)(void *context, const cpz_modulus *modulus, uint64_t *residue);

/* How many times cpz_count_by_primes asks. */
uint32_t cpz_primes_needed(uint32_t items);

/* Finds a count of the orders of so many items from its residues. */
CPZ_CHECKED cpz_status cpz_count_by_primes(cpz_big *count, uint32_t items, cpz_residue_fn find,
                                           void *context, cpz_budget *budget);

#endif
