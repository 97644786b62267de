#include "order/big.h"

#include "core/bits.h"
#include "core/draw.h"
#include "order/word.h"

#include <math.h>
#include <string.h>

enum {
    FACTORS_IN_A_WORD = 4, /* of up to 16 bits */
    DIGITS_AT_ONCE = 9,
    TEN_TO_THOSE = 1000000000
};

/* By Stirling's formula, n! is below (n / e)^n times e times the root of n. */
size_t cpz_big_bits(uint32_t items)
{
    double n = items + 1;
    return (size_t)(((n + 0.5) * log(n) - n + 1) / log(2)) + 2;
}

size_t cpz_big_room(uint32_t items)
{
    return 2 * (cpz_big_bits(items) / 64 + 3);
}

bool cpz_big_take(cpz_big *big, uint32_t items, cpz_scratch *scratch)
{
    big->length = 0;
    return CPZ_TAKE(scratch, big->words, cpz_big_room(items));
}

bool cpz_big_keep(cpz_big *kept, cpz_big big, cpz_arena *arena, cpz_budget *budget)
{
    kept->words = cpz_arena_take(arena, budget, big.length * sizeof *big.words);
    if (kept->words)
        cpz_big_copy(kept, big);
    return kept->words;
}

static void trim(cpz_big *big)
{
    while (big->length > 0 && big->words[big->length - 1] == 0)
        big->length--;
}

static void widen(cpz_big *big, size_t length)
{
    while (big->length < length)
        big->words[big->length++] = 0;
}

cpz_big cpz_big_of_words(uint64_t *words, size_t count)
{
    cpz_big big = {.length = count};
    big.words = words;
    trim(&big);
    return big;
}

void cpz_big_set(cpz_big *big, uint64_t word)
{
    big->words[0] = word;
    big->length = word != 0;
}

void cpz_big_copy(cpz_big *big, cpz_big other)
{
    memcpy(big->words, other.words, other.length * sizeof *other.words);
    big->length = other.length;
}

int cpz_big_compare(cpz_big one, cpz_big other)
{
    if (one.length != other.length)
        return one.length < other.length ? -1 : 1;
    for (size_t i = one.length; i-- > 0;)
        if (one.words[i] != other.words[i])
            return one.words[i] < other.words[i] ? -1 : 1;
    return 0;
}

/* `sum` must have words enough for the result. */
static void add_words(uint64_t *sum, cpz_big term, uint64_t factor)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < term.length; i++)
        sum[i] = cpz_multiply_words(term.words[i], factor, sum[i], &carry);
    for (sum += term.length; carry; sum++) {
        *sum += carry;
        carry = *sum < carry;
    }
}

void cpz_big_add_scaled(cpz_big *sum, cpz_big term, uint64_t factor)
{
    widen(sum, (sum->length > term.length ? sum->length : term.length) + 1);
    add_words(sum->words, term, factor);
    trim(sum);
}

/* `*big -= term * factor`, in words from `from` on. The result must not be negative. */
static void subtract_words(cpz_big *big, size_t from, cpz_big term, uint64_t factor)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < term.length || carry; i++) {
        uint64_t taken = cpz_multiply_words(i < term.length ? term.words[i] : 0, factor, 0, &carry);
        carry += big->words[from + i] < taken;
        big->words[from + i] -= taken;
    }
}

bool cpz_big_deduct(cpz_big *big, cpz_big amount)
{
    if (cpz_big_compare(*big, amount) < 0)
        return false;
    subtract_words(big, 0, amount, 1);
    trim(big);
    return true;
}

void cpz_big_scale(cpz_big *big, uint64_t factor)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < big->length; i++)
        big->words[i] = cpz_multiply_words(big->words[i], factor, 0, &carry);
    big->words[big->length++] = carry;
    trim(big);
}

/* From the top word down, so that each gives way to its own multiple of `factor`. */
void cpz_big_multiply(cpz_big *big, cpz_big factor)
{
    if (factor.length == 1) {
        cpz_big_scale(big, factor.words[0]);
        return;
    }
    size_t length = big->length;
    widen(big, length + factor.length);
    while (length-- > 0) {
        uint64_t word = big->words[length];
        big->words[length] = 0;
        add_words(big->words + length, factor, word);
    }
    trim(big);
}

