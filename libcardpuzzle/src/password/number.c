#include "password/number.h"

#include "core/refusal.h"
#include "core/writer.h"

static const cpz_number largest = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};

cpz_status cpz_password_number_parse(cpz_password_number *number, const char *text, size_t length,
                                     cpz_error *error)
{
    cpz_number value = {{0}};
    size_t read = 0;
    for (; read < length && text[read] >= '0' && text[read] <= '9'; read++) {
        cpz_number longer = {{(uint64_t)(text[read] - '0')}};
        value = cpz_number_add_scaled(&longer, &value, 10) ? largest : longer;
    }
    if (read == 0 || read < length)
        return CPZ_REFUSE(error, CPZ_BAD_INPUT, .code = CPZ_ERROR_PASSWORD_NUMBER,
                          .column = read + 1, .text = {{text, length}},
                          .pattern = CPZ_PATTERN("'{text0}' is not a whole number"));
    *number = cpz_public_number(value);
    return CPZ_OK;
}

size_t cpz_password_number_format(char *buffer, size_t size, cpz_password_number number)
{
    char digits[CPZ_PASSWORD_NUMBER_TEXT_SIZE] = "";
    char *first = digits + sizeof digits - 1;
    cpz_number rest = cpz_inner_number(number);
    do
        *--first = (char)('0' + cpz_number_divide(&rest, 10));
    while (cpz_number_to_double(rest) > 0);
    cpz_writer writer = cpz_writer_on(buffer, size);
    cpz_write_string(&writer, first);
    return cpz_writer_finish(&writer);
}

uint64_t cpz_password_number_to_uint64(cpz_password_number number)
{
    cpz_password_number most = {{UINT64_MAX}};
    return cpz_password_number_compare(number, most) > 0 ? UINT64_MAX : number.words[0];
}

double cpz_password_number_to_double(cpz_password_number number)
{
    return cpz_number_to_double(cpz_inner_number(number));
}

int cpz_password_number_compare(cpz_password_number one, cpz_password_number other)
{
    return cpz_number_compare(cpz_inner_number(one), cpz_inner_number(other));
}

cpz_password_number cpz_password_number_add(cpz_password_number one, cpz_password_number other)
{
    return cpz_public_number(cpz_number_add(cpz_inner_number(one), cpz_inner_number(other)));
}

cpz_password_number cpz_password_number_subtract(cpz_password_number one, cpz_password_number other)
{
    return cpz_public_number(cpz_number_subtract(cpz_inner_number(one), cpz_inner_number(other)));
}

cpz_status cpz_password_shard(cpz_password_slice *slice, cpz_password_number total, uint64_t part,
                              uint64_t parts)
{
    if (part < 1 || part > parts)
        return CPZ_BAD_ARGUMENT;
    cpz_number shorter = cpz_inner_number(total);
    uint64_t longer_parts = cpz_number_divide(&shorter, parts);
    cpz_number first = {{part - 1 < longer_parts ? part - 1 : longer_parts}};
    cpz_number_add_scaled(&first, &shorter, part - 1);
    slice->first = cpz_public_number(first);
    slice->count = cpz_public_number(cpz_number_add(shorter, (cpz_number){{part <= longer_parts}}));
    return CPZ_OK;
}
