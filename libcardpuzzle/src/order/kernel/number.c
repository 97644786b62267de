#include "order/kernel/number.h"

#include "core/draw.h"

static const cpz_number zero;
static const cpz_number largest = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};

/* The index of the highest word that is not zero, or 0. */
static int top_word(const cpz_number *number)
{
    int top = CPZ_WORDS - 1;
    while (top > 0 && number->words[top] == 0)
        top--;
    return top;
}

/* Long division, a bit at a time. */
uint64_t cpz_number_divide(cpz_number *number, uint64_t divisor)
{
    uint64_t remainder = 0;
    for (int i = top_word(number); i >= 0; i--) {
        uint64_t word = number->words[i];
        for (int bit = 0; bit < 64; bit++) {
            bool overflows = remainder >> 63;
            remainder = remainder << 1 | word >> 63;
            bool goes = overflows || remainder >= divisor;
            remainder -= goes ? divisor : 0;
            word = word << 1 | goes;
        }
        number->words[i] = word;
    }
    return remainder;
}

double cpz_number_to_double(cpz_number number)
{
    double value = 0;
    for (int i = top_word(&number); i >= 0; i--)
        value = value * 0x1p64 + (double)number.words[i];
    return value;
}

int cpz_number_compare(cpz_number one, cpz_number other)
{
    for (int i = CPZ_WORDS - 1; i >= 0; i--)
        if (one.words[i] != other.words[i])
            return one.words[i] < other.words[i] ? -1 : 1;
    return 0;
}

cpz_number cpz_number_add(cpz_number one, cpz_number other)
{
    return cpz_number_add_scaled(&one, &other, 1) ? largest : one;
}

bool cpz_number_deduct(cpz_number *number, const cpz_number *amount)
{
    if (cpz_number_compare(*number, *amount) < 0)
        return false;
    bool borrow = false;
    for (int i = 0; i < CPZ_WORDS; i++) {
        uint64_t word = number->words[i];
        number->words[i] = word - amount->words[i] - borrow;
        borrow = word < amount->words[i] || (borrow && word == amount->words[i]);
    }
    return true;
}

cpz_number cpz_number_subtract(cpz_number one, cpz_number other)
{
    return cpz_number_deduct(&one, &other) ? one : zero;
}

cpz_number cpz_number_draw_below(cpz_random *random, const cpz_number *bound)
{
    int top = top_word(bound);
    uint64_t mask = bound->words[top];
    for (int shift = 1; shift < 64; shift *= 2)
        mask |= mask >> shift;
    cpz_number drawn = zero;
    do {
        for (int i = 0; i <= top; i++)
            drawn.words[i] = cpz_draw(random);
        drawn.words[top] &= mask;
    } while (cpz_number_compare(drawn, *bound) >= 0);
    return drawn;
}
