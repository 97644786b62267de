/* Arithmetic for the counter, inline and with no thought of overflow: no count passes 62!. */
#ifndef CPZ_PASSWORD_NUMBER_INTERNAL_H
#define CPZ_PASSWORD_NUMBER_INTERNAL_H

#include <cardpuzzle/password_number.h>
#include <cardpuzzle/random.h>

typedef cpz_password_number cpz_number;

enum {
    CPZ_WORDS = CPZ_PASSWORD_NUMBER_WORDS
};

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

/* If `*number` is at least `amount`, takes that from it and returns true. */
bool cpz_number_deduct(cpz_number *number, const cpz_number *amount);

/* Exactly uniform from 0 to `bound` - 1; `bound` must not be 0. */
cpz_number cpz_number_draw_below(cpz_random *random, const cpz_number *bound);

#endif
