/* Sets held in 64-bit words. */
#ifndef CPZ_CORE_BITS_H
#define CPZ_CORE_BITS_H

#include <stdint.h>

/* A macro, since GCC drops calls to a function that does nothing else. */
#if defined(__GNUC__)
#define CPZ_PREFETCH(address) __builtin_prefetch(address)
#else
#define CPZ_PREFETCH(address) ((void)(address))
#endif

static inline uint64_t cpz_bit(int index)
{
    return UINT64_C(1) << index;
}

/* Compilers know this idiom, and make it one instruction where the target has it. */
static inline int cpz_bit_count(uint64_t set)
{
    set -= (set >> 1) & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + ((set >> 2) & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int)((set * UINT64_C(0x0101010101010101)) >> 56);
}

/* `set` must not be empty. */
static inline int cpz_lowest_bit(uint64_t set)
{
#if defined(__GNUC__)
    return __builtin_ctzll(set);
#else
    return cpz_bit_count(~set & (set - 1));
#endif
}

/* Removes and returns the lowest member of a set that is not empty. */
static inline int cpz_take_lowest_bit(uint64_t *set)
{
    int index = cpz_lowest_bit(*set);
    *set &= *set - 1;
    return index;
}

/* The SplitMix64 finaliser: a bijection that spreads every bit over the word. */
static inline uint64_t cpz_mix_bits(uint64_t word)
{
    word = (word ^ (word >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ (word >> 27)) * UINT64_C(0x94d049bb133111eb);
    return word ^ (word >> 31);
}

#endif