void cpz_big_scale_by_binomial(cpz_big *big, uint32_t all, uint32_t some)
{
    some = some < all - some ? some : all - some;
    for (uint32_t done = 0; done < some;) {
        uint64_t above = 1;
        uint64_t below = 1;
        for (int i = 0; i < FACTORS_IN_A_WORD && done < some; i++) {
            above *= all - done;
            below *= ++done;
        }
        /* The first few give a binomial too, so they need no long division. */
        bool are_first = done <= FACTORS_IN_A_WORD;
        cpz_big_scale(big, are_first ? above / below : above);
        if (!are_first)
            cpz_big_divide_exactly(big, (cpz_big){&below, 1});
    }
}

/* The word of `big` that starts `shift` bits into word `index`. */
static uint64_t word_at(cpz_big big, size_t index, int shift)
{
    uint64_t next = index + 1 < big.length ? big.words[index + 1] : 0;
    return big.words[index] >> shift | next << 1 << (63 - shift);
}

/* Jebelean's method finds the quotient from its low end: its next word is the only one whose
 * multiple of the divisor clears the lowest 64 bits that are left. */
void cpz_big_divide_exactly(cpz_big *big, cpz_big divisor)
{
    if (big->length == 0)
        return;
    size_t zeros = 0;
    while (divisor.words[zeros] == 0)
        zeros++;
    int shift = cpz_lowest_bit(divisor.words[zeros]);
    uint64_t inverse = cpz_invert_word(word_at(divisor, zeros, shift));
    size_t length = big->length - divisor.length + 1;
    for (size_t i = 0; i < length; i++) {
        uint64_t word = word_at(*big, i + zeros, shift) * inverse;
        subtract_words(big, i, divisor, word);
        big->words[i] = word;
    }
    big->length = length;
    trim(big);
}

/* Long division, by as many bits at a time as leave room in a word. */
uint64_t cpz_big_divide(cpz_big *big, uint64_t divisor)
{
    uint64_t remainder = 0;
    for (size_t i = big->length; i-- > 0;) {
        uint64_t word = big->words[i];
        for (int half = 0; half < 2 && divisor <= UINT32_MAX; half++) {
            remainder = remainder << 32 | word >> 32;
            word = word << 32 | remainder / divisor;
            remainder %= divisor;
        }
        for (int bit = 0; bit < 64 && divisor > UINT32_MAX; bit++) {
            bool overflows = remainder >> 63;
            remainder = remainder << 1 | word >> 63;
            bool goes = overflows || remainder >= divisor;
            remainder -= goes ? divisor : 0;
            word = word << 1 | goes;
        }
        big->words[i] = word;
    }
    trim(big);
    return remainder;
}

/* The number, in units of its top word. */
static double leading(cpz_big big)
{
    double second = big.length > 1 ? (double)big.words[big.length - 2] : 0;
    return (double)big.words[big.length - 1] + second * 0x1p-64;
}

double cpz_big_ratio(cpz_big one, cpz_big other)
{
    return ldexp(leading(one) / leading(other), 64 * ((int)one.length - (int)other.length));
}

double cpz_big_log(cpz_big big)
{
    return log(leading(big)) + (double)(big.length - 1) * 64 * log(2);
}

void cpz_big_draw_below(cpz_big *drawn, cpz_big bound, cpz_random *random)
{
    uint64_t mask = bound.words[bound.length - 1];
    for (int shift = 1; shift < 64; shift *= 2)
        mask |= mask >> shift;
    do {
        for (drawn->length = 0; drawn->length < bound.length; drawn->length++)
            drawn->words[drawn->length] = cpz_draw(random);
        drawn->words[bound.length - 1] &= mask;
        trim(drawn);
    } while (cpz_big_compare(*drawn, bound) >= 0);
}

bool cpz_big_parse(cpz_big *big, const char *text, uint32_t items)
{
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    size_t longest = cpz_big_bits(items) / 64 + 1;
    for (big->length = 0; *text && big->length <= longest; text++) {
        uint64_t digit = (uint64_t)(*text - '0');
        cpz_big_scale(big, 10);
        cpz_big_add_scaled(big, (cpz_big){&digit, 1}, 1);
    }
    return true;
}

char *cpz_big_spell(char *end, cpz_big *big)
{
    *--end = '\0';
    do {
        uint64_t digits = cpz_big_divide(big, TEN_TO_THOSE);
        for (int i = 0; i < DIGITS_AT_ONCE && (i == 0 || digits || big->length); i++, digits /= 10)
            *--end = (char)('0' + digits % 10);
    } while (big->length > 0);
    return end;
}
