#include "order/exact/modular.h"

#include "core/bits.h"

#include <string.h>

enum {
    LEAST_HALVED = 96 /* terms of a polynomial */
};

static uint64_t residue_of(const cpz_modulus *modulus, uint64_t word)
{
    return cpz_modular_multiply(modulus, word, modulus->word);
}

static uint64_t residue_of_big(const cpz_modulus *modulus, cpz_big big)
{
    uint64_t residue = 0;
    for (size_t i = big.length; i-- > 0;)
        residue = cpz_modular_add(modulus, cpz_modular_multiply(modulus, residue, modulus->word),
                                  residue_of(modulus, big.words[i]));
    return residue;
}

static uint64_t power(const cpz_modulus *modulus, uint64_t base, uint64_t exponent)
{
    uint64_t result = modulus->one;
    for (; exponent > 0; exponent /= 2, base = cpz_modular_multiply(modulus, base, base))
        if (exponent % 2)
            result = cpz_modular_multiply(modulus, result, base);
    return result;
}

/* By Fermat's little theorem. */
static uint64_t invert(const cpz_modulus *modulus, uint64_t residue)
{
    return power(modulus, residue, modulus->prime - 2);
}

/* Miller and Rabin's test, for a number that is 3 more than a multiple of 4. No word that is not a
 * prime passes it for all of these bases. */
static bool is_prime(const cpz_modulus *modulus)
{
    static const uint8_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (size_t i = 0; i < sizeof bases; i++) {
        uint64_t root = power(modulus, residue_of(modulus, bases[i]), modulus->prime / 2);
        if (root != modulus->one && root != modulus->prime - modulus->one)
            return false;
    }
    return true;
}

static void take_lower_prime(cpz_modulus *modulus, uint32_t items)
{
    do {
        modulus->prime -= 4;
        modulus->inverse = cpz_invert_word(modulus->prime);
        modulus->word = modulus->one = UINT64_MAX % modulus->prime + 1;
        for (int bit = 0; bit < 64; bit++)
            modulus->word = cpz_modular_add(modulus, modulus->word, modulus->word);
    } while (!is_prime(modulus));
    modulus->factorials[0] = modulus->one;
    for (uint32_t n = 1; n <= items; n++)
        modulus->factorials[n] =
            cpz_modular_multiply(modulus, modulus->factorials[n - 1], residue_of(modulus, n));
    modulus->inverse_factorials[items] = invert(modulus, modulus->factorials[items]);
    for (uint32_t n = items; n > 0; n--)
        modulus->inverse_factorials[n - 1] =
            cpz_modular_multiply(modulus, modulus->inverse_factorials[n], residue_of(modulus, n));
}

/* Karatsuba's method: (a + b x)(c + d x) takes three products, since the middle term is
 * (a + b)(c + d) - ac - bd. Each level of its recursion halves the longer polynomial. */
void cpz_modular_convolve(const cpz_modulus *modulus, uint64_t *sum, const uint64_t *one,
                          size_t length, const uint64_t *other, size_t other_length,
                          uint64_t *spare)
{
    size_t half = (length + 1) / 2;
    if (length < other_length) {
        cpz_modular_convolve(modulus, sum, other, other_length, one, length, spare);
    } else if (other_length < LEAST_HALVED) {
        for (size_t k = 0; k < length + other_length - 1; k++) {
            size_t from = k < other_length ? 0 : k - other_length + 1;
            size_t to = k < length ? k + 1 : length;
            sum[k] = cpz_modular_add(modulus, sum[k],
                                     cpz_modular_dot(modulus, one + from, other + (k - from), -1,
                                                     (ptrdiff_t)(to - from)));
        }
    } else if (other_length <= half) {
        cpz_modular_convolve(modulus, sum, one, half, other, other_length, spare);
        cpz_modular_convolve(modulus, sum + half, one + half, length - half, other, other_length,
                             spare);
    } else {
        for (size_t start = 0; start <= half; start += half) {
            size_t ones = start ? length - half : half;
            size_t others = start ? other_length - half : half;
            memset(spare, 0, 2 * half * sizeof *spare);
            cpz_modular_convolve(modulus, spare, one + start, ones, other + start, others,
                                 spare + 2 * half);
            for (size_t k = 0; k < ones + others - 1; k++) {
                sum[2 * start + k] = cpz_modular_add(modulus, sum[2 * start + k], spare[k]);
                sum[half + k] = cpz_modular_subtract(modulus, sum[half + k], spare[k]);
            }
        }
        for (size_t k = 0; k < half; k++) {
            spare[k] = cpz_modular_add(modulus, one[k], half + k < length ? one[half + k] : 0);
            spare[half + k] =
                cpz_modular_add(modulus, other[k], half + k < other_length ? other[half + k] : 0);
        }
        cpz_modular_convolve(modulus, sum + half, spare, half, spare + half, half,
                             spare + 2 * half);
    }
}

/* Together, the primes fall short of their bits by far less than one. */
uint32_t cpz_primes_needed(uint32_t items)
{
    return (uint32_t)(cpz_big_bits(items) / CPZ_PRIME_BITS + 1);
}

/* Garner's method: adding a multiple of the primes so far keeps their remainders, and one such
 * multiple makes the next remainder right. */
cpz_status cpz_count_by_primes(cpz_big *count, uint32_t items, cpz_residue_fn find, void *context,
                               cpz_budget *budget)
{
    cpz_scratch scratch = {.budget = budget};
    cpz_modulus modulus = {.prime = cpz_bit(CPZ_PRIME_BITS) + 3};
    cpz_big primes;
    if (!CPZ_TAKE(&scratch, modulus.factorials, items + 1) ||
        !CPZ_TAKE(&scratch, modulus.inverse_factorials, items + 1) ||
        !cpz_big_take(&primes, items, &scratch))
        return cpz_scratch_clear(&scratch);
    cpz_big_set(&primes, 1);
    cpz_big_set(count, 0);
    for (uint32_t left = cpz_primes_needed(items); left > 0 && scratch.status == CPZ_OK; left--) {
        take_lower_prime(&modulus, items);
        uint64_t residue = 0;
        scratch.status = find(context, &modulus, &residue);
        uint64_t lack = cpz_modular_subtract(&modulus, residue, residue_of_big(&modulus, *count));
        uint64_t times = cpz_modular_multiply(&modulus, lack,
                                              invert(&modulus, residue_of_big(&modulus, primes)));
        cpz_big_add_scaled(count, primes, cpz_modular_reduce(&modulus, 0, times));
        cpz_big_scale(&primes, modulus.prime);
    }
    return cpz_scratch_clear(&scratch);
}
