/* Arithmetic on words that C lacks. */
#ifndef CPZ_ORDER_WORD_H
#define CPZ_ORDER_WORD_H

#include <stdint.h>

/* Returns the low word of `one * other + addend + *carry`, and leaves the high one in `*carry`. */
static inline uint64_t cpz_multiply_by_halves(uint64_t one, uint64_t other, uint64_t addend,
                                              uint64_t *carry)
{
    const uint64_t half = UINT32_MAX;
    uint64_t low = (one & half) * (other & half) + (addend & half) + (*carry & half);
    uint64_t cross = (one >> 32) * (other & half) + (low >> 32) + (addend >> 32);
    uint64_t middle = (one & half) * (other >> 32) + (cross & half) + (*carry >> 32);
    *carry = (one >> 32) * (other >> 32) + (cross >> 32) + (middle >> 32);
    return middle << 32 | (low & half);
}

/* The same, in one instruction where the compiler has a type for it. WebAssembly has the type and
 * no instruction. */
static inline uint64_t cpz_multiply_words(uint64_t one, uint64_t other, uint64_t addend,
                                          uint64_t *carry)
{
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)
    __uint128_t product = (__uint128_t)one * other + addend + *carry;
    *carry = (uint64_t)(product >> 64);
    return (uint64_t)product;
#else
    return cpz_multiply_by_halves(one, other, addend, carry);
#endif
}

/* Adds a product to a number of two words, which must have room for it. */
static inline void cpz_add_product(uint64_t *high, uint64_t *low, uint64_t one, uint64_t other)
{
    uint64_t carry = 0;
    uint64_t product = cpz_multiply_words(one, other, 0, &carry);
    *low += product;
    *high += carry + (*low < product);
}

/* The word whose product with an odd one is 1, but for the carry. Each round of Newton's method
 * doubles the bits that are right, from 3. */
static inline uint64_t cpz_invert_word(uint64_t odd)
{
    uint64_t inverse = odd;
    for (int round = 0; round < 5; round++)
        inverse *= 2 - odd * inverse;
    return inverse;
}

#endif
