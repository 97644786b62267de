/** @file
 * Seeded random numbers, the same on every platform and in every release. Not for secrets.
 */
#ifndef CPZ_RANDOM_H
#define CPZ_RANDOM_H

#include <cardpuzzle/export.h>

#include <stdint.h>

CPZ_BEGIN_DECLARATIONS

/** A xoshiro256** generator (Blackman and Vigna). It is a plain value: copy or store it freely. */
typedef struct cpz_random {
    uint64_t state[4]; /**< Never all zero. */
} cpz_random;

/** Starts a generator. Each `stream` of a `seed` is a separate sequence, so that a strategy's
 * draws, say, do not shift the deals. The state is four outputs of SplitMix64 started at `seed`
 * XOR the SplitMix64 finaliser of `stream`; for stream 0 that is `seed` itself. */
CPZ_API void cpz_random_seed(cpz_random *random, uint64_t seed, uint64_t stream);

/** The next 64 bits. */
CPZ_API uint64_t cpz_random_next(cpz_random *random);

/** An exactly uniform number from 0 to `bound` - 1, or 0 if `bound` is 0. It is Lemire's
 * multiply-and-reject method on the top 32 bits of each output. */
CPZ_API uint32_t cpz_random_below(cpz_random *random, uint32_t bound);

CPZ_END_DECLARATIONS

#endif
