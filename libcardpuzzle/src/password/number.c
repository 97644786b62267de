#include "password/number.h"

#include "core/draw.h"
#include "core/refusal.h"
#include "core/writer.h"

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

/* Long division, a bit at a time. Returns the remainder. */
static uint64_t divide(cpz_number *number, uint64_t divisor)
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

cpz_status cpz_password_number_parse(cpz_password_number *number, const char *text, size_t length,
                                     cpz_error *error)
{
    cpz_number value = zero;
    size_t read = 0;
    for (; read < length && text[read] >= '0' && text[read] <= '9'; read++) {
        cpz_number longer = {{(uint64_t)(text[read] - '0')}};
        value = cpz_number_add_scaled(&longer, &value, 10) ? largest : longer;
    }
    if (read == 0 || read < length)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_PASSWORD_NUMBER,
                          .column = read + 1, .text = {{text, length}},
                          .pattern = CPZ_PATTERN("'{text0}' is not a whole number"));
    *number = value;
    return CPZ_OK;
}

size_t cpz_password_number_format(char *buffer, size_t size, cpz_password_number number)
{
    char digits[CPZ_PASSWORD_NUMBER_TEXT_SIZE] = "";
    char *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + divide(&number, 10));
    while (cpz_password_number_to_uint64(number) > 0);
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_string(&writer, first);
    return cpz_writer_finish(&writer);
}

uint64_t cpz_password_number_to_uint64(cpz_password_number number)
{
    return top_word(&number) > 0 ? UINT64_MAX : number.words[0];
}

double cpz_password_number_to_double(cpz_password_number number)
{
    double value = 0;
    for (int i = top_word(&number); i >= 0; i--)
        value = value * 0x1p64 + (double)number.words[i];
    return value;
}

int cpz_password_number_compare(cpz_password_number one, cpz_password_number other)
{
    for (int i = CPZ_WORDS - 1; i >= 0; i--)
        if (one.words[i] != other.words[i])
            return one.words[i] < other.words[i] ? -1 : 1;
    return 0;
}

cpz_password_number cpz_password_number_add(cpz_password_number one, cpz_password_number other)
{
    return cpz_number_add_scaled(&one, &other, 1) ? largest : one;
}

bool cpz_number_deduct(cpz_number *number, const cpz_number *amount)
{
    if (cpz_password_number_compare(*number, *amount) < 0)
        return false;
    bool borrow = false;
    for (int i = 0; i < CPZ_WORDS; i++) {
        uint64_t word = number->words[i];
        number->words[i] = word - amount->words[i] - borrow;
        borrow = word < amount->words[i] || (borrow && word == amount->words[i]);
    }
    return true;
}

cpz_password_number cpz_password_number_subtract(cpz_password_number one, cpz_password_number other)
{
    return cpz_number_deduct(&one, &other) ? one : zero;
}

cpz_status cpz_password_shard(cpz_password_slice *slice, cpz_password_number total, uint64_t part,
                              uint64_t parts)
{
    if (part < 1 || part > parts)
        return CPZ_BAD_ARGUMENT;
    cpz_number shorter = total;
    uint64_t longer_parts = divide(&shorter, parts);
    slice->first = (cpz_number){{part - 1 < longer_parts ? part - 1 : longer_parts}};
    cpz_number_add_scaled(&slice->first, &shorter, part - 1);
    slice->count = cpz_password_number_add(shorter, (cpz_number){{part <= longer_parts}});
    return CPZ_OK;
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
    } while (cpz_password_number_compare(drawn, *bound) >= 0);
    return drawn;
}
